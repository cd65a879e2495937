#include "app/lessons/lesson_screen.hpp"

#include "app/client/presentations.hpp"
#include "app/front/front.hpp"
#include "app/lessons/graduation.hpp"
#include "app/lessons/lesson_card.hpp"
#include "audio/stock.hpp"
#include "view/hud/pins.hpp"

namespace recess::app {
namespace {

/// A lesson may work the other seats as a person would, but they give up the player's look as bots do.
void dress_pupil(match::Match& match, const Settings& settings) {
    Roster roster = match.roster();
    for (Seat& seat : roster.seats) seat.bot = true;
    match::dress_seat(roster, 0, settings.name.view(), settings.look);
    for (std::size_t i = 0; i < roster.seats.size(); ++i) roster.seats[i].bot = match.roster().seats[i].bot;
    match.reseat(roster);
}

std::unique_ptr<LiveMatch> start_lesson(const view::Lesson& lesson, const Settings& settings) {
    auto live = std::make_unique<LiveMatch>(lesson.start());
    dress_pupil(live->match(), settings);
    live->seat_person(0, presentation_of(live->rules()).make_controls(live->setup(), 0));
    return live;
}

}  // namespace

LessonScreen::LessonScreen(Client& client, std::unique_ptr<view::Lesson> lesson)
    : MatchScreen(client, start_lesson(*lesson, client.settings), {.library = false, .automatic = false}),
      lesson_(std::move(lesson)) {
    on_tick = [this](const match::Tick& /*tick*/) { lesson_->direct(live().match()); };
    // A tutorial shows the controls itself.
    if (lesson_->card(live().match()).steps > 0) client.settings.teach_controls = false;
}

void LessonScreen::run(float delta_s) {
    MatchScreen::run(delta_s);
    if (lesson_->finished()) {
        client().screens.push(std::make_unique<Graduation>(client(), rules()));
    } else if (client().pressed(input::next_binding)) {
        client().screens.reset(std::make_unique<LessonScreen>(client(), lesson_->next()));
    }
}

void LessonScreen::rematch() {
    client().screens.reset(std::make_unique<LessonScreen>(client(), lesson_->again()));
}

void LessonScreen::leave() {
    leave_for_main_menu(client());
}

void LessonScreen::draw_over(const view::Frame& /*frame*/, float delta_s) {
    if (lesson_->finished()) return;
    const view::LessonCard before = std::exchange(card_, lesson_->card(live().match()));
    card_age_s_ = card_.title == before.title && card_.text == before.text ? card_age_s_ + delta_s : 0;
    if (card_.passed && !before.passed) {
        audio::Mixer& mixer = client().mixer;
        mixer.play(mixer.load("lesson/passed", audio::stock::fanfare), {.gain = 0.4F});
    }

    draw_lesson_card(client(), card_, card_age_s_);
}

void LessonScreen::draw_under(const view::Frame& frame) {
    if (lesson_->finished() || !card_.beacon) return;
    const view::Lens lens(client().canvas, client().view_of(rules()).camera());
    draw_beacon(client().canvas, lens, card_.beacon->spot, card_.beacon->radius, frame.time_s);
}

}  // namespace recess::app
