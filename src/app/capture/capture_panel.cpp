#include "app/capture/capture_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/capture/capture_art.hpp"
#include "app/online/marks.hpp"
#include "core/folders.hpp"
#include "gfx/image/fonts.hpp"
#include "ui/menu/menu_sounds.hpp"

namespace recess::app {
namespace {

std::string phones_out_line(std::size_t phones) {
    return phones == 1 ? "1 phone is out walking" : fmt::format("{} phones are out walking", phones);
}

}  // namespace

capture::Options usual_capture_options() {
    using gfx::Typeface;
    return {.folder = user_data_folder() / "trails",
            .fonts = {font_file(Typeface::heading), font_file(Typeface::strong), font_file(Typeface::text)}};
}

CapturePanel::CapturePanel(Client& client, PlayWalk play) : CapturePanel(client, std::move(play), Shown{}) {
    try {
        capture::Options options = usual_capture_options();
        if (client.purpose() != Purpose::play) {
            options.bind = net::Address::loopback(0);
            options.port = 0;
        }
        serve(std::make_unique<capture::Server>(options));
    } catch (const Error& error) {
        shown_.trouble = as_sentence(error.what());
    }
}

CapturePanel::CapturePanel(Client& client, PlayWalk play, std::unique_ptr<capture::Server> server)
    : CapturePanel(client, std::move(play), Shown{}) {
    serve(std::move(server));
}

CapturePanel::CapturePanel(Client& client, PlayWalk play, Shown shown)
    : Panel(client, "TAKE A WALK", Width::full), play_(std::move(play)), shown_(std::move(shown)) {
    if (!shown_.links.empty()) choose_link(0);
}

void CapturePanel::serve(std::unique_ptr<capture::Server> server) {
    server_ = std::move(server);
    shown_.links = server_->links();
    choose_link(0);
}

void CapturePanel::choose_link(std::size_t link) {
    link_ = link % shown_.links.size();
    code_.emplace(shown_.links[link_].url);
}

void CapturePanel::keep_up(float /*delta_s*/) {
    if (!server_) return;
    shown_.phones_out = server_->phones_out();
    for (capture::Arrival& arrival : server_->take()) {
        // The first walk takes the focus, which then stays with its walk as others push it along.
        if (shown_.walks.empty()) {
            menu_.focus(first_walk_widget_);
        } else if (menu_.focused() >= first_walk_widget_) {
            menu_.focus(menu_.focused() + 1);
        }
        shown_.walks.insert(shown_.walks.begin(), std::move(arrival));
        if (client_.screens.top() == this) ui::play_cue(client_.mixer, ui::Cue::press);
    }
}

void CapturePanel::back() {
    if (shown_.phones_out == 0) return Panel::back();
    ask({.title = "Stop taking walks?",
         .detail = phones_out_line(shown_.phones_out) +
                   ". A walk stays on its phone, but will need a new code to be sent.",
         .yes = "Stop",
         .on_yes = [this] { client_.screens.pop(); }});
}

void CapturePanel::lay_out(ui::Rect body, float delta_s) {
    if (!code_) {
        draw_capture_trouble(client_.canvas, ui::cut_top(body, body.height * 0.7F), shown_.trouble);
        if (menu_.button(ui::Rect::around(body.at(0.5F, 0.3F), {240, ui::row_height}),
                         {.label = "Back", .primary = true}))
            back();
        return;
    }
    constexpr float under_code = 104;
    lay_out_link(ui::cut_left(body, std::min(body.width * 0.36F, body.height - under_code)), delta_s);
    ui::cut_left(body, 2 * ui::gap);
    const bool reachable = !shown_.links[link_].address.is_loopback();
    ui::cut_top(body, draw_capture_steps(client_.canvas, body, reachable));
    lay_out_gallery(body);
}

void CapturePanel::lay_out_link(ui::Rect column, float delta_s) {
    ui::Canvas& canvas = client_.canvas;
    draw_qr_code(canvas, ui::cut_top(column, column.width), *code_);
    const capture::Link& link = shown_.links[link_];
    copied_s_ -= delta_s;
    if (menu_.button(ui::cut_top(column), {.label = copied_s_ > 0 ? "Copied" : "Copy link"})) {
        input::Window::copy(link.url);
        copied_s_ = 2;
    }

    // Only the player can tell which of this machine's networks the phones are on.
    const ui::Rect row = ui::cut_top(column, 36);
    std::string address = link.address.text();
    if (shown_.links.size() > 1) {
        address =
            fmt::format("Network {} of {} · {}", link_ + 1, shown_.links.size(), link.address.ip_text());
        if (menu_.tile(row, "Another network")) choose_link(link_ + 1);
        canvas.icon(ui::Icon::right, row.from_right(18), 14, ui::theme::paper);
    }
    canvas.text(
        address, row.centre(),
        {.font = ui::Font::strong, .size = 14, .align = ui::Align::centre, .max_width = row.width - 56});
}

void CapturePanel::lay_out_gallery(ui::Rect area) {
    ui::Canvas& canvas = client_.canvas;
    first_walk_widget_ = menu_.count();
    const ui::Rect head = ui::cut_top(area, 30);
    canvas.text(shown_.walks.empty() ? "GALLERY" : fmt::format("GALLERY · {}", shown_.walks.size()),
                head.from_left(0),
                {.font = ui::Font::heading, .size = 22, .colour = ui::theme::gold, .tracking = 1});
    if (shown_.phones_out > 0) {
        canvas.text(phones_out_line(shown_.phones_out), head.from_right(0),
                    {.font = ui::Font::strong, .colour = ui::theme::cyan, .align = ui::Align::right});
    }
    if (shown_.walks.empty()) return draw_empty_gallery(canvas, area);

    constexpr float least_width = 160;
    const float rows_in_sight = std::max(std::floor(area.height / 135), 1.0F);
    const float height = (area.height - 12) / rows_in_sight - ui::gap / 2;
    const auto across = static_cast<std::size_t>(std::max(area.width / least_width, 1.0F));
    std::optional<std::filesystem::path> chosen;
    {
        ui::Form form(menu_, area);
        ui::Rect row;
        for (std::size_t i = 0; i < shown_.walks.size(); ++i) {
            if (i % across == 0) row = form.row(height);
            const ui::Rect tile = ui::column(row, i % across, across);
            const capture::Arrival& walk = shown_.walks[i];
            if (menu_.tile(tile, walk.path.name, ui::theme::paper)) chosen = walk.file;
            if (tile.overlaps(area)) draw_walk_tile(canvas, tile, walk, menu_.last_has_focus());
        }
    }
    if (chosen) play_(*chosen);
}

}  // namespace recess::app
