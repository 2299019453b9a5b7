#include "engines/grid/board.h"

#include "pattern/bits.h"

namespace lifeboat {
namespace {

// Whole vectors, and one more that holds the ghosts on either side.
Coord strideFor(Coord width) {
    return (width + 511) / 512 * 8 + 8;
}

} // namespace

std::size_t Board::bytesFor(const Rule& rule, const Topology& topology) {
    const Coord planeWords = strideFor(topology.width) * (topology.height + 2);
    return 2 * sizeof(Word) *
           static_cast<std::size_t>(padWords + planesFor(rule.stateCount()) * planeWords);
}

Board::Board(const Rule& rule, const Topology& topology, int threads)
    : kernel_(kernelFor(rule)), topology_(topology), team_(threads),
      words_((topology.width + 63) / 64), rowStride_(strideFor(topology.width)),
      planeStride_(rowStride_ * (topology.height + 2)), wraps_(topology.isUnshiftedTorus()) {
    const std::size_t bytes = bytesFor(rule, topology);
    requireMemory(bytes);
    for (Storage& buffer : buffers_)
        buffer = Storage(bytes / 2);
    if (!wraps_ && topology.kind != Topology::Kind::Box)
        listTwistedGhosts();

    // A band fits a core's cache, and is worth handing to a thread.
    constexpr std::size_t largestBand = 400 << 10;
    constexpr std::size_t smallestBand = 128 << 10;
    const std::size_t team = team_.threads();
    const std::size_t wanted = (bytes / (largestBand * team) + 1) * team;
    bands_ = std::min<Coord>(static_cast<Coord>(std::min(wanted, bytes / smallestBand)),
                             topology.height / 32);
    bands_ = std::max<Coord>(bands_, 1);
}

Word Board::lastWordMask() const {
    return lowBits(static_cast<int>(topology_.width - 64 * (words_ - 1)));
}

void Board::listTwistedGhosts() {
    const Point corner = topology_.bounds().topLeft();
    const auto bit = [&](Point p) { return (padWords + (p.y + 1) * rowStride_) * 64 + p.x; };
    const auto add = [&](Point ghost) {
        twistedGhosts_.push_back({bit(ghost), bit(*topology_.resolve(ghost + corner) - corner)});
    };
    for (const Coord y : {Coord{-1}, topology_.height})
        for (Coord x = -1; x <= topology_.width; ++x)
            add({x, y});
    for (Coord y = 0; y < topology_.height; ++y)
        for (const Coord x : {Coord{-1}, topology_.width})
            add({x, y});
}

void Board::refreshGhosts(int buffer, Coord top, Coord bottom) const {
    const Coord last = words_ - 1;
    const Word mask = lastWordMask();
    const int used = static_cast<int>(topology_.width - 64 * last);
    const Word joined = wraps_ ? 1 : 0;
    for (int plane = 0; plane < planes(); ++plane) {
        Word* cells = rowAt(buffer, plane, top);
        for (Coord y = top, stride = rowStride_; y < bottom; ++y, cells += stride) {
            const Word first = cells[0] & joined;
            cells[-1] = (cells[last] >> (used - 1) & joined) << 63;
            cells[last] = (cells[last] & mask) | first << (used - 1) << 1;
            cells[last + 1] = first;
        }
        const auto copyRow = [&](Coord from, Coord to) {
            if (wraps_ && top <= from && from < bottom)
                std::copy_n(rowAt(buffer, plane, from) - 1, words_ + 2,
                            rowAt(buffer, plane, to) - 1);
        };
        copyRow(0, topology_.height);
        copyRow(topology_.height - 1, -1);
    }
}

void Board::refreshTwistedGhosts() const {
    for (int plane = 0; plane < planes(); ++plane) {
        Word* cells = buffers_[front_].as<Word>() + plane * planeStride_;
        for (const auto [target, source] : twistedGhosts_) {
            const Word bit = cells[source >> 6] >> (source & 63) & 1;
            Word& word = cells[target >> 6];
            word = (word & ~(Word{1} << (target & 63))) | bit << (target & 63);
        }
    }
}

// Takes rows from `age` generations after the front buffer's to the generation after that.
void Board::stepRows(Coord top, Coord bottom, int age, Generation start) const {
    if (top >= bottom)
        return;
    const int source = (front_ + age) & 1;
    kernel_->stepRows({rowAt(source, 0, top), rowAt(source ^ 1, 0, top), rowStride_, planeStride_,
                       words_, bottom - top},
                      start + age);
    refreshGhosts(source ^ 1, top, bottom);
}

// Each band runs several generations while it is in the cache, losing a row at each end every
// time. The wedges left between the bands are filled in afterwards.
// A band goes a few rows at a time, each generation a row behind the last, so that those rows stay
// in the smallest cache.
//   age 2   | . . o o o o . . | . . o o
//   age 1   | . o o o o o o . | . o o o
//   age 0   | o o o o o o o o | o o o o
void Board::stepBands(int depth, Generation start) {
    constexpr Coord slantRows = 2 * kernel::stripRows;
    const auto edge = [&](std::size_t band) { return topology_.height * Coord(band) / bands_; };
    team_.forEach(bands_, [&](std::size_t band) {
        const Coord top = edge(band);
        const Coord bottom = edge(band + 1);
        for (Coord y = top; y < bottom; y += slantRows)
            for (int age = 0; age < depth; ++age)
                stepRows(std::max(y - age, top + age), std::min(y + slantRows, bottom) - age, age,
                         start);
    });
    team_.forEach(depth > 1 ? bands_ : 0, [&](std::size_t band) {
        const Coord above = band == 0 ? topology_.height : edge(band);
        for (int age = 1; age < depth; ++age) {
            stepRows(above - age, above, age, start);
            stepRows(edge(band), edge(band) + age, age, start);
        }
    });
}

void Board::step(Generation count, Generation start) {
    if (std::exchange(ghostsStale_, false)) {
        refreshGhosts(front_, 0, topology_.height);
        refreshTwistedGhosts();
    }
    const Coord deepest = bands_ > 1 && twistedGhosts_.empty() ? 16 : 1;
    for (Generation done = 0; done < count;) {
        const int depth = static_cast<int>(std::min(deepest, count - done));
        if (bands_ > 1)
            stepBands(depth, start + done);
        else
            stepRows(0, topology_.height, 0, start + done);
        front_ = (front_ + depth) & 1;
        refreshTwistedGhosts();
        done += depth;
    }
}

} // namespace lifeboat
