// Training: the same fight with no end, against one kind of dummy after another.

#include <array>
#include <string>
#include <utility>

#include "games/duel/rules/moves.hpp"
#include "games/duel/view/lessons/lessons.hpp"

namespace recess::duel {
namespace {

enum class Dummy : std::uint8_t { passive, blocking, crouching, sparring };

struct DummyWords {
    std::string_view offer;
    std::string_view text;
};

/// By Dummy.
constexpr std::array<DummyWords, 4> dummy_words{{{"Passive dummy", "The dummy stands still."},
                                                 {"Blocking dummy", "The dummy blocks what it can."},
                                                 {"Crouching dummy", "The dummy crouches and blocks."},
                                                 {"Sparring partner", "A bot fights back."}}};

class Training final : public view::Lesson {
public:
    Training(const Rules& rules, MatchOptions match_options, Dummy dummy)
        : rules_(rules), options_(std::move(match_options)), dummy_(dummy) {}

    match::Match start() const override {
        match::Match match = lesson_match(rules_, options_, Mode::training);
        if (dummy_ == Dummy::sparring) match.seat_bot(1);
        return match;
    }

    void direct(match::Match& match) override {
        if (dummy_ == Dummy::sparring) return;
        const Fighter& player = match.state().as<State>().fighters[0];
        Input input{.crouch = dummy_ == Dummy::crouching, .block = dummy_ != Dummy::passive};
        input.aim_at(player.strike.move == no_move ? player.position + Vec2(0, 1.4F) : player.strike.target);
        match.set_input(1, Value::of(input));
    }

    view::LessonCard card(const match::Match& /*match*/) const override {
        return {.title = "Practice",
                .text = std::string(dummy_words[static_cast<int>(dummy_)].text),
                .next = std::string(dummy_words[static_cast<int>(following())].offer)};
    }

    bool finished() const override { return false; }
    std::unique_ptr<Lesson> next() const override {
        return std::make_unique<Training>(rules_, options_, following());
    }
    std::unique_ptr<Lesson> again() const override {
        return std::make_unique<Training>(rules_, options_, dummy_);
    }

private:
    Dummy following() const {
        return static_cast<Dummy>((static_cast<int>(dummy_) + 1) % std::ssize(dummy_words));
    }

    const Rules& rules_;
    MatchOptions options_;
    Dummy dummy_;
};

}  // namespace

match::Match lesson_match(const Rules& rules, const MatchOptions& match_options, Mode mode) {
    Value setup = rules.make_setup(match_options);
    setup.as<Setup>().mode = mode;
    match::Match match(rules, setup, match::bot_roster(rules, setup, {match_options.skills.back()}));
    const auto name = match.roster().seats[1].name;
    match.seat_person(1, name.view());
    return match;
}

std::unique_ptr<view::Lesson> make_training(const Rules& rules, const MatchOptions& match_options) {
    return std::make_unique<Training>(rules, match_options, Dummy::passive);
}

}  // namespace recess::duel
