#include "app/trail/trail_front.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>
#include <vector>

#include "app/trail/gallery/actions.hpp"
#include "app/trail/gallery/gallery.hpp"
#include "app/trail/map.hpp"
#include "app/trail/run/run_screen.hpp"
#include "core/options.hpp"

namespace recess::app {
namespace {

void gallery_tile(Client& client, ui::Menu& menu, ui::Rect rect, const track::Path& path) {
    constexpr std::string_view label = "Choose a trail";
    ui::Canvas& canvas = client.canvas;
    if (menu.tile(rect, label)) client.screens.push(std::make_unique<Gallery>(client));
    rect = rect.grown(-10);
    draw_trail_map(canvas, ui::cut_left(rect, 112), path);
    canvas.text(label, rect.from_left(6) - Vec2{0, 13},
                {.font = ui::Font::heading, .size = 26, .tracking = 0.5F});
    canvas.text(
        fmt::format("{} trails, and your best runs", client.kept<Trails>().shelf.trails().size()),
        rect.from_left(6) + Vec2{0, 17},
        {.font = ui::Font::strong, .size = 14, .colour = ui::theme::muted, .max_width = rect.width - 28});
    canvas.icon(ui::Icon::right, rect.from_right(12), 18, ui::theme::paper);
}

void trail_play_rows(Client& client, ui::Menu& menu, ui::Form& form) {
    Trails& trails = client.kept<Trails>();
    const std::string level =
        fmt::format("{}, level {}", trails.chosen().name, trails.level_number(trails.chosen()));
    if (menu.button(form.row(108), {"Play Trail", level, ui::Icon::play, true})) play_chosen_trail(client);
    gallery_tile(client, menu, form.row(104), trails.level_of(trails.chosen()).course.path);
    form.heading("Take a walk, then play it");
    making_tiles(client, menu, form.row(78));
}

/// The host's seed is left alone, so that each race is on a level that nobody has practised.
void race_on(Trails& trails, const ShelvedTrail& one, MatchOptions& options) {
    std::map<std::string, std::string> named = trails.level_of(one).options.named;
    for (const OptionInfo& kept : {trail::racers_option, trail::mode_option}) {
        if (const auto old = options.named.find(std::string(kept.name)); old != options.named.end())
            named[old->first] = old->second;
    }
    options.named = std::move(named);
}

bool trail_row(Client& client, ui::Menu& menu, ui::Rect row, MatchOptions& options) {
    Trails& trails = client.kept<Trails>();
    std::vector<const ShelvedTrail*> offered;
    std::vector<std::string_view> names;
    int chosen = -1;
    const std::string track = option_text(options, trail::track_option);
    for (const ShelvedTrail& one : trails.shelf.trails()) {
        if (!one.walk) continue;
        if (one.file == track || (one.shipped && one.id().ends_with('-' + track)))
            chosen = static_cast<int>(offered.size());
        offered.push_back(&one);
        names.push_back(one.name);
    }
    const ui::Rect map = ui::cut_left(row, 84);
    const bool changed = menu.chooser(row, "", names, chosen);
    if (changed) race_on(trails, *offered[chosen], options);
    draw_trail_map(client.canvas, map,
                   chosen < 0 ? track::Path{} : trails.level_of(*offered[chosen]).course.path);
    return changed;
}

bool trail_host_rows(Client& client, ui::Menu& menu, ui::Form& form, MatchOptions& options) {
    Trails& trails = client.kept<Trails>();
    bool changed = options.named.empty() && trails.chosen().walk;
    if (changed) race_on(trails, trails.chosen(), options);
    changed |= trail_row(client, menu, form.row(60), options);

    constexpr std::array<std::string_view, 2> modes{"Back to the last platform",
                                                    "Back to the start (Classic)"};
    int classic = option_text(options, trail::mode_option) == "classic" ? 1 : 0;
    if (!menu.chooser(form.row(), "", modes, classic)) return changed;
    options.named[std::string(trail::mode_option.name)] = classic == 1 ? "classic" : "platforms";
    return true;
}

std::unique_ptr<MatchScreen> make_trail_match(Client& client, const MatchOptions& options,
                                              const ReplayOptions& replays) {
    return std::make_unique<RunScreen>(client, Run{trail::read_course(options), options}, replays);
}

}  // namespace

const GameFront trail_front{trail_play_rows, trail_host_rows, make_trail_match};

}  // namespace recess::app
