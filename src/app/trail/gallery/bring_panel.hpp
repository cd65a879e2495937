#pragma once

#include <filesystem>
#include <future>
#include <optional>
#include <string>
#include <vector>

#include "app/panels/panel.hpp"
#include "app/trail/store/trails.hpp"

namespace recess::app {

/// Reads a file on a thread of its own, shows what was in it, and adds it to the gallery. A shared level is
/// played at once.
class BringPanel final : public Panel {
public:
    BringPanel(Client& client, const std::filesystem::path& file);

    bool take_file(const std::filesystem::path& file) override;
    bool reading() const { return reading_.valid(); }
    /// Until the file has been read.
    void wait() const {
        if (reading()) reading_.wait();
    }

    struct Brought {
        Walk walk;          ///< As it will be kept.
        std::string facts;  ///< Of the file as it was.
        std::vector<std::string> warnings;
    };

private:
    void lay_out(ui::Rect body, float delta_s) override;
    void take_reading();
    void lay_out_waiting(ui::Rect body);
    void lay_out_problem(ui::Rect body);
    void lay_out_walk(const Brought& brought, ui::Rect body);
    void length_row(const ui::Rect& row);
    /// Closes the panel and returns true, if it could.
    bool keep();

    Trails& trails_;
    std::string file_name_;
    std::string label_;  ///< How errors about the file begin.
    std::future<Brought> reading_;
    float waited_s_ = 0;
    std::optional<Brought> brought_;
    track::Path path_;
    std::string name_;
    std::string problem_;
};

}  // namespace recess::app
