#include "app/front/home_menu.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "app/front/tile_art.hpp"
#include "app/profile/careers.hpp"
#include "catalog/catalog.hpp"
#include "input/binding.hpp"
#include "ui/ease.hpp"
#include "ui/layout.hpp"
#include "ui/menu/menu_sounds.hpp"
#include "ui/panel.hpp"
#include "ui/prompts.hpp"

namespace recess::app {
namespace {

constexpr float home_margin = 60;
constexpr float home_column = HomeMenu::width - 2 * home_margin;

struct HomeTile {
    HomeMenu::Choice choice;
    std::string_view label;
    void (*draw_art)(ui::Canvas&, const ui::Rect&, float);
};

constexpr std::array home_tiles{HomeTile{HomeMenu::Choice::online, "Online", draw_online_art},
                                HomeTile{HomeMenu::Choice::replays, "Replays", draw_replays_art},
                                HomeTile{HomeMenu::Choice::locker, "Locker", draw_locker_art}};

/// 0 in the least window and 1 in the usual one.
float roominess(const ui::Canvas& canvas) {
    return ramp(ui::Canvas::least_size.y, 720, canvas.bounds().height);
}

/// What is to spare above the sheet's content, when the interface is small.
float headroom(const ui::Canvas& canvas) {
    return std::max(canvas.bounds().height - 720, 0.0F) / 2;
}

/// As in "Hoops, Duel or Trail".
std::string games_on_offer() {
    std::string titles;
    for (const Rules* rules : catalog::games()) {
        if (!titles.empty()) titles += rules == catalog::games().back() ? " or " : ", ";
        titles += rules->info().title;
    }
    return titles;
}

}  // namespace

Vec2 HomeMenu::logo_centre() const {
    return {width / 2, headroom(client_.canvas) + mix(72.0F, 118.0F, roominess(client_.canvas))};
}

HomeMenu::Choice HomeMenu::run(const input::MenuInput& input, float presence, float delta_s) {
    ui::Canvas& canvas = client_.canvas;
    const ui::Canvas::Layer fade(canvas, {.opacity = presence});
    const bool badge_clicked = name_badge(input);
    const ui::Canvas::Layer slide(canvas, {.offset = {(presence - 1) * home_margin, 0}});
    ui::draw_side_panel(canvas, width);
    const Vec2 tagline = logo_centre() + Vec2{0, 74};
    canvas.text("The bell has rung. Go and play.", tagline,
                {.font = ui::Font::strong, .size = 19, .align = ui::Align::centre});

    menu_.begin(canvas, input, delta_s);
    const Choice choice =
        lay_out({home_margin, tagline.y + mix(28.0F, 44.0F, roominess(canvas)), home_column, 0}, delta_s);
    // Back leads to Quit without pressing it.
    if (input.back) menu_.focus(static_cast<int>(menu_.entries().size()) - 1);
    ui::play_cue(client_.mixer, menu_.end());

    const std::array hints{ui::Hint{input::prompt(input::confirm_binding, input.device), "Select"}};
    ui::draw_hints(canvas, hints, {home_margin, canvas.bounds().bottom() - 42});
    return badge_clicked ? Choice::profiles : choice;
}

HomeMenu::Choice HomeMenu::lay_out(ui::Rect body, float delta_s) {
    const float room = roominess(client_.canvas);
    const auto row = [&](float least, float usual) {
        const ui::Rect rect = ui::cut_top(body, mix(least, usual, room));
        body.y += 6 * room;
        return rect;
    };
    Choice choice = Choice::none;
    const auto button = [&](Choice which, const ui::Rect& rect, const ui::Button& face) {
        if (menu_.button(rect, face)) choice = which;
    };

    const std::string games = games_on_offer();
    // The tutorial's button comes and goes ahead of all the others.
    const bool offers = !client_.settings.tutorial_offered;
    if (std::exchange(offers_tutorial_, offers) != offers)
        menu_.focus(offers ? 0 : std::max(menu_.focused() - 1, 0));
    if (!offers) {
        button(Choice::play, row(112, 140), {"Play", games, ui::Icon::play, true});
    } else {
        button(Choice::tutorial, row(84, 96),
               {"Learn to play", "New here? It takes two minutes", ui::Icon::star, true});
        button(Choice::play, row(56, 66), {"Play", games, ui::Icon::play});
    }
    if (const Choice tile = tiles(row(124, 150), delta_s); tile != Choice::none) choice = tile;
    const auto [career, settings, quit] = ui::columns<3>(row(46, 52));
    button(Choice::career, career, {"Career"});
    button(Choice::settings, settings, {"Settings"});
    button(Choice::quit, quit, {"Quit"});
    return choice;
}

HomeMenu::Choice HomeMenu::tiles(const ui::Rect& row, float delta_s) {
    Choice choice = Choice::none;
    for (std::size_t i = 0; i < home_tiles.size(); ++i) {
        const HomeTile& tile = home_tiles[i];
        const ui::Rect rect = ui::column(row, i, home_tiles.size());
        if (menu_.tile(rect, tile.label)) choice = tile.choice;
        lively_[i] = ui::follow(lively_[i], menu_.last_has_focus() ? 1.0F : 0.0F, 0.07F, delta_s);
        ui::Rect art = rect.grown(-7);
        const ui::Rect caption = ui::cut_bottom(art, 28);
        tile.draw_art(client_.canvas, art, lively_[i]);
        client_.canvas.text(
            tile.label, caption.at(0.5F, 0.36F),
            {.font = ui::Font::heading, .size = 23, .align = ui::Align::centre, .tracking = 0.5F});
    }
    return choice;
}

bool HomeMenu::name_badge(const input::MenuInput& input) {
    constexpr float height = 48;
    constexpr ui::TextStyle style{.font = ui::Font::heading, .size = 21, .tracking = 0.5F, .max_width = 240};
    ui::Canvas& canvas = client_.canvas;
    const std::string_view name = client_.settings.name.view();
    const float badge_width = height + canvas.measure(name, style) + 24;
    const ui::Rect badge{canvas.bounds().right() - ui::theme::margin - badge_width, ui::theme::margin,
                         badge_width, height};
    const bool pointed_at = badge.contains(canvas.to_units(input.pointer));
    canvas.card(badge, height / 2);
    if (pointed_at) canvas.frame(badge.grown(2), height / 2 + 2, 3, ui::theme::paper);
    canvas.disc(badge.from_left(height / 2), 18, ui::theme::gold);
    canvas.text(
        std::to_string(client_.kept<Careers>().level().number), badge.from_left(height / 2),
        {.font = ui::Font::heading, .size = 19, .colour = ui::theme::ink, .align = ui::Align::centre});
    canvas.text(name, badge.from_left(height + 4), style);
    return pointed_at && input.click;
}

}  // namespace recess::app
