#include "games/hoops/view/hud/controls_card.hpp"

#include <string>
#include <vector>

#include "games/hoops/view/challenges/briefs.hpp"
#include "games/hoops/view/challenges/guides.hpp"

namespace recess::hoops {
namespace {

std::vector<view::ControlLine> control_lines(const Prompts& prompts) {
    std::vector<input::Prompt> move{prompts[Action::forward]};
    if (prompts.device != input::Device::pad) {
        move.insert(move.end(), {prompts[Action::left], prompts[Action::back], prompts[Action::right]});
    }
    return {{"Move", "", move},
            {"Look", "", {prompts.look}},
            {"Jump", "hold, then let go", {prompts[Action::jump]}},
            {"Dash", "knocks rivals down", {prompts[Action::dash]}},
            {"Aim", "locks on to the hoop", {prompts[Action::aim]}},
            {"Shoot", "hold, then let go", {prompts[Action::charge]}},
            {"Pass", "", {prompts[Action::pass], prompts[Action::charge]}, true},
            {"Pause", "", {prompts.pause}}};
}

}  // namespace

void draw_controls_card(ui::Canvas& canvas, Vec2 top_left, const Prompts& prompts) {
    std::vector<view::ControlLine> lines = control_lines(prompts);
    lines.insert(lines.end() - 1, {"Replay", "the last 5 seconds", {prompts.replay}});
    view::draw_controls_card(canvas, top_left, lines,
                             "For a perfect shot, let go on green at the top of your jump.");
}

void draw_challenge_card(ui::Canvas& canvas, Vec2 top_left, Challenge challenge, const Prompts& prompts,
                         const input::Prompt& retry) {
    std::vector<view::ControlLine> lines = control_lines(prompts);
    lines.erase(lines.begin() + 2, lines.end() - 1);  // Moving, looking and pausing are as in a match.
    for (const ui::Hint& hint : challenge_hints(challenge, prompts))
        lines.insert(lines.end() - 1, {hint.label, "", {hint.prompt}});
    lines.insert(lines.end() - 1,
                 {{"Retry", "", {retry}}, {"Replay", "the last 5 seconds", {prompts.replay}}});
    view::draw_controls_card(canvas, top_left, lines, std::string(brief_of(challenge).advice) + '.');
}

void draw_controls_strip(ui::Canvas& canvas, const Prompts& prompts) {
    view::draw_controls_strip(canvas, control_lines(prompts),
                              "Hold Shoot, jump, and let go on green at the top of your jump");
}

}  // namespace recess::hoops
