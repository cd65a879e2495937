#include "app/replays/replay_list.hpp"

#include <algorithm>
#include <utility>

#include <replay/file_store.hpp>

#include "app/panels/icon_tile.hpp"
#include "app/replays/replay_row.hpp"
#include "app/replays/theatre/theatre.hpp"
#include "core/error.hpp"

namespace recess::app {
namespace {

// Places in the order of the widgets.
constexpr int list_widget = 0;
constexpr int text_widget = 1;

void draw_empty_list(ui::Canvas& canvas, const ui::Rect& rect, bool searched) {
    const Vec2 centre = rect.at(0.5F, 0.38F);
    canvas.disc(centre - Vec2{0, 56}, 50, ui::theme::slate);
    canvas.icon(searched ? ui::Icon::search : ui::Icon::camera, centre - Vec2{0, 56}, 50, ui::theme::gold);
    canvas.text(searched ? "Nothing like that" : "No replays yet", centre + Vec2{0, 30},
                {.font = ui::Font::heading, .size = 32, .align = ui::Align::centre});
    canvas.text(searched ? "Search by name, player, map, score or date" : "Play a match, and it will be here",
                centre + Vec2{0, 66}, {.size = 17, .colour = ui::theme::muted, .align = ui::Align::centre});
}

}  // namespace

ReplayList::ReplayList(Client& client, Library library)
    : Panel(client, "REPLAYS", Width::wide), library_(std::move(library)) {
    reload();
    if (entries_.empty()) menu_.focus(text_widget);
}

void ReplayList::lay_out(ui::Rect body, float /*delta_s*/) {
    const ui::Rect top = ui::cut_top(body);
    const ui::Rect column = shown_.empty() ? ui::Rect{} : ui::cut_right(body, 88);

    const int before = selected_;
    const bool opened = menu_.list(
        body, static_cast<int>(shown_.size()), replay_row_height, selected_,
        [&](int row, const ui::Rect& rect) { draw_replay_row(client_.canvas, rect, entries_[shown_[row]]); });
    if (selected_ != before) new_name_.reset();
    if (opened) watch(false);
    if (shown_.empty()) draw_empty_list(client_.canvas, body, !entries_.empty());

    const bool had_rows = !shown_.empty();
    new_name_ ? rename_row(top) : search_row(top);
    if (had_rows && !shown_.empty()) actions(column);
}

void ReplayList::back() {
    if (!std::exchange(new_name_, std::nullopt)) return Panel::back();
    menu_.focus(list_widget);
}

void ReplayList::search_row(ui::Rect row) {
    const ui::Rect toggle = ui::cut_right(row, 176);
    const bool typed = menu_.text_field(row, "Search by name, player or map", search_, Library::longest_name);
    if (menu_.toggle(toggle, "Starred", starred_only_) || typed) {
        selected_ = 0;
        filter();
    }
}

void ReplayList::rename_row(ui::Rect row) {
    const ui::Rect button = ui::cut_right(row, 176);
    menu_.text_field(row, "A name for this replay", *new_name_, Library::longest_name);
    const bool submitted = entered();
    if (!menu_.button(button, {.label = "Save name", .primary = true}) && !submitted) return;
    attempt([&] {
        library_.rename(chosen(), *new_name_);
        new_name_.reset();
        menu_.focus(list_widget);
    });
}

void ReplayList::actions(const ui::Rect& column) {
    constexpr int count = 5;
    ui::Rect rest = column;
    const auto next = [&] { return ui::cut_top(rest, (column.height + ui::gap) / count - ui::gap); };
    const bool starred = chosen().starred;
    if (action(next(), "Watch", ui::Icon::play, true)) watch(false);
    if (action(next(), "Highlights", ui::Icon::crown)) watch(true);
    if (action(next(), starred ? "Unstar" : "Star", starred ? ui::Icon::star : ui::Icon::star_outline)) {
        attempt([&] { library_.set_starred(chosen(), !starred); });
    }
    if (action(next(), "Rename", ui::Icon::pencil)) {
        new_name_ = chosen().name;
        menu_.focus(text_widget);
    }
    if (action(next(), "Delete", ui::Icon::bin)) ask_to_delete();
}

bool ReplayList::action(const ui::Rect& rect, std::string_view label, ui::Icon icon, bool primary) {
    return icon_tile(menu_, client_.canvas, rect, {label, icon, primary});
}

void ReplayList::watch(bool highlights) {
    const auto leave = [this] {
        client_.screens.pop();
        reload();
    };
    attempt([&] {
        auto theatre = std::make_unique<Theatre>(
            client_,
            Showing{std::make_unique<replay::FileStore>(chosen().file), chosen().title(), library_, leave});
        if (highlights) theatre->obey(Order::highlights);
        client_.screens.push(std::move(theatre));
    });
}

void ReplayList::ask_to_delete() {
    ask({.title = "Delete this replay?",
         .detail = fmt::format("{} will be gone for good.", chosen().title()),
         .yes = "Delete",
         .on_yes = [this] {
             attempt([&] { Library::remove(chosen()); });
             reload();
         }});
}

void ReplayList::attempt(const std::function<void()>& deed) {
    try {
        deed();
    } catch (const Error& error) {
        client_.notify(error.what());
    }
}

void ReplayList::reload() {
    new_name_.reset();
    const std::filesystem::path file = shown_.empty() ? "" : chosen().file;
    entries_ = library_.entries();
    filter();
    // The selection follows its replay, which a new clip may have moved down.
    const auto row = std::ranges::find(shown_, file, [&](std::size_t entry) { return entries_[entry].file; });
    if (row != shown_.end()) selected_ = static_cast<int>(row - shown_.begin());
}

void ReplayList::filter() {
    shown_.clear();
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        if ((entries_[i].starred || !starred_only_) && entries_[i].matches(search_)) shown_.push_back(i);
    }
    selected_ = std::max(std::min(selected_, static_cast<int>(shown_.size()) - 1), 0);
}

}  // namespace recess::app
