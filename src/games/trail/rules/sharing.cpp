// A shared level is a track file with one more key, which holds the options that made it, as they are typed:
//     "level": {"generator": 1, "seed": 7, "scale": 4, "jitter": 5, "enemy-rate": 5, "hole-rate": 25}

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/rapidjson.hpp"
#include "core/text.hpp"
#include "games/trail/rules/course.hpp"

namespace recess::trail {
namespace {

constexpr std::size_t most_shared_bytes = 1 << 18;  // One with 64 points takes 3 kB.
constexpr std::array recipe_options{scale_option, jitter_option, enemy_rate_option, hole_rate_option};

const rapidjson::Value* member_of(const rapidjson::Value& object, std::string_view name) {
    if (!object.IsObject()) return nullptr;
    const auto found = object.FindMember(std::string(name).c_str());
    return found == object.MemberEnd() ? nullptr : &found->value;
}

MatchOptions options_in(const rapidjson::Value& level) {
    const rapidjson::Value* generator = member_of(level, "generator");
    if (!generator->IsInt() || generator->GetInt() > generator_version) {
        throw Error("it was shared from a newer version of Recess; update to play it");
    }
    const rapidjson::Value* seed = member_of(level, "seed");
    if (seed == nullptr || !seed->IsUint())
        throw Error("its seed must be a whole number from 0 to 4294967295");

    MatchOptions options{.seed = seed->GetUint()};
    for (const OptionInfo& option : recipe_options) {
        const rapidjson::Value* value = member_of(level, option.name);
        if (value == nullptr) continue;
        if (!value->IsNumber()) throw Error("its {} must be a number", option.name);
        options.named.emplace(option.name, fmt::to_string(value->GetDouble()));
    }
    recipe_of(options);  // So that a value out of range is blamed on the file.
    return options;
}

std::optional<MatchOptions> shared_options(const std::filesystem::path& file) {
    std::error_code unreadable;
    if (std::filesystem::file_size(file, unreadable) > most_shared_bytes) return std::nullopt;
    const std::string text = read_text_file(file, most_shared_bytes);
    constexpr unsigned flags = rapidjson::kParseIterativeFlag | rapidjson::kParseFullPrecisionFlag |
                               rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag;
    rapidjson::Document document;
    if (document.Parse<flags>(text.c_str()).HasParseError()) return std::nullopt;
    const rapidjson::Value* level = member_of(document, "level");
    if (level == nullptr || member_of(*level, "generator") == nullptr) return std::nullopt;
    try {
        return options_in(*level);
    } catch (const Error& error) {
        throw Error("{}: {}", printable(file.string()), error.what());
    }
}

}  // namespace

std::optional<Recipe> shared_recipe(const std::filesystem::path& file) {
    const std::optional<MatchOptions> options = shared_options(file);
    if (!options) return std::nullopt;
    return recipe_of(*options);
}

MatchOptions with_shared_recipe(MatchOptions options, const std::filesystem::path& file) {
    std::optional<MatchOptions> shared = shared_options(file);
    if (!shared) return options;
    if (!options.seed_chosen) options.seed = shared->seed;
    options.named.merge(shared->named);
    return options;
}

std::string share_text(const Course& course) {
    const Recipe& recipe = course.recipe;
    std::string text = track::to_json(course.path);
    text.erase(text.find_last_not_of(" \n", text.rfind('}') - 1) + 1);
    // Six figures undo the rounding in a rate's division by 100.
    return text + fmt::format(
                      ",\n"
                      R"(  "level": {{"generator": {}, "seed": {}, "scale": {}, "jitter": {}, )"
                      R"("enemy-rate": {:.6g}, "hole-rate": {:.6g}}})"
                      "\n}}\n",
                      generator_version, recipe.seed, recipe.scale, recipe.jitter, recipe.enemy_rate * 100,
                      recipe.hole_rate * 100);
}

}  // namespace recess::trail
