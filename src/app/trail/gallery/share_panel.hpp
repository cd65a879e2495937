#pragma once

#include <filesystem>

#include "app/panels/panel.hpp"
#include "games/trail/rules/course.hpp"

namespace recess::app {

/// Saves one level as a file for a friend, after a warning.
class SharePanel final : public Panel {
public:
    SharePanel(Client& client, trail::Course course);

private:
    void lay_out(ui::Rect body, float delta_s) override;
    void save_in(const std::filesystem::path& folder);

    trail::Course course_;
    std::filesystem::path saved_;
    bool copied_ = false;
};

}  // namespace recess::app
