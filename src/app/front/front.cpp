#include "app/front/front.hpp"

#include <utility>

#include "app/front/game_front.hpp"
#include "app/front/home_menu.hpp"
#include "app/front/locker_panel.hpp"
#include "app/front/logo.hpp"
#include "app/front/play_panel.hpp"
#include "app/front/playground/playground.hpp"
#include "app/online/online_menu.hpp"
#include "app/profile/career_panel.hpp"
#include "app/profile/careers.hpp"
#include "app/profile/profiles_panel.hpp"
#include "app/replays/replay_list.hpp"
#include "app/screens/settings_menu.hpp"
#include "ui/ease.hpp"

namespace recess::app {
namespace {

using view::Corner;

/// The bottom of the stack while the player is in the playground. A choice flies the camera to its corner,
/// and pushes its panel on arrival; when that has gone, the camera flies home.
class MainMenu final : public Screen {
public:
    MainMenu(Client& client, float splash_lifted)
        : client_(client),
          playground_(client.kept<Playground>()),
          home_(client),
          splash_lifted_(splash_lifted) {}

    void run(float delta_s) override {
        if (std::exchange(away_, false) && !arriving_) playground_.fly_to(Corner::home);
        playground_.show(arriving_ ? width_of(*arriving_) : HomeMenu::width, delta_s);
        const bool at_home = !arriving_;
        if (arriving_) wait_for_arrival();
        run_home(at_home ? client_.menu_input : input::MenuInput{.device = client_.menu_input.device},
                 delta_s);
    }

    void run_behind(float delta_s) override {
        away_ = true;
        presence_ = 0;
        splash_lifted_ = 1;
        playground_.show(width_of(*client_.screens.top()), delta_s);
    }

    bool take_file(const std::filesystem::path& file) override {
        arriving_.reset();
        playground_.fly_to(Corner::trail_head);
        open_dropped_file(client_, file);
        return true;
    }

    float sheet_width() const override { return HomeMenu::width; }
    const ui::Menu* active_menu() const override { return arriving_ ? nullptr : &home_.menu(); }

private:
    float width_of(const Screen& screen) const {
        return screen.sheet_width() > 0 ? screen.sheet_width() : sheet_width();
    }

    /// Back turns round, and any other press opens the panel without waiting.
    void wait_for_arrival() {
        constexpr float nearly_there = 0.72F;
        const input::MenuInput& input = client_.menu_input;
        if (input.back) {
            arriving_.reset();
            playground_.fly_to(Corner::home);
        } else if (input.confirm || input.click || playground_.progress() >= nearly_there) {
            client_.screens.push(std::move(arriving_));
            away_ = true;
        }
    }

    void run_home(const input::MenuInput& input, float delta_s) {
        constexpr float slide_s = 0.2F;
        constexpr float lift_s = 0.5F;
        time_s_ += client_.settings.reduced_motion() ? 0 : delta_s;
        presence_ = approach(presence_, arriving_ || away_ ? 0 : 1, delta_s / slide_s);
        splash_lifted_ = approach(splash_lifted_, 1, delta_s / lift_s);
        const float shown = ui::ease_out(presence_);
        const HomeMenu::Choice choice = home_.run(input, shown, delta_s);
        if (splash_lifted_ < 1) {
            draw_splash(client_.canvas, splash_lifted_, home_.logo_centre());
        } else {
            const ui::Canvas::Layer fade(client_.canvas, {.opacity = shown});
            draw_logo(client_.canvas, home_.logo_centre(), time_s_);
        }
        act_on(choice);
    }

    void act_on(HomeMenu::Choice choice) {
        switch (choice) {
            case HomeMenu::Choice::none: break;
            case HomeMenu::Choice::tutorial: start_first_tutorial(client_); break;
            case HomeMenu::Choice::play: go<PlayPanel>(PlayPanel::first_corner(client_)); break;
            case HomeMenu::Choice::online: go<OnlineMenu>(Corner::clubhouse); break;
            case HomeMenu::Choice::replays: go<ReplayList>(Corner::cinema); break;
            case HomeMenu::Choice::locker: go<LockerPanel>(Corner::lockers); break;
            case HomeMenu::Choice::career: go<CareerPanel>(Corner::lockers); break;
            case HomeMenu::Choice::profiles: go<ProfilesPanel>(Corner::lockers); break;
            case HomeMenu::Choice::settings: go<SettingsMenu>(Corner::workshop); break;
            case HomeMenu::Choice::quit: client_.quit(); break;
        }
    }

    template <class SomePanel>
    void go(Corner corner) {
        arriving_ = std::make_unique<SomePanel>(client_);
        playground_.fly_to(corner);
    }

    Client& client_;
    Playground& playground_;
    HomeMenu home_;
    std::unique_ptr<Screen> arriving_;  ///< The panel of the corner that the camera is on its way to.
    bool away_ = false;                 ///< A panel has been over this screen since it last ran.
    float presence_ = 0;
    float splash_lifted_;
    float time_s_ = 0;
};

/// Stays up through the seconds that the playground takes to build, after a match that came first.
class Splash final : public Screen {
public:
    explicit Splash(Client& client) : client_(client) {}

    void run(float /*delta_s*/) override {
        draw_splash(client_.canvas);
        if (std::exchange(shown_, true)) open_main_menu(client_);
    }

private:
    Client& client_;
    bool shown_ = false;
};

void cut_to_menu(Client& client, Corner corner) {
    client.kept<Playground>().cut_to(corner);
    client.screens.reset(std::make_unique<MainMenu>(client, 1.0F));
}

}  // namespace

void open_main_menu(Client& client) {
    if (client.kept<Careers>().offers_backup())
        return show_at_corner(client, Corner::lockers, std::make_unique<ProfilesPanel>(client));
    client.kept<Playground>().swoop_in();
    client.screens.reset(std::make_unique<MainMenu>(client, 0.0F));
}

void show_main_menu(Client& client) {
    cut_to_menu(client, Corner::home);
}

void leave_for_main_menu(Client& client) {
    if (client.keeps<Playground>()) return show_main_menu(client);
    client.screens.reset(std::make_unique<Splash>(client));
}

void go_back_from(Client& client, const Screen& screen) {
    if (client.screens.bottom() == &screen) return leave_for_main_menu(client);
    client.screens.close(screen);
}

void show_at_corner(Client& client, Corner corner, std::unique_ptr<Screen> panel) {
    cut_to_menu(client, corner);
    client.screens.push(std::move(panel));
}

}  // namespace recess::app
