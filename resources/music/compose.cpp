// Composes the two built-in loops. `compose still-life|glider FILE` writes raw 16-bit little-endian
// stereo at 32 kHz. Time is a circle: whatever rings past the end, notes and reverberation alike,
// sounds at the start, so the seam is a moment like any other.

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <fstream>
#include <iostream>
#include <numbers>
#include <random>
#include <sstream>
#include <tuple>
#include <vector>

namespace {

constexpr int rate = 32'000;
constexpr double pi = std::numbers::pi;

using Frame = std::array<double, 2>;
using Loop = std::vector<Frame>;

struct Partial {
    double ratio;
    double level;
    double decay; ///< Seconds to fall to 1/e, at middle C.
};

struct Instrument {
    double attack;
    double release;
    std::vector<Partial> partials;
};

// Partials a little apart beat slowly, as the strings of one piano key do.
// clang-format off
const Instrument feltPiano{0.007, 0.9, {
    {1, 0.55, 2.4}, {1.0011, 0.25, 3}, {1, 0.3, 0.25}, {2.001, 0.3, 1.5}, {2.003, 0.1, 1.8},
    {3.004, 0.13, 0.9}, {4.009, 0.06, 0.6}, {5.017, 0.028, 0.4}, {6.03, 0.012, 0.25}}};
const Instrument harp{0.004, 1.2, {
    {1, 1, 1.1}, {2, 0.36, 0.6}, {3, 0.16, 0.33}, {4, 0.07, 0.2}, {5, 0.03, 0.12}}};
const Instrument celesta{0.004, 1.6, {
    {1, 0.8, 2.3}, {1.0015, 0.18, 2.6}, {2, 0.12, 1.1}, {3, 0.04, 0.5}, {4, 0.07, 0.22}}};
const Instrument pad{1.8, 2.2, {
    {1, 0.6, 99}, {0.9977, 0.2, 99}, {1.0026, 0.2, 99}, {1.998, 0.14, 99}, {2.003, 0.14, 99},
    {2.997, 0.05, 99}, {3.005, 0.05, 99}, {4.002, 0.02, 99}}};
const Instrument bass{0.04, 0.7, {{1, 1, 1.6}, {2, 0.35, 1.2}, {3, 0.08, 0.8}}};
// clang-format on

struct Bar {
    const char* chord;  ///< The bass note, then four for the pad and the arpeggio.
    const char* melody; ///< A word each half beat: a note, or "-" to let the last one ring.
};

struct Piece {
    double beatsPerMinute;
    const Instrument& accompanist;
    const Instrument& soloist;
    /// Which note of the chord each half beat plays, in odd and even bars.
    std::array<std::string, 2> arpeggios;
    std::vector<Bar> bars;
};

// clang-format off
const Piece stillLife{54, feltPiano, feltPiano, {"1234-3--", "12-43-2-"}, {
    {"D2 D3 A3 E4 F#4",  "- - - - - - - -"},
    {"G2 D3 A3 B3 F#4",  "- - - - - - A4 B4"},
    {"D2 D3 A3 E4 F#4",  "F#5 - - - E5 - D5 -"},
    {"G2 D3 A3 B3 F#4",  "B4 - - - - - A4 B4"},
    {"B2 F#3 A3 D4 F#4", "D5 - - E5 F#5 - A5 -"},
    {"F#2 F#3 A3 C#4 E4", "E5 - - - C#5 - A4 -"},
    {"G2 G3 B3 D4 F#4",  "B4 - - - D5 - F#5 -"},
    {"A2 E3 A3 D4 E4",   "E5 - - - - - - -"},
    {"G2 G3 B3 D4 A4",   "- - D5 E5 B5 - A5 -"},
    {"F#2 F#3 A3 D4 E4", "F#5 - - - - - E5 D5"},
    {"E2 E3 B3 D4 G4",   "G5 - - F#5 E5 - B4 -"},
    {"B2 F#3 A3 D4 F#4", "D5 - - - - - - -"},
    {"G2 G3 B3 D4 F#4",  "- - B4 D5 F#5 - E5 -"},
    {"F#2 F#3 A3 D4 E4", "D5 - - - A4 - - -"},
    {"E2 E3 G3 B3 D4",   "B4 - - D5 E5 - F#5 -"},
    {"A2 E3 A3 B3 E4",   "E5 - - - - - D5 -"},
    {"D2 D3 A3 D4 F#4",  "D5 - - - - - - -"},
    {"G2 D3 G3 B3 E4",   "- - - - - - - -"}}};

const Piece glider{72, harp, celesta, {"123432", "1324-3"}, {
    {"F2 F3 C4 G4 A4",   "- - - - - -"},    {"F2 F3 Bb3 D4 A4",  "- - - - - -"},
    {"F2 F3 C4 G4 A4",   "- - - - - -"},    {"F2 F3 Bb3 D4 G4",  "- - - - C5 -"},
    {"F2 F3 C4 F4 A4",   "A5 - - - G5 -"},  {"A2 E3 C4 E4 G4",   "E5 - - - C5 -"},
    {"Bb2 F3 Bb3 D4 A4", "D5 - - F5 A5 -"}, {"C3 G3 C4 D4 G4",   "G5 - - - - -"},
    {"D3 F3 A3 D4 A4",   "F5 - - G5 A5 -"}, {"A2 E3 A3 C4 G4",   "C6 - - - E5 -"},
    {"Bb2 F3 Bb3 D4 F4", "D5 - F5 - D5 -"}, {"C3 G3 C4 E4 G4",   "C5 - - - - -"},
    {"Bb2 F3 C4 D4 A4",  "- - F5 - A5 -"},  {"C3 G3 C4 E4 G4",   "C6 - - - G5 -"},
    {"A2 A3 C4 E4 G4",   "A5 - - G5 E5 -"}, {"D3 A3 C4 F4 A4",   "F5 - - - - -"},
    {"G2 G3 Bb3 D4 F4",  "- - D5 - Bb5 -"}, {"A2 F3 C4 F4 G4",   "A5 - - - F5 -"},
    {"Bb2 F3 Bb3 D4 A4", "D6 - - C6 A5 -"}, {"C3 G3 C4 F4 G4",   "G5 - - - - -"},
    {"F2 F3 C4 F4 A4",   "A5 - - - G5 -"},  {"A2 E3 C4 E4 G4",   "E5 - - - C5 -"},
    {"Bb2 F3 Bb3 D4 A4", "D5 - - F5 A5 -"}, {"A2 F3 C4 F4 G4",   "C6 - - - A5 -"},
    {"G2 G3 Bb3 D4 F4",  "G5 - - F5 D5 -"}, {"C3 G3 Bb3 D4 G4",  "F5 - - - G5 -"},
    {"F2 F3 C4 G4 A4",   "F5 - - - - -"},   {"F2 F3 Bb3 D4 G4",  "- - - - - -"}}};
// clang-format on

std::vector<std::string> words(const char* text) {
    std::istringstream stream(text);
    std::vector<std::string> all;
    for (std::string word; stream >> word;)
        all.push_back(word);
    return all;
}

double hertz(const std::string& note) {
    const int semitone = static_cast<int>(std::string_view("C D EF G A B").find(note[0])) +
                         (note[1] == '#') - (note[1] == 'b');
    return 440 * std::exp2((semitone - 9) / 12.0 + (note.back() - '4'));
}

double ease(double x) {
    return x >= 1 ? 1 : (1 - std::cos(pi * std::max(x, 0.0))) / 2;
}

/// `pan` runs from 0, the left, to 1.
void play(Loop& loop, const Instrument& instrument, const std::string& note, double start,
          double held, double level, double pan) {
    // A partial is a point that spirals inward; its height is the sound. High notes die sooner.
    const double pitch = hertz(note);
    std::vector<std::complex<double>> points;
    std::vector<std::complex<double>> turns;
    for (const Partial& partial : instrument.partials) {
        const double decay = partial.decay * std::sqrt(hertz("C4") / pitch);
        points.emplace_back(partial.level * level);
        turns.push_back(std::exp(std::complex(-1 / decay, 2 * pi * pitch * partial.ratio) /
                                 static_cast<double>(rate)));
    }
    const Frame sides{std::cos(pan * pi / 2), std::sin(pan * pi / 2)};
    const auto first = static_cast<std::size_t>(start * rate + static_cast<double>(loop.size()));
    for (int i = 0; i < (held + instrument.release) * rate; ++i) {
        const double time = static_cast<double>(i) / rate;
        double sound = 0;
        for (std::size_t p = 0; p < points.size(); ++p)
            sound += (points[p] *= turns[p]).imag();
        sound *= ease(time / instrument.attack) * (1 - ease((time - held) / instrument.release));
        for (const int side : {0, 1})
            loop[(first + i) % loop.size()][side] += sound * sides[side];
    }
}

Loop perform(const Piece& piece) {
    const double step = 30 / piece.beatsPerMinute;
    const std::size_t steps = piece.arpeggios[0].size();
    const double barLength = step * static_cast<double>(steps);
    Loop loop(std::lround(barLength * static_cast<double>(piece.bars.size()) * rate));

    // No two notes are struck quite alike, or quite on time.
    std::mt19937 random(1970);
    const auto waver = [&](double by) {
        return by * (static_cast<double>(random() % 201) / 100 - 1);
    };
    for (std::size_t b = 0; b < piece.bars.size(); ++b) {
        const double start = 0.25 + barLength * static_cast<double>(b);
        const auto chord = words(piece.bars[b].chord);
        const auto melody = words(piece.bars[b].melody);
        play(loop, bass, chord[0], start, barLength - 0.4, 0.2, 0.5);
        for (int voice = 2; voice <= 4; ++voice)
            play(loop, pad, chord[voice], start - 0.6, barLength - 0.5, 0.06, 0.35 * voice - 0.55);
        for (std::size_t s = 0; s < steps; ++s) {
            const double offset = step * static_cast<double>(s);
            if (const int voice = piece.arpeggios[b % 2][s] - '0'; voice > 0)
                play(loop, piece.accompanist, chord[voice], start + offset + waver(0.012),
                     barLength - offset, (s % 2 ? 0.14 : 0.17) + waver(0.02), 0.15 + 0.11 * voice);
            if (melody.at(s) == "-")
                continue;
            double held = step;
            for (std::size_t next = s + 1; next < steps && melody[next] == "-"; ++next)
                held += step;
            play(loop, piece.soloist, melody[s], start + offset + 0.015 + waver(0.012), held,
                 (s % 2 ? 0.22 : 0.27) + waver(0.025), 0.58);
        }
    }
    return loop;
}

/// A hall: eight damped delay lines that feed one another through a Hadamard matrix.
Loop reverberate(const Loop& dry) {
    constexpr std::array lengths{1123, 1381, 1663, 1949, 2273, 2617, 3001, 3433};
    constexpr double secondsToSilence = 3.6;
    std::array<std::vector<double>, 8> lines;
    std::array<double, 8> gains{};
    std::array<double, 8> damped{};
    for (int i = 0; i < 8; ++i) {
        lines[i].resize(lengths[i]);
        gains[i] = std::pow(0.001, lengths[i] / (secondsToSilence * rate)) / std::sqrt(8.0);
    }
    Loop wet(dry.size());
    Frame rumble{};
    // The first time round only fills the hall.
    for (std::size_t t = 0; t < 2 * dry.size(); ++t) {
        const Frame& in = dry[t % dry.size()];
        Frame& out = wet[t % dry.size()] = in;
        std::array<double, 8> mixed{};
        for (int i = 0; i < 8; ++i) {
            damped[i] += 0.55 * (lines[i][t % lengths[i]] - damped[i]);
            mixed[i] = damped[i] * gains[i];
            out[i / 4] += (i % 2 ? -0.13 : 0.13) * damped[i];
        }
        for (int bit = 1; bit < 8; bit *= 2)
            for (int i = 0; i < 8; ++i)
                if (!(i & bit))
                    std::tie(mixed[i], mixed[i | bit]) =
                        std::pair(mixed[i] + mixed[i | bit], mixed[i] - mixed[i | bit]);
        for (const int side : {0, 1}) // The bass stays out, or it would boom.
            rumble[side] += 0.04 * (in[side] - rumble[side]);
        for (int i = 0; i < 8; ++i)
            lines[i][t % lengths[i]] = mixed[i] + in[i % 2] - rumble[i % 2];
    }
    return wet;
}

void writeSamples(const Loop& loop, std::ostream& out) {
    double energy = 0;
    for (const Frame& frame : loop)
        energy += (frame[0] * frame[0] + frame[1] * frame[1]) / 2;
    const double gain = 0.1 / std::sqrt(energy / static_cast<double>(loop.size())); // -20 dBFS
    for (const Frame& frame : loop) {
        for (const double sound : frame) {
            const long sample = std::lround(std::clamp(sound * gain, -1.0, 1.0) * 32'767);
            out.put(static_cast<char>(sample)).put(static_cast<char>(sample >> 8));
        }
    }
}

} // namespace

int main(int argc, char** argv) {
    const std::string name = argc == 3 ? argv[1] : "";
    if (name != "still-life" && name != "glider") {
        std::cerr << "usage: compose still-life|glider FILE\n";
        return 2;
    }
    std::ofstream out(argv[2], std::ios::binary);
    writeSamples(reverberate(perform(name == "glider" ? glider : stillLife)), out);
    return out.flush() ? 0 : 1;
}
