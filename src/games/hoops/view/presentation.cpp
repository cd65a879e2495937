#include "games/hoops/view/presentation.hpp"

#include <array>

#include "games/hoops/view/controls/controls.hpp"
#include "games/hoops/view/hud/controls_card.hpp"
#include "games/hoops/view/lessons/lessons.hpp"
#include "games/hoops/view/match_view.hpp"
#include "games/hoops/view/scenes/scenes.hpp"

namespace recess::hoops {
namespace {

constexpr std::array<std::string_view, 3> team_sizes{"1", "2", "3"};
constexpr std::array<std::string_view, 3> team_size_captions{"1 v 1", "2 v 2", "3 v 3"};
constexpr std::array<std::string_view, 2> courts{"park", "rooftop"};
constexpr std::array<std::string_view, 2> court_captions{"Park", "Rooftop"};
constexpr std::array menu_choices{view::MenuChoice{"team-size", "Teams", team_sizes, team_size_captions},
                                  view::MenuChoice{"map", "Court", courts, court_captions}};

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
                                          .bindings = default_bindings,
                                          .make_view = make_view,
                                          .make_controls = make_controls,
                                          .draw_controls = draw_centred_controls,
                                          .make_tutorial = make_tutorial,
                                          .make_practice = make_practice};
    return hoops;
}

}  // namespace recess::hoops
