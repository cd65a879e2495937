#pragma once

#include <array>
#include <optional>

#include "core/looks.hpp"
#include "core/roster.hpp"
#include "view/animation/emotes.hpp"

namespace recess::view {

/// The celebration that was chosen in the locker.
constexpr Emote signature_move(int look) {
    constexpr std::array<Emote, looks::celebrations.size()> moves{Emote::fist_pump, Emote::number_one,
                                                                  Emote::flex,      Emote::jump_for_joy,
                                                                  Emote::aeroplane, Emote::disco};
    return moves[looks::choice(look, looks::Part::celebration)];
}

/// Nothing for a stock bot, which does them all by turns.
constexpr std::optional<Emote> signature_move(const Seat& seat) {
    if (seat.bot && seat.look < looks::stock_count) return std::nullopt;
    return signature_move(seat.look);
}

}  // namespace recess::view
