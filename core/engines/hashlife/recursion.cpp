#include "engines/hashlife/recursion.h"

namespace lifeboat::hashlife {
namespace {

using PatchBuffer = std::array<Word, kernel::maxPlanes * kernel::patchWords>;

// One of the four overlapping 2×2 blocks of a 3×3.
Quad blockOf(const Id* nine, int index) {
    const Id* corner = nine + index + index / 2;
    return {corner[0], corner[1], corner[3], corner[4]};
}

kernel::Square squareOf(const PatchTable& patches, const Quad& ids, Word* centre) {
    return {{patches[ids[0]], patches[ids[1]], patches[ids[2]], patches[ids[3]]}, centre};
}

/// Queues the look-up of a branch at `end`, unless it is empty.
void request(BranchTable::Request*& end, const Quad& children, Id& answer) {
    // No branch here: whether a square is empty is hard to predict.
    answer = 0;
    end->children = children;
    end->answer = &answer;
    end += (children[0] | children[1] | children[2] | children[3]) != 0 ? 1 : 0;
}

} // namespace

Id Recursion::run(int level, Id square, Step step, int narrowLevels) {
    step_ = step;
    top_ = level + 1;
    lowestNarrow_ = top_ + 1 - narrowLevels;
    // What a batch is working on cannot be collected.
    batch_ = static_cast<int>(std::clamp<std::size_t>(memoryLimit() >> 23, 1, largestBatch));
    calls_.resize(std::max<std::size_t>(calls_.size(), top_ + 1));
    calls_[top_].parts[0] = square;
    evolveParts(top_, 1);
    return calls_[top_].results[0];
}

inline void Recursion::answer(int level, BranchTable::Request* end) {
    while (!store_.at(level).tryInternAll({requests_.data(), end}, writer_))
        makeRoom();
}

Id Recursion::patchWith(const Word* cells, Hash hash) {
    for (;; makeRoom())
        if (const Id id = store_.patches().tryIntern(cells, hash, writer_); id != unknown)
            return id;
}

// Leaves each square's result in the first parts of the call.
void Recursion::compute(int level) {
    Call& call = calls_[level];
    call.partCount = 0;
    beforeBatch(level);
    if (level == smallestBranch_)
        computeSmallest();
    else
        computeBranches(level);

    const BranchTable::View table = store_.at(level).view();
    const bool full = takesFullStep(level);
    for (int i = 0; i < call.count; ++i) {
        const Id square = call.squares[i];
        if (recalled(full, table, square) != unknown)
            ++forestalled_;
        else if (full)
            table.full(square).store(call.parts[i], std::memory_order_release);
        else
            table.shortSteps(square).remember(step_.key(), call.parts[i]);
    }
}

// Nine parts overlap in a square, and their results tile the middle of it. For a full step,
// four blocks of those are evolved again; for a shorter one, their centres are enough.
void Recursion::computeBranches(int level) {
    Call& call = calls_[level];
    splitInNine(level);
    evolveParts(level, 9 * call.count);
    if (takesFullStep(level)) {
        joinInFour(level);
        evolveParts(level, 4 * call.count);
    } else {
        takeCentres(level);
    }
    BranchTable::Request* end = requests_.data();
    for (int i = 0; i < call.count; ++i) {
        const Id* four = &call.results[4 * i];
        request(end, {four[0], four[1], four[2], four[3]}, call.parts[i]);
    }
    answer(level - 1, end);
}

void Recursion::splitInNine(int level) {
    Call& call = calls_[level];
    const BranchTable::View table = store_.at(level).view();
    const BranchTable::View below = store_.at(level - 1).view();
    BranchTable::Request* end = requests_.data();
    for (int i = 0; i < call.count; ++i) {
        const Quad corners = table.children(call.squares[i]);
        const Quad nw = below.children(corners[0]);
        const Quad ne = below.children(corners[1]);
        const Quad sw = below.children(corners[2]);
        const Quad se = below.children(corners[3]);
        Id* nine = &call.parts[9 * i];
        nine[0] = corners[0];
        request(end, {nw[1], ne[0], nw[3], ne[2]}, nine[1]);
        nine[2] = corners[1];
        request(end, {nw[2], nw[3], sw[0], sw[1]}, nine[3]);
        request(end, {nw[3], ne[2], sw[1], se[0]}, nine[4]);
        request(end, {ne[2], ne[3], se[0], se[1]}, nine[5]);
        nine[6] = corners[2];
        request(end, {sw[1], se[0], sw[3], se[2]}, nine[7]);
        nine[8] = corners[3];
    }
    answer(level - 1, end);
}

void Recursion::joinInFour(int level) {
    Call& call = calls_[level];
    BranchTable::Request* end = requests_.data();
    for (int i = 0; i < call.count; ++i)
#pragma GCC unroll 4
        for (int block = 0; block < 4; ++block)
            request(end, blockOf(&call.results[9 * i], block), call.parts[4 * i + block]);
    answer(level - 1, end);
}

void Recursion::takeCentres(int level) {
    Call& call = calls_[level];
    BranchTable::Request* end = requests_.data();
    for (int i = 0; i < 4 * call.count; ++i) {
        const Quad block = blockOf(&call.results[i / 4 * 9], i % 4);
        if (level - 2 > store_.patchLevel()) {
            const BranchTable& table = store_.at(level - 2);
            request(
                end,
                {table[block[0]][3], table[block[1]][2], table[block[2]][1], table[block[3]][0]},
                call.parts[i]);
        } else {
            alignas(64) PatchBuffer centre;
            kernel_.stepPatches(std::array{squareOf(store_.patches(), block, centre.data())}, 0, 0);
            call.parts[i] = patchWith(centre.data(), store_.patches().hashOf(centre.data()));
        }
    }
    if (level - 2 > store_.patchLevel())
        answer(level - 2, end);
    std::copy_n(call.parts.begin(), 4 * call.count, call.results.begin());
}

void Recursion::evolveParts(int level, int count) {
    Call& call = calls_[level];
    const bool full = takesFullStep(level - 1);
    call.partCount = count;
    std::array<std::uint16_t, 9 * largestBatch> missing;
    int missingCount = 0;
    const auto recallAll = [&, table = store_.at(level - 1).view()](bool isFull) {
        for (int i = 0; i < count; ++i) {
            const Id result = call.results[i] = recalled(isFull, table, call.parts[i]);
            missing[missingCount] = static_cast<std::uint16_t>(i);
            missingCount += result == unknown ? 1 : 0;
        }
    };
    full ? recallAll(true) : recallAll(false);
    const bool narrow = level >= lowestNarrow_;
    if (narrow)
        std::shuffle(missing.begin(), missing.begin() + missingCount, random_);

    Call& next = calls_[level - 1];
    const int batch = narrow ? 1 : batch_;
    std::array<std::uint8_t, 9 * largestBatch> places;
    for (int to = 0; to < missingCount;) {
        const BranchTable::View table = store_.at(level - 1).view();
        const int from = to;
        int taken = 0;
        for (; to < missingCount && taken < batch; ++to) {
            const Id part = call.parts[missing[to]];
            // The same square can come up twice, in an earlier batch or in this one.
            if (from > 0) {
                call.results[missing[to]] = recalled(full, table, part);
                if (call.results[missing[to]] != unknown)
                    continue;
            }
            std::uint8_t& place = placeInBatch_[part % placeInBatch_.size()];
            const int isNew = int{place >= taken} | int{next.squares[place] != part};
            places[to] = place = static_cast<std::uint8_t>(isNew != 0 ? taken : place);
            next.squares[taken] = part;
            taken += isNew;
        }
        if (taken == 0)
            break;
        next.count = taken;
        call.busyFrom = missing[from];
        call.busyTo = to < missingCount ? missing[to] : count;
        compute(level - 1);
        for (int i = from; i < to; ++i)
            if (Id& result = call.results[missing[i]]; result == unknown)
                result = next.parts[places[i]];
    }
}

void Recursion::computeSmallest() {
    Call& call = calls_[smallestBranch_];
    const PatchTable& patches = store_.patches();
    const BranchTable::View table = store_.at(smallestBranch_).view();
    alignas(64) std::array<PatchBuffer, largestBatch> buffer;
    const auto cells = [&](int i) { return buffer[i].data(); };
    std::array<Hash, largestBatch> hashes;
    const int generations = 1 << std::min(step_.log2, smallestBranch_ - 2);
    std::array<kernel::Square, largestBatch> squares;
    for (int i = 0; i < call.count; ++i) {
        squares[i] = squareOf(patches, table.children(call.squares[i]), cells(i));
        for (const Word* quarter : squares[i].quarters)
            patches.prefetchCells(quarter);
    }
    kernel_.stepPatches(std::span(squares).first(call.count), generations, step_.odd ? 1 : 0);
    for (int i = 0; i < call.count; ++i)
        patches.prefetchSlot(hashes[i] = patches.hashOf(cells(i)));
    for (int i = 0; i < call.count; ++i)
        patches.prefetchPatch(hashes[i]);
    for (int i = 0; i < call.count; ++i)
        call.parts[i] = patchWith(cells(i), hashes[i]);
}

} // namespace lifeboat::hashlife
