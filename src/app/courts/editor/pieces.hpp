#pragma once

// The things on a court that can be picked up, whichever of its lists they are in.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/hoops/rules/court.hpp"

namespace recess::app {

struct Piece {
    /// The last three are where one player of a team stands at the toss, in attack and in defence.
    enum class Kind : std::uint8_t { hoop, trampoline, trapdoor, cannon, prop, toss, attack, defence };

    Kind kind = Kind::hoop;
    std::size_t index = 0;

    bool is_spawn() const { return kind >= Kind::toss; }
    bool operator==(const Piece&) const = default;
};

/// The upright cylinder that a piece roughly fills.
struct PieceShape {
    Vec2 foot{};  ///< (x, z).
    float radius = 0;
    float height = 0;
};

/// Never empty.
std::vector<Piece> pieces_of(const hoops::Court& court);
/// The piece that a CourtFault's key is about, if it is about one.
std::optional<Piece> piece_at_key(const hoops::Court& court, std::string_view key);
std::string title_of(const hoops::Court& court, Piece piece);
PieceShape shape_of(const hoops::Court& court, Piece piece);

/// As near to `spot` as it may go: a hoop keeps to its end, and only a prop leaves the cage.
void move_piece(hoops::Court& court, Piece piece, Vec2 spot);
/// Nothing if the court has no room for another. `prop` is the name of one.
std::optional<Piece> add_piece(hoops::Court& court, Piece::Kind kind, std::string_view prop = {});
/// Likewise. The copy is where the first is.
std::optional<Piece> copy_piece(hoops::Court& court, Piece piece);
/// A spawn goes back to its usual mark.
void remove_piece(hoops::Court& court, Piece piece);
/// Moves it to the nearest spot to `near` that no other piece is on.
void find_room_for(hoops::Court& court, Piece piece, Vec2 near);

/// Sets the size of the painted court. Its cage, its lines and all that stands on it follow.
void resize_court(hoops::Court& court, float length, float width);

/// To the nearest of `steps_per_unit` steps, as the decimal that a person would write.
float rounded(float value, float steps_per_unit);

}  // namespace recess::app
