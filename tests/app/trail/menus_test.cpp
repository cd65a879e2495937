// What a player comes to Trail's menus to do, once with each device.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <memory>

#include <replay/file_store.hpp>

#include "app/files/file_picker.hpp"
#include "app/front/game_front.hpp"
#include "app/trail/editor/editor.hpp"
#include "app/trail/gallery/bring_panel.hpp"
#include "app/trail/gallery/gallery.hpp"
#include "app/trail/run/results_panel.hpp"
#include "catalog/boards.hpp"
#include "core/files.hpp"
#include "games/trail/rules/state.hpp"
#include "match/recording.hpp"
#include "tests/app/front/visitor.hpp"
#include "tests/app/harness.hpp"

namespace recess::app {
namespace {

using testing::Contains;
using testing::Not;

constexpr std::string_view short_walk =
    R"({"GPS":[0,0,0, 7,0,0, 7,7,0],"Light":[0,0,0],"Proximity":[5,5,5]})";

class TrailMenus : public testing::TestWithParam<input::Device> {
protected:
    TrailMenus() {
        client_.screens.reset(std::make_unique<Gallery>(client_));
        settle();
    }

    void settle() { visitor_.wait(2 * Client::longest_frame_s); }
    void press(std::string_view label) {
        visitor_.choose(label);
        settle();
    }

    /// Through SDL, which takes the name to free it.
    void drop(const std::filesystem::path& file) {
        SDL_Event event{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(file.c_str())}};
        SDL_PushEvent(&event);
        settle();
        if (const BringPanel* panel = visitor_.sees<BringPanel>()) panel->wait();
        settle();
    }

    std::filesystem::path file_of(std::string_view text) {
        write_file(folder_.path() / "High Street.json", text);
        return folder_.path() / "High Street.json";
    }

    void bring_short_walk() {
        drop(file_of(short_walk));
        press("Add to my trails");
    }

    /// A bot takes the player's place, up to the goal. Returns its time.
    int reach_the_goal(float dawdle_s = 0) {
        LiveMatch& live = run().live();
        live.skip(dawdle_s);
        live.set_away(true);
        const trail::Racer& racer = live.match().state().as<trail::State>().racers[0];
        while (racer.act != trail::Act::finished && !live.finished()) live.skip(0.05F);
        return racer.time_ticks;
    }

    void wait_for_results() {
        while (visitor_.sees<RunScreen>() != nullptr) settle();
    }

    RunScreen& run() { return dynamic_cast<RunScreen&>(*client_.screens.top()); }
    Editor& editor() { return dynamic_cast<Editor&>(*client_.screens.top()); }
    int best_ticks() {
        return trails_.best_runs.best(trails_.level_of(trails_.chosen()).key).value_or(BestRun{}).ticks;
    }
    std::vector<std::string> own_names() {
        trails_.shelf.reload();
        std::vector<std::string> names;
        for (const ShelvedTrail& one : trails_.shelf.trails()) {
            if (!one.shipped) names.push_back(one.name);
        }
        return names;
    }

