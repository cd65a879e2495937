#include "app/courts/editor/court_editor.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>
#include <vector>

#include "app/courts/editor/court_rows.hpp"
#include "app/courts/editor/overlay.hpp"
#include "app/courts/editor/palette.hpp"
#include "app/courts/editor/test_play.hpp"
#include "app/courts/plan.hpp"
#include "app/editing/hands.hpp"
#include "app/editing/keys.hpp"
#include "app/online/marks.hpp"
#include "app/panels/icon_tile.hpp"
#include "games/hoops/rules/court_file.hpp"

namespace recess::app {
namespace {

constexpr std::size_t longest_court_name = decltype(hoops::Court::name)::capacity();
constexpr std::string_view first_court_name = "My court";

}  // namespace

CourtDesign new_design(const Courts& courts) {
    CourtDesign design{courts.usual().court};
    design.court.name = courts.unused_name(first_court_name).c_str();
    return design;
}

CourtDesign design_of(const Courts& courts, const ShelvedCourt& one, bool as_copy) {
    CourtDesign design{one.court.value_or(courts.usual().court), as_copy ? "" : one.file};
    if (as_copy) design.court.name = courts.unused_name(one.name).c_str();
    return design;
}

CourtEditor::CourtEditor(Client& client, const CourtDesign& design)
    : EditorPanel(client, "EDITOR", {design.file, client.kept<Courts>().folder(), std::string(court_ending)}),
      courts_(client.kept<Courts>()),
      draft_(design.court),
      bench_(client, draft_) {}

CourtEditor::~CourtEditor() {
    keep_last_spare();
}

void CourtEditor::keep_up(float delta_s) {
    if (client_.screens.top() != this) bench_.stage.interrupt();
    EditorPanel::keep_up(delta_s);
}

void CourtEditor::run_under_sheet(float delta_s) {
    const input::Devices& devices = free_hands();
    if (!bench_.gripping()) follow_shortcuts(devices);
    // A piece that has just been added can be put in its place without leaving the palette.
    const Piece before = draft_.selected();
    const bool taken = bench_.work(devices, beside(), arranging(), delta_s);
    if (taken && (tab_ != Tab::add || draft_.selected() != before)) tab_ = Tab::piece;

    // The stick that moves a piece does not move the focus too, nor does a piece that is dragged over the
    // sheet.
    input::MenuInput& hands = client_.menu_input;
    if (bench_.busy()) hands = {.device = hands.device};
    if (!bench_.busy() && !hands.pointer_held) draft_.end_gesture();
    show(delta_s);
}

void CourtEditor::follow_shortcuts(const input::Devices& devices) {
    namespace keys = editor_keys;
    follow_history_keys(devices);
    if (chording(devices)) return;
    if (const int step = int{keys::piece_after.pressed(devices)} - int{keys::piece_before.pressed(devices)}) {
        if (arranging()) draft_.select_next(step);
        tab_ = Tab::piece;
        bench_.seek_selected();
    }
    if (arranging() && keys::add.pressed(devices)) report(draft_.copy());
    if (arranging() && keys::remove.pressed(devices)) say(draft_.remove());
    if (keys::play.pressed(devices)) play();
}

void CourtEditor::show(float delta_s) {
    const hoops::Court& court = draft_.court();
    const std::optional<hoops::CourtFault> fault = courts_.fault_of(court);
    const Vec2 size{court.cage.width, court.cage.length};
    if (std::exchange(framed_size_, size) != size) bench_.stage.frame_all();
    bench_.stage.show(court, watching_ && !fault && !bench_.busy(), beside(), delta_s);
    if (tab_ == Tab::world) CourtOverlay(client_.canvas, camera(), court).draw_wind();
    bench_.draw_marks(beside(), arranging(), fault ? piece_at_key(court, fault->key) : std::nullopt);
    bench_.draw_help(beside(), arranging());
    if (fault) return draw_status(as_sentence(fault->cause), ui::rgb(0xFF8C90), delta_s);
    const Vec2 spot = shape_of(court, draft_.selected()).foot;
    draw_status(arranging() ? fmt::format("{}  ·  {:.2f} m across  ·  {:.2f} m along",
                                          title_of(court, draft_.selected()), spot.x, spot.y)
                            : court_in_brief(court),
                ui::theme::paper, delta_s);
}

void CourtEditor::lay_out(ui::Rect body, float /*delta_s*/) {
    constexpr std::array<std::string_view, 4> tabs{"Court", "World", "Add", "Piece"};
    if (int tab = static_cast<int>(tab_); menu_.tabs(ui::cut_top(body), tabs, tab)) {
        tab_ = static_cast<Tab>(tab);
        menu_.focus(0);
    }
    // The foot comes before the page, so that its widgets keep their places whatever the page has.
    foot_row(ui::cut_bottom(body, 64));
    ui::Form form(menu_, body);
    switch (tab_) {
        case Tab::court: return court_page(form);
        case Tab::world: return world_rows(menu_, form, draft_);
        case Tab::add: return add_page(form);
        case Tab::piece: return piece_page(form);
    }
}

void CourtEditor::court_page(ui::Form& form) {
    shape_rows(menu_, form, draft_);
    if (std::string name(draft_.court().name.view());
        menu_.text_field(form.row(editor_row_height), "Its name", name, longest_court_name))
        draft_.rename(name);
}

void CourtEditor::add_page(ui::Form& form) {
    const PiecePalette::Item* item = client_.kept<PiecePalette>().lay_out(menu_, form, client_.canvas);
    if (item == nullptr) return;
    const Vec3 middle = bench_.stage.boom.target;
    const std::string refusal = draft_.add(item->kind, item->prop, {middle.x, middle.z});
    report(refusal);
    if (refusal.empty() && client_.menu_input.click) bench_.carry();
}

void CourtEditor::piece_page(ui::Form& form) {
    const std::vector<Piece> pieces = pieces_of(draft_.court());
    std::vector<std::string> titles;
    titles.reserve(pieces.size());
    for (const Piece piece : pieces) titles.push_back(title_of(draft_.court(), piece));
    int place = static_cast<int>(std::ranges::find(pieces, draft_.selected()) - pieces.begin());
    if (menu_.chooser(form.row(editor_row_height), "Piece",
                      std::vector<std::string_view>(titles.begin(), titles.end()), place)) {
        draft_.select(pieces[place]);
        bench_.seek_selected();
    }

    const auto [first, second, third] = ui::columns<3>(form.row(64));
    ui::Canvas& canvas = client_.canvas;
    const bool spawn = draft_.selected().is_spawn();
    if (icon_tile(menu_, canvas, first, {.label = "Copy", .icon = ui::Icon::copy, .usable = !spawn}))
        report(draft_.copy());
    if (icon_tile(menu_, canvas, second, {.label = "Mirror", .icon = ui::Icon::replay, .usable = !spawn}))
        report(draft_.mirror());
    if (icon_tile(menu_, canvas, third,
                  {spawn ? "Put back" : "Delete", spawn ? ui::Icon::undo : ui::Icon::bin}))
        say(draft_.remove());
    piece_rows(menu_, form, draft_);
}

void CourtEditor::foot_row(ui::Rect row) {
    const ui::Rect last = ui::cut_right(row, 104);
    const auto [first, second, third, fourth] = ui::columns<4>(row);
    ui::Canvas& canvas = client_.canvas;
    if (icon_tile(menu_, canvas, first,
                  {.label = "Undo", .icon = ui::Icon::undo, .usable = draft_.can_undo()}))
        undo();
    if (icon_tile(menu_, canvas, second,
                  {.label = "Redo", .icon = ui::Icon::redo, .usable = draft_.can_redo()}))
        redo();
    if (icon_tile(menu_, canvas, third,
                  {watching_ ? "Stop" : "Bots", watching_ ? ui::Icon::pause : ui::Icon::eye}))
        watching_ = !watching_ && !refuse("Not played");
    if (icon_tile(menu_, canvas, fourth,
                  {saved() ? "Saved" : "Save", saved() ? ui::Icon::tick : ui::Icon::page}))
        save();
    if (icon_tile(menu_, canvas, last, {.label = "Play", .icon = ui::Icon::play, .primary = true})) play();
}

void CourtEditor::report(const std::string& refusal) {
    say(refusal);
    if (refusal.empty()) bench_.seek_selected();
}

bool CourtEditor::refuse(std::string_view not_done) {
    const std::optional<hoops::CourtFault> fault = courts_.fault_of(draft_.court());
    if (!fault) return false;
    say(fmt::format("{}: {}", not_done, fault->cause));
    if (const std::optional<Piece> piece = piece_at_key(draft_.court(), fault->key)) {
        draft_.select(*piece);
        tab_ = Tab::piece;
        bench_.seek_selected();
    }
    return true;
}

void CourtEditor::play() {
    if (refuse("Not played")) return;
    keep_spare();
    client_.screens.push(std::make_unique<TestPlay>(client_, courts_.setup_on(draft_.court())));
}

bool CourtEditor::save() {
    if (refuse("Not saved")) return false;
    if (draft_.court().name.empty()) draft_.rename(courts_.unused_name(first_court_name));
    if (!write({work_name(), hoops::court_text(draft_.court())})) return false;
    draft_.mark_saved();
    courts_.reload();
    courts_.choose(file_.file());
    say(courts_.chosen().file == file_.file() ? "Saved among your courts"
                                              : fmt::format("Saved as {}", file_.file().filename().string()));
    return true;
}

std::string CourtEditor::work_name() const {
    return std::string(draft_.court().name.empty() ? "This court" : draft_.court().name.view());
}

Written CourtEditor::spare_copy() const {
    constexpr std::string_view mark = " (unsaved)";
    hoops::Court court = draft_.court();
    const std::string name =
        std::string(schema::fit_text(court.name.view(), longest_court_name - mark.size())).append(mark);
    court.name = name.c_str();
    return {name, hoops::court_text(court)};
}

}  // namespace recess::app
