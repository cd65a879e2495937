#pragma once

#include "app/panels/panel.hpp"
#include "app/trail/run/run_screen.hpp"

namespace recess::app {

/// Over a run that has ended: its time, and the ways on.
class ResultsPanel final : public Panel {
public:
    ResultsPanel(Client& client, RunScreen& run, const RunResult& result);

    bool take_file(const std::filesystem::path& file) override { return run_.take_file(file); }

private:
    void lay_out(ui::Rect body, float delta_s) override;
    void back() override { run_.leave(); }
    void draw_time(ui::Rect card);

    RunScreen& run_;
    RunResult result_;
    float shown_s_ = 0;
    bool still_running_ = true;
};

}  // namespace recess::app
