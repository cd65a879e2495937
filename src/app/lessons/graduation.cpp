#include "app/lessons/graduation.hpp"

#include "app/client/presentations.hpp"
#include "app/front/front.hpp"
#include "app/lessons/lesson_screen.hpp"
#include "app/screens/bot_match_screen.hpp"

namespace recess::app {

void Graduation::lay_out(ui::Rect body, float /*delta_s*/) {
    const MatchOptions gentle{.seed = fresh_seed(), .skills = {Skill::rookie}};
    ui::Form form(menu_, body);
    form.note("That is all there is to learn. The controls are always in the pause menu.");
    if (menu_.button(form.row(96), {"Play a match", "Against rookie bots", ui::Icon::play, true})) {
        client_.screens.reset(std::make_unique<BotMatchScreen>(client_, rules_, gentle));
    }
    const view::MakeLesson practice = presentation_of(rules_).make_practice;
    if (practice != nullptr && menu_.button(form.row(), {"Practise"})) {
        client_.screens.reset(std::make_unique<LessonScreen>(client_, rules_, practice, gentle));
    }
    if (menu_.button(form.row(), {"Main menu"})) back();
}

void Graduation::back() {
    leave_for_main_menu(client_);
}

}  // namespace recess::app
