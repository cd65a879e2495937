#include "cli/arguments.hpp"

#include <fmt/format.h>

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "catalog/catalog.hpp"
#include "cli/option_values.hpp"
#include "cli/process.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace recess::cli {
namespace {

std::string help_of(const OptionInfo& option) {
    if (option.default_value.empty()) return std::string(option.help);
    return fmt::format("{} (default: {})", option.help, option.default_value);
}

/// One flag stands for the options of that name in every game, so its help has a line for each.
void describe_shared_option(CLI::App& command, std::string_view name) {
    std::vector<std::string> lines;
    std::vector<std::string_view> values;
    for (const Rules* rules : catalog::games()) {
        const GameInfo& game = rules->info();
        const auto option = std::ranges::find(game.options, name, &OptionInfo::name);
        if (option == game.options.end()) continue;
        lines.push_back(fmt::format("{} takes {}. {}", game.title, option->value, help_of(*option)));
        values.push_back(option->value);
    }
    if (lines.size() < 2) return;
    const bool alike = std::ranges::count(values, values.front()) == std::ssize(values);
    command.get_option(fmt::format("--{}", name))
        ->description(fmt::to_string(fmt::join(lines, "\n")))
        ->type_name(alike ? std::string(values.front()) : "VALUE")
        ->group("Several games");
}

/// As typed: "recess bench frames".
std::string chosen_command(const CLI::App& app) {
    const std::vector<CLI::App*> chosen = app.get_subcommands();
    return chosen.empty() ? app.get_name()
                          : fmt::format("{} {}", app.get_name(), chosen_command(*chosen.front()));
}

}  // namespace

CLI::Option* add_value(CLI::App& command, const std::string& name, std::string_view value,
                       std::string_view help, const std::function<void(const std::string&)>& read) {
    return command.add_option_function<std::string>(name, read, std::string(help))
        ->type_name(std::string(value));
}

CLI::Option* add_text(CLI::App& command, const std::string& name, std::string_view value,
                      std::string_view help, std::string& text) {
    return add_value(command, name, value, help, [&text](const std::string& given) { text = given; });
}

CLI::Option* add_game(CLI::App& command, std::string& game) {
    std::vector<std::string_view> games;
    for (const Rules* rules : catalog::games()) games.push_back(rules->info().name);
    return add_text(command, "GAME", "", fmt::format("One of: {}", fmt::join(games, ", ")), game);
}

void add_game_options(CLI::App& command, MatchOptions& match, std::span<const OptionInfo> options,
                      std::string_view group) {
    for (const OptionInfo& option : options) {
        const std::string flag = fmt::format("--{}", option.name);
        if (command.get_option_no_throw(flag) != nullptr) continue;
        add_value(command, flag, option.value, help_of(option), [&match, &option](const std::string& text) {
            match.named[std::string(option.name)] = text;
        })->group(std::string(group));
    }
}

void add_match_options(CLI::App& command, MatchOptions& match, std::string_view default_seed) {
    add_value(command, "--seed", "N",
              fmt::format("The same seed gives the same match (default: {})", default_seed),
              [&match](const std::string& text) {
                  match.seed = parse_seed(text);
                  match.seed_chosen = true;
              });
    add_value(command, "--skill", "A[,B]",
              "rookie, pro or legend, for all bots or for each team (default: pro)",
              [&match](const std::string& text) { match.skills = parse_skills(text); });

    for (const Rules* rules : catalog::games()) {
        add_game_options(command, match, rules->info().options, rules->info().title);
    }
    for (const Rules* rules : catalog::games()) {
        for (const OptionInfo& option : rules->info().options) describe_shared_option(command, option.name);
    }
}

const Rules& game_taking(const std::string& game, const MatchOptions& match) {
    const Rules& rules = catalog::game(game);
    for (const auto& [name, value] : match.named) {
        if (std::ranges::count(rules.info().options, name, &OptionInfo::name) == 0)
            throw Error("--{} is not an option of {}; leave it out", name, rules.info().title);
    }
    return rules;
}

std::optional<int> parse(CLI::App& program, int argc, const char* const* argv) {
    try {
        program.parse(argc, argv);
        return std::nullopt;
    } catch (const CLI::Success& help_or_version) {
        return program.exit(help_or_version);
    } catch (const CLI::ParseError& error) {
        warn(fmt::format("{}. See `{} --help`", printable(error.what()), chosen_command(program)));
        return 2;
    }
}

}  // namespace recess::cli
