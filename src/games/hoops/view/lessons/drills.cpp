#include "games/hoops/view/lessons/drills.hpp"

#include "games/hoops/view/actions.hpp"

namespace recess::hoops {
namespace {

template <int Seat>
bool catches(const Event& event, bool /*shot_from_air*/) {
    const auto* caught = std::get_if<Catch>(&event);
    return caught != nullptr && caught->player == Seat;
}

const Basket* pupils_basket(const Event& event) {
    const auto* basket = std::get_if<Basket>(&event);
    return basket != nullptr && basket->team == pupil_team ? basket : nullptr;
}

bool scores(const Event& event, bool /*shot_from_air*/) {
    return pupils_basket(event) != nullptr;
}

bool scores_from_air(const Event& event, bool shot_from_air) {
    const Basket* basket = pupils_basket(event);
    return basket != nullptr && basket->shot != 0 && shot_from_air;
}

bool dunks(const Event& event, bool /*shot_from_air*/) {
    const Basket* basket = pupils_basket(event);
    return basket != nullptr && basket->finish == Finish::dunk;
}

bool flattens_rival(const Event& event, bool /*shot_from_air*/) {
    const auto* hit = std::get_if<Knockdown>(&event);
    return hit != nullptr && hit->player == pupil_seat && hit->victim == rival_seat;
}

}  // namespace

std::span<const Drill> drills() {
    const auto keys = [](Action first, std::size_t count = 1) {
        return std::span(default_bindings).subspan(static_cast<std::size_t>(first), count);
    };
    const auto move = keys(Action::forward, 4);
    const auto look = keys(Action::forward, 0);
    const auto jump = keys(Action::jump);
    const auto dash = keys(Action::dash);
    const auto aim = keys(Action::aim);
    const auto shoot = keys(Action::charge);
    const auto pass = keys(Action::pass);
    constexpr Vec3 wing{-4, 0, -3};
    static const std::vector<Drill> all{
        {.title = "Run",
         .text = "Run to the circle.",
         .praise = "Nice legs!",
         .tips = {{move, "Move"}, {look, "Look"}},
         .ball = mate_seat,
         .spot = Vec3{1.5F, 0, -9},
         .mate = wing},
        {.title = "Call for it",
         .text = "Face {mate} and call for the ball.",
         .praise = "Good hands!",
         .tips = {{pass, "Call"}, {shoot, "Hold to find the ball"}},
         .ball = mate_seat,
         .mate = wing,
         .passes = catches<pupil_seat>},
        {.title = "Shoot",
         .text = "Fill the power bar, and let go on green.",
         .praise = "That's a bucket!",
         .tips = {{shoot, "Hold, then let go"}, {look, "Steer the arc"}},
         .spot = Vec3{0, 0, -3.5F},
         .passes = scores},
        {.title = "Jump shot",
         .text = "Jump as the bar fills, and let go at the top.",
         .praise = "Beautiful!",
         .tips = {{aim, "Lock on"}, {shoot, "Hold"}, {jump, "Tap"}},
         .spot = Vec3{4.5F, 0, -1.5F},
         .passes = scores_from_air},
        {.title = "Dunk",
         .text = "Run at the hoop, leap high, and slam it.",
         .praise = "Boom!",
         .tips = {{jump, "Hold, then let go"}, {shoot, "Slam"}},
         .spot = Vec3{0, 0, -8},
         .passes = dunks},
        {.title = "Pass",
         .text = "Face {mate}, and throw while you hold pass.",
         .praise = "On the money!",
         .tips = {{pass, "Hold"}, {shoot, "Throw"}},
         .mate = Vec3{-3, 0, -7},
         .passes = catches<mate_seat>},
        {.title = "Steal",
         .text = "There are no fouls: dash into {rival}.",
         .praise = "Flattened!",
         .tips = {{move, "Run at them"}, {dash, "Dash"}},
         .ball = rival_seat,
         .rival = Vec3{0, 0, -9},
         .passes = flattens_rival},
        {.title = "Your turn",
         .text = "Score past {rival}, any way that you like.",
         .praise = "You're ready!",
         .tips = {{dash, "Dash past"}, {shoot, "Shoot"}, {jump, "Jump"}},
         .spot = Vec3{0, 0, -12},
         .rival = Vec3{0, 0, -5},
         .rival_plays = true,
         .passes = scores},
    };
    return all;
}

}  // namespace recess::hoops
