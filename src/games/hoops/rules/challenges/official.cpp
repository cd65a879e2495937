#include "games/hoops/rules/challenges/official.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/options.hpp"
#include "core/text.hpp"
#include "games/hoops/rules/setup.hpp"

namespace recess::hoops {
namespace {

struct Listing {
    std::string_view name;
    std::string_view title;
    std::array<int, 3> medals;  ///< docs/challenges.md has the bots' scores that they were set by.
};

constexpr std::array<Listing, 4> listings{{{"none", "", {}},
                                           {"shooting", "Shooting", {20, 45, 72}},
                                           {"passing", "Passing", {50, 110, 175}},
                                           {"defending", "Defending", {12, 30, 50}}}};

const Listing& listing_of(Challenge challenge) {
    return listings[static_cast<std::size_t>(challenge)];
}

/// The Gregorian date of a day counted from 1 January 1970, as YYYYMMDD.
std::uint32_t date_number(std::int64_t day) {
    const auto leap_day = [](int year) {
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 1 : 0;
    };
    int year = 1970;
    for (; day >= 365 + leap_day(year); ++year) day -= 365 + leap_day(year);
    const std::array lengths{31, 28 + leap_day(year), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    std::size_t month = 0;
    for (; day >= lengths[month]; ++month) day -= lengths[month];
    return static_cast<std::uint32_t>(year * 10000 + static_cast<int>(month + 1) * 100 + day + 1);
}

}  // namespace

std::string_view name_of(Challenge challenge) {
    return listing_of(challenge).name;
}

std::string_view title_of(Challenge challenge) {
    return listing_of(challenge).title;
}

std::optional<Challenge> challenge_named(std::string_view name) {
    const auto* found = std::ranges::find(challenges, name, name_of);
    return found != challenges.end() ? std::optional(*found) : std::nullopt;
}

Heat daily_heat(std::int64_t unix_seconds) {
    constexpr std::int64_t day_s = 86400;
    constexpr std::int64_t last_day = 2932896;  // 31 December 9999.
    const std::int64_t day = std::clamp<std::int64_t>(unix_seconds / day_s, 0, last_day);
    return {challenges[static_cast<std::size_t>(day) % challenges.size()], date_number(day)};
}

Heat heat_asked_for(const MatchOptions& match_options) {
    if (match_options.online) throw Error("a challenge is played alone, and cannot be hosted");
    const std::string name = option_text(match_options, challenge_option);
    const std::optional<Challenge> challenge = challenge_named(name);
    if (!challenge) {
        throw Error("--challenge is \"{}\", but must be shooting, passing, defending or daily",
                    printable(name));
    }
    for (const OptionInfo& option : options) {
        if (option.name != challenge_option.name &&
            option_text(match_options, option) != option.default_value)
            throw Error("a challenge is the same for everyone, so --challenge takes no --{}", option.name);
    }
    return {*challenge, match_options.seed};
}

Setup official_setup(const Heat& heat, const PlayerKey& key) {
    Setup setup = make_setup({.seed = heat.seed, .named = {{"team-size", "1"}, {"minutes", "1"}}});
    setup.challenge = heat.challenge;
    setup.key = key;
    return setup;
}

std::array<int, 3> medal_scores(Challenge challenge) {
    return listing_of(challenge).medals;
}

int medal_rank(Challenge challenge, int score) {
    return static_cast<int>(
        std::ranges::count_if(listing_of(challenge).medals, [&](int least) { return score >= least; }));
}

int medal_just_won(Challenge challenge, int score, int points) {
    const int rank = medal_rank(challenge, score);
    return rank > medal_rank(challenge, score - points) ? rank : 0;
}

}  // namespace recess::hoops
