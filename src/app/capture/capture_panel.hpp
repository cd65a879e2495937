#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/panels/panel.hpp"
#include "capture/qr_code.hpp"
#include "capture/server.hpp"

namespace recess::app {

using PlayWalk = std::function<void(const std::filesystem::path& walk_file)>;

/// For every network of this machine, with the game's fonts and the player's folder of trails.
capture::Options usual_capture_options();

/// The QR code of the phone's page, how to get past the certificate warning, and a gallery of the walks that
/// arrive. It serves while it lives, under other screens too.
class CapturePanel final : public Panel {
public:
    struct Shown {
        std::vector<capture::Link> links;  ///< None if there is `trouble`.
        std::string trouble;
        std::vector<capture::Arrival> walks;  ///< The newest first.
        std::size_t phones_out = 0;
    };

    /// Starts a server, which only a client that someone plays opens to the network.
    CapturePanel(Client& client, PlayWalk play);
    CapturePanel(Client& client, PlayWalk play, std::unique_ptr<capture::Server> server);
    /// With no server, for a screenshot.
    CapturePanel(Client& client, PlayWalk play, Shown shown);

    const Shown& shown() const { return shown_; }
    void keep_up(float delta_s) override;

private:
    void lay_out(ui::Rect body, float delta_s) override;
    void back() override;

    void serve(std::unique_ptr<capture::Server> server);
    void choose_link(std::size_t link);
    void lay_out_link(ui::Rect column, float delta_s);
    void lay_out_gallery(ui::Rect area);

    PlayWalk play_;
    std::unique_ptr<capture::Server> server_;
    Shown shown_;
    std::size_t link_ = 0;
    std::optional<capture::QrCode> code_;
    int first_walk_widget_ = 0;
    float copied_s_ = 0;  ///< How much longer the button says that it has.
};

}  // namespace recess::app
