#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "app/client/presentations.hpp"
#include "app/settings/settings_file.hpp"
#include "core/files.hpp"
#include "input/rebinding.hpp"
#include "tests/support/scratch.hpp"

namespace recess::app {
namespace {

class SettingsTest : public testing::Test {
protected:
    Settings load(std::string_view text) {
        write_file(path_, text);
        return file_.load();
    }

    std::string text() const { return read_file(path_, 65536); }

    test::Scratch home_;
    std::filesystem::path path_ = home_.path() / "settings.toml";
    SettingsFile file_{path_, rebindable_actions()};
};

TEST_F(SettingsTest, WhatIsSavedComesBackFromANewFileAndFromAnEditedOne) {
    Settings settings = file_.load();
    for (const char* name : {"Ζωή \"7\" \\ #1", "Юля"}) {
        settings.name = name;
        settings.sensitivity += 0.25F;
        settings.quality = QualityChoice::medium;
        input::Binding talk = input::with_control(settings.keymap[input::talk_binding],
                                                  {input::Device::desk, 1}, input::Mouse::back);
        talk.press = talk.press == input::Press::hold ? input::Press::toggle : input::Press::hold;
        settings.keymap.set(talk);
        file_.save(settings);

        const Settings loaded = file_.load();
        EXPECT_THAT(file_.problems(), testing::IsEmpty());
        EXPECT_TRUE(schema::of<Settings>().root().equal(&loaded, &settings));
        EXPECT_EQ(loaded.keymap[input::talk_binding], talk);
    }
    EXPECT_THAT(text(), testing::HasSubstr("version = 1\n"));
    EXPECT_THAT(text(), testing::HasSubstr(R"(shared.talk = ["V", "Mouse 4", "Pad Down"])"));
}

TEST_F(SettingsTest, SavingKeepsThePlayersWordsTablesAndLineEndings) {
    Settings settings =
        load("\xEF\xBB\xBF# volume = 1 is loud\r\n  volume=0.5  # at night\r\n[shared]\r\nchat = [\"U\"]");
    EXPECT_THAT(file_.problems(), testing::IsEmpty());
    EXPECT_TRUE(settings.keymap[input::chat_binding].has(input::Key::u));
    settings.volume = 0.25F;
    settings.vsync = false;
    settings.keymap.set(input::with_control(input::camera_binding, {input::Device::pad, 0}, {}));
    settings.keymap.set(input::chat_binding);
    file_.save(settings);
    EXPECT_EQ(text(),
              "# volume = 1 is loud\r\n  volume=0.25  # at night\r\nvsync = false\r\n[shared]\r\ncamera = "
              "[\"C\"]\r\nchat = [\"T\", \"Pad Up\"]");
}

TEST_F(SettingsTest, ABadLineIsNamedAndKeptWhileTheRestAppliesAndChangesAreSaved) {
    for (const std::string bad :
         {"volume = 7", "volme = 0.5", "volume = \"loud\"", "volume = = 1", "volume = 0,5", "volume 0.5",
          "volume = nan", "name = \"Sam", "shared.chat = [\"U\",", "shared.chat = [\"Spcae\"]",
          "invert_look = false", "[video", "version = 0"}) {
        SCOPED_TRACE(bad);
        Settings settings = load("invert_look = true\n" + bad + "\ncaptions = true\n");
        EXPECT_THAT(file_.problems(), testing::ElementsAre(testing::HasSubstr("settings.toml:2: ")));
        EXPECT_TRUE(settings.invert_look && settings.captions);
        EXPECT_EQ(settings.volume, Settings{}.volume);

        settings.volume = 0.25F;
        file_.save(settings);
        EXPECT_THAT(text(), testing::HasSubstr(bad + '\n'));
        EXPECT_EQ(file_.load().volume, 0.25F);
    }
}

TEST_F(SettingsTest, AnEditMadeWhileTheGameRunsSurvivesItsNextSave) {
    Settings settings = load("volume = 0.5\n");
    write_file(path_, "volume = 0.1\n");
    settings.captions = true;
    file_.save(settings);
    EXPECT_EQ(text(), "volume = 0.1\ncaptions = true\n");
}

TEST_F(SettingsTest, AFileFromANewerGameIsLeftAlone) {
    Settings settings = load("version = 2\nvolume = 0.1\n");
    EXPECT_THAT(file_.problems(), testing::ElementsAre(testing::HasSubstr("settings.toml:1")));
    settings.full_screen = true;
    EXPECT_THAT(test::error_of([&] { file_.save(settings); }), testing::HasSubstr("update Recess"));
    EXPECT_EQ(text(), "version = 2\nvolume = 0.1\n");
}

}  // namespace
}  // namespace recess::app
