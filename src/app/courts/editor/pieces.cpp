#include "app/courts/editor/pieces.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <cmath>

#include "games/hoops/rules/hazards.hpp"
#include "games/hoops/rules/marks.hpp"
#include "games/hoops/view/arena/props.hpp"

namespace recess::app {
namespace {

using PieceKind = Piece::Kind;

constexpr float spawn_radius_m = 0.5F;
constexpr float props_past_cage_m = 8;

struct KindInfo {
    std::string_view list;  ///< In the court's file.
    std::string_view title;
};

constexpr std::array<KindInfo, 8> piece_kinds{{{"hoops", "Hoop"},
                                               {"trampolines", "Trampoline"},
                                               {"trapdoors", "Trapdoor"},
                                               {"cannons", "Cannon"},
                                               {"props", "Prop"},
                                               {"spawns", "toss"},
                                               {"spawns", "attack"},
                                               {"spawns", "defence"}}};

const KindInfo& kind_info(Piece piece) {
    return piece_kinds.at(static_cast<std::size_t>(piece.kind));
}

/// Calls `visit` with the list that pieces of a kind are in.
template <class SomeCourt, class Visit>
auto with_list(SomeCourt& court, PieceKind kind, Visit visit) {
    switch (kind) {
        case PieceKind::hoop: return visit(court.hoops);
        case PieceKind::trampoline: return visit(court.trampolines);
        case PieceKind::trapdoor: return visit(court.trapdoors);
        case PieceKind::cannon: return visit(court.cannons);
        case PieceKind::prop: return visit(court.props);
        default: return visit(court.spawns);
    }
}

Vec2& spawn_mark(hoops::Spawn& spawn, PieceKind kind) {
    if (kind == PieceKind::toss) return spawn.toss;
    return kind == PieceKind::attack ? spawn.attack : spawn.defence;
}

/// From a mark as the file has it to where the first team stands, and back. At one hoop, defenders face the
/// other way.
Vec2 turned_mark(const hoops::Court& court, PieceKind kind, Vec2 mark) {
    return kind == PieceKind::defence && hoops::has_one_hoop(court) ? Vec2(0) - mark : mark;
}

Vec2 to_centimetres(Vec2 spot) {
    return {rounded(spot.x, 100), rounded(spot.y, 100)};
}

Vec2 half_cage(const hoops::Court& court) {
    return Vec2{court.cage.width, court.cage.length} / 2.0F;
}

void move_spawn(hoops::Court& court, Piece piece, Vec2 spot) {
    while (court.spawns.size() <= piece.index) {
        const hoops::Spawn usual = hoops::spawn_of(court, court.spawns.size());
        court.spawns.push_back(
            {to_centimetres(usual.toss), to_centimetres(usual.attack), to_centimetres(usual.defence)});
    }
    spawn_mark(court.spawns[piece.index], piece.kind) = turned_mark(court, piece.kind, spot);
}

/// The usual sizes, or as much less as keeps the arc clear of the side lines and the centre circle.
void fit_lines(hoops::Court& court) {
    hoops::Lines& lines = court.lines;
    const float arc_room = lines.length / 2 - court.basket.ring_from_end - lines.circle_radius;
    lines.three_point_radius = rounded(std::clamp(arc_room, 4.0F, 6.75F), 100);
    lines.three_point_corner =
        rounded(std::min({lines.width / 2 - 0.9F, lines.three_point_radius, 6.6F}), 100);
    lines.key_length = rounded(lines.three_point_radius - 0.95F, 100);
    lines.key_width = rounded(std::min(2 * lines.three_point_corner - 3.5F, 4.9F), 100);
}

}  // namespace

float rounded(float value, float steps_per_unit) {
    // Adding nothing turns −0 into 0.
    return std::round(value * steps_per_unit) / steps_per_unit + 0.0F;
}

std::vector<Piece> pieces_of(const hoops::Court& court) {
    std::vector<Piece> pieces;
    for (std::size_t number = 0; number < piece_kinds.size(); ++number) {
        const Piece first{static_cast<PieceKind>(number)};
        const std::size_t count = with_list(court, first.kind, [&](const auto& list) {
            return first.is_spawn() ? list.capacity() : list.size();
        });
        for (std::size_t index = 0; index < count; ++index) pieces.push_back({first.kind, index});
    }
    return pieces;
}

std::optional<Piece> piece_at_key(const hoops::Court& court, std::string_view key) {
    for (const Piece piece : pieces_of(court)) {
        const KindInfo& kind = kind_info(piece);
        if (key.starts_with(
                fmt::format("{}[{}].{}", kind.list, piece.index, piece.is_spawn() ? kind.title : "")))
            return piece;
    }
    return std::nullopt;
}

std::string title_of(const hoops::Court& court, Piece piece) {
    if (piece.is_spawn()) return fmt::format("Player {}: {}", piece.index + 1, kind_info(piece).title);
    if (piece.kind != PieceKind::prop) return fmt::format("{} {}", kind_info(piece).title, piece.index + 1);
    const std::string_view name = court.props[piece.index].file.view();
    const hoops::StockProp* stock = hoops::find_stock_prop(name);
    return std::string(stock != nullptr ? stock->title : name);
}

PieceShape shape_of(const hoops::Court& court, Piece piece) {
    const std::size_t i = piece.index;
    switch (piece.kind) {
        case PieceKind::hoop: {
            const hoops::Hoop hoop = hoops::hoop_of(court, static_cast<int>(i));
            const Vec3 middle = mix(hoop.ring, hoop.pole_top, 0.5F);
            return {{middle.x, middle.z}, 1.2F, hoop.board.y};
        }
        case PieceKind::trampoline:
            return {court.trampolines[i].position, court.trampolines[i].radius + 0.2F};
        case PieceKind::trapdoor: return {court.trapdoors[i].position, court.trapdoors[i].size / 2};
        case PieceKind::cannon:
            return {court.cannons[i].position, hoops::cannon_radius + 0.2F, hoops::cannon_height};
        case PieceKind::prop: {
            const hoops::PlacedProp& prop = court.props[i];
            const hoops::StockProp* stock = hoops::find_stock_prop(prop.file.view());
            const Vec2 size = stock != nullptr ? Vec2{stock->radius, stock->height} * prop.scale : Vec2(1);
            return {{prop.position.x, prop.position.z}, size.x, prop.position.y + 0.75F * size.y};
        }
        default: {
            hoops::Spawn spawn = hoops::spawn_of(court, i);
            return {turned_mark(court, piece.kind, spawn_mark(spawn, piece.kind)), spawn_radius_m,
                    piece.kind == PieceKind::toss ? 1.6F : 0};
        }
    }
}

void move_piece(hoops::Court& court, Piece piece, Vec2 spot) {
    const std::size_t i = piece.index;
    float margin = shape_of(court, piece).radius + 0.05F;
    if (piece.kind == PieceKind::prop) margin = -props_past_cage_m;
    if (piece.kind == PieceKind::hoop) margin = court.hoops[i].travel + court.basket.board_width / 2 + 0.05F;
    const Vec2 reach = glm::max(half_cage(court) - margin, 0.0F);
    spot = to_centimetres(glm::clamp(spot, -reach, reach));
    switch (piece.kind) {
        case PieceKind::hoop: court.hoops[i].shift = std::clamp(spot.x, -20.0F, 20.0F); break;
        case PieceKind::trampoline: court.trampolines[i].position = spot; break;
        case PieceKind::trapdoor: court.trapdoors[i].position = spot; break;
        case PieceKind::cannon: court.cannons[i].position = spot; break;
        case PieceKind::prop: court.props[i].position = {spot.x, court.props[i].position.y, spot.y}; break;
        default: move_spawn(court, piece, spot);
    }
}

std::optional<Piece> add_piece(hoops::Court& court, PieceKind kind, std::string_view prop) {
    return with_list(court, kind, [&](auto& list) -> std::optional<Piece> {
        if (!list.push_back({})) return std::nullopt;
        if (kind == PieceKind::prop) court.props.back().file = prop;
        return Piece{kind, list.size() - 1};
    });
}

std::optional<Piece> copy_piece(hoops::Court& court, Piece piece) {
    return with_list(court, piece.kind, [&](auto& list) -> std::optional<Piece> {
        if (piece.is_spawn() || !list.push_back(list[piece.index])) return std::nullopt;
        return Piece{piece.kind, list.size() - 1};
    });
}

void remove_piece(hoops::Court& court, Piece piece) {
    if (!piece.is_spawn())
        return with_list(court, piece.kind, [&](auto& list) { list.erase(&list[piece.index]); });
    hoops::Court plain = court;
    plain.spawns.clear();
    if (piece.index < court.spawns.size()) move_piece(court, piece, shape_of(plain, piece).foot);
}

void find_room_for(hoops::Court& court, Piece piece, Vec2 near) {
    constexpr int tries = 400;
    constexpr float golden_angle = 2.4F;
    constexpr float elbow_room_m = 0.3F;
    // Each spawn stands for the other team's too.
    std::vector<PieceShape> others;
    for (const Piece other : pieces_of(court)) {
        if (other == piece) continue;
        const PieceShape shape = others.emplace_back(shape_of(court, other));
        if (other.is_spawn()) others.push_back({-shape.foot, shape.radius});
    }
    for (int step = 0; step < tries; ++step) {
        const Vec3 out =
            heading(golden_angle * static_cast<float>(step)) * (0.7F * std::sqrt(static_cast<float>(step)));
        move_piece(court, piece, {rounded(near.x + out.x, 4), rounded(near.y + out.z, 4)});
        const PieceShape shape = shape_of(court, piece);
        const auto touches = [&](const PieceShape& other) {
            return length(other.foot - shape.foot) < other.radius + shape.radius + elbow_room_m;
        };
        if (std::ranges::none_of(others, touches)) return;
    }
}

void resize_court(hoops::Court& court, float length, float width) {
    constexpr Vec2 largest_cage{50, 70};
    const hoops::Court before = court;
    const Vec2 size{width, length};
    const Vec2 old_size{court.lines.width, court.lines.length};
    const Vec2 cage =
        to_centimetres(glm::clamp(2.0F * half_cage(court) + size - old_size, size, largest_cage));
    court.lines.width = width;
    court.lines.length = length;
    court.cage.width = cage.x;
    court.cage.length = cage.y;
    fit_lines(court);
    for (const Piece piece : pieces_of(before)) {
        if (piece.is_spawn() && piece.index >= before.spawns.size()) continue;
        // What is on the court stretches with it, and what is beside it keeps its distance.
        const Vec2 spot = shape_of(before, piece).foot;
        const Vec2 on_court = glm::clamp(spot, -old_size / 2.0F, old_size / 2.0F);
        move_piece(court, piece, on_court * size / old_size + spot - on_court);
    }
}

}  // namespace recess::app
