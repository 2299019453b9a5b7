#include "engines/hashlife/node_tables.h"

#include <cstring>
#include <new>

namespace lifeboat::hashlife {
namespace {

Hash hashOfQuad(const Quad& children) {
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(children);
    return hashOfPair(halves[0], halves[1]);
}

bool sameQuad(const Quad& a, const Quad& b) {
    using Halves = std::array<std::uint64_t, 2>;
    const auto x = std::bit_cast<Halves>(a);
    const auto y = std::bit_cast<Halves>(b);
    return ((x[0] ^ y[0]) | (x[1] ^ y[1])) == 0;
}

} // namespace

Id BranchTable::intern(const Quad& children) {
    Id id = 0;
    Request request{children, &id};
    if (children != Quad{})
        internAll({&request, 1});
    return id;
}

void BranchTable::internAll(std::span<Request> requests) {
    const auto count = static_cast<Id>(requests.size());
    if (!index_.hasRoomFor(size() + count))
        reindex(count);
    for (Request& request : requests)
        index_.prefetch(request.hash = hashOfQuad(request.children));
    const Id last = size() - 1;
    for (Request& request : requests) {
        const Id id = std::min(index_.guess(request.hash), last);
        *request.answer = id;
        __builtin_prefetch(request.guessed = &(*this)[id]);
    }
    // The first few requests come to point at those that were not guessed.
    std::size_t left = 0;
    for (const Request& request : requests) {
        const bool wrong = !sameQuad(request.guessed->children, request.children);
        requests[left].retry = &request;
        left += wrong ? 1 : 0;
    }
    for (const Request& place : requests.first(left)) {
        const Request& request = *place.retry;
        Id& slot = index_.find(
            request.hash, [&](Id id) { return sameQuad((*this)[id].children, request.children); });
        if (slot == 0) {
            const Id id = arena_.append();
            constexpr int ahead = 6;
            __builtin_prefetch(new (&(*this)[id]) Branch{request.children} + ahead, 1);
            slot = index_.slotFor(request.hash, id);
        }
        *request.answer = index_.idIn(slot);
    }
}

void BranchTable::truncate(Id size, const Progress& progress) {
    arena_.truncate(size);
    reindex(0, &progress);
}

void BranchTable::makeRoom(const Progress& progress) {
    if (index_.isBusyWith(size()))
        reindex(0, &progress);
}

void BranchTable::reindex(Id extra, const Progress* progress) {
    index_.rebuild(
        size(), [&](Id id) { return hashOfQuad((*this)[id].children); }, extra, progress);
}

Hash PatchTable::hashOf(const Word* cells) const {
    Hash hash = 0;
    for (int i = 0; i < words_; i += 2)
        hash += hashOfPair(cells[i], cells[i + 1], i * 0x9e3779b97f4a7c15);
    return hashOfPair(hash, 0);
}

void PatchTable::prefetchPatch(Hash hash) const {
    prefetchCells((*this)[std::min(index_.guess(hash), size() - 1)]);
}

Id PatchTable::intern(const Word* cells, Hash hash) {
    const auto holdsCells = [&](Id id) {
        return std::memcmp((*this)[id], cells, words_ * sizeof(Word)) == 0;
    };
    if (hash == emptyHash_ && holdsCells(0))
        return 0;
    if (!index_.hasRoomFor(size() + 1))
        reindex();
    Id& slot = index_.find(hash, holdsCells);
    if (slot == 0) {
        const Id id = arena_.append();
        std::memcpy((*this)[id], cells, words_ * sizeof(Word));
        slot = index_.slotFor(hash, id);
    }
    return index_.idIn(slot);
}

void PatchTable::truncate(Id size, const Progress& progress) {
    arena_.truncate(size);
    reindex(&progress);
}

void PatchTable::makeRoom(const Progress& progress) {
    if (index_.isBusyWith(size()))
        reindex(&progress);
}

void PatchTable::reindex(const Progress* progress) {
    index_.rebuild(size(), [&](Id id) { return hashOf((*this)[id]); }, 0, progress);
}

} // namespace lifeboat::hashlife
