// `compose SCORE FILE` performs a score, and writes raw 16-bit little-endian stereo at 44.1 kHz.
// docs/music.md describes the notation.

#include "synthesiser.h"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iostream>
#include <map>
#include <random>
#include <sstream>
#include <tuple>

namespace music {
namespace {

using Words = std::vector<std::string>;

struct Bar {
    Words chord; ///< The bass note, then four voices.
    Words tune;
    Words second;
};
using Section = std::vector<Bar>;

Words split(const std::string& text, char separator = ' ') {
    std::istringstream stream(text);
    Words all;
    for (std::string word; std::getline(stream, word, separator);)
        if (!word.empty())
            all.push_back(word);
    return all;
}

int keyOf(const std::string& note) {
    return static_cast<int>(std::string_view("C D EF G A B").find(note.at(0))) +
           (note.at(1) == '#') - (note[1] == 'b') + 12 * (note.back() - '0' + 1);
}

/// Reads a score line by line, and plays as it goes.
class Performer {
public:
    void read(const std::string& line) {
        const Words words = split(line);
        if (words.empty() || words[0] == "#")
            return;
        if (words[0] == "steps")
            steps_ = std::stoul(words.at(1));
        else if (words[0] == "hall")
            hall_ = std::stod(words.at(1));
        else if (words[0] == "key")
            key_ = std::stoi(words.at(1));
        else if (words[0] == "section")
            section_ = &sections_[words.at(1)];
        else if (words[0] == "play")
            playSection(words);
        else
            addBar(split(line, '|'));
    }

    Sound finish() {
        reverberate(sound_, hall_);
        return std::move(sound_);
    }

private:
    struct Step {
        double time;
        double level;
    };

    void addBar(const Words& columns) {
        const Bar bar{split(columns.at(0)), split(columns.at(1)),
                      split(columns.size() > 2 ? columns[2] : columns[1])};
        if (!section_ || bar.chord.size() != 5 || bar.tune.size() != steps_ ||
            bar.second.size() != steps_)
            throw std::runtime_error("a bar needs a section, five notes, and a word a step");
        section_->push_back(bar);
    }

    // Tempo and level glide from where the last section left them.
    void playSection(const Words& words) {
        const Section& section = sections_.at(words.at(1));
        const double tempo = std::stod(words.at(2));
        const double level = std::stod(words.at(3));
        if (tempo_ == 0)
            std::tie(tempo_, level_) = std::pair(tempo, level);
        const std::size_t count = section.size() * steps_;
        std::vector<Step> steps{{time_, level_}};
        for (std::size_t s = 1; s <= count; ++s) {
            const double done = static_cast<double>(s) / static_cast<double>(count);
            time_ += 30 / std::lerp(tempo_, tempo, done);
            steps.push_back({time_, std::lerp(level_, level, done)});
        }
        std::tie(tempo_, level_) = std::pair(tempo, level);
        for (std::size_t part = 4; part < words.size(); ++part)
            playPart(section, steps, split(words[part], ':'));
    }

    void playPart(const Section& section, const std::vector<Step>& steps, const Words& part) {
        const std::string& line = part.at(1);
        const int shift = key_ + (part.size() > 2 ? std::stoi(part[2]) : 0);
        const auto wordAt = [&](std::size_t s) {
            const Bar& bar = section[s / steps_];
            if (line == "second" || line == "solo")
                return bar.second[s % steps_];
            return line == "tune" ? bar.tune[s % steps_] : line.substr(s % line.size(), 1);
        };
        for (std::size_t s = 0; s + 1 < steps.size(); ++s) {
            const std::string word = wordAt(s);
            if (word == "-" || word == ".")
                continue;
            std::size_t end = s + 1;
            while (end + 1 < steps.size() && wordAt(end) == "-")
                ++end;
            // No two notes are struck quite alike, or quite on time.
            const auto strike = [&](int key, double level, double pan) {
                const double start = steps[s].time + waver(0.007);
                const double stress = (s % steps_ == 0 ? 1.08 : s % 2 ? 0.88 : 1) + waver(0.08);
                play(sound_, {part[0], key + shift, start, steps[end].time - steps[s].time,
                              level * stress * steps[s].level, pan});
            };
            const Words& chord = section[s / steps_].chord;
            if (line == "tune" || line == "solo")
                strike(keyOf(word), 1, 0.56);
            else if (line == "second")
                strike(keyOf(word), 0.55, 0.36);
            else if (word == "0" || word == "5")
                strike(keyOf(chord[0]) + (word == "5" ? 7 : 0), 0.62, 0.5);
            else if (word == "c")
                for (const int voice : {2, 3, 4})
                    strike(keyOf(chord[voice]), 0.33, 0.22 * voice - 0.18);
            else
                strike(keyOf(chord.at(std::stoi(word))), 0.52, 0.15 + 0.12 * std::stoi(word));
        }
    }

    double waver(double by) { return by * (static_cast<double>(random_() % 201) / 100 - 1); }

    std::map<std::string, Section> sections_;
    Section* section_ = nullptr;
    std::size_t steps_ = 8;
    int key_ = 0;
    double hall_ = 2;
    double time_ = 0.05;
    double tempo_ = 0;
    double level_ = 0;
    std::mt19937 random_{1970};
    Sound sound_;
};

// Every piece is as loud as the next, and ends on silence, so that any may follow it.
void writeSamples(const Sound& sound, std::ostream& out) {
    const auto length = static_cast<double>(sound.size());
    double energy = 0;
    for (const Frame& frame : sound)
        energy += (frame[0] * frame[0] + frame[1] * frame[1]) / 2;
    const double gain = 0.1 / std::sqrt(energy / length); // -20 dBFS
    double left = length;
    for (const Frame& frame : sound) {
        const double fade = ease(--left / (1.5 * rate));
        for (const double height : frame) {
            const long sample = std::lround(std::clamp(height * gain * fade, -1.0, 1.0) * 32'767);
            out.put(static_cast<char>(sample)).put(static_cast<char>(sample >> 8));
        }
    }
}

} // namespace
} // namespace music

int main(int argc, char** argv) {
    std::ifstream score(argc == 3 ? argv[1] : "");
    if (!score) {
        std::cerr << "usage: compose SCORE FILE\n";
        return 2;
    }
    std::string line;
    try {
        music::Performer performer;
        while (std::getline(score, line))
            performer.read(line);
        std::ofstream out(argv[2], std::ios::binary);
        music::writeSamples(performer.finish(), out);
        return out.flush() ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << "compose: " << error.what() << ", in: " << line << '\n';
        return 1;
    }
}
