#include "app/editing/editor_panel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "app/editing/hands.hpp"
#include "app/editing/keys.hpp"
#include "app/front/front.hpp"
#include "cli/process.hpp"
#include "core/error.hpp"

namespace recess::app {
namespace {

/// Ctrl and the key that has `letter` printed on it, or in a layout with no Latin letters the key `usual`.
bool chord_pressed(const input::Devices& devices, std::string_view letter, input::Key usual) {
    if (!chording(devices)) return false;
    return std::ranges::any_of(devices.edges(), [&](const input::Edge& edge) {
        if (!edge.down || edge.control.kind != input::Control::Kind::key) return false;
        const std::string legend = input::prompt(edge.control).legend;
        return legend == letter || (edge.control == usual && legend.size() > 1);
    });
}

}  // namespace

EditorPanel::EditorPanel(Client& client, std::string title, WorkFile file)
    : Panel(client, std::move(title)), file_(std::move(file)) {}

void EditorPanel::keep_up(float delta_s) {
    constexpr float spare_every_s = 3;
    until_spare_s_ -= delta_s;
    if (until_spare_s_ > 0 || busy()) return;
    until_spare_s_ = spare_every_s;
    keep_spare();
}

const input::Devices& EditorPanel::free_hands() {
    if (asking()) return idle_;
    if (chord_pressed(client_.devices, "S", input::Key::s)) save();
    return naming() ? idle_ : client_.devices;
}

void EditorPanel::follow_history_keys(const input::Devices& devices) {
    const bool shifted = editor_keys::shift.held(devices) || editor_keys::shift.pressed(devices);
    const bool back_a_step = chord_pressed(devices, "Z", input::Key::z);
    if ((back_a_step && !shifted) || editor_keys::undo.pressed(devices)) undo();
    if ((back_a_step && shifted) || chord_pressed(devices, "Y", input::Key::y)) redo();
}

bool EditorPanel::write(const Written& work) {
    try {
        file_.save(work);
        return true;
    } catch (const Error& error) {
        client_.notify(fmt::format("Not saved: {}", error.what()));
        return false;
    }
}

bool EditorPanel::saved() const {
    std::error_code ignored;
    return !unsaved() && std::filesystem::exists(file_.file(), ignored);
}

void EditorPanel::keep_last_spare() {
    keep_spare();
    if (!file_.spare().empty())
        cli::warn(fmt::format("Your unsaved changes are in the gallery, as {}", file_.spare().string()));
}

/// The pointer gives the name the focus just by passing over it, so that ends as the pointer reaches the
/// level, unless the player has clicked or typed there.
bool EditorPanel::naming() {
    input::MenuInput& hands = client_.menu_input;
    const bool on_level = beside().contains(client_.canvas.to_units(hands.pointer));
    meant_to_name_ = menu_.typing() && (meant_to_name_ || !hands.text.empty() || (hands.click && !on_level));
    if (!menu_.typing()) return false;
    const bool left =
        on_level && (hands.click || hands.wheel != 0 || (hands.pointer_moved && !meant_to_name_));
    if (!entered() && !left) return true;
    menu_.focus(0);
    hands.confirm = false;
    return false;
}

void EditorPanel::back() {
    const auto leave = [this] { go_back_from(client_, *this); };
    if (!unsaved()) return leave();
    ask({.title = "Save your changes?",
         .detail = fmt::format("{} has changes that are not saved.", work_name()),
         .yes = "Save",
         .on_yes =
             [this, leave] {
                 if (save()) leave();
             },
         .otherwise = "Discard",
         .on_otherwise =
             [this, leave] {
                 discarded_ = true;
                 file_.drop_spare();
                 leave();
             }});
}

void EditorPanel::keep_spare() {
    if (discarded_ || !unsaved()) return file_.drop_spare();
    try {
        file_.keep_spare(spare_copy());
        spare_failed_ = false;
    } catch (const Error& error) {
        if (!std::exchange(spare_failed_, true))
            client_.notify(fmt::format("No spare copy of your changes is kept: {}", error.what()));
    }
}

void EditorPanel::say(std::string message) {
    message_ = std::move(message);
    message_age_s_ = 0;
}

void EditorPanel::draw_status(std::string_view usual, const ui::Colour& colour, float delta_s) {
    constexpr float life_s = 3.5F;
    message_age_s_ += delta_s;
    const bool speaking = !message_.empty() && message_age_s_ < life_s;
    const std::string_view line = speaking ? std::string_view(message_) : usual;
    ui::Canvas& canvas = client_.canvas;
    const ui::TextStyle style{.font = ui::Font::strong,
                              .size = 15,
                              .colour = speaking ? ui::theme::gold : colour,
                              .align = ui::Align::centre,
                              .max_width = beside().width - 80,
                              .tabular = true};
    const ui::Rect pill = ui::Rect::around(beside().at(0.5F, 0) + Vec2{0, ui::theme::margin + 19},
                                           {canvas.measure(line, style) + 36, 38});
    canvas.card(pill, pill.height / 2);
    canvas.text(line, pill.centre(), style);
}

}  // namespace recess::app
