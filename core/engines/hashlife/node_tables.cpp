#include "engines/hashlife/node_tables.h"

#include <cstring>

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

Hash hashOfPatch(const Word* cells, int words) {
    Hash hash = 0;
    for (int i = 0; i < words; i += 2)
        hash += hashOfPair(cells[i], cells[i + 1], i * 0x9e3779b97f4a7c15);
    return hashOfPair(hash, 0);
}

auto hashesOf(const BranchTable&) {
    return [](const char* record) { return hashOfQuad(*reinterpret_cast<const Quad*>(record)); };
}
auto hashesOf(const PatchTable& table) {
    return [words = table.words()](const char* record) {
        return hashOfPatch(reinterpret_cast<const Word*>(record), words);
    };
}

} // namespace

Id BranchTable::intern(const Quad& children) {
    Id id = 0;
    Request request{children, &id};
    while (children != Quad{} && !tryInternAll({&request, 1}, Writer::Evolver))
        grow(nullptr);
    return id;
}

bool BranchTable::tryInternAll(std::span<Request> requests, Writer writer) {
    const View branches = view();
    const IdIndex::Guesser guesser = index().guesser();
    for (Request& request : requests)
        guesser.prefetch(request.hash = hashOfQuad(request.children));
    for (Request& request : requests) {
        const Id id = guesser.guess(request.hash);
        *request.answer = id;
        __builtin_prefetch(request.guessed = &branches.children(id));
    }
    // The first few requests come to point at those that were not guessed.
    Request* left = requests.data();
    for (const Request& request : requests) {
        const bool wrong = !sameQuad(*request.guessed, request.children);
        left->retry = &request;
        left += wrong ? 1 : 0;
    }
    for (const Request& place : std::span(requests.data(), left)) {
        const Request& request = *place.retry;
        constexpr int ahead = 12;
        *request.answer = findOrAdd(
            request.hash, writer,
            [&](Id id) { return sameQuad(branches.children(id), request.children); },
            [&](Id id) {
                __builtin_prefetch(&(branches.children(id) = request.children) + ahead, 1);
                branches.full(id).store(unknown, std::memory_order_relaxed);
            });
        if (*request.answer == 0)
            return false;
    }
    return true;
}

void BranchTable::grow(const Progress* progress) {
    RecordTable::grow(hashesOf(*this), progress, [&](Id capacity) {
        while (shortSteps_.capacity() < withoutGaps(capacity))
            shortSteps_.growTo(shortSteps_.nextCapacity());
    });
}

void BranchTable::truncate(Id size, const Progress& progress) {
    const Id oldSize = this->size();
    RecordTable::truncate(size, hashesOf(*this), progress);
    shortSteps_.shrinkTo(withoutGaps(arena().capacity()));
    for (Id place = withoutGaps(size);
         place < std::min(withoutGaps(oldSize), shortSteps_.capacity()); ++place)
        *reinterpret_cast<ShortSteps*>(shortSteps_.record(place)) = {};
}

Hash PatchTable::hashOf(const Word* cells) const {
    return hashOfPatch(cells, words_);
}

Id PatchTable::intern(const Word* cells) {
    for (const Hash hash = hashOf(cells);; grow(nullptr))
        if (const Id id = tryIntern(cells, hash, Writer::Evolver); id != unknown)
            return id;
}

Id PatchTable::tryIntern(const Word* cells, Hash hash, Writer writer) {
    const std::size_t size = words_ * sizeof(Word);
    const auto holdsCells = [&](Id id) { return std::memcmp((*this)[id], cells, size) == 0; };
    if (hash == emptyHash_ && holdsCells(0))
        return 0;
    const Id found =
        findOrAdd(hash, writer, holdsCells, [&](Id id) { std::memcpy((*this)[id], cells, size); });
    return found != 0 ? found : unknown;
}

void PatchTable::grow(const Progress* progress) {
    RecordTable::grow(hashesOf(*this), progress, [](Id) {});
}

void PatchTable::truncate(Id size, const Progress& progress) {
    RecordTable::truncate(size, hashesOf(*this), progress);
}

} // namespace lifeboat::hashlife
