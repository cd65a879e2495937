#include "app/league/maker_panel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

#include "app/client/live_match.hpp"
#include "app/files/file_picker.hpp"
#include "app/league/art.hpp"
#include "games/hoops/view/clubs/crest.hpp"

namespace recess::app {
namespace {

using hoops::Shape;

struct Dye {
    std::string_view name;
    std::uint32_t colour = 0;
};

/// The first `bright_dyes` suit a jersey, and the last `dark_dyes` a ground.
constexpr auto dyes = std::to_array<Dye>({{"red", 0xD8343C},
                                          {"orange", 0xFF7A1A},
                                          {"gold", 0xFFC933},
                                          {"lime", 0x9BD93C},
                                          {"green", 0x1E9E5A},
                                          {"teal", 0x14B8A6},
                                          {"sky", 0x35C4E8},
                                          {"blue", 0x2D5FE0},
                                          {"violet", 0x7B4BD6},
                                          {"pink", 0xFF4F9A},
                                          {"white", 0xFFF8EC},
                                          {"maroon", 0x5E1220},
                                          {"forest", 0x0E4B33},
                                          {"navy", 0x16296B},
                                          {"black", 0x23263A}});
constexpr std::string_view unnamed_club = "Rookies";
constexpr int bright_dyes = 10;
constexpr int dark_dyes = 4;
constexpr std::uint32_t white_dye = dyes[bright_dyes].colour;

hoops::Crest badge_in(const hoops::Jersey& jersey, Shape ground, Shape emblem) {
    return {.layers = {{ground, jersey.cloth}, {ground, jersey.second, 85}, {emblem, jersey.trim, 58}}};
}

/// A crest in the jersey's colours keeps to them, unless two of its own would then run together.
void redye(hoops::Crest& crest, std::uint32_t from, std::uint32_t to) {
    if (std::ranges::count(crest.layers, to, &hoops::CrestLayer::colour) > 0) return;
    for (hoops::CrestLayer& layer : crest.layers) {
        if (layer.colour == from) layer.colour = to;
    }
}

void surprise(hoops::Club& club, Random& random) {
    constexpr auto first_emblem = static_cast<int>(Shape::star);
    club.jersey.cloth = dyes.at(random.below(bright_dyes)).colour;
    club.jersey.second = dyes.at(dyes.size() - 1 - random.below(dark_dyes)).colour;
    club.jersey.trim = white_dye;
    club.jersey.pattern = static_cast<hoops::JerseyPattern>(random.below(hoops::jersey_pattern_names.size()));
    const auto ground = static_cast<Shape>(random.below(static_cast<int>(Shape::ring)));
    club.crest = badge_in(
        club.jersey, ground,
        static_cast<Shape>(first_emblem +
                           random.below(static_cast<int>(hoops::shape_names.size()) - first_emblem)));
}

std::string_view without_margins(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

/// A chooser of an enumeration, by the names that files give it.
template <class Enum>
void choose_named(ui::Menu& menu, const ui::Rect& row, std::string_view label,
                  std::span<const std::string_view> names, Enum& value) {
    std::vector<std::string> captions(names.begin(), names.end());
    for (std::string& caption : captions) caption[0] = static_cast<char>(caption[0] - 'a' + 'A');
    auto chosen = static_cast<int>(value);
    menu.chooser(row, label, std::vector<std::string_view>(captions.begin(), captions.end()), chosen);
    value = static_cast<Enum>(chosen);
}

void slide_whole(ui::Menu& menu, const ui::Rect& row, std::string_view label, int& value, float least,
                 float most) {
    float share = ramp(least, most, static_cast<float>(value));
    if (menu.slider(row, label, share))
        value = static_cast<int>(std::lround(mix(least, most, std::round(share * 40) / 40)));
}

bool same_club(const hoops::Club& club, const hoops::Club& other) {
    return schema::of<hoops::Club>().root().equal(&club, &other);
}

}  // namespace

hoops::Club blank_club() {
    constexpr hoops::Jersey jersey{0x14B8A6, 0x16296B, white_dye, hoops::JerseyPattern::sash};
    return {.name = unnamed_club, .jersey = jersey, .crest = badge_in(jersey, Shape::shield, Shape::bolt)};
}

MakerPanel::MakerPanel(Client& client, Brief brief, Tab tab)
    : LeaguePanel(client, "YOUR TEAM"),
      brief_(std::move(brief)),
      club_(brief_.club),
      town_(club_.town.view()),
      name_(club_.name.view() == unnamed_club ? "" : club_.name.view()),
      tab_(static_cast<int>(tab)),
      layer_(static_cast<int>(club_.crest.layers.size()) - 1),
      random_{fresh_seed()} {}

Exhibit MakerPanel::exhibit() const {
    return {club_, office_.stock().at(brief_.team)};
}

bool MakerPanel::take_file(const std::filesystem::path& file) {
    tab_ = static_cast<int>(Tab::crest);
    menu_.focus(0);
    refusal_.clear();
    try {
        hoops::import_logo(file, club_.crest);
    } catch (const Error& error) {
        // The folder says nothing that the player does not know, and a note has no room for it.
        refusal_ = error.what();
        if (refusal_.starts_with(file.string()))
            refusal_.replace(0, file.string().size(), file.filename().string());
    }
    return true;
}

void MakerPanel::back() {
    if (same_club(club_, brief_.club)) return client_.screens.close(*this);
    ask({.title = "Keep this team?",
         .detail = brief_.founding ? "Keeping it starts its first season." : "You have changed how it looks.",
         .yes = "Keep",
         .on_yes = [this] { finish(); },
         .otherwise = "Discard",
         .on_otherwise = [this] { client_.screens.close(*this); }});
}

void MakerPanel::finish() {
    client_.screens.close(*this);
    brief_.on_done(club_, brief_.team);
}

void MakerPanel::lay_out(ui::Rect body, float /*delta_s*/) {
    constexpr std::array<std::string_view, 3> tabs{"Name", "Jersey", "Crest"};
    if (menu_.tabs(ui::cut_top(body), tabs, tab_)) menu_.focus(0);
    const auto foot = ui::columns<2>(ui::cut_bottom(body, 52));
    {
        ui::Form form(menu_, body);
        switch (static_cast<Tab>(tab_)) {
            case Tab::name: lay_out_name(form); break;
            case Tab::jersey: lay_out_jersey(form); break;
            case Tab::crest: lay_out_crest(form); break;
        }
    }
    if (menu_.button(foot[0], {.label = "Surprise me", .icon = ui::Icon::die})) surprise(club_, random_);
    if (menu_.button(foot[1], {.label = brief_.founding ? "Start the season" : "Done",
                               .icon = ui::Icon::tick,
                               .primary = true}))
        finish();
}

void MakerPanel::lay_out_name(ui::Form& form) {
    form.heading("Where from");
    if (menu_.text_field(form.row(), "Type a town", town_, club_.town.capacity()))
        club_.town = without_margins(town_);
    form.heading("Name");
    if (menu_.text_field(form.row(), "Type a name", name_, club_.name.capacity()))
        club_.name = without_margins(name_).empty() ? unnamed_club : without_margins(name_);
    if (!brief_.founding) return;
    std::vector<std::string_view> ways;
    for (const league::Team& team : office_.stock()) ways.push_back(team.way.view());
    form.heading("How you play");
    menu_.chooser(form.row(), "Style", ways, brief_.team);
    form.note(
        fmt::format("You take the place of the {}, with their style, their court and two of their players.",
                    full_name(office_.stock().at(brief_.team).club)));
}

void MakerPanel::lay_out_jersey(ui::Form& form) {
    hoops::Jersey& jersey = club_.jersey;
    choose_named(menu_, form.row(), "Pattern", hoops::jersey_pattern_names, jersey.pattern);
    for (const auto& [part, colour] :
         {std::pair{"Cloth", &jersey.cloth}, std::pair{"Pattern", &jersey.second},
          std::pair{"Lettering", &jersey.trim}}) {
        form.heading(part);
        const std::uint32_t before = *colour;
        swatches(form.row(52), part, *colour);
        redye(club_.crest, before, *colour);
    }
}

void MakerPanel::lay_out_crest(ui::Form& form) {
    hoops::Crest& crest = club_.crest;
    if (!refusal_.empty()) form.note(refusal_, ui::rgb(0xFF9A9D));
    if (!crest.picture.empty()) return picture_rows(form);
    if (crest.layers.empty()) crest.layers.push_back({});
    layer_ = std::clamp(layer_, 0, static_cast<int>(crest.layers.size()) - 1);
    layer_tiles(form.row(76));
    layer_rows(form, crest.layers[layer_]);
}

/// Each layer and the empty places after them, then a bin and the way to a picture.
void MakerPanel::layer_tiles(const ui::Rect& row) {
    constexpr std::size_t tiles = hoops::max_crest_layers + 2;
    ui::Canvas& canvas = client_.canvas;
    auto& layers = club_.crest.layers;
    for (int place = 0; place < hoops::max_crest_layers; ++place) {
        const ui::Rect rect = ui::column(row, place, tiles);
        const bool used = place < std::ssize(layers);
        if (menu_.tile(rect, fmt::format("Layer {}", place + 1), used ? ui::theme::slate : ui::theme::ink)) {
            if (!used) layers.push_back({Shape::star, dyes[2].colour, 38});
            layer_ = used ? place : static_cast<int>(layers.size()) - 1;
        }
        if (place == layer_) canvas.frame(rect, 24, 3, ui::theme::gold);
        if (!used) canvas.icon(ui::Icon::plus, rect.centre(), 20, ui::theme::muted);
        if (used)
            draw_crest(client_, {.layers = {{layers[place].shape, layers[place].colour}}}, rect.centre(), 50);
    }
    const auto tool = [&](std::size_t place, std::string_view label, ui::Icon icon) {
        const ui::Rect rect = ui::column(row, place, tiles);
        const bool pressed = menu_.tile(rect, label);
        canvas.icon(icon, rect.at(0.5F, 0.38F), 24, ui::theme::gold);
        canvas.text(label, rect.at(0.5F, 0.76F), league_small(ui::Align::centre, ui::theme::paper));
        return pressed;
    };
    if (tool(tiles - 2, "Remove", ui::Icon::bin) && layers.size() > 1) {
        layers.erase(&layers[layer_]);
        layer_ = std::max(layer_ - 1, 0);
    }
    if (tool(tiles - 1, "Picture", ui::Icon::folder)) pick_picture();
}

void MakerPanel::layer_rows(ui::Form& form, hoops::CrestLayer& layer) {
    constexpr float height = 42;
    choose_named(menu_, form.row(height), "Shape", hoops::shape_names, layer.shape);
    swatches(form.row(height), "Layer", layer.colour);
    slide_whole(menu_, form.row(height), "Size", layer.size, 10, 110);
    slide_whole(menu_, form.row(height), "Across", layer.x, -80, 80);
    slide_whole(menu_, form.row(height), "Down", layer.y, -80, 80);
    slide_whole(menu_, form.row(height), "Turn", layer.turn_deg, -150, 150);
}

void MakerPanel::picture_rows(ui::Form& form) {
    draw_crest(client_, club_.crest, form.row(130).centre(), 120);
    if (menu_.button(form.row(), {.label = "Another picture", .icon = ui::Icon::folder})) pick_picture();
    if (menu_.button(form.row(), {.label = "Back to shapes", .icon = ui::Icon::undo}))
        club_.crest.picture.clear();
    form.note("The picture is copied into your profile and your replays, so the file can be moved.");
}

void MakerPanel::pick_picture() {
    static constexpr std::array<std::string_view, 3> endings{".png", ".jpg", ".jpeg"};
    client_.screens.push(std::make_unique<FilePicker>(
        client_,
        FileRequest{
            .title = "A CREST",
            .note = fmt::format(
                "A PNG or JPEG of up to {} MB and {} pixels each way. You can also drop one on the window.",
                hoops::most_logo_megabytes, hoops::longest_logo_side),
            .endings = endings,
            .on_pick = [this](const std::filesystem::path& file) { take_file(file); }}));
}

void MakerPanel::swatches(const ui::Rect& row, std::string_view part, std::uint32_t& colour) {
    for (std::size_t i = 0; i < dyes.size(); ++i) {
        const ui::Rect rect = ui::column(row, i, dyes.size());
        if (menu_.tile(rect, fmt::format("{} {}", part, dyes[i].name), ui::rgb(dyes[i].colour)))
            colour = dyes[i].colour;
        client_.canvas.frame(rect, rect.height / 3, 1, ui::faded(ui::theme::paper, 0.25F));
        if (colour != dyes[i].colour) continue;
        client_.canvas.disc(rect.centre(), 11, ui::theme::ink);
        client_.canvas.icon(ui::Icon::tick, rect.centre(), 13, ui::theme::paper);
    }
}

}  // namespace recess::app
