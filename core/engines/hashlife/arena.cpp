#include "engines/hashlife/arena.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace lifeboat::hashlife {

Arena::Arena(std::size_t recordBytes, int chunkBits, PageSupply& supply, Pages firstPages)
    : chunks_(1), supply_(&supply), recordBytes_(recordBytes), chunkBits_(chunkBits),
      firstPages_(firstPages) {
    resizeFirstChunk(16);
}

Storage Arena::storageFor(Id records, Pages pages) {
    const std::size_t bytes = records * recordBytes_;
    return bytes == hugePageBytes && pages == Pages::Huge ? supply_->take() : Storage(bytes, pages);
}

void Arena::resizeFirstChunk(Id records) {
    Storage resized = storageFor(records, firstPages_);
    if (capacity_ != 0)
        std::memcpy(resized.as<char>(), record(0), std::min(capacity_, records) * recordBytes_);
    chunks_[0] = std::move(resized);
    capacity_ = records;
}

Arena::Fixed Arena::fixed() const {
    Fixed records{{}, recordBytes_, chunkBits_};
    for (const Storage& chunk : chunks_)
        records.chunks.push_back(chunk.as<char>());
    return records;
}

Id Arena::nextCapacity() const {
    const Id perChunk = Id{1} << chunkBits_;
    if (isSettled())
        return capacity_ + perChunk;
    constexpr int mostLevels = 64;
    if (!canSpare(mostLevels * recordBytes_ * perChunk))
        return 2 * capacity_;
    // Each growth holds up the scout, and the last few would clear and copy more than a whole chunk
    // costs. Small pages cost only the budget until they are written.
    const std::size_t leapFrom = firstPages_ == Pages::Small ? 16 << 10 : 256 << 10;
    return bytes() >= leapFrom ? perChunk : std::min(4 * capacity_, perChunk);
}

void Arena::growTo(Id next) {
    if (!isSettled())
        return resizeFirstChunk(next);
    if (capacity_ >= Id{1} << 31)
        throw OutOfMemory();
    const Id perChunk = Id{1} << chunkBits_;
    constexpr std::size_t firstFew = 8;
    chunks_.push_back(storageFor(perChunk, chunks_.size() < firstFew ? firstPages_ : Pages::Huge));
    capacity_ += perChunk;
}

void Arena::shrinkTo(Id size) {
    chunks_.resize(((size - 1) >> chunkBits_) + 1);
    capacity_ = std::min(capacity_, static_cast<Id>(chunks_.size() << chunkBits_));
    const Id enough = std::bit_ceil(std::max<Id>(size, 16));
    if (chunks_.size() == 1 && enough < capacity_)
        resizeFirstChunk(enough);
}

} // namespace lifeboat::hashlife
