#pragma once

#include "engines/hashlife/page_supply.h"
#include "engines/support/id_index.h"

#include <vector>

namespace lifeboat::hashlife {

/// Room for numbered records of one size. Record 0 starts as zeros. The first chunk grows in
/// stages, which move its records, and later chunks are added whole.
class Arena {
public:
    /// The records so far, for another thread to read while more are added.
    struct Fixed {
        const char* record(Id id) const {
            return chunks[id >> chunkBits] + (id & ((1U << chunkBits) - 1)) * recordBytes;
        }

        std::vector<const char*> chunks;
        std::size_t recordBytes;
        int chunkBits;
    };

    /// A chunk has 2^chunkBits records. The first few chunks get `firstPages`.
    Arena(std::size_t recordBytes, int chunkBits, PageSupply& supply, Pages firstPages);

    Id capacity() const { return capacity_; }
    std::size_t bytes() const { return capacity_ * recordBytes_; }
    /// For callers that know the sizes at compile time.
    const Storage* chunks() const { return chunks_.data(); }
    char* record(Id id) const {
        return chunks_[id >> chunkBits_].as<char>() +
               (id & ((1U << chunkBits_) - 1)) * recordBytes_;
    }

    /// Whether growing will leave the records where they are.
    bool isSettled() const { return capacity_ >> chunkBits_ != 0; }
    /// It lasts until the arena shrinks, if that is settled.
    Fixed fixed() const;

    Id nextCapacity() const;
    /// Takes what nextCapacity() gave.
    void growTo(Id next);
    /// Frees what the records below `size` do not need.
    void shrinkTo(Id size);

private:
    Storage storageFor(Id records, Pages pages);
    void resizeFirstChunk(Id records);

    std::vector<Storage> chunks_;
    PageSupply* supply_;
    std::size_t recordBytes_;
    Id capacity_ = 0;
    int chunkBits_;
    Pages firstPages_;
};

} // namespace lifeboat::hashlife
