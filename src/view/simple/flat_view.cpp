#include "view/simple/flat_view.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ui/painter.hpp"
#include "view/hud/plain_controls.hpp"
#include "view/seat_colors.hpp"
#include "view/sound.hpp"

namespace recess::view {
namespace {

ui::Colour colour_of_team(int team) {
    return ui::rgb(seat_colors[static_cast<std::size_t>(team) % seat_colors.size()]);
}

std::vector<std::string_view> members_of(const Roster& roster, int team) {
    std::vector<std::string_view> names;
    for (const Seat& seat : roster.seats) {
        if (seat.team == team) names.push_back(seat.name.view());
    }
    return names;
}

class FlatView final : public View {
public:
    FlatView(Paint paint, std::span<const input::Binding> bindings, audio::Mixer& mixer,
             const Preferences& preferences)
        : paint_(paint), bindings_(bindings), mixer_(mixer), keymap_(preferences.keymap) {}

    void update(const Frame& frame, glm::ivec2 pixels) override {
        camera_.pixels = pixels;
        canvas_.begin(pixels);
        Board board{canvas_};
        paint_(frame, board);
        if (!frame.cut && is_audible(frame.delta_s, frame.real_delta_s)) {
            for (const auto& [caption, make] : board.sounds) {
                const float pitch = slowed_pitch(frame.delta_s, frame.real_delta_s);
                mixer_.play(mixer_.load(caption, make),
                            {.gain = 0.6F, .pitch = pitch, .variation = 0.05F, .caption = caption});
            }
        }
        outcome_ = std::move(board.outcome);
        notice_ = std::move(board.notice);
        roster_ = frame.roster;
        seat_ = frame.camera.seat;
        playing_ = frame.input != nullptr;
        teaching_left_s_ = approach(teaching_left_s_, 0, frame.real_delta_s);
    }

    void draw() override { painter_.draw(canvas_); }

    void draw_hud(ui::Canvas& hud, input::Device device) override {
        draw_scores(hud);
        if (outcome_.winner) return draw_result(hud, device);
        if (!notice_.empty()) hud.title(notice_, hud.bounds().centre(), 64, ui::theme::orange);
        if (teaching_left_s_ <= 0) return;
        const ui::Canvas::Layer fade(hud, {.opacity = std::min(teaching_left_s_, 1.0F)});
        draw_controls_strip(hud, plain_control_lines(bindings_, device, keymap_), "");
    }

    const gfx::Camera& camera() const override { return camera_; }
    void teach_controls() override { teaching_left_s_ = 6; }

private:
    /// A row for each team, down the left edge.
    void draw_scores(ui::Canvas& hud) const {
        const bool seated = seat_ >= 0 && seat_ < std::ssize(roster_.seats);
        ui::Rect row{ui::theme::margin, hud.bounds().centre().y, 180, 44};
        row.y -= (row.height + 8) * static_cast<float>(outcome_.score.size()) / 2;
        for (int team = 0; team < std::ssize(outcome_.score); ++team, row.y += row.height + 8) {
            hud.card(row, row.height / 2);
            if (seated && roster_.seats[seat_].team == team)
                hud.frame(row, row.height / 2, 2, ui::theme::paper);
            hud.disc(row.from_left(22), 13, colour_of_team(team));
            hud.text(fmt::to_string(fmt::join(members_of(roster_, team), ", ")), row.from_left(44),
                     {.font = ui::Font::strong, .size = 17, .max_width = 92});
            hud.text(fmt::to_string(outcome_.score[team]), row.from_right(18),
                     {.font = ui::Font::heading, .size = 27, .align = ui::Align::right});
        }
    }

    void draw_result(ui::Canvas& hud, input::Device device) const {
        const std::vector<std::string_view> winners = members_of(roster_, *outcome_.winner);
        const bool own = playing_ && roster_.seats[seat_].team == *outcome_.winner;
        const std::string title =
            fmt::format("{} win{}!", fmt::join(winners, " and "), winners.size() == 1 ? "s" : "");
        hud.title(own ? "You win!" : title, hud.bounds().at(0.5F, 0.2F), 72,
                  colour_of_team(*outcome_.winner));
        if (!playing_) return;
        draw_rematch(hud, ui::Rect::around(hud.bounds().at(0.5F, 0.86F), {520, 50}),
                     input::prompt(input::rematch_binding, device),
                     input::prompt(keymap_[input::pause_binding], device));
    }

    Paint paint_;
    std::span<const input::Binding> bindings_;
    audio::Mixer& mixer_;
    const input::Keymap& keymap_;
    ui::Canvas canvas_;
    ui::Painter painter_;
    gfx::Camera camera_;

    Outcome outcome_;
    std::string notice_;
    Roster roster_;
    int seat_ = -1;
    bool playing_ = false;
    float teaching_left_s_ = 0;
};

}  // namespace

std::unique_ptr<View> make_flat_view(Paint paint, std::span<const input::Binding> bindings,
                                     audio::Mixer& mixer, const Preferences& preferences) {
    return std::make_unique<FlatView>(paint, bindings, mixer, preferences);
}

}  // namespace recess::view
