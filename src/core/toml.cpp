#include "core/toml.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "core/toml_text.hpp"

namespace recess {
namespace {

constexpr int max_dots_per_line = 64;
constexpr std::size_t max_problems_shown = 8;
constexpr std::size_t max_choices_shown = 16;

std::string at_line(const std::string& file, const toml::source_region& source) {
    return fmt::format("{}:{}", file, std::max(source.begin.line, 1U));
}

/// The parser limits how deep brackets nest, but not dotted keys, and it recurses through them.
void refuse_deep_keys(const std::string& file, const std::string& text) {
    std::istringstream lines(text);
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        if (line.starts_with('#') || std::ranges::count(line, '.') <= max_dots_per_line) continue;
        throw Error("{}:{}: has more than the limit of {} dots on one line", file, number, max_dots_per_line);
    }
}

template <class Named>
std::vector<std::string_view> names_of(const std::vector<Named>& items) {
    std::vector<std::string_view> names;
    names.reserve(items.size());
    for (const Named& item : items) names.emplace_back(item.name);
    return names;
}

std::string as_written(const toml::node& node) {
    if (node.is_table()) return "a table";
    if (const auto* list = node.as_array()) return fmt::format("a list of {}", list->size());
    if (const auto* text = node.as_string())
        return fmt::format("\"{}\"", printable(schema::fit_text(text->get(), 48)));
    if (const auto* number = node.as_floating_point()) return fmt::format("{}", number->get());
    std::ostringstream text;
    text << toml::node_view(node);
    return text.str();
}

/// Walks a document and a schema side by side.
class TreeReader {
public:
    TreeReader(std::string file, TomlFile::Keys keys, std::span<const std::string_view> optional = {})
        : file_(std::move(file)), keys_(keys), optional_(optional) {}

    void read(const toml::node& given, const schema::Node& field, void* at, const std::string& key) {
        const std::string wanted = store(given, field, at, key);
        if (!wanted.empty())
            complain(given.source(), fmt::format("{} is {}, but must be {}", key, as_written(given), wanted));
    }

    std::vector<std::string> problems;

private:
    /// Each of these returns what the value should have been, or nothing if it was good.
    std::string store(const toml::node& given, const schema::Node& field, void* at, const std::string& key) {
        switch (field.kind) {
            case schema::Kind::structure: return store_table(given, field, at, key);
            case schema::Kind::array:
            case schema::Kind::list: return store_list(given, field, at, key);
            case schema::Kind::integer:
            case schema::Kind::real: return store_number(given, field, at);
            case schema::Kind::enumeration: return store_choice(given, field, at);
            case schema::Kind::text: return store_text(given, field, at);
            case schema::Kind::boolean:
                if (!given.is_boolean()) return "true or false";
                field.set(at, given.value_or(false) ? 1 : 0);
                return {};
            default: return "left out";
        }
    }

    static std::string store_number(const toml::node& given, const schema::Node& field, void* at) {
        const bool whole = field.kind == schema::Kind::integer;
        const double number = given.is_number() ? given.value_or(std::nan("")) : std::nan("");
        // A float's limits are floats, so the number is compared as it will be stored.
        const double stored = field.storage == schema::Storage::f32 && std::abs(number) < 1e38
                                  ? static_cast<float>(number)
                                  : number;
        if (stored >= field.spec.min && stored <= field.spec.max &&
            (!whole || number == std::floor(number))) {
            field.set(at, number);
            return {};
        }
        return fmt::format("a {}number from {:g} to {:g}{}", whole ? "whole " : "", field.spec.min,
                           field.spec.max, given.is_string() ? ", with no quotes" : "");
    }

    static std::string store_choice(const toml::node& given, const schema::Node& field, void* at) {
        const schema::Enumerator* choice = field.enumerator(given.value_or(std::string_view()));
        if (choice == nullptr && field.enumerators.size() > max_choices_shown) {
            const std::string_view meant =
                nearest_word(given.value_or(std::string_view()), names_of(field.enumerators));
            return fmt::format("a known name, such as \"{}\"",
                               meant.empty() ? field.enumerators.front().name : meant);
        }
        if (choice == nullptr)
            return fmt::format("\"{}\"", fmt::join(names_of(field.enumerators), "\" or \""));
        field.set_integer(at, choice->value);
        return {};
    }

    static std::string store_text(const toml::node& given, const schema::Node& field, void* at) {
        const std::string_view text = given.value_or(std::string_view());
        if (!given.is_string() || text.size() > field.capacity) {
            return fmt::format("text in quotes, of at most {} bytes", field.capacity);
        }
        field.set_text(at, text);
        return {};
    }

    std::string store_list(const toml::node& given, const schema::Node& field, void* at,
                           const std::string& key) {
        const toml::array* items = given.as_array();
        const bool fixed = field.kind == schema::Kind::array;
        if (items == nullptr || items->size() > field.capacity || (fixed && items->size() < field.capacity)) {
            return fmt::format("a list of {}{}, in [brackets]", fixed ? "" : "at most ", field.capacity);
        }
        if (!fixed) field.resize(at, items->size());
        for (std::size_t i = 0; i < items->size(); ++i) {
            read((*items)[i], field.element(), field.element().in(at, i), fmt::format("{}[{}]", key, i));
        }
        return {};
    }

