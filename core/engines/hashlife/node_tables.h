#pragma once

#include "hashlife/id_index.h"
#include "kernel/kernel.h"

#include <cstring>

namespace lifeboat::hashlife {

/// The leaves of the tree are the kernel's patches, of 32×32 cells.
constexpr int patchLevel = 5;
constexpr Id unknown = ~Id{0};

/// North-west, north-east, south-west, south-east.
using Quad = std::array<Id, 4>;

/// A square of side 2^level, and what its central half is known to become.
struct Branch {
    Quad children{};
    /// After a full step, of 2^(level - 2) generations.
    Id full = unknown;
    /// After the two shorter steps that it took last, so that a change of speed loses little.
    std::array<Id, 2> partial{unknown, unknown};
    std::array<std::uint8_t, 2> partialStep{};
};
static_assert(sizeof(Branch) == 32, "a branch lies within one cache line");

/// The distinct squares of one level above the patches.
class BranchTable {
public:
    BranchTable() : arena_(sizeof(Branch), chunkBits) {}

    Id size() const { return arena_.size(); }
    std::size_t bytes() const { return arena_.bytes() + index_.bytes(); }
    /// The reference lasts until the next intern().
    Branch& operator[](Id id) const {
        return reinterpret_cast<Branch*>(arena_.chunk(id >> chunkBits))[id % (1U << chunkBits)];
    }

    static Hash hashOf(const Quad& children) {
        const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(children);
        return hashOfPair(halves[0], halves[1]);
    }
    void prefetchSlot(Hash hash) const { index_.prefetch(hash); }
    /// Fetches the branch that intern() is likely to find.
    void prefetchBranch(Hash hash) const {
        __builtin_prefetch(&(*this)[index_.idIn(index_.find(hash, [](Id) { return true; }))]);
    }

    Id intern(const Quad& children) { return intern(children, hashOf(children)); }
    Id intern(const Quad& children, Hash hash) {
        if ((children[0] | children[1] | children[2] | children[3]) == 0)
            return 0;
        Id& slot = index_.find(hash, [&](Id id) {
            return std::memcmp(&(*this)[id].children, &children, sizeof(Quad)) == 0;
        });
        if (slot != 0)
            return index_.idIn(slot);
        const Id id = arena_.append();
        (*this)[id] = {children};
        slot = index_.slotFor(hash, id);
        if (!index_.hasRoomFor(size()))
            truncate(size());
        return id;
    }

    /// Keeps the first `size` branches, which may have been rewritten.
    [[gnu::noinline]] void truncate(Id size) {
        arena_.truncate(size);
        index_.rebuild(size, [&](Id id) { return hashOf((*this)[id].children); });
    }

private:
    static constexpr int chunkBits = 16;

    Arena arena_;
    IdIndex index_;
};

/// The distinct patches.
class PatchTable {
public:
    explicit PatchTable(int planes)
        : words_(planes * kernel::patchWords), arena_(words_ * sizeof(Word), 14) {}

    Id size() const { return arena_.size(); }
    std::size_t bytes() const { return arena_.bytes() + index_.bytes(); }
    int words() const { return words_; }
    /// The pointer lasts until the next intern().
    Word* operator[](Id id) const { return reinterpret_cast<Word*>(arena_.record(id)); }

    Hash hashOf(const Word* cells) const {
        Hash hash = 0;
        for (int i = 0; i < words_; i += 2)
            hash += hashOfPair(cells[i], cells[i + 1], i * 0x9e3779b97f4a7c15);
        return hashOfPair(hash, 0);
    }
    void prefetchSlot(Hash hash) const { index_.prefetch(hash); }

    Id intern(const Word* cells) { return intern(cells, hashOf(cells)); }
    Id intern(const Word* cells, Hash hash) {
        const auto holdsCells = [&](Id id) {
            return std::memcmp((*this)[id], cells, words_ * sizeof(Word)) == 0;
        };
        if (hash == emptyHash_ && holdsCells(0))
            return 0;
        Id& slot = index_.find(hash, holdsCells);
        if (slot != 0)
            return index_.idIn(slot);
        const Id id = arena_.append();
        std::memcpy((*this)[id], cells, words_ * sizeof(Word));
        slot = index_.slotFor(hash, id);
        if (!index_.hasRoomFor(size()))
            truncate(size());
        return id;
    }

    /// Keeps the first `size` patches, which may have been rewritten.
    [[gnu::noinline]] void truncate(Id size) {
        arena_.truncate(size);
        index_.rebuild(size, [&](Id id) { return hashOf((*this)[id]); });
    }

private:
    int words_;
    Arena arena_;
    IdIndex index_;
    Hash emptyHash_ = hashOf((*this)[0]);
};

} // namespace lifeboat::hashlife
