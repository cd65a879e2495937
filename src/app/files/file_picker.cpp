#include "app/files/file_picker.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace recess::app {
namespace {

// Places in the order of the widgets.
constexpr int items_widget = 0;
constexpr int folder_above_widget = 1;
constexpr int address_widget = 2;

constexpr input::Binding folder_above{"folder above", {input::Key::backspace, input::Pad::west}};

struct LastFolder {
    std::filesystem::path path = usual_places().front().path;
};

std::string size_in_words(std::uintmax_t bytes) {
    const auto amount = static_cast<double>(bytes);
    if (amount < 1e6) return fmt::format("{:.0f} kB", std::ceil(amount / 1e3));
    return amount < 1e9 ? fmt::format("{:.1f} MB", amount / 1e6) : fmt::format("{:.1f} GB", amount / 1e9);
}

}  // namespace

FilePicker::FilePicker(Client& client, FileRequest request)
    : Panel(client, request.title, Width::wide), request_(std::move(request)) {
    enter(request_.start.empty() ? client.kept<LastFolder>().path : request_.start);
    if (listing_.items.empty() && client.menu_input.device == input::Device::desk)
        menu_.focus(address_widget);
    if (!request_.take_folder.empty()) menu_.focus(address_widget + static_cast<int>(places_.size()) + 1);
}

bool FilePicker::take_file(const std::filesystem::path& file) {
    open(file);
    return true;
}

void FilePicker::lay_out(ui::Rect body, float /*delta_s*/) {
    constexpr float item_height = 42;
    const ui::Rect address = ui::cut_top(body);
    const ui::Rect places = ui::cut_top(body, 38);
    const ui::Rect foot = ui::cut_bottom(body, 54);

    const std::vector<FolderItem>& items = listing_.items;
    const bool opened = menu_.list(body, static_cast<int>(items.size()), item_height, selected_,
                                   [&](int row, const ui::Rect& rect) { draw_item(items[row], rect); });
    if (items.empty()) {
        client_.canvas.text(
            request_.take_folder.empty() ? "Nothing in here can be opened" : "No folders in here",
            body.centre(),
            {.font = ui::Font::heading, .size = 28, .colour = ui::theme::muted, .align = ui::Align::centre});
    }
    if (opened) open(std::filesystem::path(items[selected_].path));
    address_row(address);
    places_row(places);
    foot_row(foot);
}

void FilePicker::address_row(ui::Rect row) {
    constexpr std::size_t longest_address = 1024;
    bool above = menu_.tile(ui::cut_left(row, row.height), "Folder above");
    client_.canvas.icon(ui::Icon::up, row.from_left(-ui::gap - row.height / 2), 20, ui::theme::paper);
    menu_.text_field(row, "Type or paste a path", address_, longest_address);
    if (std::exchange(just_opened_, false)) menu_.select_text();
    if (menu_.focused() == address_widget) {
        if (entered()) open(typed_path(address_, folder_));
    } else {
        hint(input::prompt(folder_above, client_.menu_input.device), "Folder above");
        above |= folder_above.pressed(client_.devices);
    }
    if (above) enter(folder_.parent_path());
}

void FilePicker::places_row(const ui::Rect& row) {
    for (std::size_t i = 0; i < places_.size(); ++i) {
        if (menu_.button(ui::column(row, i, std::max<std::size_t>(places_.size(), 4)), {places_[i].name}))
            open(places_[i].path);
    }
}

void FilePicker::foot_row(ui::Rect row) {
    const ui::Rect control = ui::cut_right(row, 200);
    if (!request_.take_folder.empty()) {
        if (menu_.button(control, {.label = request_.take_folder, .primary = true})) pick_folder();
    } else if (menu_.toggle(control, "All files", all_files_)) {
        enter(folder_);
    }
    const bool wrong = !listing_.problem.empty();
    client_.canvas.paragraph_around(
        wrong ? listing_.problem : request_.note, row.from_left(4),
        {.size = 14, .colour = wrong ? ui::theme::gold : ui::theme::muted, .max_width = row.width - 8});
}

void FilePicker::draw_item(const FolderItem& item, const ui::Rect& rect) {
    ui::Canvas& canvas = client_.canvas;
    canvas.icon(item.folder ? ui::Icon::folder : ui::Icon::page, canvas.snap(rect.from_left(26)), 22,
                item.folder ? ui::theme::gold : ui::theme::cyan);
    canvas.text(item.name, rect.from_left(50),
                {.font = ui::Font::strong, .size = 17, .max_width = rect.width - 150});
    if (item.folder) return;
    canvas.text(size_in_words(item.bytes), rect.from_right(16),
                {.size = 14, .colour = ui::theme::muted, .align = ui::Align::right});
}

void FilePicker::open(const std::filesystem::path& path) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) {
        enter(path);
        if (!listing_.items.empty()) menu_.focus(items_widget);
    } else if (!request_.take_folder.empty()) {
        listing_.problem = fmt::format("There is no folder called {}", printable(path.filename().string()));
    } else if (std::filesystem::is_regular_file(path, ignored)) {
        pick(path);
    } else {
        listing_.problem = fmt::format("There is no file called {}", printable(path.filename().string()));
    }
}

void FilePicker::enter(const std::filesystem::path& folder) {
    const std::filesystem::path left = std::exchange(folder_, std::filesystem::path(folder));
    address_ = folder_.string();
    listing_ = list_folder(folder_, all_files_ ? std::span<const std::string_view>() : request_.endings);
    if (!request_.take_folder.empty())
        std::erase_if(listing_.items, [](const FolderItem& item) { return !item.folder; });
    const auto came_from = std::ranges::find(listing_.items, left, &FolderItem::path);
    selected_ = came_from == listing_.items.end() ? 0 : static_cast<int>(came_from - listing_.items.begin());
    if (listing_.items.empty() && menu_.focused() == items_widget) menu_.focus(folder_above_widget);
    if (request_.start.empty()) client_.kept<LastFolder>().path = folder_;
}

/// The one in the address box, even if Enter was never pressed there.
void FilePicker::pick_folder() {
    const std::filesystem::path typed = typed_path(address_, folder_);
    open(typed);
    if (folder_ == typed) pick(typed);
}

void FilePicker::pick(const std::filesystem::path& path) {
    if (request_.start.empty() && request_.take_folder.empty())
        client_.kept<LastFolder>().path = path.parent_path();
    client_.screens.pop();
    request_.on_pick(path);
}

}  // namespace recess::app
