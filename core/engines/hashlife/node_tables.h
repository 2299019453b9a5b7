#pragma once

#include "engines/hashlife/record_table.h"
#include "engines/hashlife/short_steps.h"
#include "engines/kernel/kernel.h"

#include <span>

namespace lifeboat::hashlife {

/// North-west, north-east, south-west, south-east.
using Quad = std::array<Id, 4>;

/// The distinct squares of one level above the patches, and what their central halves are known to
/// become. A cache line holds the children of three, and in the gap their results after a full
/// step, of 2^(level - 2) generations. Shorter steps lie apart, in pages that count against
/// the budget, but that a long run seldom writes before it collects garbage.
class BranchTable : public RecordTable<true> {
public:
    struct Request {
        Quad children; ///< Not all empty.
        Id* answer;
        // Set on the way.
        Hash hash = 0;
        const Quad* guessed = nullptr;
        const Request* retry = nullptr;
    };

    /// Quicker than the table in a loop. It lasts until the table grows, as references do.
    struct View {
        Quad& children(Id id) const { return quadsAround(id)[id % (1U << chunkBits)]; }
        std::atomic_ref<Id> full(Id id) const {
            return std::atomic_ref(quadsAround(id)[id % (1U << chunkBits) | 3][id % 4]);
        }
        ShortSteps& shortSteps(Id id) const {
            const Id place = withoutGaps(id);
            return shortChunks[place >> shortChunkBits]
                .as<ShortSteps>()[place % (1U << shortChunkBits)];
        }
        Quad* quadsAround(Id id) const { return chunks[id >> chunkBits].as<Quad>(); }

        const Storage* chunks;
        const Storage* shortChunks;
    };

    BranchTable(PageSupply& supply, Pages firstPages)
        : RecordTable(sizeof(Quad), chunkBits, supply, firstPages),
          shortSteps_(sizeof(ShortSteps), shortChunkBits, supply, Pages::Small) {}

    std::size_t bytes() const { return RecordTable::bytes() + shortSteps_.bytes(); }
    View view() const { return {arena().chunks(), shortSteps_.chunks()}; }
    const Quad& operator[](Id id) const { return view().children(id); }

    /// The id of the branch with these children, which is added if it is new. The table may grow.
    Id intern(const Quad& children);
    /// The same for many at once, which is far quicker as their waits for memory overlap. It gives
    /// false if the table is full.
    bool tryInternAll(std::span<Request> requests, Writer writer);

    void grow(const Progress* progress);
    void truncate(Id size, const Progress& progress);

private:
    static constexpr int chunkBits = 17;
    static constexpr int shortChunkBits = 18;

    static Id withoutGaps(Id id) { return id - id / 4; }

    Arena shortSteps_;
};

/// The distinct patches: the leaves of the tree, in the kernel's layout.
class PatchTable : public RecordTable<false> {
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
