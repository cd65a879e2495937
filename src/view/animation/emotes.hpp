#pragma once

#include <array>
#include <cstdint>

#include "view/animation/poser.hpp"

namespace recess::view {

/// A show of feeling. Each loops for as long as it is wanted, standing or on the move.
enum class Emote : std::uint8_t {
    none,
    wave,
    clap,
    jump_for_joy,
    number_one,
    flex,
    disco,
    fist_pump,
    aeroplane,
    slump,
    hands_on_hips,
    hands_on_head
};

inline constexpr std::array celebrations{Emote::disco, Emote::aeroplane, Emote::jump_for_joy,
                                         Emote::flex,  Emote::fist_pump, Emote::number_one};
inline constexpr std::array dejections{Emote::slump, Emote::hands_on_head, Emote::hands_on_hips};

void emote(Emote which, Poser& poser);

}  // namespace recess::view
