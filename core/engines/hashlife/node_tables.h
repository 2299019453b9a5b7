#pragma once

#include "engines/hashlife/arena.h"
#include "engines/kernel/kernel.h"

#include <span>

namespace lifeboat::hashlife {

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
    struct Request {
        Quad children; ///< Not all empty.
        Id* answer;
        // Set on the way.
        Hash hash = 0;
        const Branch* guessed = nullptr;
        const Request* retry = nullptr;
    };

    BranchTable(PageSupply& supply, Pages firstPages)
        : arena_(sizeof(Branch), chunkBits, supply, firstPages) {}

    Id size() const { return arena_.size(); }
    std::size_t bytes() const { return arena_.bytes() + index_.bytes(); }
    /// The reference lasts until the next intern().
    Branch& operator[](Id id) const {
        return reinterpret_cast<Branch*>(arena_.chunk(id >> chunkBits))[id % (1U << chunkBits)];
    }

    /// The id of the branch with these children, which is added if it is new.
    Id intern(const Quad& children);
    /// The same for many at once, which is far quicker as their waits for memory overlap.
    void internAll(std::span<Request> requests);

    /// Keeps the first `size` branches, which may have been rewritten.
    void truncate(Id size, const Progress& progress);
    void makeRoom(const Progress& progress);

private:
    static constexpr int chunkBits = 16;

    void reindex(Id extra = 0, const Progress* progress = nullptr);

    Arena arena_;
    IdIndex index_;
};

/// The distinct patches: the leaves of the tree, in the kernel's layout.
class PatchTable {
public:
    PatchTable(int words, PageSupply& supply)
        : words_(words), arena_(words_ * sizeof(Word), 14, supply) {}

    Id size() const { return arena_.size(); }
    std::size_t bytes() const { return arena_.bytes() + index_.bytes(); }
    int words() const { return words_; }
    /// The pointer lasts until the next intern().
    Word* operator[](Id id) const { return reinterpret_cast<Word*>(arena_.record(id)); }

    void prefetchCells(const Word* cells) const {
        __builtin_prefetch(cells);
        __builtin_prefetch(cells + std::min(words_, kernel::patchWords) / 2);
    }
    Hash hashOf(const Word* cells) const;
    void prefetchSlot(Hash hash) const { index_.prefetch(hash); }
    void prefetchPatch(Hash hash) const;
    /// The id of the patch with these cells, which is added if it is new.
    Id intern(const Word* cells, Hash hash);
    Id intern(const Word* cells) { return intern(cells, hashOf(cells)); }

    /// Keeps the first `size` patches, which may have been rewritten.
    void truncate(Id size, const Progress& progress);
    void makeRoom(const Progress& progress);

private:
    void reindex(const Progress* progress = nullptr);

    int words_;
    Arena arena_;
    IdIndex index_;
    Hash emptyHash_ = hashOf((*this)[0]);
};

} // namespace lifeboat::hashlife
