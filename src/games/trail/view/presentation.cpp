#include "games/trail/view/presentation.hpp"

#include "games/trail/view/controls.hpp"
#include "games/trail/view/hud/hud.hpp"
#include "games/trail/view/match_view.hpp"
#include "games/trail/view/restart.hpp"
#include "games/trail/view/scenes.hpp"

namespace recess::trail {
namespace {

constexpr std::array<std::string_view, 2> modes{"platforms", "classic"};
constexpr std::array<std::string_view, 2> mode_captions{"Last platform", "Start (Classic)"};
constexpr std::array menu_choices{view::MenuChoice{"mode", "Go back to", modes, mode_captions}};

constexpr std::array all_bindings{binding_of(Move::forward), binding_of(Move::back), binding_of(Move::left),
                                  binding_of(Move::right), restart_binding};

std::unique_ptr<view::Controls> make_controls(const Value& setup, int seat) {
    return std::make_unique<Controls>(seat, setup.as<Setup>().racers == 1);
}

}  // namespace

const view::Presentation& presentation() {
    static const view::Presentation trail{.game = "trail",
                                          .blurb = "Take a walk, then play it",
                                          .corner = view::Corner::trail_head,
                                          .choices = menu_choices,
                                          .scenes = scenes(),
                                          .bindings = all_bindings,
                                          .make_view = make_view,
                                          .make_controls = make_controls,
                                          .draw_controls = draw_controls_card};
    return trail;
}

}  // namespace recess::trail
