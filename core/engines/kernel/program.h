#pragma once

#include <cstddef>
#include <cstdint>

/// Plain data shared by Kernel and the routines of each instruction set. Nothing here has code:
/// the linker keeps one copy of an inline function, and might keep the AVX-512 one.
namespace lifeboat::kernel {

/// 64 cells of a row, the westmost in the lowest bit.
using Word = std::uint64_t;

constexpr int maxPlanes = 8;
constexpr int windowSide = 64;

/// A tile is the middle of a window. Its words leave the margin's bits empty.
constexpr int tileMargin = 8;
constexpr int tileSide = windowSide - 2 * tileMargin;
constexpr Word tileBits = ((Word{1} << tileSide) - 1) << tileMargin;

/// A patch is a quarter of a window: word i holds row i in its low half and row 16 + i above it.
constexpr int patchSide = windowSide / 2;
constexpr int patchWords = patchSide / 2;

/// The rows that are decided together.
constexpr int stripRows = 8;

/// What is worked out once for each row of cells, and serves the three blocks that it lies in.
/// Ones and Twos are the bits of the row's sum.
enum class RowSignal { West, Centre, East, OneSide, BothSides, CentreAndOneSide, Ones, Twos };
constexpr int rowSignals = 8;

enum class Op { And, Or, Xor, AndNot }; ///< The last is ~a & b.

/// An interpreted circuit works in one array of vectors, where a signal is stripRows of them from
/// some place. First come zeros, and each RowSignal of the strip with the rows above and below.
struct Gate {
    Op op;
    int a;
    int b;
    int target;
};
constexpr int gatesPlace = (1 + rowSignals) * (stripRows + 2);
/// A decision diagram of nine cells has at most 141 choices, of three gates each.
constexpr int maxGates = 3 * 141;

using Code = void (*)(const void* source, void* target, int count);

/// Decides whether a cell lives: by gates in the portable routines, and else by machine code.
struct Logic {
    const Gate* gates;
    int gateCount;

    /// Reads the west, centre and east vector of each row of a strip, from the one above it. Each
    /// of these does `count` rows, or a few more.
    Code strip;
    /// Step up to a window's worth of dealt rows, and read the vectors before and after them too.
    /// The second is for narrow rows. The target may start one vector before the source.
    Code dealt[2];
};

/// Life has its gates built in, and needs no Logic.
enum class Method { Life, Circuit };

/// A rule in the form that the routines run.
struct Program {
    int planes;
    int stateCount;
    bool sees[3][3]; ///< The neighbours in the block, row by row.
    Logic logic[2];  ///< For even and odd generations.
};

/// Rows of a flat board. Each starts on a 64-byte boundary and is padded to one. The rows above
/// and below, and the word before and after each row, are read too.
struct Rows {
    const Word* source;
    Word* target;
    std::ptrdiff_t rowStride;
    std::ptrdiff_t planeStride;
    std::ptrdiff_t words;
    std::ptrdiff_t count;
};

/// Answers to earlier visits, in lines of a few words. A slot is 0, or holds an entry's first line
/// below some of its hash. There are more slots than entries can fit.
constexpr int memoLineWords = 8;
constexpr int memoLineBits = 19;
struct Memo {
    std::uint32_t* firstSlot;
    Word* lines;
    std::uint32_t lastSlot; ///< One less than a power of two.
    std::uint32_t capacity;
    alignas(64) std::uint32_t used; ///< From 1.
};

/// Digests of a tile's last windows. Ash is cheap if it comes round within so many visits.
constexpr int recentVisits = 32;
struct Recent {
    alignas(16) std::uint16_t digests[recentVisits];
    std::uint8_t next;
};

/// Where a window differs from two visits ago. The low four bits are for the quarters of its rows,
/// from the top, and the high four for the quarters of its columns.
using Stir = std::uint8_t;
constexpr Stir stirredAll = 0xff;
constexpr int quarterSide = windowSide / 4;

/// What a visit changed in the target, as the Stir that it makes in each of the nine windows. It is
/// whole words: reading bytes as a word waits for every earlier write.
struct Changes {
    Word firstEight;
    Word last; ///< Above the ninth Stir lie a bit for each that is not 0, and `recalled`.
};
constexpr int stirredShift = 8;
/// There was nothing to work out.
constexpr Word recalled = 1 << (stirredShift + 9);

/// By the quarter of a window's rows, and a bit for each eight columns of its tile: what changes
/// there come to.
struct ChangesTable {
    Changes of[4][1 << tileSide / 8];
};
extern const ChangesTable changesTable;

/// The middle one of 3×3 tiles, given in reading order, and where its future goes.
struct Visit {
    const Word* around[9];
    Word* target; ///< Holds the answer of two visits ago, which stands where `stir` cannot reach.
    Stir stir;
    Recent* recent;
    Changes changes; ///< For the kernel to fill in.
};

/// The most tiles, or squares, that a kernel takes at once.
constexpr int largestBatch = 32;

/// Tiles that take the same step, of up to tileMargin generations.
struct Visits {
    Visit* first;
    int count;
    int generations;
    Memo* memo; ///< May be null.
};

/// Four patches in reading order, and where the future of their centre goes.
struct Square {
    const Word* quarters[4];
    Word* centre;
};

/// One instruction set's entry points; Kernel describes them.
struct Routines {
    void (*stepRows)(const Program&, const Rows&, int parity);
    void (*stepTiles)(const Program&, const Visits&, int parity);
    void (*stepPatches)(const Program&, const Square*, int count, int generations, int parity);
};

enum class InstructionSet { Portable, Avx2, Avx512 };

/// A family's routines.cpp specialises this for the instruction set that it is being compiled for.
template <class Family, InstructionSet set>
Routines routinesOf(Method method);

} // namespace lifeboat::kernel
