#pragma once

#include <array>
#include <string>
#include <vector>

namespace music {

constexpr int rate = 44'100;

using Frame = std::array<double, 2>;
using Sound = std::vector<Frame>;

struct Note {
    std::string instrument;
    int key;      ///< Numbered as in MIDI: middle C is 60.
    double start; ///< In seconds, like `held`.
    double held;
    double level;
    double pan; ///< From 0, the left, to 1.
};

/// Adds the note to the sound, which grows to hold it. Throws if there is no such instrument.
void play(Sound& sound, const Note& note);

/// Puts the sound in a hall, and lengthens it until the echo has died.
void reverberate(Sound& sound, double secondsToSilence);

/// Rises smoothly from 0 to 1, as `x` does.
double ease(double x);

} // namespace music
