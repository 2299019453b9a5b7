#include "synthesiser.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <map>
#include <numbers>
#include <random>
#include <tuple>

namespace music {
namespace {

constexpr double pi = std::numbers::pi;

struct Partial {
    double ratio;
    double level;
    double decay = 99; ///< Seconds to fall to 1/e, at middle C.
};

struct Instrument {
    double attack;
    double release;
    double vibrato = 0; ///< The swing in pitch, as a fraction of it.
    double tremolo = 0;
    Partial noise{}; ///< Breath or rattle. Its `ratio` is the middle of its band, in hertz.
    std::vector<Partial> partials{};
};

// Partials a little apart beat slowly, as the strings of one piano key do.
// clang-format off
const std::map<std::string, Instrument> instruments{
    {"piano", {.attack = 0.007, .release = 0.9, .partials = {
        {1, 0.55, 2.4}, {1.0011, 0.25, 3}, {1, 0.3, 0.25}, {2.001, 0.3, 1.5}, {2.003, 0.1, 1.8},
        {3.004, 0.13, 0.9}, {4.009, 0.06, 0.6}, {5.017, 0.028, 0.4}, {6.03, 0.012, 0.25}}}},
    {"harp", {.attack = 0.004, .release = 0.9, .partials = {
        {1, 1, 1.1}, {2, 0.36, 0.6}, {3, 0.16, 0.33}, {4, 0.07, 0.2}, {5, 0.03, 0.12}}}},
    {"celesta", {.attack = 0.004, .release = 0.9, .partials = {
        {1, 0.7, 2}, {1.0015, 0.15, 2.2}, {2, 0.12, 1.1}, {3, 0.04, 0.5}, {4, 0.07, 0.22}}}},
    {"guitar", {.attack = 0.004, .release = 0.7, .partials = {
        {1, 0.85, 1.1}, {2, 0.55, 0.7}, {3.002, 0.32, 0.45}, {4.004, 0.14, 0.3}, {5.01, 0.04, 0.2},
        {6.015, 0.07, 0.14}, {7.02, 0.06, 0.1}, {8.03, 0.03, 0.07}, {9.04, 0.02, 0.05}}}},
    {"keys", {.attack = 0.005, .release = 0.2, .tremolo = 0.12, .partials = {
        {1, 0.9, 1.9}, {2, 0.35, 0.8}, {3, 0.14, 0.4}, {4, 0.05, 0.25}, {7.02, 0.035, 0.1}}}},
    {"vibes", {.attack = 0.004, .release = 0.4, .tremolo = 0.25, .partials = {
        {1, 0.85, 2.4}, {4, 0.15, 0.45}, {10, 0.02, 0.08}}}},
    {"marimba", {.attack = 0.003, .release = 0.5, .partials = {
        {1, 1.5, 0.3}, {4, 0.38, 0.07}, {9.9, 0.07, 0.025}}}},
    {"kalimba", {.attack = 0.003, .release = 0.5, .partials = {
        {1, 0.95, 0.8}, {2, 0.12, 0.35}, {3, 0.05, 0.2}, {6.27, 0.1, 0.05}}}},
    {"flute", {.attack = 0.07, .release = 0.12, .vibrato = 0.004, .tremolo = 0.06,
        .noise = {2200, 0.012, 1.5}, .partials = {
        {1, 0.52, 7}, {2, 0.16, 4}, {3, 0.07, 3}, {4, 0.018, 2}, {5, 0.008, 2}}}},
    {"cello", {.attack = 0.2, .release = 0.3, .vibrato = 0.006, .tremolo = 0.04,
        .noise = {2600, 0.004, 2}, .partials = {
        {1, 0.5, 9}, {2, 0.33, 8}, {3, 0.15, 7}, {4, 0.14, 6}, {5, 0.09, 5}, {6, 0.045, 5},
        {7, 0.05, 4}, {8, 0.028, 4}, {9, 0.016, 3}, {10, 0.012, 3}, {11, 0.007, 3}}}},
    {"strings", {.attack = 0.6, .release = 0.6, .vibrato = 0.002, .partials = {
        {1, 0.42}, {0.997, 0.14}, {1.0034, 0.14}, {1.996, 0.13}, {2.005, 0.13}, {2.994, 0.08},
        {3.007, 0.08}, {3.99, 0.04}, {4.008, 0.04}, {5.004, 0.03}, {5.99, 0.018}, {7.01, 0.01}}}},
    {"pad", {.attack = 0.7, .release = 0.5, .partials = {
        {1, 0.27}, {0.9977, 0.09}, {1.0026, 0.09}, {1.998, 0.06}, {2.003, 0.06}, {2.997, 0.02},
        {3.005, 0.02}}}},
    {"bass", {.attack = 0.04, .release = 0.25, .partials = {
        {1, 0.85, 1.4}, {2, 0.35, 1.1}, {3, 0.1, 0.8}}}},
    {"upright", {.attack = 0.009, .release = 0.06, .partials = {
        {1, 1.3, 0.45}, {2, 0.75, 0.3}, {3, 0.28, 0.15}, {4, 0.12, 0.08}, {5, 0.05, 0.05}}}},
    {"shaker", {.attack = 0.02, .release = 0.05, .noise = {6000, 0.22, 0.035}}}};
// clang-format on

std::complex<double> turnPerFrame(double hertz, double decay) {
    return std::exp(std::complex(-1 / decay, 2 * pi * hertz) / static_cast<double>(rate));
}

} // namespace

double ease(double x) {
    return x >= 1 ? 1 : x <= 0 ? 0 : x * x * (3 - 2 * x);
}

// A partial is a point that spirals inward; its height is the sound. High notes die sooner.
// Noise is one more such point, jostled at random.
void play(Sound& sound, const Note& note) {
    const Instrument& instrument = instruments.at(note.instrument);
    const double pitch = 440 * std::exp2((note.key - 69) / 12.0);
    const double stamina = std::exp2((60 - note.key) / 24.0);
    const auto first = static_cast<std::size_t>(note.start * rate);
    const auto length = static_cast<std::size_t>((note.held + instrument.release) * rate);
    sound.resize(std::max(sound.size(), first + length));

    std::vector<std::complex<double>> points;
    points.reserve(instrument.partials.size());
    for (const Partial& partial : instrument.partials)
        points.emplace_back(partial.level);
    auto turns = points;
    std::minstd_rand random(first + 1);
    std::complex<double> noise;
    const auto noiseTurn = turnPerFrame(instrument.noise.ratio, 0.0002);
    const Frame sides{std::cos(note.pan * pi / 2), std::sin(note.pan * pi / 2)};
    double swing = 0;
    for (std::size_t i = 0; i < length; ++i) {
        const double time = static_cast<double>(i) / rate;
        if (i % 32 == 0) {
            swing = std::sin(2 * pi * (4.2 + note.key / 72.0) * time) * ease(time / 0.6);
            for (std::size_t p = 0; p < turns.size(); ++p)
                turns[p] = turnPerFrame(pitch * instrument.partials[p].ratio *
                                            (1 + instrument.vibrato * swing),
                                        instrument.partials[p].decay * stamina);
        }
        double height = 0;
        for (std::size_t p = 0; p < points.size(); ++p)
            height += (points[p] *= turns[p]).imag();
        if (instrument.noise.level > 0) {
            noise = noise * noiseTurn + (static_cast<double>(random() % 2001) / 1000 - 1);
            height +=
                noise.imag() * instrument.noise.level * std::exp(-time / instrument.noise.decay);
        }
        height *= note.level * (1 + instrument.tremolo * swing) * ease(time / instrument.attack) *
                  (1 - ease((time - note.held) / instrument.release));
        for (const int side : {0, 1})
            sound[first + i][side] += height * sides[side];
    }
}

// Eight damped delay lines that feed one another through a Hadamard matrix.
void reverberate(Sound& sound, double secondsToSilence) {
    constexpr std::array lengths{1549, 1901, 2293, 2687, 3137, 3607, 4133, 4733};
    std::array<std::vector<double>, 8> lines;
    std::array<double, 8> gains{};
    std::array<double, 8> damped{};
    for (int i = 0; i < 8; ++i) {
        lines[i].resize(lengths[i]);
        gains[i] = std::pow(0.001, lengths[i] / (secondsToSilence * rate)) / std::sqrt(8.0);
    }
    sound.resize(sound.size() + static_cast<std::size_t>(secondsToSilence * rate / 3));
    Frame rumble{};
    for (std::size_t t = 0; t < sound.size(); ++t) {
        const Frame in = sound[t];
        std::array<double, 8> mixed{};
        for (int i = 0; i < 8; ++i) {
            damped[i] += 0.45 * (lines[i][t % lengths[i]] - damped[i]);
            mixed[i] = damped[i] * gains[i];
            sound[t][i / 4] += (i % 2 ? -0.13 : 0.13) * damped[i];
        }
        for (int bit = 1; bit < 8; bit *= 2)
            for (int i = 0; i < 8; ++i)
                if (!(i & bit))
                    std::tie(mixed[i], mixed[i | bit]) =
                        std::pair(mixed[i] + mixed[i | bit], mixed[i] - mixed[i | bit]);
        for (const int side : {0, 1}) // The bass stays out, or it would boom.
            rumble[side] += 0.03 * (in[side] - rumble[side]);
        for (int i = 0; i < 8; ++i)
            lines[i][t % lengths[i]] = mixed[i] + in[i % 2] - rumble[i % 2];
    }
}

} // namespace music
