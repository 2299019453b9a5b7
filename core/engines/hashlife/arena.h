#pragma once

#include "engines/hashlife/page_supply.h"
#include "engines/support/id_index.h"

#include <vector>

namespace lifeboat::hashlife {

/// Numbered records of one size. The first chunk grows by doubling, which moves its records, and
/// later chunks are whole huge pages.
class Arena {
public:
    /// A chunk has 2^chunkBits records. Record 0 exists from the start, filled with zeros.
    /// The first few chunks get `firstPages`.
    Arena(std::size_t recordBytes, int chunkBits, PageSupply& supply,
          Pages firstPages = Pages::Huge);

    Id size() const { return size_; }
    std::size_t bytes() const { return capacity_ * recordBytes_; }
    /// For callers that know the sizes at compile time.
    char* chunk(std::size_t index) const { return chunks_[index].as<char>(); }
    char* record(Id id) const {
        return chunk(id >> chunkBits_) + (id & ((1U << chunkBits_) - 1)) * recordBytes_;
    }

    Id append() {
        if (size_ == capacity_)
            grow();
        return size_++;
    }
    /// Drops the records from `size` on, and frees their memory.
    void truncate(Id size);

private:
    Storage storageFor(std::size_t records, Pages pages);
    void grow();
    void resizeFirstChunk(std::size_t records);

    std::vector<Storage> chunks_;
    PageSupply* supply_;
    std::size_t recordBytes_;
    std::size_t capacity_ = 0;
    Id size_ = 1;
    int chunkBits_;
    Pages firstPages_;
};

} // namespace lifeboat::hashlife
