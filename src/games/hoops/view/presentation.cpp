#include "games/hoops/view/presentation.hpp"

#include <algorithm>
#include <array>

#include "core/options.hpp"
#include "games/hoops/rules/setup.hpp"
#include "games/hoops/view/challenges/briefs.hpp"
#include "games/hoops/view/controls/controls.hpp"
#include "games/hoops/view/hud/controls_card.hpp"
#include "games/hoops/view/lessons/lessons.hpp"
#include "games/hoops/view/match_view.hpp"
#include "games/hoops/view/scenes/scenes.hpp"

namespace recess::hoops {
namespace {

constexpr std::array<std::string_view, 3> team_sizes{"1", "2", "3"};
constexpr std::array<std::string_view, 3> team_size_captions{"1 v 1", "2 v 2", "3 v 3"};
constexpr std::array<std::string_view, 3> courts{"park", "rooftop", "moon"};
constexpr std::array<std::string_view, 3> court_captions{"Park", "Rooftop", "Moon"};
constexpr std::array<std::string_view, 9> parties{"none",        "wind",    "trampolines",
                                                  "trapdoors",   "cannons", "moving-hoop",
                                                  "three-teams", "mayhem",  "mayhem,three-teams"};
constexpr std::array<std::string_view, 9> party_captions{"None",        "Wind",    "Trampolines",
                                                         "Trapdoors",   "Cannons", "Moving hoop",
                                                         "Three teams", "Mayhem",  "Mayhem for 3"};
constexpr std::array<std::string_view, 4> match_minutes{"2", "3", "5", "10"};

view::MenuChoice sizes_for_party(const view::MenuChoice& whole, const MatchOptions& chosen) {
    static constexpr std::array<std::string_view, max_players / max_teams> captions{"1 v 1 v 1", "2 v 2 v 2"};
    if (option_text(chosen, party_option).find("three-teams") == std::string::npos) return whole;
    return {whole.option, whole.label, whole.values.first(captions.size()), captions};
}

constexpr std::array menu_choices{
    view::MenuChoice{"team-size", "Teams", team_sizes, team_size_captions, sizes_for_party},
    view::MenuChoice{"map", "Court", courts, court_captions},
    view::MenuChoice{"party", "Party", parties, party_captions},
    view::MenuChoice{"minutes", "Minutes", match_minutes, match_minutes}};

constexpr auto all_bindings = [] {
    std::array<input::Binding, default_bindings.size() + 1> all{};
    *std::ranges::copy(default_bindings, all.begin()).out = retry_binding;
    return all;
}();

std::unique_ptr<view::Controls> make_controls(const Value& setup, int seat) {
    return std::make_unique<Controls>(setup.as<Setup>(), seat);
}

void draw_centred_controls(ui::Canvas& canvas, Vec2 centre, input::Device device,
                           const input::Keymap& keymap) {
    draw_controls_card(canvas, centre - controls_card_size * 0.5F, Prompts(device, keymap));
}

}  // namespace

const view::Presentation& presentation() {
    static const view::Presentation hoops{.game = "hoops",
                                          .blurb = "Street basketball against bots",
                                          .corner = view::Corner::court,
                                          .choices = menu_choices,
                                          .scenes = scenes(),
                                          .bindings = all_bindings,
                                          .make_view = make_view,
                                          .make_controls = make_controls,
                                          .draw_controls = draw_centred_controls,
                                          .make_tutorial = make_tutorial,
                                          .make_practice = make_practice};
    return hoops;
}

}  // namespace recess::hoops
