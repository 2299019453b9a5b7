#include "hashlife/evolver.h"

namespace lifeboat::hashlife {
namespace {

constexpr int smallestBranch = patchLevel + 1;

using PatchBuffer = std::array<Word, kernel::maxPlanes * kernel::patchWords>;

// Most of HashLife's time is spent waiting for memory, so the waits are made to overlap.
template <std::size_t N>
std::array<Id, N> internAll(BranchTable& table, const std::array<Quad, N>& quads) {
    std::array<Hash, N> hashes;
#pragma GCC unroll 5
    for (std::size_t i = 0; i < N; ++i)
        table.prefetchSlot(hashes[i] = BranchTable::hashOf(quads[i]));
    std::array<Id, N> ids;
#pragma GCC unroll 5
    for (std::size_t i = 0; i < N; ++i)
        ids[i] = table.intern(quads[i], hashes[i]);
    return ids;
}

// The four overlapping 2×2 blocks of a 3×3.
std::array<Quad, 4> blocksOf(const std::array<Id, 9>& r) {
    return {{{r[0], r[1], r[3], r[4]},
             {r[1], r[2], r[4], r[5]},
             {r[3], r[4], r[6], r[7]},
             {r[4], r[5], r[7], r[8]}}};
}

} // namespace

Evolver::Evolver(NodeStore& store, const Kernel& kernel, Step step, const Watch& watch,
                 NodeStore::Root kept)
    : store_(store), kernel_(kernel), step_(step),
      stepKey_(static_cast<std::uint8_t>(1 + 2 * step.log2 + (step.odd ? 1 : 0))), watch_(watch),
      kept_(kept) {}

Id Evolver::recalled(int level, const Branch& branch) const {
    if (takesFullStep(level))
        return branch.full;
    if (branch.partialStep[0] == stepKey_)
        return branch.partial[0];
    return branch.partialStep[1] == stepKey_ ? branch.partial[1] : unknown;
}

void Evolver::remember(int level, Branch& branch, Id result) const {
    if (takesFullStep(level)) {
        branch.full = result;
        return;
    }
    if (branch.partialStep[0] != stepKey_) {
        branch.partial[1] = branch.partial[0];
        branch.partialStep = {stepKey_, branch.partialStep[0]};
    }
    branch.partial[0] = result;
}

Id Evolver::evolve(int level, Id square) {
    top_ = level;
    const Id known = square == 0 ? 0 : recalled(level, store_.at(level)[square]);
    return known != unknown ? known : compute(level, square);
}

// Nine parts overlap in the square, and their results tile the middle of it. For a full step,
// four blocks of those are evolved again; for a shorter one, their centres are enough.
Id Evolver::compute(int level, Id square) {
    Frame& frame = frames_[level];
    frame.square = square;
    frame.done = 0;
    if (calls_++ % 256 == 0)
        pause(level);

    splitInNine(level);
    evolveParts<9>(level);
    const std::array<Quad, 4> blocks = blocksOf(frame.results);
    BranchTable& below = store_.at(level - 1);
    Quad centre{};
    if (takesFullStep(level)) {
        std::ranges::copy(internAll(below, blocks), frame.parts.begin());
        evolveParts<4>(level);
        std::copy_n(frame.results.begin(), 4, centre.begin());
    } else {
        for (int i = 0; i < 4; ++i)
            centre[i] = centreOf(level - 2, blocks[i]);
    }
    const Id result = below.intern(centre);
    remember(level, store_.at(level)[frame.square], result);
    return result;
}

void Evolver::splitInNine(int level) {
    Frame& frame = frames_[level];
    BranchTable& below = store_.at(level - 1);
    const Quad corners = store_.at(level)[frame.square].children;
    const Quad nw = below[corners[0]].children;
    const Quad ne = below[corners[1]].children;
    const Quad sw = below[corners[2]].children;
    const Quad se = below[corners[3]].children;
    const auto between = internAll<5>(below, {{{nw[1], ne[0], nw[3], ne[2]},
                                               {nw[2], nw[3], sw[0], sw[1]},
                                               {nw[3], ne[2], sw[1], se[0]},
                                               {ne[2], ne[3], se[0], se[1]},
                                               {sw[1], se[0], sw[3], se[2]}}});
    frame.parts = {corners[0], between[0], corners[1], between[1], between[2],
                   between[3], corners[2], between[4], corners[3]};
}

template <int PartCount>
void Evolver::evolveParts(int level) {
    Frame& frame = frames_[level];
    const BranchTable& below = store_.at(level - 1);
    unsigned missing = 0;
#pragma GCC unroll 9
    for (int i = 0; i < PartCount; ++i) {
        const Id known = frame.parts[i] == 0 ? 0 : recalled(level - 1, below[frame.parts[i]]);
        missing |= unsigned{known == unknown} << i;
        frame.results[i] = known;
    }
    if (missing == 0)
        return;
    if (level - 1 == smallestBranch)
        return evolveSmallest(frame, missing);
    for (unsigned rest = missing; rest != 0; rest &= rest - 1)
        for (const Id child : below[frame.parts[std::countr_zero(rest)]].children)
            __builtin_prefetch(&store_.at(level - 2)[child]);
    for (; missing != 0; missing &= missing - 1) {
        const int i = std::countr_zero(missing);
        frame.done = PartCount == 9 ? i : 9 + i;
        // An earlier part may have been the same square.
        const Id known = recalled(level - 1, below[frame.parts[i]]);
        frame.results[i] = known != unknown ? known : compute(level - 1, frame.parts[i]);
    }
}

void Evolver::evolveSmallest(Frame& frame, unsigned missing) {
    PatchTable& patches = store_.patches();
    const BranchTable& squares = store_.at(smallestBranch);
    std::array<std::array<const Word*, 4>, 9> quarters;
    for (unsigned rest = missing; rest != 0; rest &= rest - 1) {
        const int i = std::countr_zero(rest);
        for (int q = 0; q < 4; ++q) {
            quarters[i][q] = patches[squares[frame.parts[i]].children[q]];
            __builtin_prefetch(quarters[i][q]);
            __builtin_prefetch(quarters[i][q] + 8);
        }
    }
    alignas(64) std::array<PatchBuffer, 9> cells;
    std::array<Hash, 9> hashes;
    const int generations = 1 << std::min(step_.log2, smallestBranch - 2);
    for (unsigned rest = missing; rest != 0; rest &= rest - 1) {
        const int i = std::countr_zero(rest);
        kernel_.stepPatches(quarters[i].data(), cells[i].data(), generations, step_.odd ? 1 : 0);
        patches.prefetchSlot(hashes[i] = patches.hashOf(cells[i].data()));
    }
    for (; missing != 0; missing &= missing - 1) {
        const int i = std::countr_zero(missing);
        frame.results[i] = patches.intern(cells[i].data(), hashes[i]);
        remember(smallestBranch, squares[frame.parts[i]], frame.results[i]);
    }
}

// `level` is that of the quarters, and of the result.
Id Evolver::centreOf(int level, const Quad& quarters) {
    if (quarters == Quad{})
        return 0;
    if (level > patchLevel) {
        BranchTable& table = store_.at(level);
        return table.intern({table[quarters[0]].children[3], table[quarters[1]].children[2],
                             table[quarters[2]].children[1], table[quarters[3]].children[0]});
    }
    PatchTable& patches = store_.patches();
    const std::array<const Word*, 4> cells{patches[quarters[0]], patches[quarters[1]],
                                           patches[quarters[2]], patches[quarters[3]]};
    alignas(64) PatchBuffer centre;
    kernel_.stepPatches(cells.data(), centre.data(), 0, 0);
    return patches.intern(centre.data());
}

void Evolver::pause(int level) {
    if (watch_.expired())
        throw Cancelled();
    double share = 0;
    for (int above = level; above <= top_; ++above)
        share = (frames_[above].done + share) / (takesFullStep(above) ? 13 : 9);
    watch_.progress.report(share);

    if (!store_.isCrowded())
        return;
    std::fill_n(frames_.begin(), level, Frame());
    std::vector<NodeStore::Root> roots{kept_};
    for (int above = level; above <= top_; ++above) {
        Frame& frame = frames_[above];
        roots.push_back({above, &frame.square});
        for (Id& part : frame.parts)
            roots.push_back({above - 1, &part});
        for (Id& result : frame.results)
            if (result != unknown)
                roots.push_back({above - 2, &result});
    }
    store_.collect(roots);
}

} // namespace lifeboat::hashlife