    std::string store_table(const toml::node& given, const schema::Node& field, void* at,
                            const std::string& key) {
        const toml::table* table = given.as_table();
        if (table == nullptr) return fmt::format("a table of {}", fmt::join(names_of(field.children), ", "));
        const std::string prefix = key.empty() ? "" : key + '.';
        std::vector<std::string_view> misspelt;
        for (const auto& [name, value] : *table) {
            if (const schema::Node* child = field.find(name.str())) {
                read(value, *child, child->in(at), prefix + child->name);
            } else if (!key.empty() || name != "version") {
                misspelt.push_back(complain_of_unknown(name, field, prefix));
            }
        }
        for (const schema::Node& child : field.children) {
            if (keys_ != TomlFile::Keys::all_required || table->contains(child.name)) continue;
            if (child.kind == schema::Kind::list) continue;  // It is empty when it is left out.
            if (std::ranges::find(optional_, child.name) != optional_.end()) continue;
            if (std::ranges::find(misspelt, child.name) != misspelt.end()) continue;
            complain(given.source(), fmt::format("{}{} is missing; add it", prefix, child.name));
        }
        return {};
    }

    /// Returns the key that was probably meant.
    std::string_view complain_of_unknown(const toml::key& name, const schema::Node& table,
                                         const std::string& prefix) {
        const std::vector<std::string_view> known = names_of(table.children);
        const std::string shown = printable(schema::fit_text(name.str(), 48));
        const std::string_view meant = nearest_word(shown, known);
        std::string advice = known.size() > max_choices_shown
                                 ? "the manual lists them"
                                 : fmt::format("the keys here are {}", fmt::join(known, ", "));
        if (!meant.empty()) advice = fmt::format("did you mean {}?", meant);
        complain(name.source(), fmt::format("{}{} is not a known key; {}", prefix, shown, advice));
        return meant;
    }

    void complain(const toml::source_region& source, std::string_view cause) {
        problems.push_back(fmt::format("{}: {}", at_line(file_, source), cause));
    }

    std::string file_;
    TomlFile::Keys keys_;
    std::span<const std::string_view> optional_;
};

}  // namespace

struct TomlFile::Document {
    std::string file;
    toml::table root;
    std::vector<std::string> skipped;
};

TomlFile::TomlFile(const std::filesystem::path& path, int newest_version, BadLines bad_lines) {
    const std::string file = path.string();
    std::string text = read_text_file(path, max_bytes);
    std::vector<std::string> skipped;
    if (bad_lines == BadLines::skip) {
        SalvagedToml salvaged = salvage_toml(text);
        text = std::move(salvaged.text);
        for (const BadLine& line : salvaged.bad_lines) {
            skipped.push_back(fmt::format("{}:{}: is not valid TOML: {}", file, line.number, line.cause));
        }
    }
    refuse_deep_keys(file, text);
    try {
        document_ = std::make_unique<Document>(Document{file, toml::parse(text), std::move(skipped)});
    } catch (const toml::parse_error& error) {
        throw Error("{}: is not valid TOML: {}", at_line(file, error.source()),
                    explain_toml_mistake(error.description()));
    }
    const toml::node* version = document_->root.get("version");
    const int number = version != nullptr ? version->value_or(0) : 1;
    if (number < 1) {
        document_->skipped.push_back(fmt::format("{}: version is {}, but must be a whole number from 1",
                                                 locate("version"), as_written(*version)));
        if (bad_lines == BadLines::refuse) throw Error("{}", document_->skipped.back());
    }
    if (number > newest_version) {
        throw Error("{}: is version {}, and this program reads up to {}; update Recess", locate("version"),
                    number, newest_version);
    }
}

TomlFile::~TomlFile() = default;

std::vector<std::string> TomlFile::read(const schema::Schema& schema, void* value, Keys keys,
                                        std::span<const std::string_view> optional) const {
    TreeReader reader(document_->file, keys, optional);
    reader.problems = document_->skipped;
    reader.read(document_->root, schema.root(), value, "");
    // Each starts with "FILE:LINE:".
    std::ranges::stable_sort(reader.problems, {}, [&](const std::string& problem) {
        return std::stoi(problem.substr(document_->file.size() + 1));
    });
    return std::move(reader.problems);
}

void TomlFile::read_strictly(const schema::Schema& schema, void* value, Keys keys,
                             std::span<const std::string_view> optional) const {
    std::vector<std::string> problems = read(schema, value, keys, optional);
    if (problems.size() > max_problems_shown) {
        problems[max_problems_shown] = fmt::format("and {} more", problems.size() - max_problems_shown);
        problems.resize(max_problems_shown + 1);
    }
    if (!problems.empty()) throw Error("{}", fmt::join(problems, "\n"));
}

bool TomlFile::has(std::string_view key) const {
    return document_->root.at_path(key).node() != nullptr;
}

bool TomlFile::fits(std::string_view key, const schema::Node& field) const {
    const toml::node* given = document_->root.at_path(key).node();
    if (given == nullptr) return true;
    std::vector<std::byte> scratch(field.size);
    TreeReader reader(document_->file, Keys::any_optional);
    reader.read(*given, field, scratch.data(), std::string(key));
    return reader.problems.empty();
}

std::string TomlFile::locate(std::string_view key) const {
    const toml::node* node = document_->root.at_path(key).node();
    return node != nullptr ? at_line(document_->file, node->source()) : document_->file;
}

}  // namespace recess
