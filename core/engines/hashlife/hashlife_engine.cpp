#include "engines/hashlife/hashlife_engine.h"

#include "base/machine.h"
#include "pattern/effort.h"

namespace lifeboat {
namespace {

constexpr int smallestRoot = leafLevel + 1;

} // namespace

void HashLifeEngine::loadCells(const Pattern& pattern) {
    root_ = {};
    copy_.reset();
    longestStep_ = 4;
    plant(pattern);
}

void HashLifeEngine::edit(const Pattern& erased, const Pattern& added) {
    plant(cells().without(erased).overlaid(added));
}

void HashLifeEngine::plant(const Pattern& pattern) {
    if (!hasMemory() || memory_->rule != rule()) {
        root_ = {};
        memory_.reset();
        memory_ = std::make_unique<Memory>(rule(), (threads_ > 0 ? threads_ : usableCores()) > 1);
    }
    const int level = std::max(pattern.empty() ? 0 : pattern.root()->level, smallestRoot);
    memory_->store.reach(level);
    root_ = {level, memory_->bridge.toSquare(pattern.square(pattern.corner(), level))};
    const Coord half = Coord{1} << (level - 1);
    centre_ = pattern.corner() + Point{half, half};
    copy_.reset();
}

HashLifeEngine::Square HashLifeEngine::doubled(Square square) {
    hashlife::NodeStore& store = memory_->store;
    store.reach(square.level + 1);
    hashlife::Quad children = store.at(square.level)[square.id];
    for (int i = 0; i < 4; ++i) {
        hashlife::Quad padded{};
        padded[3 - i] = children[i];
        children[i] = store.at(square.level).intern(padded);
    }
    return {square.level + 1, store.at(square.level + 1).intern(children)};
}

HashLifeEngine::Square HashLifeEngine::trimmed(Square square) {
    for (; square.level > smallestRoot; --square.level) {
        hashlife::BranchTable& below = memory_->store.at(square.level - 1);
        hashlife::Quad inner = memory_->store.at(square.level)[square.id];
        for (int i = 0; i < 4; ++i) {
            hashlife::Quad outer = below[inner[i]];
            inner[i] = std::exchange(outer[3 - i], 0);
            if (outer != hashlife::Quad{})
                return square;
        }
        square.id = below.intern(inner);
    }
    return square;
}

HashLifeEngine::Square HashLifeEngine::evolved(int log2, const Watch& watch) {
    // The result is the central half, which must have room for growth at the speed of light.
    Square padded = doubled(doubled(root_));
    while (padded.level < log2 + 3)
        padded = doubled(padded);
    const bool odd = rule().alternates() && generation() % 2 != 0;
    const auto takeCopy = [&] {
        const Effort effort(watch.progress);
        copy_ = cells();
    };
    return trimmed(
        {padded.level - 1, memory_->evolver.evolve(padded.level, padded.id, {log2, odd}, watch,
                                                   {root_.level, &root_.id}, takeCopy)});
}

Generation HashLifeEngine::step(Generation limit, const Watch& watch) {
    if (copy_ && (!hasMemory() || root_.id == 0)) {
        try {
            const Effort effort(watch.progress);
            plant(*copy_);
        } catch (const Cancelled&) {
            return 0;
        }
    }
    if (root_.id == 0)
        return limit;
    // The short steps of a count come first, while the pattern is still small.
    int log2 = std::min(std::countr_zero(static_cast<std::uint64_t>(limit)), longestStep_);
    if (rule().alternates() && generation() % 2 != 0)
        log2 = 0;
    else if (rule().alternates() && log2 == 0 && limit > 1)
        log2 = std::min(std::countr_zero(static_cast<std::uint64_t>(limit - 1)), longestStep_);

    for (; log2 >= 0; --log2) {
        const Generation length = Generation{1} << log2;
        Progress part(watch.progress, 0, double(length) / double(limit));
        Square next;
        try {
            next = evolved(log2, {part, watch.deadline});
        } catch (const Cancelled&) {
            return 0;
        }
        if (isWithinLimit(next)) {
            root_ = next;
            copy_.reset();
            longestStep_ = std::max(longestStep_, log2 + 1);
            return length;
        }
        longestStep_ = std::max(log2 - 1, 0);
    }
    throw pastCoordinateLimit();
}

bool HashLifeEngine::isWithinLimit(Square square) {
    const WideCoord half = WideCoord{1} << (square.level - 1);
    if (half + std::max(std::abs(centre_.x), std::abs(centre_.y)) < coordLimit)
        return true;
    try {
        patternOf(square);
        return true;
    } catch (const OutOfMemory&) {
        throw;
    } catch (const Error&) {
        return false;
    }
}

Pattern HashLifeEngine::patternOf(Square square) {
    if (square.id == 0)
        return {};
    const WideCoord half = WideCoord{1} << (square.level - 1);
    return patternAt(square, centre_.x - half, centre_.y - half);
}

Pattern HashLifeEngine::patternAt(Square square, WideCoord x, WideCoord y) {
    if (square.id == 0)
        return {};
    if (square.level < maxLevel) {
        if (static_cast<Coord>(x) != x || static_cast<Coord>(y) != y)
            throw pastCoordinateLimit();
        return {memory_->bridge.toNode(square.level, square.id),
                {static_cast<Coord>(x), static_cast<Coord>(y)}};
    }
    // No Pattern has a node this large, so the quarters are joined by position.
    const WideCoord half = WideCoord{1} << (square.level - 1);
    const hashlife::Quad children = memory_->store.at(square.level)[square.id];
    Pattern whole;
    for (int i = 0; i < 4; ++i)
        whole = whole.overlaid(
            patternAt({square.level - 1, children[i]}, x + half * (i % 2), y + half * (i / 2)));
    return whole;
}

} // namespace lifeboat
