#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/screens/attempt_screen.hpp"
#include "app/trail/store/best_runs.hpp"

namespace recess::app {

struct Run {
    trail::Course course;
    MatchOptions options;  ///< For the mode, and any bots.
    /// The gallery's trail, whose level number follows "another level". Empty if it is not from there.
    std::filesystem::path shelved;
    bool trial = false;  ///< Of a draft, so no best run or replay is kept.
};

struct RunResult {
    std::optional<BestRun> run;  ///< Nothing if the time ran out.
    std::optional<BestRun> best_before;
    std::string board;  ///< Empty unless the trail has a leaderboard.
};

/// One run of a level at this machine, beside the ghost of the player's best.
class RunScreen final : public AttemptScreen {
public:
    /// Throws an Error if the course makes no level.
    RunScreen(Client& client, const Run& run, const ReplayOptions& replays = {});
    ~RunScreen() override;

    void run(float delta_s) override;
    bool take_file(const std::filesystem::path& file) override;

    /// The same level again.
    void rematch() override;
    void another_level();
    std::string_view leave_label() const override {
        return run_.trial ? "Back to the editor" : MatchScreen::leave_label();
    }

    const Run& asked() const { return run_; }
    const trail::Setup& setup() { return source().setup().as<trail::Setup>(); }

private:
    void draw_over(const view::Frame& frame, float delta_s) override;
    /// Once the goal is reached: plays out what is left of the match, and keeps the run if it is the best.
    void settle();
    void go_on_to(const Run& next);

    Run run_;
    std::string key_;
    RunResult result_;
};

}  // namespace recess::app
