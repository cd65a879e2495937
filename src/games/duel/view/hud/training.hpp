#pragma once

#include <deque>
#include <optional>

#include "games/duel/view/actions.hpp"
#include "games/duel/view/moment.hpp"
#include "ui/canvas.hpp"

namespace recess::duel {

/// A move's course, in frames of a sixtieth of a second, as players of fighting games count.
struct FrameData {
    int startup = 0;
    int active = 0;
    int recovery = 0;
    // How much sooner than their opponent the attacker can act. Nothing for a hit that knocks down.
    std::optional<int> on_hit;
    int on_block = 0;
};

FrameData frame_data_of(const Setup& setup, const Move& move);

/// What training shows of seat 0: the list of moves, what was pressed, and the frames of the last strike.
class TrainingAids {
public:
    void update(const Moment& moment);
    void draw(ui::Canvas& canvas, const Moment& moment, const Prompts& prompts) const;

private:
    struct Entry {
        Action action = Action::left;
        int frames = 0;  ///< Since the one before.
    };

    void draw_history(ui::Canvas& canvas, const Prompts& prompts) const;

    std::deque<Entry> history_;  ///< The latest first.
    Input last_input_;
    int last_press_tick_ = 0;
};

}  // namespace recess::duel
