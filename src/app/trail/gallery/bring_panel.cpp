#include "app/trail/gallery/bring_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

#include "app/online/marks.hpp"
#include "app/trail/gallery/actions.hpp"
#include "app/trail/gallery/level_settings_panel.hpp"
#include "app/trail/map.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace recess::app {
namespace {

std::string facts_about(const track::Recording& recording) {
    const std::string length = recording.length_m < 1000
                                   ? fmt::format("{:.0f} m", recording.length_m)
                                   : fmt::format("{:.1f} km", recording.length_m / 1000);
    const std::vector<std::string_view> sensors = track::sensors_of(recording);
    return fmt::format("{}: {} points over {}{}{}.", recording.format, recording.samples.size(), length,
                       sensors.empty() ? "" : ", with ", fmt::join(sensors, ", "));
}

BringPanel::Brought read_to_bring(const std::filesystem::path& file) {
    const Walk whole = read_walk(file);
    return {{track::parse_recording(kept_text(whole, whole.recording.name), file.string()), whole.shared},
            facts_about(whole.recording),
            whole.recording.warnings};
}

}  // namespace

BringPanel::BringPanel(Client& client, const std::filesystem::path& file)
    : Panel(client, "BRING A FILE", Width::wide),
      trails_(client.kept<Trails>()),
      file_name_(printable(decode_text(file.filename().string()))),
      label_(printable(file.string()) + ": ") {
    // Not std::async, whose future would make a player who gives up wait for the end of the file.
    std::packaged_task task([file] { return read_to_bring(file); });
    reading_ = task.get_future();
    std::thread(std::move(task)).detach();
}

bool BringPanel::take_file(const std::filesystem::path& file) {
    client_.screens.close(*this);
    bring_file(client_, file);
    return true;
}

void BringPanel::lay_out(ui::Rect body, float delta_s) {
    waited_s_ += delta_s;
    if (reading() && reading_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) take_reading();
    client_.canvas.text(file_name_, ui::cut_top(body, 28).from_left(4),
                        {.font = ui::Font::strong, .size = 19, .max_width = body.width - 8});
    if (reading()) return lay_out_waiting(body);
    brought_ ? lay_out_walk(*brought_, body) : lay_out_problem(body);
}

void BringPanel::take_reading() {
    try {
        Brought brought = reading_.get();
        const track::Recording& recording = brought.walk.recording;
        // Not the file's name, which often says where the walk was.
        name_ = recording.name.empty() ? trails_.shelf.unused_name("Walk") : printable(recording.name);
        path_ = path_of(brought.walk, trails_.settings.levels.options());
        const bool is_level = brought.walk.shared.has_value();
        brought_ = std::move(brought);
        if (is_level && keep()) play_chosen_trail(client_);
    } catch (const std::exception& error) {
        // The file is named above it.
        std::string_view cause = error.what();
        const bool named = cause.starts_with(label_);
        if (named) cause.remove_prefix(label_.size());
        problem_ = as_sentence(named && (cause.starts_with("is ") || cause.starts_with("has "))
                                   ? fmt::format("it {}", cause)
                                   : std::string(cause));
    }
}

void BringPanel::lay_out_waiting(ui::Rect body) {
    if (menu_.button(ui::cut_bottom(body, 60), {"Cancel"})) back();
    const Vec2 centre = body.at(0.5F, 0.42F);
    client_.canvas.arc(centre, 40, 0, 2 * pi, 10, ui::theme::slate);
    client_.canvas.arc(centre, 40, 5 * waited_s_, 5 * waited_s_ + 2, 10, ui::theme::gold);
    client_.canvas.text("Reading", centre + Vec2{0, 84},
                        {.font = ui::Font::heading, .size = 30, .align = ui::Align::centre});
}

void BringPanel::lay_out_problem(ui::Rect body) {
    if (menu_.button(ui::cut_bottom(body, 68),
                     {.label = "Choose another file", .icon = ui::Icon::folder, .primary = true})) {
        back();
        pick_file_to_bring(client_);
    }
    ui::Canvas& canvas = client_.canvas;
    const Vec2 centre = body.at(0.5F, 0.22F);
    canvas.disc(centre, 42, ui::theme::bad);
    canvas.icon(ui::Icon::cross, centre, 36, ui::theme::paper);
    canvas.text("That makes no trail", centre + Vec2{0, 80},
                {.font = ui::Font::heading, .size = 30, .align = ui::Align::centre});
    canvas.paragraph(problem_, centre + Vec2{0, 108},
                     {.size = 16, .align = ui::Align::centre, .max_width = body.width - 40});
}

void BringPanel::lay_out_walk(const Brought& brought, ui::Rect body) {
    constexpr std::size_t longest_name = decltype(trail::Setup::name)::capacity();
    const auto [add, play] = ui::columns<2>(ui::cut_bottom(body, 68));
    if (menu_.button(play, {.label = "Play", .icon = ui::Icon::play, .primary = true}) && keep())
        play_chosen_trail(client_);
    if (menu_.button(add, {.label = "Add to my trails", .icon = ui::Icon::plus})) keep();

    const ui::Rect map = ui::cut_left(body, 290);
    draw_trail_map(client_.canvas, map, path_);
    ui::Form form(menu_, body);
    menu_.text_field(form.row(), "Its name", name_, longest_name);
    if (!brought.walk.recording.shaped) length_row(form.row());
    form.note(brought.facts, ui::theme::paper);
    for (const std::string& warning : brought.warnings) form.note(as_sentence(warning), ui::theme::gold);
    form.note(
        "The game keeps its shape and its name, and nothing of where it was. Anyone you race sees the name.");
}

void BringPanel::length_row(const ui::Rect& row) {
    int& length_m = trails_.settings.levels.length_m;
    std::vector<std::string> captions;
    captions.reserve(walk_lengths_m.size());
    for (const int metres : walk_lengths_m) captions.push_back(fmt::format("{} m", metres));
    int chosen =
        static_cast<int>(std::lower_bound(walk_lengths_m.begin(), walk_lengths_m.end() - 1, length_m) -
                         walk_lengths_m.begin());
    if (!menu_.chooser(row, "Length, at most",
                       std::vector<std::string_view>(captions.begin(), captions.end()), chosen))
        return;
    length_m = walk_lengths_m.at(static_cast<std::size_t>(chosen));
    if (brought_) path_ = path_of(brought_->walk, trails_.settings.levels.options());
}

bool BringPanel::keep() {
    if (!brought_) return false;
    try {
        const std::string name = name_.empty() ? trails_.shelf.unused_name("Walk") : name_;
        trails_.choose(trails_.shelf.add(name, kept_text(brought_->walk, name)));
        trails_.set_level_number(trails_.chosen(), 1);
        trails_.save_settings();
        client_.screens.close(*this);
        return true;
    } catch (const Error& error) {
        client_.notify(error.what());
        return false;
    }
}

}  // namespace recess::app
