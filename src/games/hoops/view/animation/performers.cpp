#include "games/hoops/view/animation/performers.hpp"

#include <optional>
#include <vector>

#include "games/hoops/view/animation/ball_performer.hpp"
#include "games/hoops/view/animation/performer.hpp"

namespace recess::hoops {
namespace {

/// After a longer frame there is nothing worth easing from.
constexpr float longest_eased_s = 0.4F;

}  // namespace

struct Performers::Cast {
    float eye_height = 0;
    std::vector<Performer> players;
    std::vector<gfx::Figure> figures;
    BallPerformer ball;
    std::optional<int> resets;  ///< The state's, in the last frame.
    int reset_tick = 0;         ///< When that last changed.
};

Performers::Performers(const Setup& setup, const Roster& roster) : cast_(std::make_unique<Cast>()) {
    cast_->eye_height = setup.tuning.body.eye_height;
    for (int seat = 0; seat < seat_count(setup); ++seat) {
        cast_->players.emplace_back(seat, roster.seats[seat].look);
        cast_->figures.push_back({.body = seat});
    }
}

Performers::~Performers() = default;

Eye Performers::eye(const State& state, int seat) const {
    Eye eye = cast_->players[seat].eye_offset();
    eye.position += state.players[seat].position + up * cast_->eye_height;
    return eye;
}

void Performers::update(const Moment& moment) {
    Cast& cast = *cast_;
    if (cast.resets != moment.state.resets) cast.reset_tick = moment.state.tick;
    cast.resets = moment.state.resets;
    // Players are put on their marks in one tick, and their controls turn them to face the play in the next.
    const bool on_marks = std::abs(moment.state.tick - cast.reset_tick) <= 1;
    const bool afresh = moment.cut || on_marks || std::abs(moment.delta_s) > longest_eased_s;
    for (std::size_t seat = 0; seat < cast.players.size(); ++seat) {
        cast.figures[seat] = cast.players[seat].update(moment, afresh);
    }
    const Ball& ball = moment.state.ball;
    cast.ball.update(moment, ball.holder == nobody ? ball.position : cast.players[ball.holder].grip(),
                     afresh);
}

std::span<const gfx::Figure> Performers::figures() const {
    return cast_->figures;
}

DrawnBall Performers::ball() const {
    return cast_->ball.drawn();
}

}  // namespace recess::hoops
