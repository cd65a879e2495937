#include "app/client/settings.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/files.hpp"
#include "tests/app/harness.hpp"

namespace recess::app {
namespace {

class SettingsTest : public testing::Test {
protected:
    Settings load(std::string_view text) {
        write_file(path_, text);
        return file_.load();
    }

    std::string text() const { return home_.read("settings.toml"); }

    Scratch home_;
    std::filesystem::path path_ = home_.path() / "settings.toml";
    SettingsFile file_{path_};
};

TEST_F(SettingsTest, WhatIsSavedComesBack) {
    Settings settings = file_.load();
    settings.sensitivity = 2.5F;
    settings.invert_look = true;
    file_.save(settings);
    EXPECT_THAT(text(), testing::HasSubstr("version = 1\n"));

    SettingsFile again(path_);
    const Settings loaded = again.load();
    EXPECT_THAT(again.problems(), testing::IsEmpty());
    EXPECT_EQ(loaded.sensitivity, 2.5F);
    EXPECT_TRUE(loaded.invert_look);
}

TEST_F(SettingsTest, SavingKeepsThePlayersOwnWords) {
    Settings settings = load("# volume = 1 is too loud\r\n  volume=0.5  # at night\r\nsensitivity = 1.234");
    settings.volume = 0.25F;
    settings.full_screen = true;
    file_.save(settings);
    EXPECT_EQ(
        text(),
        "# volume = 1 is too loud\r\n  volume=0.25  # at night\r\nsensitivity = 1.234\nfull_screen = true\n");
}

TEST_F(SettingsTest, ABadLineIsNamedTheRestAppliesAndTheFileIsLeftAlone) {
    for (const std::string bad : {"volume = 7", "volme = 0.5", "volume = \"loud\""}) {
        const std::string written = "invert_look = true\n" + bad + '\n';
        Settings settings = load(written);
        EXPECT_THAT(file_.problems(), testing::ElementsAre(testing::HasSubstr("settings.toml:2"))) << bad;
        EXPECT_TRUE(settings.invert_look);
        EXPECT_EQ(settings.volume, Settings{}.volume);

        settings.full_screen = true;
        file_.save(settings);
        EXPECT_EQ(text(), written);
    }
}

TEST_F(SettingsTest, AFileThatIsNotTomlOrIsFromANewerGameIsLeftAlone) {
    for (const char* written : {"volume = = 1\n", "version = 2\nvolume = 0.1\n"}) {
        Settings settings = load(written);
        EXPECT_THAT(file_.problems(), testing::ElementsAre(testing::HasSubstr("settings.toml:1")));
        settings.full_screen = true;
        file_.save(settings);
        EXPECT_EQ(text(), written);
    }
}

}  // namespace
}  // namespace recess::app
