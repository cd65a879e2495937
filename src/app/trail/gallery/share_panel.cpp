#include "app/trail/gallery/share_panel.hpp"

#include <memory>
#include <utility>

#include "app/files/file_picker.hpp"
#include "app/trail/map.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "games/trail/rules/setup.hpp"

namespace recess::app {

SharePanel::SharePanel(Client& client, trail::Course course)
    : Panel(client, "SHARE"), course_(std::move(course)) {}

void SharePanel::lay_out(ui::Rect body, float /*delta_s*/) {
    constexpr std::size_t longest_name = decltype(trail::Setup::name)::capacity();
    const ui::Rect button = ui::cut_bottom(body, 68);
    if (!saved_.empty()) {
        if (menu_.button(button, {.label = "Done", .icon = ui::Icon::tick, .primary = true})) back();
    } else if (menu_.button(button, {.label = "Save the file", .icon = ui::Icon::share, .primary = true})) {
        client_.screens.push(std::make_unique<FilePicker>(
            client_,
            FileRequest{.title = "SAVE IN",
                        .note = "Choose a folder. Nothing in it is replaced.",
                        .take_folder = "Save here",
                        .on_pick = [this](const std::filesystem::path& folder) { save_in(folder); }}));
    }

    ui::Form form(menu_, body);
    draw_trail_map(client_.canvas, form.row(std::min(body.height - 200, 240.0F)), course_.path);
    if (saved_.empty()) {
        menu_.text_field(form.row(), "Its name", course_.path.name, longest_name);
        form.note("One small file holds this very level. A friend drops it on their window to play it.");
        form.note(trail::sharing_warning, ui::theme::gold);
        return;
    }
    if (menu_.button(form.row(), {.label = copied_ ? "Copied" : "Copy its path", .icon = ui::Icon::copy})) {
        input::Window::copy(saved_.string());
        copied_ = true;
    }
    form.note(fmt::format("Saved as {}", printable(saved_.filename().string())), ui::theme::good);
    form.note(fmt::format("in {}", printable(saved_.parent_path().string())));
}

void SharePanel::save_in(const std::filesystem::path& folder) {
    try {
        const std::filesystem::path file = unused_file(folder, course_.path.name, ".level.json");
        write_file(file, trail::share_text(course_));
        saved_ = file;
    } catch (const Error& error) {
        client_.notify(error.what());
    }
}

}  // namespace recess::app
