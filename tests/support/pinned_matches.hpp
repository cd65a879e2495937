#pragma once

#include <string_view>
#include <vector>

#include "core/rules.hpp"

namespace recess::test {

/// A match among bots, and how it ends under every compiler and on every system.
struct PinnedMatch {
    std::string_view name;
    std::string_view game;
    int version = 0;
    MatchOptions options;
    std::string_view hash;
};

/// When the rules change on purpose, raise their version and pin the new hash.
inline std::vector<PinnedMatch> pinned_matches() {
    const std::vector pro_v_legend{Skill::pro, Skill::legend};
    const MatchOptions race{.skills = pro_v_legend, .named = {{"track", "summit"}, {"racers", "2"}}};
    const MatchOptions battle{.skills = {Skill::legend}, .named = {{"minutes", "0.5"}}};
    const MatchOptions waves{.named = {{"minutes", "0.5"}, {"mode", "waves"}, {"ships", "2"}}};
    return {
        {"hoops", "hoops", 2, {.skills = pro_v_legend}, "a9d656798459e3d2"},
        {"duel", "duel", 1, {.skills = pro_v_legend}, "acf3a9811055bc4b"},
        {"trail", "trail", 1, race, "002e3df08812e785"},
        {"orbit-battle", "orbit", 1, battle, "b951d879d521239f"},
        {"orbit-waves", "orbit", 1, waves, "b6ff608d219d3606"},
    };
}

}  // namespace recess::test
