#include "games/hoops/view/hud/hud.hpp"

#include <gtest/gtest.h>

#include <set>

#include "games/hoops/view/hud/announcer.hpp"
#include "games/hoops/view/hud/box_score.hpp"
#include "games/hoops/view/hud/coach.hpp"
#include "games/hoops/view/hud/feed.hpp"
#include "games/hoops/view/hud/score_bug.hpp"
#include "tests/games/hoops/view/hud/watched_match.hpp"

namespace recess::hoops {
namespace {

TEST(Hud, TheClockReadsZeroOnlyWhenTimeIsOut) {
    EXPECT_EQ(clock_text(300 * tick_rate), "5:00");
    EXPECT_EQ(clock_text(166 * tick_rate + 1), "2:47");
    EXPECT_EQ(clock_text(10 * tick_rate), "0:10");
    EXPECT_EQ(clock_text(to_ticks(9.9F)), "9.9");
    EXPECT_EQ(clock_text(1), "0.1");
    EXPECT_EQ(clock_text(0), "0.0");
}

TEST(Hud, ABasketNamesItsScorerAndSaysYouOnlyToThePlayer) {
    WatchedMatch match;
    Moment moment = match.next(1);
    const std::string own_name(moment.roster.seats[0].name.view());
    const Event three = Basket{.team = 0, .points = 3, .player = 0};
    EXPECT_EQ(feed_line(moment, three)->who, "You");
    EXPECT_EQ(feed_line(moment, three)->points, 3);
    EXPECT_EQ(banner_for(moment, three)->title, "THREE!");
    moment.playing = false;
    EXPECT_EQ(feed_line(moment, three)->who, own_name);
    EXPECT_EQ(banner_for(moment, three)->caption, own_name);
    EXPECT_FALSE(banner_for(moment, Knockdown{.player = 1, .victim = 0}));
}

TEST(Hud, AnOwnBasketAndATurnoverCreditTheOtherTeam) {
    WatchedMatch match;
    const Moment moment = match.next(1);
    EXPECT_EQ(banner_for(moment, Basket{.team = 1, .points = 2, .player = 0, .finish = Finish::own})->caption,
              "Blaze");
    EXPECT_EQ(banner_for(moment, ShotClock{.team = 0})->caption, "Blaze ball");
    EXPECT_EQ(banner_for(moment, Out{.team = 0})->caption, "Waves ball");
}

TEST(Hud, EveryFaultHasItsOwnWordAndAdvice) {
    std::set<std::string_view> words{verdict_on(Fault::none).word};
    for (int fault = 1; fault <= static_cast<int>(Fault::screened); ++fault) {
        const Verdict verdict = verdict_on(static_cast<Fault>(fault));
        EXPECT_TRUE(words.insert(verdict.word).second) << verdict.word;
        EXPECT_FALSE(verdict.advice.empty());
    }
}

TEST(Hud, TheHintsSayWhatComesAfterThePassButton) {
    WatchedMatch match;
    const Moment moment = match.next(1);
    Player& me = match.state.players[0];
    const auto first_hint = [&] { return hints_for(moment, me, Prompts()).at(0).label; };
    match.state.ball.holder = 2;
    me.call_ticks = 1;
    EXPECT_EQ(first_hint(), "Turn to catch");
    me.input.yaw = yaw_of(match.state.players[2].position - me.position);
    EXPECT_EQ(first_hint(), "Look at ball");

    match.state.ball.holder = 0;
    me.grip = Grip::dribble;
    me.input.pass = true;
    EXPECT_EQ(first_hint(), "Pass");
}

TEST(Hud, TheBestPlayerIsOnTheWinningTeam) {
    WatchedMatch match;
    match.next(1);
    State& state = match.state;
    state.players[1].statistics = {.points = 20, .shots = 10, .made = 10};
    state.players[2].statistics = {.points = 12, .shots = 20, .made = 6};
    state.players[4].statistics = {.points = 10, .shots = 5, .made = 5};
    state.score = {22, 20};
    EXPECT_EQ(best_player(state), 4);
    state.score = {22, 22};
    EXPECT_EQ(best_player(state), 1);
}

class HudFrames : public testing::Test {
protected:
    /// Returns how many indices the frame took.
    std::size_t show(const Moment& moment, Hud& on) {
        canvas.begin({1280, 720});
        on.update(moment);
        on.draw(canvas, moment, moment.state.ball.position, Prompts());
        return canvas.draw_list().indices().size();
    }
    std::size_t show(const Moment& moment) { return show(moment, hud); }

    std::size_t show_afresh(const Moment& moment) {
        Hud fresh;
        return show(moment, fresh);
    }

    ui::Canvas canvas;
    Hud hud;
};

TEST_F(HudFrames, EveryFrameOfAMatchIsFiniteAndSmall) {
    for (const char* team_size : {"1", "3"}) {
        WatchedMatch match({.named = {{"team-size", team_size}, {"minutes", "1"}}});
        for (int after_end = 0; after_end < 10; after_end += match.finished() ? 1 : 0) {
            ASSERT_LT(show(match.next(30)), 3 * 6000U);
            for (const ui::Vertex& vertex : canvas.draw_list().vertices()) {
                ASSERT_TRUE(std::isfinite(vertex.position.x + vertex.position.y))
                    << "tick " << match.state.tick;
            }
        }
    }
}

TEST_F(HudFrames, NewsHoldsThroughAPauseAndIsDroppedByASeek) {
    WatchedMatch match;
    match.next(5 * tick_rate);
    match.events.clear();
    const std::size_t plain = show_afresh(match.moment(0));
    match.events = {ShotClock{}};
    show(match.moment(tick_s));
    match.events.clear();
    show(match.moment(0.5F));

    Moment paused = match.moment(0);
    paused.real_delta_s = 60;
    EXPECT_GT(show(paused), plain);
    match.state.tick -= tick_rate;
    EXPECT_EQ(show(match.moment(0)), plain);
}

TEST_F(HudFrames, TheControlsCardStaysThroughTheCountdownAndThenLeaves) {
    WatchedMatch match;
    match.next(1);
    match.events.clear();
    hud.teach_controls();
    EXPECT_GT(show(match.moment(60)), show_afresh(match.moment(60)));

    Moment watching = match.moment(0);
    watching.playing = false;
    EXPECT_EQ(show(watching), show_afresh(watching));

    match.state.phase = Phase::live;
    EXPECT_GT(show(match.moment(1)), show_afresh(match.moment(1)));
    EXPECT_EQ(show(match.moment(10)), show_afresh(match.moment(10)));
}

}  // namespace
}  // namespace recess::hoops
