#pragma once

#include <memory>
#include <string>

#include "app/client/live_match.hpp"
#include "app/screens/match_screen.hpp"
#include "view/lesson.hpp"

namespace recess::app {

/// A game's tutorial or its practice.
class LessonScreen final : public MatchScreen {
public:
    /// `make` is one of a Presentation's. Throws an Error if an option is bad.
    LessonScreen(Client& client, const Rules& rules, view::MakeLesson make, const MatchOptions& options)
        : LessonScreen(client, make(rules, options)) {}
    LessonScreen(Client& client, std::unique_ptr<view::Lesson> lesson);

    void run(float delta_s) override;
    void rematch() override;
    void leave() override;

    LiveMatch& live() { return static_cast<LiveMatch&>(source()); }

private:
    void draw_under(const view::Frame& frame) override;
    void draw_over(const view::Frame& frame, float delta_s) override;

    std::unique_ptr<view::Lesson> lesson_;
    view::LessonCard card_;
    float card_age_s_ = 0;
};

}  // namespace recess::app
