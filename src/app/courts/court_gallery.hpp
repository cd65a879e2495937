#pragma once

#include "app/courts/court_stage.hpp"
#include "app/courts/courts.hpp"
#include "app/panels/panel.hpp"

namespace recess::app {

/// Every court, beside bots who play on the chosen one.
class CourtGallery final : public Panel {
public:
    explicit CourtGallery(Client& client);

    bool overlay() const override { return false; }
    void run_behind(float delta_s) override { show_court(delta_s); }
    void keep_up(float delta_s) override;
    bool take_file(const std::filesystem::path& file) override;

private:
    void run_under_sheet(float delta_s) override;
    void lay_out(ui::Rect body, float delta_s) override;
    void back() override;

    void show_court(float delta_s);
    void draw_problem();
    void actions(const ui::Rect& column);
    void making_row(const ui::Rect& row);
    void play();
    void share_in(const std::filesystem::path& folder);
    void ask_to_delete();

    Courts& courts_;
    CourtStage stage_;
    std::filesystem::path staged_;
    std::string news_;  ///< About the chosen court.
    float until_reload_s_ = 0;
};

void open_court_gallery(Client& client);
/// Opens the gallery at a file that it has taken in, or says why it cannot.
void bring_court(Client& client, const std::filesystem::path& file);

}  // namespace recess::app
