#pragma once

#include "base/memory.h"
#include "base/progress.h"
#include "pattern/count.h"

#include <array>
#include <atomic>
#include <bit>

namespace lifeboat {

/// A record's number. 0 stands for what is empty, and is in no index.
using Id = std::uint32_t;
using Hash = std::uint64_t;

inline Hash hashOfPair(std::uint64_t a, std::uint64_t b, std::uint64_t salt = 0) {
    const Count product =
        Count{a ^ (0xa0761d6478bd642f + salt)} * (b ^ (0xe7037ed1a0b428db - salt));
    return static_cast<Hash>(product) ^ static_cast<Hash>(product >> 64);
}

/// Finds a record's id from its hash, by open addressing. An id is smaller than the number of
/// slots, so a slot has bits to spare. They hold more of the hash, and a search seldom has to
/// fetch any record but the right one.
///   | hash bits | id |
class IdIndex {
public:
    IdIndex() : IdIndex(fewestSlots) {}

    std::size_t bytes() const { return storage_.size(); }
    bool hasRoomFor(Id ids) const { return ids <= mask_ / 8 * 7; }
    /// The ids that it holds before it would be quicker if it were larger.
    Id quickCapacity() const { return (mask_ / 16 + 1) * 10; }
    Id capacity() const { return (mask_ / 16 + 1) * 12; }

    /// What a guess needs, copied so that a loop keeps it in registers. It lasts until a rebuild.
    struct Guesser {
        void prefetch(Hash hash) const { __builtin_prefetch(slots + homeOf(hash, mask)); }
        /// Nearly always the id of the record with this hash, if there is one; otherwise 0 or any
        /// other id in the index. It does not branch, where a search would often mispredict.
        Id guess(Hash hash) const {
            Id* bucket = slots + homeOf(hash, mask);
            const Id slot =
                std::atomic_ref(bucket[likelyPlace(bucket, hash)]).load(std::memory_order_acquire);
            return slot & mask & -Id{(slot ^ Id(hash)) <= mask};
        }
        /// Only a hint, so it does no harm if another thread is writing to the bucket.
        [[gnu::no_sanitize("thread")]] Id likelyPlace(const Id* bucket, Hash hash) const {
            using Four [[gnu::vector_size(16), gnu::may_alias]] = Id;
            const auto* fours = reinterpret_cast<const Four*>(bucket);
            const Four first = Four(((fours[0] ^ Id(hash)) & ~mask) == 0);
            const Four second = Four(((fours[1] ^ Id(hash)) & ~mask) == 0);
            Four places = (first & Four{0, 1, 2, 3}) | (second & Four{4, 5, 6, 7});
            places |= __builtin_shufflevector(places, places, 2, 3, 0, 1);
            places |= __builtin_shufflevector(places, places, 1, 0, 3, 2);
            return places[0];
        }

        Id* slots;
        Id mask;
    };
    Guesser guesser() const { return {slots(), mask_}; }

    /// The id of the record that `matches`, or else the one that make() gives, which is added
    /// unless it is 0. Many threads may call this and guess at once. If another wins the slot, the
    /// id that was made is left unused, and make() may be called again.
    template <class Matches, class Make>
    Id findOrAdd(Hash hash, const Matches& matches, const Make& make) {
        for (Id at = home(hash);; at = (at + 1) & mask_) {
            const std::atomic_ref slot(slots()[at]);
            Id seen = slot.load(std::memory_order_acquire);
            if (seen == 0) {
                const Id id = make();
                if (id == 0 || slot.compare_exchange_strong(seen, slotFor(hash, id)))
                    return id;
            }
            if ((seen ^ Id(hash)) <= mask_ && matches(idIn(seen)))
                return idIn(seen);
        }
    }
    /// The slot of the record that `matches`, or else the empty slot where it belongs.
    template <class Matches>
    Id& find(Hash hash, const Matches& matches) const {
        Id* slot = slots() + home(hash);
        while (*slot != 0 && (((*slot ^ Id(hash)) & ~mask_) != 0 || !matches(*slot & mask_)))
            slot = slots() + ((slot - slots() + 1) & mask_);
        return *slot;
    }
    Id idIn(Id slot) const { return slot & mask_; }
    Id slotFor(Hash hash, Id id) const { return (Id(hash) & ~mask_) | id; }

    /// Starts again with the ids from 1 to below `size` that are not vacant, and room for `extra`
    /// more. If `progress` is cancelled, it throws and nothing changes.
    template <class HashOf, class IsVacant = decltype([](Id) { return false; })>
    void rebuild(Id size, const HashOf& hashOf, Id extra = 0, const Progress* progress = nullptr,
                 const IsVacant& isVacant = {}) {
        IdIndex fresh(std::bit_ceil(std::max<std::size_t>((size + extra) * 8ULL / 5, fewestSlots)));
        fresh.addAll(1, size, hashOf, progress, isVacant);
        *this = std::move(fresh);
    }
    /// Adds the ids in a range that are not vacant. None is in the index yet.
    template <class HashOf, class IsVacant>
    void addAll(Id from, Id to, const HashOf& hashOf, const Progress* progress,
                const IsVacant& isVacant) {
        constexpr Id ahead = 16;
        std::array<Hash, ahead> hashes{};
        for (Id id = from; id < to + ahead; ++id) {
            Hash& hash = hashes[id % ahead];
            if (id >= from + ahead && !isVacant(id - ahead))
                firstEmpty(hash) = slotFor(hash, id - ahead);
            if (id < to && !isVacant(id)) {
                hash = hashOf(id);
                guesser().prefetch(hash);
            }
            if (id % 4096 == 0 && progress)
                progress->throwIfCancelled();
        }
    }

private:
    static constexpr Id fewestSlots = 64;
    static constexpr Id bucketSlots = 8; ///< A search starts at the first of them.

    explicit IdIndex(std::size_t slotCount)
        : storage_(slotCount * sizeof(Id)), mask_(static_cast<Id>(slotCount - 1)) {}

    // A bucket fills from its start, so counting finds the place without a branch.
    Id& firstEmpty(Hash hash) const {
        for (Id at = home(hash);; at = (at + bucketSlots) & mask_) {
            Id taken = 0;
            for (Id i = 0; i < bucketSlots; ++i)
                taken += (slots() + at)[i] != 0 ? 1 : 0;
            if (taken != bucketSlots)
                return slots()[at + taken];
        }
    }

    Id* slots() const { return storage_.as<Id>(); }
    static Id homeOf(Hash hash, Id mask) {
        return static_cast<Id>(hash >> 32) & mask & -bucketSlots;
    }
    Id home(Hash hash) const { return homeOf(hash, mask_); }

    Storage storage_;
    Id mask_;
};

} // namespace lifeboat
