#include "games/orbit/view/presentation.hpp"

#include <array>
#include <limits>
#include <vector>

#include "games/orbit/view/controls/actions.hpp"
#include "games/orbit/view/controls/controls.hpp"
#include "games/orbit/view/hud/hud.hpp"
#include "games/orbit/view/hud/scenes.hpp"
#include "games/orbit/view/lessons/tutorial.hpp"
#include "games/orbit/view/match_view.hpp"
#include "games/orbit/view/scenes.hpp"

namespace recess::orbit {
namespace {

constexpr std::array<std::string_view, 3> modes{"free", "teams", "waves"};
constexpr std::array<std::string_view, 3> mode_captions{"Free-for-all", "Teams", "Waves"};
constexpr std::array<std::string_view, 5> ship_counts{"", "2", "4", "6", "8"};
constexpr std::array<std::string_view, 5> ship_captions{"Auto", "2", "4", "6", "8"};
constexpr std::array<std::string_view, 3> match_minutes{"3", "5", "10"};
constexpr std::array menu_choices{view::MenuChoice{"mode", "Mode", modes, mode_captions},
                                  view::MenuChoice{"ships", "Ships", ship_counts, ship_captions},
                                  view::MenuChoice{"minutes", "Minutes", match_minutes, match_minutes}};

std::unique_ptr<view::Controls> make_controls(const Value& setup, int seat) {
    return std::make_unique<Controls>(setup.as<Setup>(), seat);
}

std::vector<view::Scene> world_and_hud_scenes() {
    std::vector<view::Scene> both(scenes().begin(), scenes().end());
    both.insert(both.end(), hud_scenes().begin(), hud_scenes().end());
    return both;
}

}  // namespace

const view::Presentation& presentation() {
    static const std::vector<view::Scene> every_scene = world_and_hud_scenes();
    static const view::Presentation orbit{
        .game = "orbit",
        .blurb = "A dogfight among planets",
        .corner = view::Corner::rocket,
        .choices = menu_choices,
        .scenes = every_scene,
        .bindings = default_bindings,
        .make_view = make_view,
        .make_controls = make_controls,
        .draw_controls = draw_controls_card,
        .make_tutorial = make_tutorial,
        .uses_gaze = true,
        .find_downfall = find_downfall,
        .scores_action = &binding_of(Action::scores),
        .roaming = {.speed = 70, .lowest_m = std::numeric_limits<float>::lowest()}};
    return orbit;
}

}  // namespace recess::orbit
