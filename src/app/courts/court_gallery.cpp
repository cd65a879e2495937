#include "app/courts/court_gallery.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "app/courts/editor/court_editor.hpp"
#include "app/courts/plan.hpp"
#include "app/files/file_picker.hpp"
#include "app/front/front.hpp"
#include "app/online/marks.hpp"
#include "app/panels/icon_tile.hpp"
#include "app/screens/bot_match_screen.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "games/hoops/rules/court_file.hpp"
#include "games/hoops/rules/setup.hpp"

namespace recess::app {

CourtGallery::CourtGallery(Client& client)
    : Panel(client, "COURTS", Width::wide), courts_(client.kept<Courts>()), stage_(client) {
    stage_.boom.yaw = radians(14);
    stage_.boom.pitch = radians(-44);
}

void CourtGallery::keep_up(float /*delta_s*/) {
    if (client_.screens.top() == this) return;
    until_reload_s_ = 0;
    if (!client_.screens.top()->overlay()) stage_.interrupt();
}

bool CourtGallery::take_file(const std::filesystem::path& file) {
    try {
        courts_.bring(file);
        news_.clear();
    } catch (const Error& error) {
        news_ = fmt::format("It is not brought in. {}.", error.what());
    }
    return true;
}

void CourtGallery::back() {
    go_back_from(client_, *this);
}

void CourtGallery::run_under_sheet(float delta_s) {
    constexpr float reload_every_s = 2;
    until_reload_s_ -= delta_s;
    if (until_reload_s_ <= 0) {
        until_reload_s_ = reload_every_s;
        courts_.reload();
    }
    show_court(delta_s);
    draw_problem();
}

void CourtGallery::show_court(float delta_s) {
    const ShelvedCourt& one = courts_.chosen();
    if (std::exchange(staged_, one.file) != one.file) news_.clear();
    if (!one.court)
        return client_.canvas.box(client_.canvas.bounds().grown(2), 0, {ui::theme::navy, ui::theme::ink});
    // A window that the sheet nearly fills has the court behind it.
    constexpr float least_room = 300;
    const ui::Rect room = beside().width < least_room ? client_.canvas.bounds() : beside();
    stage_.boom.distance_m = std::max(1.2F * one.court->cage.length, 1.9F * one.court->cage.width);
    stage_.show(*one.court, one.problem.empty() && !client_.settings.reduced_motion(), room, delta_s);
}

void CourtGallery::draw_problem() {
    const std::string& problem = courts_.chosen().problem;
    if (problem.empty() && news_.empty()) return;
    constexpr float width = 400;
    const ui::Rect room = client_.canvas.bounds().grown(-ui::theme::margin);
    const ui::TextStyle style{.size = 15, .colour = ui::theme::gold, .max_width = width - 32};
    const std::string words = news_.empty() ? fmt::format("It cannot be played: {}.", problem) : news_;
    const float height = client_.canvas.paragraph_height(words, style) + 32;
    const ui::Rect card{room.right() - width, room.bottom() - height, width, height};
    client_.canvas.card(card);
    client_.canvas.paragraph(words, card.grown(-16).at(0, 0), style);
}

void CourtGallery::lay_out(ui::Rect body, float /*delta_s*/) {
    const ui::Rect foot = ui::cut_bottom(body, 72);
    const ui::Rect column = ui::cut_right(body, 196);
    const std::span all = courts_.all();
    int selected = courts_.chosen_place();
    const bool pressed =
        menu_.list(body, static_cast<int>(all.size()), court_row_height, selected,
                   [&](int row, const ui::Rect& rect) { draw_court_row(client_.canvas, rect, all[row]); });
    courts_.choose(all[selected].file);
    if (pressed) play();
    actions(column);
    making_row(foot);
}

void CourtGallery::actions(const ui::Rect& column) {
    constexpr float shares = 5.5F;  // Play has 1.5 of them.
    ui::Rect rest = column;
    const auto next = [&](float share = 1) {
        return ui::cut_top(rest, (column.height + ui::gap) * share / shares - ui::gap);
    };
    ui::Canvas& canvas = client_.canvas;
    const ShelvedCourt& one = courts_.chosen();
    const auto edit = [&](bool as_copy) {
        client_.screens.push(std::make_unique<CourtEditor>(client_, design_of(courts_, one, as_copy)));
    };

    if (menu_.button(next(1.5F), {.label = "Play", .icon = ui::Icon::play, .primary = true})) play();
    if (icon_tile(menu_, canvas, next(),
                  {.label = "Edit", .icon = ui::Icon::pencil, .usable = one.court.has_value()}))
        edit(one.shipped);
    if (icon_tile(menu_, canvas, next(),
                  {.label = "Make a copy", .icon = ui::Icon::copy, .usable = one.court.has_value()}))
        edit(true);
    if (icon_tile(menu_, canvas, next(),
                  {.label = "Share", .icon = ui::Icon::share, .usable = one.problem.empty()})) {
        client_.screens.push(std::make_unique<FilePicker>(
            client_,
            FileRequest{
                .title = "SAVE IN",
                .note = "Choose a folder for the court's file. Guests of a game that you host need none.",
                .take_folder = "Save here",
                .on_pick = [this](const std::filesystem::path& folder) { share_in(folder); }}));
    }
    if (icon_tile(menu_, canvas, next(), {.label = "Delete", .icon = ui::Icon::bin, .usable = !one.shipped}))
        ask_to_delete();
}

void CourtGallery::making_row(const ui::Rect& row) {
    const auto [left, right] = ui::columns<2>(row);
    if (menu_.button(left, {"New court", "Start from a plain one", ui::Icon::plus}))
        client_.screens.push(std::make_unique<CourtEditor>(client_, new_design(courts_)));
    if (menu_.button(right, {"Bring a file", "Or drop it on the window", ui::Icon::folder})) {
        client_.screens.push(std::make_unique<FilePicker>(
            client_, FileRequest{.title = "BRING A COURT",
                                 .note = "A court is one small text file, whose name ends in .toml.",
                                 .endings = {&court_ending, 1},
                                 .on_pick = [this](const std::filesystem::path& file) { take_file(file); }}));
    }
}

void CourtGallery::play() {
    const ShelvedCourt& one = courts_.chosen();
    if (!one.problem.empty()) return client_.notify(as_sentence(one.problem));
    try {
        const MatchOptions options{.seed = fresh_seed(),
                                   .named = {{std::string(hoops::map_option.name), one.map()}}};
        client_.screens.reset(std::make_unique<BotMatchScreen>(client_, hoops_rules(), options));
    } catch (const Error& error) {
        client_.notify(error.what());
    }
}

void CourtGallery::share_in(const std::filesystem::path& folder) {
    const ShelvedCourt& one = courts_.chosen();
    try {
        const std::filesystem::path file = unused_file(folder, one.name, court_ending);
        write_file(file, hoops::court_text(hoops::read_court(one.file)));
        news_ = fmt::format("Saved as {}. A friend drops it on their window to play it.",
                            file.filename().string());
    } catch (const Error& error) {
        client_.notify(error.what());
    }
}

void CourtGallery::ask_to_delete() {
    ask({.title = "Delete this court?",
         .detail = fmt::format("{} will be gone for good.", courts_.chosen().name),
         .yes = "Delete",
         .on_yes = [this, file = courts_.chosen().file, place = courts_.chosen_place()] {
             std::error_code error;
             std::filesystem::remove(file, error);
             if (error)
                 return client_.notify(fmt::format("{} is not deleted: {}", file.string(), error.message()));
             courts_.reload();
             courts_.choose(courts_.all()[std::min<std::size_t>(place, courts_.all().size() - 1)].file);
             menu_.focus(0);
         }});
}

void open_court_gallery(Client& client) {
    client.screens.push(std::make_unique<CourtGallery>(client));
}

void bring_court(Client& client, const std::filesystem::path& file) {
    try {
        client.kept<Courts>().bring(file);
    } catch (const Error& error) {
        return client.notify(error.what());
    }
    open_court_gallery(client);
}

}  // namespace recess::app
