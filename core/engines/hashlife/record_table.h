#pragma once

#include "engines/hashlife/arena.h"

#include <algorithm>

namespace lifeboat::hashlife {

/// The two threads that may add to a table at once.
enum class Writer { Evolver, Scout };

/// Distinct records, each with an id and found by its hash. Record 0 is the empty one, and is in
/// no index. While the table grows or is truncated, no other thread may use it.
class RecordTable {
public:
    /// Every id is below this. A few are vacant.
    Id size() const { return std::atomic_ref(size_).load(std::memory_order_relaxed); }
    std::size_t bytes() const { return arena_.bytes() + index_.bytes(); }
    bool isFull() const { return size() == limit(); }

protected:
    RecordTable(std::size_t recordBytes, int chunkBits, PageSupply& supply, Pages firstPages)
        : arena_(recordBytes, chunkBits, supply, firstPages) {}

    const Arena& arena() const { return arena_; }
    const IdIndex& index() const { return index_; }

    /// The id that `matches`, or else one that is given to write(id). 0 if the table is full.
    template <class Matches, class Write>
    Id findOrAdd(Hash hash, Writer writer, const Matches& matches, const Write& write) {
        Vacancies& mine = vacancies_[static_cast<int>(writer)];
        Id written = 0;
        const Id id = index_.findOrAdd(hash, matches, [&] {
            if (mine.from != mine.to || claim(mine))
                write(written = mine.from);
            return written;
        });
        if (written != 0 && id == written)
            ++mine.from;
        return id;
    }

    /// Makes the table larger if it is full.
    template <class HashOf>
    void grow(const HashOf& hashOf, const Progress* progress) {
        if (size_ == index_.quickCapacity())
            reindex(hashOf, progress);
        if (size_ == arena_.capacity())
            arena_.grow();
    }

    /// Keeps the first `size` records, which may have been rewritten. None of them is vacant.
    template <class HashOf>
    void truncate(Id size, const HashOf& hashOf, const Progress& progress) {
        size_ = size;
        vacancies_ = {};
        arena_.shrinkTo(size);
        reindex(hashOf, &progress);
    }

private:
    /// Each writer takes ids in runs, so that the two seldom write to one cache line.
    struct alignas(64) Vacancies {
        bool holds(Id id) const { return id - from < to - from; }

        Id from = 0;
        Id to = 0;
    };

    Id limit() const { return std::min(arena_.capacity(), index_.quickCapacity()); }

    bool claim(Vacancies& vacancies) {
        const Id longestRun = std::clamp<Id>(limit() / 16, 1, 128);
        Id from = size();
        const auto end = [&] { return std::min(from + longestRun, limit()); };
        while (!std::atomic_ref(size_).compare_exchange_weak(from, end())) {
        }
        vacancies = {from, end()};
        return from != end();
    }

    template <class HashOf>
    void reindex(const HashOf& hashOf, const Progress* progress) {
        index_.rebuild(size_, hashOf, 0, progress,
                       [&](Id id) { return vacancies_[0].holds(id) || vacancies_[1].holds(id); });
    }

    Arena arena_;
    IdIndex index_;
    alignas(64) mutable Id size_ = 1;
    std::array<Vacancies, 2> vacancies_;
};

} // namespace lifeboat::hashlife
