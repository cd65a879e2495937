#pragma once

// Each is an Instrument.

#include "audio/samples.hpp"

namespace recess::audio::instrument {

Samples kick(float hz, float length_s);
Samples snare(float hz, float length_s);
Samples clap(float hz, float length_s);
Samples hat(float hz, float length_s);
Samples crash(float hz, float length_s);

Samples bass(float hz, float length_s);
/// An electric piano.
Samples keys(float hz, float length_s);
/// Soft and slow, for long chords.
Samples pad(float hz, float length_s);
Samples pluck(float hz, float length_s);
Samples marimba(float hz, float length_s);
Samples brass(float hz, float length_s);
/// A hollow, singing synthesiser.
Samples lead(float hz, float length_s);

}  // namespace recess::audio::instrument
