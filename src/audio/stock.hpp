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
/// "Yo!"
Samples yo();
/// The wobbling "Whoa!" of someone going over.
Samples whoa();
/// "Woo-hoo!"
Samples woohoo();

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
/// Their sharp "Ooh!" at something daring.
Samples gasp();
Samples applause();

// Loops, each for a Track.

/// The onlookers talking among themselves.
Stereo chatter();
/// Leaves, distant traffic and birds.
Stereo park();
/// Traffic far below, horns, a siren and the hum of lamps.
Stereo city_night();
/// A steady wind, to be played louder and higher for a gust.
Stereo wind();

}  // namespace recess::audio::stock
