#include "app/scenes/takes.hpp"

#include <fmt/core.h>

#include <memory>
#include <vector>

#include "app/client/live_match.hpp"
#include "gfx/gl/target.hpp"

namespace recess::app {
namespace {

/// Hands a view the ticks of a take, in order.
class TakePlayer {
public:
    TakePlayer(Client& client, const Rules& rules, const view::Take& take)
        : client_(client), rules_(rules), take_(take), view_(client.view_of(rules)) {
        if (take.make_guest) guest_ = take.make_guest(client.quality());
    }

    float time_s(std::size_t tick) const {
        return static_cast<float>(take_.first_tick + tick) / static_cast<float>(rules_.info().tick_rate);
    }

    /// Leaves the world in the bound framebuffer, and the HUD on the canvas.
    void show(std::size_t tick, const view::CameraChoice& camera, glm::ivec2 pixels) {
        for (; next_ <= tick; ++next_) update(camera, pixels);
        view_.draw();
    }

private:
    void update(const view::CameraChoice& camera, glm::ivec2 pixels) {
        const view::Take::Tick& tick = take_.ticks[next_];
        const Value input = take_.playing ? last_input(rules_, tick.state, camera.seat) : Value{};
        const float tick_s = 1 / static_cast<float>(rules_.info().tick_rate);
        view_.update({.setup = take_.setup,
                      .roster = take_.roster,
                      .state = tick.state,
                      .events = tick.events,
                      .time_s = time_s(next_),
                      .delta_s = tick_s,
                      .real_delta_s = tick_s,
                      .cut = next_ == 0,
                      .guest = guest_.get(),
                      .camera = camera,
                      .input = take_.playing ? &input : nullptr},
                     pixels);
        if (next_ == 0 && take_.teach_controls) view_.teach_controls();
        // Parts of a HUD ease as they are drawn.
        client_.canvas.begin(client_.window.pixels());
        if (take_.hud) view_.draw_hud(client_.canvas, input::Device::desk);
    }

    Client& client_;
    const Rules& rules_;
    const view::Take& take_;
    view::View& view_;
    std::unique_ptr<gfx::Guest> guest_;
    std::size_t next_ = 0;
};

void draw_label(ui::Canvas& canvas, std::string_view text, Vec2 centre, float size) {
    const ui::TextStyle style{.font = ui::Font::heading, .size = size, .align = ui::Align::centre};
    canvas.card(ui::Rect::around(centre, {canvas.measure(text, style) + 1.4F * size, 1.8F * size}),
                0.7F * size);
    canvas.text(text, centre, style);
}

/// Figures stand four abreast. A first-person picture needs the window's own shape, so those go in threes.
void draw_strip(Client& client, TakePlayer& player, const view::Take& take) {
    const glm::ivec2 grid = take.playing ? glm::ivec2(3, 3) : glm::ivec2(4, 2);
    const gfx::Target target(glm::max(client.window.pixels() / grid, 1));
    std::vector<ui::Picture> pictures;
    for (const view::Take::Still& still : take.strip) {
        const gfx::FramebufferScope scope;
        target.bind();
        player.show(still.tick, {take.camera.mode, take.camera.seat, still.free}, target.size());
        gfx::Image picture = gfx::read_framebuffer(target.size());
        for (gfx::Pixel& pixel : picture.cells) pixel.w = 255;
        pictures.push_back(std::make_shared<const gfx::Image>(std::move(picture)));
    }

    ui::Canvas& canvas = client.canvas;
    const Vec2 size = canvas.bounds().size() / Vec2(grid);
    canvas.box(canvas.bounds(), 0, ui::theme::ink);
    for (int i = 0; i < std::ssize(pictures); ++i) {
        const Vec2 corner = size * Vec2(glm::ivec2(i % grid.x, i / grid.x));
        canvas.picture(ui::Rect{corner.x, corner.y, size.x, size.y}.grown(-2), 8, pictures[i]);
        const float since_s = player.time_s(take.strip[i].tick) - player.time_s(take.strip[0].tick);
        draw_label(canvas, fmt::format("{:.2f} s", since_s), corner + Vec2{42, 22}, 14);
    }
}

}  // namespace

void draw_take(Client& client, const Rules& rules, const view::Take& take) {
    TakePlayer player(client, rules, take);
    if (take.strip.empty()) {
        player.show(take.ticks.size() - 1, take.camera, client.window.pixels());
    } else {
        draw_strip(client, player, take);
    }
    for (const view::Take::Caption& caption : take.captions) {
        if (const auto pixel = client.view_of(rules).camera().project(caption.at)) {
            draw_label(client.canvas, caption.text, client.canvas.to_units(*pixel), 24);
        }
    }
    client.paint();
}

}  // namespace recess::app
