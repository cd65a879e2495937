#include "games/hoops/view/challenges/tally.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "games/hoops/rules/challenges/challenge.hpp"
#include "games/hoops/rules/challenges/official.hpp"
#include "games/hoops/view/challenges/briefs.hpp"
#include "games/hoops/view/hud/score_bug.hpp"
#include "games/hoops/view/hud/style.hpp"
#include "ui/ease.hpp"
#include "view/hud/lens.hpp"
#include "view/hud/medals.hpp"

namespace recess::hoops {
namespace {

constexpr float popup_life_s = 1.1F;
constexpr ui::Colour ghost_pale = ui::rgb(0xC4E8FF);

/// By Feat.
constexpr std::array<std::string_view, 10> feat_words{
    "", "PERFECT", "MONEY BALL", "", "BULLSEYE", "GOLDEN", "FORCED A MISS", "HELD UP", "STEAL", "BLOCK"};

/// The bar ends a little past gold.
Vec2 place_on_bar(const ui::Rect& bar, Challenge challenge, float score) {
    return bar.at(ramp(0, 1.08F * static_cast<float>(medal_scores(challenge).back()), score), 0.5F);
}

void draw_medal_bar(ui::Canvas& canvas, const Moment& moment, const ui::Rect& bar, float shown_score) {
    const Challenge challenge = moment.setup.challenge;
    const int won = medal_rank(challenge, moment.state.score[0]);
    const float filled = place_on_bar(bar, challenge, shown_score).x - bar.x;
    canvas.box(bar, bar.height / 2, ui::theme::slate);
    canvas.box({bar.x, bar.y, std::max(filled, bar.height), bar.height}, bar.height / 2,
               won > 0 ? view::medal_colour(won) : ui::theme::cyan);
    int rank = 0;
    for (const int least : medal_scores(challenge)) {
        const Vec2 centre = canvas.snap(place_on_bar(bar, challenge, static_cast<float>(least)));
        const bool reached = ++rank <= won;
        canvas.disc(centre, reached ? 14 : 11, ui::theme::ink);
        view::draw_medal(canvas, rank, centre, reached ? 12 : 9);
        canvas.text(
            std::to_string(least), centre + Vec2{0, 22},
            {ui::Font::heading, 14, reached ? ui::theme::paper : ui::theme::muted, ui::Align::centre});
    }
    if (moment.ghost == nullptr) return;
    const Vec2 tip = place_on_bar(bar, challenge, static_cast<float>(moment.ghost->score[0])) - Vec2{0, 6};
    canvas.polygon(std::array{tip, tip + Vec2{-6, -9}, tip + Vec2{6, -9}}, ghost_pale);
}

void draw_tally_pill(ui::Canvas& canvas, const ui::Rect& pill, ui::Icon icon, std::string_view words,
                     const ui::Colour& colour) {
    canvas.card(pill, pill.height / 2);
    canvas.icon(icon, pill.from_left(20), 19, colour);
    canvas.text(words, pill.from_left(36), {.font = ui::Font::heading, .size = 18, .colour = colour});
}

/// The streak to the board's left, and the ghost to its right.
void draw_wings(ui::Canvas& canvas, const Moment& moment, const ui::Rect& board) {
    constexpr Vec2 size{132, 34};
    const int streak = moment.state.run.streak;
    if (streak > 1) {
        draw_tally_pill(canvas, ui::Rect::around(board.from_left(-10 - size.x / 2), size), ui::Icon::flame,
                        fmt::format("{} in a row", streak),
                        streak >= hot_streak ? ui::theme::orange : ui::theme::paper);
    }
    if (moment.ghost == nullptr) return;
    const int lead = moment.state.score[0] - moment.ghost->score[0];
    const Signals signals = signals_of(moment);
    draw_tally_pill(canvas, ui::Rect::around(board.from_right(-10 - size.x / 2), size), ui::Icon::person,
                    fmt::format("Ghost {}", moment.ghost->score[0]),
                    lead == 0 ? ghost_pale : (lead > 0 ? signals.good : signals.bad));
}

/// From the state and not from events, so that it is right after a seek.
void draw_briefing(ui::Canvas& canvas, const Moment& moment) {
    const Brief& brief = brief_of(moment.setup.challenge);
    const ui::Rect card = ui::Rect::around(canvas.snap(canvas.bounds().at(0.5F, 0.76F)), {520, 92});
    canvas.card(card, 24);
    canvas.text(brief.task, card.at(0, 0.36F) + Vec2{104, 0}, {.font = ui::Font::heading, .size = 28});
    canvas.text(brief.advice, card.at(0, 0.71F) + Vec2{104, 0},
                {.font = ui::Font::strong, .size = 16, .colour = ui::theme::muted});

    const int count = (moment.state.phase_ticks + count_ticks - 1) / count_ticks;
    const float age_s = to_seconds(count * count_ticks - moment.state.phase_ticks);
    const Vec2 centre = card.from_left(52);
    const ui::Canvas::Layer pop(canvas,
                                {.scale = mix(0.6F, 1.0F, ui::ease_pop(age_s / 0.2F)), .pivot = centre});
    canvas.title(std::to_string(count), centre, 76, brief.colour);
}

view::Banner tally_banner(std::string title, const ui::Colour& colour, view::Banner::Rank rank) {
    return {.title = std::move(title), .colour = colour, .life_s = 1, .size = 56, .rank = rank};
}

}  // namespace

void Tally::update(const Moment& moment, float delta_s) {
    banners_.advance(delta_s);
    pop_ = approach(pop_, 0, delta_s / 0.5F);
    for (Popup& popup : popups_) popup.age_s += delta_s;
    std::erase_if(popups_, [&](const Popup& popup) { return moment.cut || popup.age_s > popup_life_s; });
    const auto score = static_cast<float>(moment.state.score[0]);
    shown_score_ = moment.cut ? score : ui::follow(shown_score_, score, 0.12F, delta_s);
    for (const Event& event : moment.events) take_in(moment, event);
}

void Tally::take_in(const Moment& moment, const Event& event) {
    using Rank = view::Banner::Rank;
    if (const auto* scored = std::get_if<Scored>(&event)) {
        popups_.push_back({*scored});
        pop_ = 1;
        if (scored->streak == hot_streak)
            banners_.show(tally_banner("ON FIRE!", ui::theme::orange, Rank::personal));
        const int rank = medal_just_won(moment.setup.challenge, moment.state.score[0], scored->points);
        if (rank > 0)
            banners_.show(tally_banner(std::string(view::medal_title(rank)) + '!', view::medal_colour(rank),
                                       Rank::match));
    } else if (std::holds_alternative<Missed>(event) && moment.setup.challenge == Challenge::defending) {
        banners_.show(tally_banner("THEY SCORED", ui::theme::bad, Rank::personal));
    } else if (std::holds_alternative<Restart>(event) && moment.state.run.taken == 1) {
        banners_.show({.title = "GO!", .colour = ui::theme::good, .life_s = 0.6F, .size = 100});
    } else if (std::holds_alternative<Buzzer>(event)) {
        banners_.show({.title = "TIME!", .colour = ui::theme::bad, .life_s = 2, .size = 100});
    }
}

void Tally::draw(ui::Canvas& canvas, const Moment& moment) const {
    draw_popups(canvas, moment);
    draw_board(canvas, moment);
    if (moment.state.phase == Phase::countdown) draw_briefing(canvas, moment);
    banners_.draw(canvas, canvas.bounds().at(0.5F, 0.74F));
}

void Tally::draw_board(ui::Canvas& canvas, const Moment& moment) const {
    constexpr int hurry_ticks = 10 * tick_rate;
    constexpr float plate_width = 104;
    const State& state = moment.state;
    const ui::Rect board = ui::Rect::around(canvas.snap({canvas.bounds().centre().x, 50}), {520, 64});
    const ui::Rect plate{board.x, board.y, plate_width, board.height};
    const ui::Colour colour = brief_of(moment.setup.challenge).colour;
    canvas.card(board);
    canvas.box(plate, ui::theme::corner,
               {colour + ui::Colour(Vec3(0.3F * pop_), 0), glm::mix(colour, ui::theme::ink, 0.3F)});
    canvas.text(clock_text(state.clock_ticks), board.from_right(52),
                {.font = ui::Font::heading,
                 .size = 32,
                 .colour = state.clock_ticks <= hurry_ticks ? bright_red : ui::theme::paper,
                 .align = ui::Align::centre,
                 .tabular = true});
    draw_medal_bar(canvas, moment, {plate.right() + 18, board.y + 20, board.width - 2 * plate_width - 20, 9},
                   shown_score_);
    draw_wings(canvas, moment, board);
    const ui::Canvas::Layer swell(canvas,
                                  {.scale = 1 + 0.3F * sine(pi * square(pop_)), .pivot = plate.centre()});
    canvas.text(std::to_string(state.score[0]), plate.centre(),
                {ui::Font::heading, 44, ui::theme::paper, ui::Align::centre});
}

/// Each rises from where it was won, or from the nearest part of the picture to that.
void Tally::draw_popups(ui::Canvas& canvas, const Moment& moment) const {
    const view::Lens lens(canvas, moment.camera);
    const ui::Rect room = canvas.bounds().grown(-170);
    for (const auto& [scored, age_s] : popups_) {
        const Vec2 from =
            glm::clamp(lens.project(scored.position).value_or(room.centre()), room.at(0, 0), room.at(1, 1));
        const Vec2 centre = from + Vec2{56, -16 - 44 * ui::ease_out(age_s / popup_life_s)};
        const std::string_view word = feat_words.at(static_cast<std::size_t>(scored.feat));
        const ui::Canvas::Layer pop(canvas, {.opacity = ui::presence(age_s, popup_life_s),
                                             .scale = mix(0.5F, 1.0F, ui::ease_pop(age_s / 0.2F)),
                                             .pivot = centre});
        canvas.title(fmt::format("+{}", scored.points), centre, word.empty() ? 42 : 52,
                     scored.streak >= hot_streak ? ui::theme::orange : ui::theme::good);
        canvas.text(word, centre + Vec2{0, 38},
                    {.font = ui::Font::heading,
                     .size = 20,
                     .colour = ui::theme::gold,
                     .align = ui::Align::centre,
                     .tracking = 1,
                     .outline = 2.5F});
    }
}

}  // namespace recess::hoops
