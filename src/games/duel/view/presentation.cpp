#include "games/duel/view/presentation.hpp"

#include "games/duel/view/controls.hpp"
#include "games/duel/view/hud/hud.hpp"
#include "games/duel/view/lessons/lessons.hpp"
#include "games/duel/view/match_view.hpp"
#include "games/duel/view/scenes.hpp"

namespace recess::duel {
namespace {

constexpr std::array<std::string_view, 2> rule_sets{"classic", "tactical"};
constexpr std::array<std::string_view, 2> rule_set_captions{"Classic", "Tactical"};
constexpr std::array menu_choices{view::MenuChoice{"rules", "Rules", rule_sets, rule_set_captions}};

std::unique_ptr<view::Controls> make_controls(const Value& setup, int seat) {
    return std::make_unique<Controls>(setup.as<Setup>(), seat);
}

}  // namespace

const view::Presentation& presentation() {
    static const view::Presentation duel{.game = "duel",
                                         .blurb = "Strike and block where you look",
                                         .corner = view::Corner::ring,
                                         .choices = menu_choices,
                                         .scenes = scenes(),
                                         .bindings = default_bindings,
                                         .make_view = make_view,
                                         .make_controls = make_controls,
                                         .draw_controls = draw_controls_card,
                                         .make_tutorial = make_tutorial,
                                         .make_practice = make_training,
                                         .two_players = true,
                                         .uses_gaze = true,
                                         .with_tracker = {"rules", "tactical"}};
    return duel;
}

}  // namespace recess::duel
