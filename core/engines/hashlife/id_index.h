#pragma once

#include "count.h"
#include "hashlife/arena.h"

#include <array>
#include <bit>

namespace lifeboat::hashlife {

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
    IdIndex() : storage_(fewestSlots * sizeof(Id)) {}

    std::size_t bytes() const { return storage_.size(); }
    bool hasRoomFor(Id ids) const { return ids <= mask_ / 8 * 5; }
    void prefetch(Hash hash) const { __builtin_prefetch(slots() + home(hash)); }

    /// The slot of the record that `matches`, or else the empty slot where it belongs.
    template <class Matches>
    Id& find(Hash hash, const Matches& matches) const {
        return findFrom(slots() + home(hash), hash, matches);
    }
    /// Goes on from a slot that an earlier search for this hash gave.
    template <class Matches>
    Id& findFrom(Id* slot, Hash hash, const Matches& matches) const {
        while (*slot != 0 && (((*slot ^ Id(hash)) & ~mask_) != 0 || !matches(*slot & mask_)))
            slot = slots() + ((slot - slots() + 1) & mask_);
        return *slot;
    }
    Id idIn(Id slot) const { return slot & mask_; }
    Id slotFor(Hash hash, Id id) const { return (Id(hash) & ~mask_) | id; }

    /// Starts again with the ids from 1 to below `size`, and room for `extra` more.
    template <class HashOf>
    void rebuild(Id size, const HashOf& hashOf, Id extra = 0) {
        const std::size_t count = std::bit_ceil(std::max<std::size_t>((size + extra) * 2ULL, fewestSlots));
        storage_ = Storage(count * sizeof(Id));
        mask_ = static_cast<Id>(count - 1);
        constexpr Id ahead = 16;
        std::array<Hash, ahead> hashes{};
        for (Id id = 1; id < size + ahead; ++id) {
            Hash& hash = hashes[id % ahead];
            if (id > ahead)
                find(hash, [](Id) { return false; }) = slotFor(hash, id - ahead);
            if (id < size)
                prefetch(hash = hashOf(id));
        }
    }

private:
    static constexpr Id fewestSlots = 64;

    Id* slots() const { return storage_.as<Id>(); }
    Id home(Hash hash) const { return static_cast<Id>(hash >> 32) & mask_; }

    Storage storage_;
    Id mask_ = fewestSlots - 1;
};

} // namespace lifeboat::hashlife
