#pragma once

#include "engines/hashlife/arena.h"

#include <algorithm>
#include <optional>

namespace lifeboat::hashlife {

/// The two threads that may add to a table at once.
enum class Writer { Evolver, Scout };

/// Distinct records, each with an id and found by its hash. Record 0 is the empty one, and is in
/// no index. With `HasGaps`, the last of every four ids is never given out. While the table grows
/// or is truncated, no other thread may use it.
template <bool HasGaps>
class RecordTable {
public:
    static Id after(Id id) { return id + (isGap(id + 1) ? 2 : 1); }

    /// Every id is below this. A few are vacant.
    Id size() const { return std::atomic_ref(size_).load(std::memory_order_relaxed); }
    std::size_t bytes() const { return arena_.bytes() + index_.bytes(); }
    /// Whether it is full, or has a larger index ready.
    bool wantsToGrow() const { return size() >= limit() || hasNextIndex(); }
    /// The second core stops reading the records, which may then be rewritten.
    void dropNextIndex() { next_.reset(); }

protected:
    RecordTable(std::size_t recordBytes, int chunkBits, PageSupply& supply, Pages firstPages)
        : arena_(recordBytes, chunkBits, supply, firstPages), errands_(&supply.errands()) {}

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
            mine.from = after(written);
        return id;
    }

    /// Makes the table larger if it wants to grow. `hashOf` takes a record's bytes. Before there is
    /// room for more records, it calls prepare(capacity).
    template <class HashOf, class Prepare>
    void grow(const HashOf& hashOf, const Progress* progress, const Prepare& prepare) {
        if (hasNextIndex())
            adoptNextIndex(hashOf);
        if (size_ == indexLimit() && !next_ && arena_.isSettled() && errands_->hasSecondCore() &&
            canSpare(2 * index_.bytes()))
            orderNextIndex(hashOf);
        if (size_ >= indexLimit())
            reindex(hashOf, progress);
        if (size_ == arena_.capacity()) {
            const Id capacity = arena_.nextCapacity();
            prepare(capacity);
            arena_.growTo(capacity);
        }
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
    using AllVacancies = std::array<Vacancies, 2>;

    /// A larger index, which the second core builds while the present one fills a little further.
    struct NextIndex {
        AllVacancies vacancies;
        Id size;
        IdIndex index{};
        std::optional<Errands::Ticket> building{};
    };

    static bool isGap(Id id) { return HasGaps && id % 4 == 3; }
    static auto hashesIn(const auto& records, const auto& hashOf) {
        return [&](Id id) { return hashOf(records.record(id)); };
    }
    static auto unusedWith(const AllVacancies& both) {
        return [both](Id id) { return isGap(id) || both[0].holds(id) || both[1].holds(id); };
    }

    Id indexLimit() const {
        const Id records = next_ ? index_.capacity() : index_.quickCapacity();
        return HasGaps ? records / 3 * 4 : records;
    }
    Id limit() const { return std::min(arena_.capacity(), indexLimit()); }
    bool hasNextIndex() const { return next_ && next_->building->isDone(); }

    bool claim(Vacancies& vacancies) {
        const Id longestRun = std::clamp<Id>(limit() / 16, 4, 128);
        Id from = size();
        const auto end = [&] { return std::clamp(limit(), from, (from + longestRun) / 4 * 4); };
        while (!std::atomic_ref(size_).compare_exchange_weak(from, end())) {
        }
        vacancies = {from, end()};
        return from != end();
    }

    template <class HashOf>
    void reindex(const HashOf& hashOf, const Progress* progress) {
        dropNextIndex();
        // A small index grows further, as each growth holds up the scout.
        const Id extra = size_ < 4096 ? size_ : 1;
        index_.rebuild(size_, hashesIn(arena_, hashOf), extra, progress, unusedWith(vacancies_));
    }

    template <class HashOf>
    void orderNextIndex(const HashOf& hashOf) {
        auto order = std::make_unique<NextIndex>(vacancies_, size_);
        const auto build = [&next = *order, hashOf,
                            records = arena_.fixed()](const Progress& progress) {
            next.index.rebuild(next.size, hashesIn(records, hashOf), 1, &progress,
                               unusedWith(next.vacancies));
        };
        order->building.emplace(errands_->start(build));
        next_ = std::move(order);
    }

    template <class HashOf>
    void adoptNextIndex(const HashOf& hashOf) {
        const auto add = [&](Id from, Id to) {
            next_->index.addAll(from, to, hashesIn(arena_, hashOf), nullptr,
                                unusedWith(vacancies_));
        };
        for (const Vacancies& earlier : next_->vacancies)
            add(earlier.from, earlier.to);
        add(next_->size, size_);
        index_ = std::move(next_->index);
        next_.reset();
    }

    Arena arena_;
    IdIndex index_;
    Errands* errands_;
    std::unique_ptr<NextIndex> next_;
    alignas(64) mutable Id size_ = 1;
    AllVacancies vacancies_;
};

} // namespace lifeboat::hashlife
