#include <gtest/gtest.h>

#include <algorithm>

#include "app/screens/controls_menu.hpp"
#include "app/screens/settings_menu.hpp"
#include "games/hoops/view/actions.hpp"

namespace recess::app {
namespace {

class SettingsScreens : public testing::Test {
protected:
    void frames() {
        for (int frame = 0; frame < 3; ++frame) {
            client_.compose_frame(Client::longest_frame_s);
            client_.devices.begin_frame();
        }
    }

    void tap(std::initializer_list<input::Control> controls) {
        for (const input::Control control : controls) {
            client_.devices.press(control);
            client_.devices.release(control);
            frames();
        }
    }

    void open(std::unique_ptr<Screen> screen) {
        client_.screens.reset(std::move(screen));
        frames();
    }

    const input::Binding& forward() const { return client_.bound(hoops::default_bindings[0]); }

    Client client_{{.size = {320, 180}, .quality = gfx::Quality::low}, Purpose::screenshot};
};

TEST_F(SettingsScreens, AKeyIsReboundAndClearedAndEscapeGivesUp) {
    using input::Key;
    open(std::make_unique<ControlsMenu>(client_));
    tap({Key::down, Key::enter, Key::escape});
    EXPECT_EQ(forward(), hoops::default_bindings[0]);
    tap({Key::enter, Key::backspace});
    EXPECT_TRUE(forward().has(Key::backspace) && !forward().has(Key::w))
        << "the key that clears can be bound";
    tap({Key::del});
    EXPECT_FALSE(forward().has(Key::backspace));
    EXPECT_TRUE(forward().has(Key::up));
}

TEST_F(SettingsScreens, APadReachesTheControlsAndBindsTheButtonThatUsuallyGoesBack) {
    using input::Pad;
    open(std::make_unique<SettingsMenu>(client_));
    tap({Pad::down, Pad::south, Pad::down, Pad::right, Pad::right, Pad::south, Pad::east});
    EXPECT_TRUE(forward().has(Pad::east));
    EXPECT_NE(dynamic_cast<ControlsMenu*>(client_.screens.top()), nullptr);
    tap({Pad::east, Pad::right_bumper, Pad::down, Pad::down, Pad::right});
    EXPECT_EQ(client_.quality(), gfx::Quality::medium);
}

TEST_F(SettingsScreens, AClickLandsOnWhatIsDrawnAtEveryInterfaceScale) {
    open(std::make_unique<SettingsMenu>(client_, SettingsMenu::Tab::comfort));
    for (const float scale : {0.75F, 1.0F, 1.25F}) {
        client_.settings.interface_scale = scale;
        client_.settings.third_person = false;
        frames();
        const auto entries = client_.screens.top()->active_menu()->entries();
        const auto row = std::ranges::find(entries, "Second camera", &ui::Menu::Entry::label);
        ASSERT_NE(row, entries.end());
        client_.devices.point_at(row->rect.centre() * (180 * scale / 720));
        tap({input::Mouse::left});
        EXPECT_TRUE(client_.settings.third_person) << scale;
    }
}

}  // namespace
}  // namespace recess::app
