#include "games/hoops/rules/party.hpp"

#include <fmt/format.h>

#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"

namespace recess::hoops {
namespace {

template <auto Machines>
void add_machines(Setup& setup, const Court& kit) {
    Court& court = setup.court;
    if (!(court.*Machines).empty()) return;
    const Vec2 scale = Vec2{court.lines.width, court.lines.length} / Vec2{kit.lines.width, kit.lines.length};
    court.*Machines = kit.*Machines;
    for (auto& machine : court.*Machines) machine.position *= scale;
}

void add_wind(Setup& setup, const Court& kit) {
    if (setup.court.winds.empty()) setup.court.winds = kit.winds;
    setup.court.air_density = std::max(setup.court.air_density, kit.air_density);
}

void add_moving_hoop(Setup& setup, const Court& kit) {
    const float scale = std::min(setup.court.lines.width / kit.lines.width, 1.0F);
    for (PlacedHoop& hoop : setup.court.hoops) {
        if (hoop.travel == 0)
            hoop = {kit.hoops.front().travel * scale, kit.hoops.front().period_s, hoop.shift};
    }
}

void add_third_team(Setup& setup, const Court& /*kit*/) {
    setup.teams = max_teams;
    setup.team_size = std::min(setup.team_size, max_players / max_teams);
    if (setup.court.hoops.size() > 1) setup.court.hoops.pop_back();
}

void add_mayhem(Setup& setup, const Court& kit) {
    add_wind(setup, kit);
    add_machines<&Court::trampolines>(setup, kit);
    add_machines<&Court::trapdoors>(setup, kit);
    add_machines<&Court::cannons>(setup, kit);
    add_moving_hoop(setup, kit);
}

struct PartyRule {
    std::string_view name;
    void (*add)(Setup&, const Court&);
};

constexpr std::array<PartyRule, 8> party_rules{{{"none", [](Setup&, const Court&) {}},
                                                {"wind", add_wind},
                                                {"trampolines", add_machines<&Court::trampolines>},
                                                {"trapdoors", add_machines<&Court::trapdoors>},
                                                {"cannons", add_machines<&Court::cannons>},
                                                {"moving-hoop", add_moving_hoop},
                                                {"mayhem", add_mayhem},
                                                {"three-teams", add_third_team}}};

const PartyRule& party_rule(std::string_view name) {
    std::vector<std::string_view> known;
    for (const PartyRule& rule : party_rules) {
        if (rule.name == name) return rule;
        known.push_back(rule.name);
    }
    throw Error("--party names \"{}\", but its rules, with commas between them, are: {}", printable(name),
                fmt::join(known, ", "));
}

}  // namespace

void add_party_rules(Setup& setup, const Court& kit, std::string_view rules) {
    for (std::size_t start = 0; start <= rules.size();) {
        const std::size_t end = std::min(rules.find(',', start), rules.size());
        party_rule(rules.substr(start, end - start)).add(setup, kit);
        start = end + 1;
    }
}

}  // namespace recess::hoops
