#pragma once

#include <optional>
#include <string>

#include "app/client/live_match.hpp"
#include "app/editing/boom.hpp"
#include "app/panels/panel.hpp"
#include "app/trail/store/trails.hpp"

namespace recess::app {

/// Every trail, and what can be done with one, while a bot runs the chosen level behind it.
class Gallery final : public Panel {
public:
    explicit Gallery(Client& client);
    ~Gallery() override;

    bool overlay() const override { return false; }
    void run_behind(float delta_s) override;
    void keep_up(float delta_s) override;
    bool take_file(const std::filesystem::path& file) override;

private:
    void run_under_sheet(float delta_s) override;
    void lay_out(ui::Rect body, float delta_s) override;
    void show_level(float delta_s);
    gfx::Camera follow_bot(const view::Frame& frame, float delta_s);
    void draw_row(const ShelvedTrail& one, ui::Rect rect);
    void draw_caption();
    void actions(const ui::Rect& column);
    void level_row(const ui::Rect& row);
    void ask_to_delete();

    Trails& trails_;
    std::optional<LiveMatch> backdrop_;
    Boom boom_{.pitch = radians(-20), .distance_m = 17};
    std::string backdrop_key_;
    std::string wanted_key_;
    float wanted_s_ = 0;  ///< How long the choice has rested there.
    float until_reload_s_ = 0;
    bool interrupted_ = false;  ///< Another screen has had the view.
};

}  // namespace recess::app
