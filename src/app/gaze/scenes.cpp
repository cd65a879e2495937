#include "app/gaze/scenes.hpp"

#include <functional>
#include <utility>

#include "app/client/presentations.hpp"
#include "app/front/front.hpp"
#include "app/gaze/calibration_screen.hpp"
#include "app/gaze/gaze_menu.hpp"
#include "app/screens/bot_match_screen.hpp"
#include "catalog/catalog.hpp"

namespace recess::app {
namespace {

/// Gives one sample a frame while its link is open, a little off from where `look` says, as a real tracker
/// is.
class StagedTracker final : public gaze::Source {
public:
    StagedTracker(gaze::Link link, std::function<Vec2()> look) : link_(link), look_(std::move(look)) {}

    gaze::Report take() override {
        if (link_ != gaze::Link::open) return {link_};
        const Vec2 at = look_();
        const Vec2 error{0.03F * at.y + 0.008F * sine(9 * at.x + 5 * at.y),
                         0.05F - 0.02F * at.x + 0.012F * sine(7 * at.x - 8 * at.y)};
        return {link_, {}, {{time_s_ += 0.04, at + error, 1}}};
    }

private:
    gaze::Link link_;
    std::function<Vec2()> look_;
    double time_s_ = 0;
};

void stage_tracker(
    Client& client, gaze::Link link, std::function<Vec2()> look = [] {
        return Vec2{0.3F, 0.42F};
    }) {
    client.kept<EyeTracking>().use(gaze::Origin::usual(gaze::Kind::pupil),
                                   std::make_unique<StagedTracker>(link, std::move(look)));
}

void stage_gaze_menu(Client& client) {
    show_at_corner(client, view::Corner::workshop, std::make_unique<GazeMenu>(client));
}

auto pupil_menu_at(gaze::Link link) {
    return [link](Client& client) {
        stage_tracker(client, link);
        stage_gaze_menu(client);
    };
}

auto calibration_after(int frames) {
    return [frames](Client& client) {
        const auto look = std::make_shared<Vec2>(0.5F);
        stage_tracker(client, gaze::Link::open, [look] { return *look; });
        stage_gaze_menu(client);
        auto owned = std::make_unique<CalibrationScreen>(client);
        const CalibrationScreen& screen = *owned;
        client.screens.push(std::move(owned));
        for (int frame = 0; frame < frames; ++frame) {
            client.compose_frame(0.04F, Drawn::no);
            *look = screen.target();
        }
    };
}

auto match_at(const Rules& rules, gaze::Link link) {
    return [&rules, link](Client& client) {
        stage_tracker(client, link, [] { return Vec2{0.6F, 0.36F}; });
        client.settings.teach_controls = false;
        auto match = std::make_unique<BotMatchScreen>(client, rules, MatchOptions{.seed = 1});
        match->live().skip(3);
        client.screens.reset(std::move(match));
    };
}

}  // namespace

std::vector<ScreenScene> gaze_scenes() {
    std::vector<ScreenScene> scenes{{"gaze", stage_gaze_menu},
                                    {"gaze-pupil", pupil_menu_at(gaze::Link::open)},
                                    {"gaze-no-surface", pupil_menu_at(gaze::Link::no_surface)},
                                    {"gaze-target", calibration_after(0)},
                                    {"gaze-accuracy", calibration_after(380)}};
    const auto games = catalog::games();
    const auto game =
        std::ranges::find_if(games, [](const Rules* rules) { return presentation_of(*rules).uses_gaze; });
    if (game != games.end()) {
        scenes.push_back({"gaze-match", match_at(**game, gaze::Link::open)});
        scenes.push_back({"gaze-lost", match_at(**game, gaze::Link::no_surface)});
    }
    return scenes;
}

}  // namespace recess::app
