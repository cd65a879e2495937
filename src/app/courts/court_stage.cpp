#include "app/courts/court_stage.hpp"

#include <chrono>
#include <thread>
#include <utility>
#include <vector>

#include "app/online/marks.hpp"
#include "games/hoops/rules/court_file.hpp"

namespace recess::app {

CourtStage::CourtStage(Client& client) : client_(client) {}

void CourtStage::show(const hoops::Court& court, bool playing, const ui::Rect& room, float delta_s) {
    const bool stopped = std::exchange(playing_, playing) && !playing;
    if (!match_ || stopped || match_->finished() ||
        !hoops::same_court(court, match_->setup().as<hoops::Setup>().court)) {
        const Value setup = Value::of(client_.kept<Courts>().setup_on(court));
        match_.emplace(
            match::Match(hoops_rules(), setup, match::bot_roster(hoops_rules(), setup, {Skill::pro})));
    }
    view::Frame frame = match_->advance(playing ? delta_s : 0);
    if (!playing) {
        // The match stands still, but the players breathe and the wind blows.
        frame.delta_s = client_.settings.reduced_motion() ? 0 : delta_s;
        frame.time_s = stood_s_ += frame.delta_s;
    }
    aim(court.cage, room);
    frame.real_delta_s = delta_s;
    frame.cut |= std::exchange(interrupted_, false);
    frame.camera = {.mode = view::CameraMode::free, .free = camera_};
    frame.draft = true;
    draw(frame);
    if (!catching_up()) return;
    const Vec2 corner = room.at(1, 0) + Vec2{-1, 1} * (ui::theme::margin + 19);
    client_.canvas.disc(corner, 19, ui::theme::card);
    draw_spinner(client_.canvas, corner, 10, waited_s_ += delta_s);
}

bool CourtStage::catching_up() const {
    return client_.view_of(hoops_rules()).catching_up();
}

void CourtStage::aim(const hoops::Cage& cage, const ui::Rect& room) {
    const float covered_pixels = room.x / client_.canvas.to_units({1, 1}).x;
    if (std::exchange(framing_, false)) {
        std::vector<Vec3> corners;
        for (const Vec2 side : {Vec2{-1, -1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{1, 1}})
            corners.push_back(hoops::on_floor(side * Vec2{cage.width, cage.length} * 0.45F));
        boom.frame(corners, client_.window.pixels(), covered_pixels);
    }
    camera_ = boom.camera(client_.window.pixels(), covered_pixels);
}

/// A screenshot has only the one frame, so it waits for the scenery, with frames too small to cost much.
void CourtStage::draw(view::Frame& frame) {
    if (client_.purpose() == Purpose::screenshot && client_.drawn() == Drawn::yes) {
        constexpr glm::ivec2 thumbnail{64, 36};
        view::View& view = client_.view_of(hoops_rules());
        frame.real_delta_s = Client::longest_frame_s;
        do {
            view.update(frame, thumbnail);
            view.draw();
            frame.delta_s = 0;
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
        } while (view.catching_up());
    }
    client_.show(hoops_rules(), frame, WithHud::no);
}

}  // namespace recess::app
