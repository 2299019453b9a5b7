#pragma once

#include "engines/engine.h"
#include "pattern/pattern_builder.h"

#include <random>
#include <string>

namespace lifeboat {

/// Seeded rules, worlds and soups for property tests.
class RandomWorlds {
public:
    /// Life, B/S, B0, hexagonal, von Neumann, Hensel, MAP, Generations of two sorts, LifeHistory.
    static constexpr int ruleKinds = 10;
    /// Box, torus, shifted tori, Klein bottles, cross-surface, sphere; then strips and tubes.
    static constexpr int finiteKinds = 10;
    static constexpr int worldKinds = 14;

    explicit RandomWorlds(std::uint64_t seed) : random_(seed) {}

    Coord between(Coord low, Coord high) {
        return low + static_cast<Coord>(random_() % static_cast<std::uint64_t>(high - low + 1));
    }

    Rule rule(int kind) {
        const auto states = [&] { return std::to_string(between(3, between(0, 1) ? 9 : 256)); };
        switch (kind % ruleKinds) {
        case 0:
            return {};
        case 1:
            return parse({"B", digits(1, 8), "/S", digits(0, 8)});
        case 2:
            return parse({"B0", digits(1, 8), "/S", digits(0, 8)});
        case 3:
            return parse({"B", digits(0, 6), "/S", digits(0, 6), "H"});
        case 4:
            return parse({"B", digits(0, 4), "/S", digits(0, 4), "V"});
        case 5:
            return parse({"B", hensel(), "/S", hensel()});
        case 6: {
            BlockTable table;
            for (std::size_t i = 0; i < table.size(); ++i)
                table[i] = between(0, 2) == 0;
            return Rule::parse(Conditions{table}.toString());
        }
        case 7:
            return parse({digits(0, 8), "/", digits(2, 8), "/", states()});
        case 8:
            return parse({hensel(), "/", hensel(), "/", states()});
        default:
            return Rule::parse("LifeHistory");
        }
    }

    Topology world(int kind, Coord width, Coord height) {
        constexpr std::array<std::string_view, worldKinds> shapes{
            "Pw,h",    "Tw,h", "Tw+s,h", "Tw,h-s", "Kw*,h", "Kw,h*", "Kw*+1,h",
            "Kw,h*+1", "Cw,h", "Sw",     "P0,h",   "Pw,0",  "T0,h",  "Tw,0"};
        std::string text;
        for (const char c : shapes[kind % worldKinds])
            text += c == 'w'   ? std::to_string(width)
                    : c == 'h' ? std::to_string(height)
                    : c == 's' ? std::to_string(between(1, 5))
                               : std::string(1, c);
        return Topology::parse(text);
    }

    /// About a third of the cells are in state 1, and a few more in the rule's other states.
    Pattern soup(const Rect& area, const Rule& rule) {
        PatternBuilder builder;
        for (Coord y = area.y; y < area.bottom(); ++y)
            for (Coord x = area.x; x < area.right(); ++x)
                if (const Coord roll = between(0, 9); roll < 4)
                    builder.add({x, y}, State(roll == 0 ? between(1, rule.stateCount() - 1) : 1));
        return builder.build();
    }

private:
    // Braces fix the order in which the parts are drawn.
    static Rule parse(std::initializer_list<std::string> parts) {
        std::string text;
        for (const std::string& part : parts)
            text += part;
        return Rule::parse(text);
    }

    std::string digits(int low, int high) {
        std::string text;
        for (int digit = low; digit <= high; ++digit)
            if (between(0, 4) < 2)
                text += std::to_string(digit);
        return text;
    }

    std::string hensel() {
        constexpr std::string_view letters = "ceaiknjqrytwz";
        constexpr std::array<int, 8> letterCount{0, 2, 6, 10, 13, 10, 6, 2};
        std::string text;
        for (int digit = 2; digit <= 7; ++digit) {
            text += std::to_string(digit) + letters[0];
            for (int i = 1; i < letterCount[digit]; ++i)
                if (between(0, 2) == 0)
                    text += letters[i];
        }
        return text;
    }

    std::mt19937_64 random_;
};

inline void advanceBy(Engine& engine, Generation count) {
    Progress progress;
    engine.advance(count, progress);
}

inline Pattern runOn(std::string_view name, const Snapshot& start, Generation count,
                     int threads = 0) {
    const auto engine = makeEngine(name, {threads});
    engine->load(start);
    advanceBy(*engine, count);
    return engine->snapshot().pattern;
}

inline std::string describe(const Snapshot& world) {
    return RuleAndWorld{world.rule, world.topology}.toString();
}

} // namespace lifeboat
