#pragma once

// Sounds that any game may want: people, officials and places. None peaks above 1.

#include "audio/samples.hpp"

namespace recess::audio::stock {

Samples footstep();
/// A rubber sole skidding.
Samples squeak();
Samples jump();
Samples landing();
Samples whoosh();
/// One person running into another, cartoon-style.
Samples collision();
/// A shout of "Hey!".
Samples hey();
/// A winded "Oof!".
Samples oof();

/// An A, for counting down.
Samples beep();
Samples tick();
Samples whistle();
Samples buzzer();
/// A small bell, for something done right.
Samples chime();
/// Four rising notes.
Samples fanfare();
/// A steady soft note at 240 Hz that loops, to be played at any pitch.
Samples hum();

/// A few dozen onlookers cheering and clapping.
Samples cheer();
/// The same onlookers at a near miss.
Samples groan();
/// Wind in leaves, distant traffic and birds. It loops.
Samples park();

}  // namespace recess::audio::stock
