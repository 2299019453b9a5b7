#pragma once

#include "engines/hashlife/branch.h"
#include "engines/hashlife/record_table.h"
#include "engines/kernel/kernel.h"

#include <span>

namespace lifeboat::hashlife {

/// The distinct squares of one level above the patches.
class BranchTable : public RecordTable {
public:
    struct Request {
        Quad children; ///< Not all empty.
        Id* answer;
        // Set on the way.
        Hash hash = 0;
        const Branch* guessed = nullptr;
        const Request* retry = nullptr;
    };

    /// Quicker than the table in a loop. It lasts until the table grows, as references do.
    struct View {
        Branch& operator[](Id id) const {
            return chunks[id >> chunkBits].as<Branch>()[id % (1U << chunkBits)];
        }

        const Storage* chunks;
    };

    BranchTable(PageSupply& supply, Pages firstPages)
        : RecordTable(sizeof(Branch), chunkBits, supply, firstPages) {}

    View view() const { return {arena().chunks()}; }
    Branch& operator[](Id id) const { return view()[id]; }

    /// The id of the branch with these children, which is added if it is new. The table may grow.
    Id intern(const Quad& children);
    /// The same for many at once, which is far quicker as their waits for memory overlap. It gives
    /// false if the table is full.
    bool tryInternAll(std::span<Request> requests, Writer writer);

    void grow(const Progress* progress);
    void truncate(Id size, const Progress& progress);

private:
    static constexpr int chunkBits = 16;
};

/// The distinct patches: the leaves of the tree, in the kernel's layout.
class PatchTable : public RecordTable {
public:
    PatchTable(int words, PageSupply& supply)
        : RecordTable(words * sizeof(Word), 14, supply, Pages::Huge), words_(words) {}

    int words() const { return words_; }
    /// The pointer lasts until the table grows.
    Word* operator[](Id id) const { return reinterpret_cast<Word*>(arena().record(id)); }

    void prefetchCells(const Word* cells) const {
        __builtin_prefetch(cells);
        __builtin_prefetch(cells + std::min(words_, kernel::patchWords) / 2);
    }
    Hash hashOf(const Word* cells) const;
    void prefetchSlot(Hash hash) const { index().guesser().prefetch(hash); }
    void prefetchPatch(Hash hash) const { prefetchCells((*this)[index().guesser().guess(hash)]); }
    /// The id of the patch with these cells, which is added if it is new. The table may grow.
    Id intern(const Word* cells);
    /// The same, but `unknown` if the table is full.
    Id tryIntern(const Word* cells, Hash hash, Writer writer);

    void grow(const Progress* progress);
    void truncate(Id size, const Progress& progress);

private:
    int words_;
    Hash emptyHash_ = hashOf((*this)[0]);
};

} // namespace lifeboat::hashlife