    Scratch folder_;
    Client client_{{.size = {320, 180}, .quality = gfx::Quality::low}, Purpose::screenshot};
    Trails& trails_ = client_.kept<Trails>();
    Visitor visitor_{client_, GetParam()};
};

TEST_P(TrailMenus, ADroppedWalkIsKeptUnderANeutralNameAndDeletedOnlyAfterAsking) {
    drop(file_of("Apples and pears"));
    EXPECT_THAT(visitor_.labels(), Contains("Choose another file"));
    bring_short_walk();
    EXPECT_EQ(own_names(), std::vector<std::string>{"Walk 1"});

    press("Delete");
    press("Cancel");
    EXPECT_EQ(own_names().size(), 1U);
    press("Delete");
    press("Delete");
    EXPECT_TRUE(own_names().empty());

    EXPECT_THAT(visitor_.labels(), Not(Contains("Delete"))) << "a shipped trail stays";
}

TEST_P(TrailMenus, AShippedTrailsFirstLevelIsItsLeaderboardsAndSoIsWhatTheBoardPlays) {
    const catalog::Board& board = *catalog::find_board("trail.line");
    const auto is_official = [&] {
        return board.rules->schemas().setup.root().equal(&run().setup(),
                                                         board.contest.official_setup({}, 0).data());
    };
    press("Play");
    EXPECT_TRUE(is_official());
    run().leave();
    settle();

    trails_.set_level_number(trails_.chosen(), 5);
    press("Leaderboard");
    EXPECT_THAT(visitor_.labels(), Contains("Choose a hub"));
    press("Play");
    EXPECT_TRUE(is_official());

    client_.settings.game_speed = 0.5F;
    reach_the_goal();
    wait_for_results();
    EXPECT_THAT(visitor_.labels(), Contains("Leaderboard"));
    const replay::FileStore best(
        trails_.best_runs.ghost_file(run_key(board.contest.official_setup({}, 0).as<trail::Setup>())));
    EXPECT_EQ(match::tag_of(*best.info(), match::tags::speed), "0.50");
}

TEST_P(TrailMenus, TheBestRunIsKeptAndHauntsTheNext) {
    bring_short_walk();
    press("Play");
    EXPECT_EQ(run().ghost(), nullptr);
    const int slow = reach_the_goal(8);
    wait_for_results();
    EXPECT_EQ(best_ticks(), slow);

    press("Run it again");
    ASSERT_NE(run().ghost(), nullptr);
    const int quick = reach_the_goal();
    ASSERT_LT(quick, slow);
    // Before the cheering is over.
    run().rematch();
    settle();
    EXPECT_EQ(best_ticks(), quick);

    reach_the_goal(8);
    visitor_.wait(Client::longest_frame_s);
    ASSERT_NE(run().ghost(), nullptr);
    EXPECT_EQ(run().ghost()->state().as<trail::State>().racers[0].time_ticks, quick);
    wait_for_results();
    EXPECT_EQ(best_ticks(), quick);

    press("Another level");
    EXPECT_EQ(run().setup().seed, 2U);
    EXPECT_EQ(run().ghost(), nullptr);
    visitor_.tap(Move::start);
    press("Leave the match");
    EXPECT_TRUE(visitor_.sees<Gallery>());
    EXPECT_EQ(trails_.level_of(trails_.chosen()).course.recipe.seed, 2U);
}

TEST_P(TrailMenus, ASharedFilePlaysThatVeryLevelWhateverTheSettings) {
    trails_.settings.levels = {.scale = 3, .jitter = 2, .hole_rate = 35};
    trails_.set_level_number(trails_.chosen(), 41);
    const std::string shared_key = trails_.level_of(trails_.chosen()).key;
    press("Share");
    press("Save the file");
    ASSERT_TRUE(visitor_.sees<FilePicker>());
    drop(folder_.path());
    press("Save here");
    press("Done");

    trails_.settings.levels = {.length_m = 50, .scale = 6};
    const std::vector<FolderItem> files = list_folder(folder_.path(), {}).items;
    ASSERT_EQ(files.size(), 1U);
    EXPECT_LT(files.front().bytes, 8000U);
    drop(files.front().path);
    EXPECT_EQ(run_key(run().setup()), shared_key);
}

TEST_P(TrailMenus, TheEditorPlaysWhatItWouldSaveAndAsksBeforeLosingIt) {
    press("Draw a new one");
    press("Add");
    press("Play");
    const std::string tried_key = run_key(run().setup());
    EXPECT_EQ(run().setup().level.platforms.size(), 4U);
    visitor_.tap(Move::start);
    press("Back to the editor");
    EXPECT_EQ(editor().draft().count(), 4);

    visitor_.tap(Move::back);
    press("Cancel");
    visitor_.tap(Move::back);
    press("Save");
    EXPECT_EQ(own_names(), std::vector<std::string>{"My trail 1"});
    EXPECT_EQ(trails_.level_of(trails_.chosen()).key, tried_key);

    press("Edit");
    press("Delete");
    visitor_.tap(Move::back);
    press("Discard");
    EXPECT_EQ(own_names(), std::vector<std::string>{"My trail 1"});
    EXPECT_EQ(trails_.level_of(trails_.chosen()).key, tried_key);
}

TEST_P(TrailMenus, AnEditorThatIsClosedWithoutAskingLeavesItsWorkInTheGallery) {
    press("Draw a new one");
    press("Add");
    client_.screens.pop();
    settle();
    ASSERT_EQ(own_names(), std::vector<std::string>{"My trail 1 (unsaved)"});
    EXPECT_EQ(trails_.level_of(trails_.shelf.trails().front()).platforms, 4);
}

TEST_P(TrailMenus, TheStickOrTheKeysMoveThePointAndNotTheFocus) {
    press("Draw a new one");
    const Vec3 before = editor().draft().point().position;
    const int focus = visitor_.menu().focused();
    const bool pad = GetParam() == input::Device::pad;
    client_.devices.press(pad ? input::Control(input::Pad::move_up) : input::Key::w);
    client_.devices.press(pad ? input::Control(input::Pad::right_trigger) : input::Key::e);
    for (int frame = 0; frame < 5; ++frame) {
        client_.compose_frame(0.1F, Drawn::no);
        client_.devices.begin_frame();
    }
    client_.devices.release_all(GetParam());
    settle();

    const Vec3 moved = editor().draft().point().position - before;
    EXPECT_LT(moved.z, -1) << "away from a camera that looks north";
    EXPECT_GT(moved.y, 1);
    EXPECT_NEAR(moved.x, 0, 0.01);
    EXPECT_EQ(visitor_.menu().focused(), focus);
    press("Undo");
    EXPECT_FALSE(editor().draft().unsaved());
}

TEST_P(TrailMenus, APointDraggedOutOfAPlusEndsUnderThePointerAndIsUndoneAtOnce) {
    press("Draw a new one");
    const auto pixel_of = [&](Handle::Kind kind, int point) {
        const std::vector<Handle>& handles = editor().bench().handles();
        const auto found = std::ranges::find_if(
            handles, [&](const Handle& it) { return it.kind == kind && it.point == point; });
        return handles.at(static_cast<std::size_t>(found - handles.begin())).centre /
               client_.canvas.to_units({1, 1});
    };
    const auto point_at = [&](Vec2 pixel, float button) {
        client_.devices.begin_frame();
        client_.devices.point_at(pixel);
        client_.devices.set(input::Mouse::left, button);
        client_.compose_frame(Client::longest_frame_s, Drawn::no);
    };
    const Vec2 plus = pixel_of(Handle::Kind::add, 2);
    const Vec2 goal = plus + Vec2{-6, 35};
    point_at(plus, 1);
    point_at(goal, 1);
    point_at(goal, 0);
    settle();

    ASSERT_EQ(editor().draft().count(), 4);
    const Vec2 head = pixel_of(Handle::Kind::move, 3);
    EXPECT_NEAR(head.x, goal.x, 2);
    EXPECT_NEAR(head.y, goal.y - 6, 3) << "the pin stands on the place";
    press("Undo");
    EXPECT_FALSE(editor().draft().unsaved());
}

TEST_P(TrailMenus, AHostRacesOnTheirOwnTrail) {
    bring_short_walk();
    MatchOptions options{.seed = 9, .online = true};
    const input::MenuInput idle;
    ui::Menu menu;
    menu.begin(client_.canvas, idle, 0);
    {
        ui::Form form(menu, client_.canvas.bounds());
        EXPECT_TRUE(front_of(trail_rules())->host_rows(client_, menu, form, options));
    }
    menu.end();
    const Value setup = trail_rules().make_setup(options);
    EXPECT_EQ(setup.as<trail::Setup>().name.view(), "Walk 1");
    EXPECT_GT(setup.as<trail::Setup>().racers, 1);
}

INSTANTIATE_TEST_SUITE_P(ByDevice, TrailMenus, testing::Values(input::Device::desk, input::Device::pad));

}  // namespace
}  // namespace recess::app
