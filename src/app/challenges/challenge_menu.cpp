#include "app/challenges/challenge_menu.hpp"

#include <fmt/core.h>

#include <memory>
#include <optional>

#include "app/challenges/best_heats.hpp"
#include "app/challenges/challenge_screen.hpp"
#include "app/challenges/heats.hpp"
#include "app/challenges/medal_row.hpp"
#include "app/hub/boards/entries.hpp"
#include "app/panels/icon_tile.hpp"
#include "core/error.hpp"
#include "games/hoops/view/challenges/briefs.hpp"
#include "view/hud/medals.hpp"

namespace recess::app {

ChallengeMenu::ChallengeMenu(Client& client) : Panel(client, "CHALLENGES", Width::wide) {
    for (std::size_t place = 0; place < hoops::challenges.size(); ++place)
        heats_[place].challenge = hoops::challenges[place];
    heats_.back() = todays_heat();
}

void ChallengeMenu::lay_out(ui::Rect body, float /*delta_s*/) {
    heats_.back() = todays_heat();
    ui::Form form(menu_, body);
    const ui::Rect tiles = form.row(164);
    for (std::size_t place = 0; place < heats_.size(); ++place)
        add_tile(ui::column(tiles, place, heats_.size()), place);
    draw_brief(form.row(200));

    ui::Rect buttons = form.row(66);
    const ui::Rect watch = ui::cut_right(buttons, 240);
    if (menu_.button(buttons, {.label = "Start", .icon = ui::Icon::play, .primary = true})) start_chosen();
    BestHeats& bests = client_.kept<BestHeats>();
    const bool has_best = bests.score(chosen_heat()).has_value();
    if (icon_tile(menu_, client_.canvas, watch,
                  {.label = "Watch your best", .icon = ui::Icon::replay, .usable = has_best}))
        watch_heat(client_, chosen_heat(), bests.file(chosen_heat()));
    leaderboard_tile(client_, menu_, form.row(58), board_of(chosen_heat()));
}

void ChallengeMenu::add_tile(const ui::Rect& rect, std::size_t place) {
    ui::Canvas& canvas = client_.canvas;
    const hoops::Heat& heat = heats_[place];
    const hoops::Brief& brief = hoops::brief_of(heat.challenge);
    const bool daily = place + 1 == heats_.size();
    const std::string_view title = daily ? "Daily" : hoops::title_of(heat.challenge);
    const ui::Colour colour =
        glm::mix(daily ? ui::rgb(0x8B5CF6) : brief.colour, ui::theme::slate, place == chosen_ ? 0.0F : 0.55F);
    const bool pressed = menu_.tile(rect, title, {colour, glm::mix(colour, ui::theme::ink, 0.4F)});
    if (pressed || menu_.last_has_focus()) chosen_ = place;
    if (pressed) start_chosen();

    canvas.icon(daily ? ui::Icon::star : brief.icon, rect.at(0.5F, 0.29F), 58, ui::theme::paper);
    canvas.text(title, rect.at(0.5F, 0.6F), {ui::Font::heading, 25, ui::theme::paper, ui::Align::centre});
    const std::optional<int> best = client_.kept<BestHeats>().score(heat);
    const ui::Rect pill = ui::Rect::around(canvas.snap(rect.at(0.5F, 0.83F)), {rect.width - 28, 32});
    canvas.box(pill, 16, ui::faded(ui::theme::ink, 0.6F));
    view::draw_medal(canvas, hoops::medal_rank(heat.challenge, best.value_or(0)), pill.from_left(17), 12);
    canvas.text(best ? fmt::format("Best {}", *best) : "Not tried", pill.centre() + Vec2{12, 0},
                {ui::Font::heading, 18, best ? ui::theme::paper : ui::theme::muted, ui::Align::centre});
}

void ChallengeMenu::draw_brief(ui::Rect card) {
    ui::Canvas& canvas = client_.canvas;
    const hoops::Challenge challenge = chosen_heat().challenge;
    const hoops::Brief& brief = hoops::brief_of(challenge);
    canvas.box(card, ui::theme::corner, ui::faded(ui::theme::ink, 0.6F));
    card = card.grown(-18);
    ui::Rect head = ui::cut_top(card, 28);
    draw_medal_scores(canvas, ui::cut_right(head, 230), challenge);
    canvas.text(brief.task, head.from_left(0),
                {.font = ui::Font::heading, .size = 26, .max_width = head.width});
    const bool daily = chosen_ + 1 == heats_.size();
    canvas.text(daily ? "Everyone has this layout today. Another comes at midnight UTC."
                      : fmt::format("You have a minute. {}.", brief.advice),
                ui::cut_top(card, 18).from_left(0),
                {.size = 15, .colour = ui::theme::muted, .max_width = card.width});

    const std::array<hoops::Brief::Prize, 4> prizes{
        {brief.prizes[0], brief.prizes[1], brief.prizes[2], {"+1", "Each from the third in a row"}}};
    const std::array rows{ui::cut_top(card, 44), card};
    for (std::size_t i = 0; i < prizes.size(); ++i) {
        const ui::Rect cell = ui::column(rows[i / 2], i % 2, 2);
        const ui::Rect chip = ui::Rect::around(canvas.snap(cell.from_left(26)), {52, 36});
        canvas.box(chip, 12, ui::theme::slate);
        canvas.text(prizes[i].points, chip.centre(),
                    {ui::Font::heading, 21, ui::theme::gold, ui::Align::centre});
        canvas.text(prizes[i].deed, cell.from_left(64),
                    {.font = ui::Font::strong, .size = 15, .max_width = cell.width - 64});
    }
}

void ChallengeMenu::start_chosen() {
    try {
        client_.screens.push(std::make_unique<ChallengeScreen>(client_, chosen_heat()));
        client_.expect_loading();
    } catch (const Error& error) {
        client_.notify(error.what());
    }
}

void open_challenges(Client& client) {
    client.screens.push(std::make_unique<ChallengeMenu>(client));
}

}  // namespace recess::app
