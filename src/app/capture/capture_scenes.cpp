#include "app/capture/capture_scenes.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "app/capture/capture_panel.hpp"
#include "app/front/front.hpp"

namespace recess::app {
namespace {

capture::Link staged_link(std::array<std::uint8_t, 4> ip) {
    const net::Address address = net::Address::v4(ip, capture::usual_port);
    return {address, fmt::format("https://{}/#0123456789ABCDEF01234567", address.text())};
}

/// Each step turns by `turn` radians, give or take `sway`.
struct Stroll {
    std::string_view name;
    int steps = 0;
    float turn = 0;
    float sway = 0;
};

capture::Arrival staged_walk(const Stroll& stroll) {
    track::Path path{std::string(stroll.name), {}};
    Vec3 position{0};
    float heading = 2.6F;
    for (int step = 0; step <= stroll.steps; ++step) {
        const auto count = static_cast<float>(step);
        path.points.push_back({position, {0.5F + 0.5F * sine(count), 0.2F}});
        position += Vec3{sine(heading), 0, -cosine(heading)} * (14 + count);
        heading += stroll.turn + stroll.sway * sine(count * 0.9F);
    }
    return {{}, path, path.points.size(), track::length_of(path)};
}

CapturePanel::Shown staged_class() {
    constexpr std::array<Stroll, 7> strolls{{{"Round the pond", 9, 0.66F, 0.1F},
                                             {"Zoë's V", 2, -2.1F, 0},
                                             {"Snail", 14, 0.85F, 0},
                                             {"To the bike sheds and back", 8, 0.2F, 1.1F},
                                             {"Wiggle", 13, 0, 0.9F},
                                             {"Football pitch", 4, 1.57F, 0},
                                             {"Lost", 11, -0.4F, 1.3F}}};
    CapturePanel::Shown shown{.links = {staged_link({192, 0, 2, 20}), staged_link({198, 51, 100, 7})},
                              .phones_out = 12};
    for (const Stroll& stroll : strolls) shown.walks.push_back(staged_walk(stroll));
    return shown;
}

auto capture_showing(CapturePanel::Shown shown, float interface_scale = 1) {
    return [shown = std::move(shown), interface_scale](Client& client) {
        client.settings.interface_scale = interface_scale;
        show_at_corner(client, view::Corner::trail_head,
                       std::make_unique<CapturePanel>(
                           client, [](const std::filesystem::path&) {}, shown));
    };
}

}  // namespace

std::vector<ScreenScene> capture_scenes() {
    return {{"capture", capture_showing({.links = {staged_link({192, 0, 2, 20})}})},
            {"capture-gallery", capture_showing(staged_class())},
            {"capture-large", capture_showing(staged_class(), 1.25F)},
            {"capture-no-network", capture_showing({.links = {staged_link({127, 0, 0, 1})}})},
            {"capture-trouble",
             capture_showing({.trouble = "The phone's page is missing: data/capture has no index.html."})}};
}

}  // namespace recess::app
