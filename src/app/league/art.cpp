#include "app/league/art.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <memory>
#include <utility>

#include "core/random.hpp"
#include "games/hoops/view/clubs/colours.hpp"
#include "games/hoops/view/clubs/crest.hpp"
#include "games/hoops/view/clubs/trophy.hpp"

namespace recess::app {
namespace {

/// For `Client::kept`.
class LeaguePictures {
public:
    void draw(ui::Canvas& canvas, const ui::Rect& rect, std::string name,
              const std::function<gfx::Image(int side_px)>& paint) {
        constexpr std::size_t most_kept = 256;
        // Any larger, and dragging a slider in the team maker would lag.
        constexpr long longest_side_px = 480;
        const auto side_px = static_cast<int>(
            std::clamp(std::lround(rect.width / canvas.to_units({1, 1}).x), 1L, longest_side_px));
        if (pictures_.size() > most_kept) pictures_.clear();
        ui::Picture& picture = pictures_[{std::move(name), side_px}];
        if (!picture) picture = std::make_shared<const gfx::Image>(paint(side_px));
        canvas.picture(rect, 0, picture);
    }

private:
    std::map<std::pair<std::string, int>, ui::Picture> pictures_;
};

std::string name_for(const hoops::Crest& crest) {
    const std::string_view texels(reinterpret_cast<const char*>(crest.picture.data()),
                                  crest.picture.size() * sizeof crest.picture[0]);
    std::string name = std::to_string(std::hash<std::string_view>{}(texels));
    for (const auto& [shape, colour, size, x, y, turn_deg] : crest.layers)
        name += fmt::format(" {} {} {} {} {} {}", static_cast<int>(shape), colour, size, x, y, turn_deg);
    return name;
}

}  // namespace

void draw_crest(Client& client, const hoops::Crest& crest, Vec2 centre, float size, ui::Canvas* canvas) {
    if (client.drawn() == Drawn::no) return;
    client.kept<LeaguePictures>().draw(canvas != nullptr ? *canvas : client.canvas,
                                       ui::Rect::around(centre, Vec2(size)), name_for(crest),
                                       [&](int side_px) { return hoops::paint_crest(crest, side_px); });
}

void draw_trophy(Client& client, Vec2 centre, float size, ui::Canvas* canvas) {
    if (client.drawn() == Drawn::no) return;
    client.kept<LeaguePictures>().draw(canvas != nullptr ? *canvas : client.canvas,
                                       ui::Rect::around(centre, Vec2(size)), "trophy", hoops::paint_trophy);
}

ui::Paint club_paint(const hoops::Club& club) {
    const ui::Colour colour = hoops::banner_colour(club.jersey);
    return {colour, glm::mix(colour, ui::theme::ink, 0.38F)};
}

void draw_form_mark(ui::Canvas& canvas, const league::Result& result, int team, Vec2 centre, float radius) {
    constexpr std::array letters{"D", "W", "L"};
    constexpr std::array colours{ui::theme::muted, ui::theme::good, ui::theme::bad};
    const std::size_t kind = !result.winner() ? 0 : result.winner() == team ? 1 : 2;
    centre = canvas.snap(centre);
    canvas.disc(centre, radius, colours.at(kind));
    canvas.text(letters.at(kind), centre,
                {.font = ui::Font::heading,
                 .size = std::round(1.3F * radius),
                 .colour = ui::theme::ink,
                 .align = ui::Align::centre});
}

void draw_confetti(ui::Canvas& canvas, const ui::Rect& area, const hoops::Jersey& jersey, float age_s) {
    constexpr std::size_t pieces = 110;
    const std::array colours{ui::theme::gold, ui::theme::paper, ui::rgb(jersey.cloth), ui::theme::cyan};
    Random random;
    for (std::size_t piece = 0; piece < pieces; ++piece) {
        const float across = random.unit();
        const float start = random.unit();
        const float pace = random.between(0.7F, 1.4F);
        const float turn = 20 * start + 3 * pace * age_s;
        const Vec2 at =
            area.at(across, glm::fract(start + 0.15F * pace * age_s)) + Vec2{14 * sine(turn / 2), 0};
        const Vec2 along = ui::clock_hand(turn) * 7.0F;
        const Vec2 side = Vec2{-along.y, along.x} * (0.15F + 0.45F * std::abs(sine(1.7F * turn)));
        canvas.polygon(std::array{at - along - side, at + along - side, at + along + side, at - along + side},
                       colours.at(piece % colours.size()));
    }
}

std::string full_name(const hoops::Club& club) {
    return fmt::format("{}{}{}", club.town.view(), club.town.empty() ? "" : " ", club.name.view());
}

std::string place_name(int place) {
    constexpr std::array endings{"st", "nd", "rd", "th"};
    return fmt::format("{}{}", place + 1, endings.at(std::min(place, 3)));
}

std::string round_name(int round) {
    if (round < league::regular_rounds) return fmt::format("Round {}", round + 1);
    return round == league::semi_final_round ? "Semi-finals" : "The final";
}

std::string finish_of(const league::Season& season, int team) {
    if (season.champion() == team) return "Champions";
    if (season.over() && season.results.back().fixture.side_of(team)) return "Runners-up";
    const int place = season.place_of(team);
    return place < league::play_off_places ? "Semi-finalists" : place_name(place);
}

}  // namespace recess::app
