#include "app/trail/editor/editor.hpp"

#include <fmt/core.h>

#include <memory>
#include <utility>
#include <vector>

#include "app/editing/hands.hpp"
#include "app/editing/keys.hpp"
#include "app/panels/icon_tile.hpp"
#include "app/trail/marks.hpp"
#include "app/trail/run/run_screen.hpp"
#include "core/error.hpp"

namespace recess::app {
namespace {

Draft::Limits level_limits() {
    const track::ShapeOptions options = trail::shape_options({});
    // Saving rounds every point, which can lengthen a path.
    return {options.most_points, options.longest_m - 1};
}

}  // namespace

Editor::Editor(Client& client, Manuscript manuscript)
    : EditorPanel(client, "EDITOR",
                  {std::move(manuscript.file), client.kept<Trails>().shelf.folder(), ".json"}),
      trails_(client.kept<Trails>()),
      draft_(std::move(manuscript.path), level_limits()),
      bench_(client, draft_, trails_.settings.levels.options()) {}

Editor::~Editor() {
    keep_last_spare();
}

void Editor::keep_up(float delta_s) {
    if (client_.screens.top() != this) bench_.model().interrupt();
    EditorPanel::keep_up(delta_s);
}

std::string Editor::work_name() const {
    return draft_.path().name.empty() ? "This trail" : draft_.path().name;
}

Written Editor::spare_copy() const {
    const track::Path marked{fmt::format("{} (unsaved)", draft_.path().name), draft_.path().points};
    return {marked.name, track::to_json(marked)};
}

void Editor::run_under_sheet(float delta_s) {
    const input::Devices& devices = free_hands();
    if (!bench_.gripping()) follow_shortcuts(devices);
    if (!bench_.work(devices, beside(), delta_s)) say_limit();

    // The stick that moves a point does not move the focus too, nor does a pin that is dragged over the
    // sheet.
    input::MenuInput& hands = client_.menu_input;
    if (bench_.busy()) hands = {.device = hands.device};
    if (!bench_.busy() && !hands.pointer_held) draft_.end_gesture();

    bench_.show(beside(), delta_s);
    bench_.draw_handles();
    bench_.draw_help(beside(), hands.device);
    const float height_m = draft_.height_m();
    draw_status(
        fmt::format("{:.0f} m long   ·   point {} is {:.1f} m {} the start", track::length_of(draft_.path()),
                    draft_.selected() + 1, std::abs(height_m), height_m < 0 ? "below" : "above"),
        ui::theme::paper, delta_s);
}

void Editor::follow_shortcuts(const input::Devices& devices) {
    namespace keys = editor_keys;
    follow_history_keys(devices);
    if (chording(devices)) return;

    if (keys::point_before.pressed(devices)) select(draft_.selected() - 1);
    if (keys::point_after.pressed(devices)) select(draft_.selected() + 1);
    if (keys::add.pressed(devices)) add();
    if (keys::remove.pressed(devices)) remove();
    if (keys::play.pressed(devices)) play();
}

void Editor::lay_out(ui::Rect body, float /*delta_s*/) {
    constexpr std::size_t longest_name = decltype(trail::Setup::name)::capacity();
    const auto [left, right] = ui::columns<2>(ui::cut_bottom(body, 68));
    {
        ui::Form form(menu_, body);
        point_row(form.row());
        tool_tiles(form.row(76));
        danger_rows(form);
        form.heading("The trail");
        if (std::string name = draft_.path().name;
            menu_.text_field(form.row(), "Its name", name, longest_name))
            draft_.rename(name);
    }
    if (menu_.button(
            left, {.label = saved() ? "Saved" : "Save", .icon = saved() ? ui::Icon::tick : ui::Icon::page}))
        save();
    if (menu_.button(right, {.label = "Play", .icon = ui::Icon::play, .primary = true})) play();
}

void Editor::point_row(const ui::Rect& row) {
    std::vector<std::string> captions;
    for (int point = 1; point <= draft_.count(); ++point)
        captions.push_back(fmt::format("{} of {}", point, draft_.count()));
    int point = draft_.selected();
    if (menu_.chooser(row, "Point", std::vector<std::string_view>(captions.begin(), captions.end()), point))
        select(point);
}

void Editor::tool_tiles(const ui::Rect& row) {
    const auto [first, second, third, fourth] = ui::columns<4>(row);
    ui::Canvas& canvas = client_.canvas;
    if (icon_tile(menu_, canvas, first, {"Add", ui::Icon::plus})) add();
    if (icon_tile(menu_, canvas, second, {"Delete", ui::Icon::bin})) remove();
    if (icon_tile(menu_, canvas, third,
                  {.label = "Undo", .icon = ui::Icon::undo, .usable = draft_.can_undo()}))
        draft_.undo();
    if (icon_tile(menu_, canvas, fourth,
                  {.label = "Redo", .icon = ui::Icon::redo, .usable = draft_.can_redo()}))
        draft_.redo();
}

void Editor::danger_rows(ui::Form& form) {
    form.heading("Dangers at this point");
    track::Dangers dangers = draft_.point().dangers;
    bool changed = menu_.slider(form.row(), "Enemies", dangers.enemies, amount_in_words(dangers.enemies));
    changed |= menu_.slider(form.row(), "Holes", dangers.holes, amount_in_words(dangers.holes));
    if (changed) draft_.set_dangers(dangers);
    if (icon_tile(menu_, client_.canvas, form.row(42), {"The same at every point", ui::Icon::copy})) {
        draft_.spread_dangers();
        say("Every point has these dangers");
    }
}

void Editor::select(int point) {
    draft_.select((point + draft_.count()) % draft_.count());
    bench_.seek_selected();
}

void Editor::add() {
    if (!draft_.add_after(draft_.selected())) say_limit();
    bench_.seek_selected();
}

void Editor::remove() {
    if (!draft_.remove()) say("A trail needs a start and a goal");
    bench_.seek_selected();
}

void Editor::play() {
    keep_spare();
    try {
        const LevelModel& model = bench_.model();
        client_.screens.push(std::make_unique<RunScreen>(
            client_,
            Run{.course = model.course_of(draft_.path()), .options = model.options(), .trial = true}));
    } catch (const Error& error) {
        client_.notify(error.what());
    }
}

bool Editor::save() {
    if (draft_.path().name.empty()) draft_.rename(trails_.shelf.unused_name("My trail"));
    if (!write({draft_.path().name, track::to_json(draft_.path())})) return false;
    draft_.mark_saved();
    trails_.shelf.reload();
    trails_.choose(file_.file());
    const bool in_gallery = trails_.chosen().file == file_.file();
    if (in_gallery) trails_.set_level_number(trails_.chosen(), 1);
    trails_.save_settings();
    say(in_gallery ? "Saved among your trails"
                   : fmt::format("Saved as {}", file_.file().filename().string()));
    return true;
}

void Editor::say_limit() {
    say(fmt::format("A trail has room for {} points and {:.0f} m", draft_.limits().most_points,
                    draft_.limits().longest_m));
}

}  // namespace recess::app
