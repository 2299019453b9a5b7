#pragma once

#include "engines/kernel/program.h"

#if LIFEBOAT_LANES > 2
#include <immintrin.h>
#endif

/// The vector type of the instruction set being compiled, and all that differs between sets.
/// Each set has its own namespace, so that no function is shared with another.
namespace lifeboat::kernel::LIFEBOAT_ISA {

constexpr InstructionSet thisSet = InstructionSet::LIFEBOAT_SET;
constexpr int lanes = LIFEBOAT_LANES;
using Vector [[gnu::vector_size(8 * lanes)]] = Word;
using UnalignedVector [[gnu::vector_size(8 * lanes), gnu::aligned(8), gnu::may_alias]] = Word;

constexpr Word lowHalf = 0xffffffff;

inline Vector load(const Word* words) {
    return *reinterpret_cast<const UnalignedVector*>(words);
}
inline void store(Word* words, Vector vector) {
    *reinterpret_cast<UnalignedVector*>(words) = vector;
}
inline Vector splat(Word word) {
    return Vector{} | word;
}

// Lane numbers for shuffles, in which a second vector's lanes follow the first's.
#if LIFEBOAT_LANES == 8
#define LIFEBOAT_EACH_LANE(f) f(0), f(1), f(2), f(3), f(4), f(5), f(6), f(7)
#elif LIFEBOAT_LANES == 4
#define LIFEBOAT_EACH_LANE(f) f(0), f(1), f(2), f(3)
#else
#define LIFEBOAT_EACH_LANE(f) f(0), f(1)
#endif

/// Each group of `size` lanes changes places with the one beside it.
template <int size>
Vector swapped(Vector v) {
    constexpr auto lane = [](int i) { return i ^ size; };
    return __builtin_shufflevector(v, v, LIFEBOAT_EACH_LANE(lane));
}

/// The second group of `size` lanes in `a` changes places with the first in `b`, and so on.
template <int size>
void exchange(Vector& a, Vector& b) {
    constexpr auto upper = [](int i) { return (i & size) != 0 ? lanes + i - size : i; };
    constexpr auto lower = [](int i) { return (i & size) != 0 ? lanes + i : i + size; };
    const Vector was = a;
    a = __builtin_shufflevector(was, b, LIFEBOAT_EACH_LANE(upper));
    b = __builtin_shufflevector(was, b, LIFEBOAT_EACH_LANE(lower));
}

/// Swaps rows for lanes, among `lanes` vectors: first in the smallest squares, then in larger.
template <int size = 1>
void transpose(Vector* rows) {
#pragma GCC unroll 8
    for (int y = 0; y < lanes; ++y)
        if ((y & size) == 0)
            exchange<size>(rows[y], rows[y | size]);
    if constexpr (2 * size < lanes)
        transpose<2 * size>(rows);
}

/// Lane i, below `kept`, comes to hold every `kept`-th lane from i, joined by `op`.
template <int kept, int by = lanes / 2, class Op>
Vector reduced(Vector v, const Op& op) {
    if constexpr (by < kept)
        return v;
    else
        return reduced<kept, by / 2>(op(v, swapped<by>(v)), op);
}

/// Bit 8i + j says whether byte j is in use in any lane of vector i.
inline std::uint32_t bytesInUse(const Vector (&four)[4]) {
    Vector pairs[2];
#pragma GCC unroll 2
    for (int i = 0; i < 2; ++i) {
        Vector rows[2] = {four[2 * i], four[2 * i + 1]};
        exchange<1>(rows[0], rows[1]);
        pairs[i] = rows[0] | rows[1];
    }
#if LIFEBOAT_LANES > 2
    exchange<2>(pairs[0], pairs[1]);
    Vector all = pairs[0] | pairs[1];
    all |= swapped<4 % lanes>(all);
    const auto words = __m256i(__builtin_shufflevector(all, all, 0, 1, 2, 3));
    return ~static_cast<std::uint32_t>(_mm256_movemask_epi8(_mm256_cmpeq_epi8(words, __m256i{})));
#else
    // The top bit of each byte comes to say whether any is set, and a product gathers them.
    constexpr Word lower = 0x7f7f7f7f7f7f7f7f;
    std::uint32_t used = 0;
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) {
        const Word word = pairs[i / 2][i % 2];
        used |= ((((word & lower) + lower) | word) & ~lower) * 0x2040810204081 >> 56 << 8 * i;
    }
    return used;
#endif
}

/// The products of the lanes' low halves.
inline Vector multiplyHalves(Vector a, Vector b) {
#if LIFEBOAT_LANES == 8
    return Vector(_mm512_maskz_mul_epu32(0xff, __m512i(a), __m512i(b)));
#elif LIFEBOAT_LANES == 4
    return Vector(_mm256_mul_epu32(__m256i(a), __m256i(b)));
#else
    return (a & lowHalf) * (b & lowHalf);
#endif
}

inline Vector laneNumbers() {
    constexpr auto lane = [](int i) { return Word(i); };
    return Vector{LIFEBOAT_EACH_LANE(lane)};
}

/// Each word turned towards its high end.
inline Vector turned(Vector v, unsigned by) {
#if LIFEBOAT_LANES == 8
    return Vector(_mm512_maskz_rolv_epi64(0xff, __m512i(v), __m512i(splat(by))));
#else
    return v << by % 64 | v >> -by % 64;
#endif
}

/// The rows from y on, of those that have a bit in `rows`. The others are 0, and are not read.
inline Vector loadSome(const Word* words, Word rows, int y) {
#if LIFEBOAT_LANES == 8
    return Vector(_mm512_maskz_loadu_epi64(__mmask8(rows >> y), words + y));
#elif LIFEBOAT_LANES == 4
    return Vector(_mm256_maskload_epi64(reinterpret_cast<const long long*>(words + y),
                                        __m256i(splat(rows) << (63 - y - laneNumbers()))));
#else
    return Vector{(rows >> y & 1) != 0 ? words[y] : 0, (rows >> y & 2) != 0 ? words[y + 1] : 0};
#endif
}

/// Rows from y on, without `columns` in those that have a bit in `rows`.
inline Vector cleared(Vector v, Word rows, Word columns, int y) {
#if LIFEBOAT_LANES == 8
    return Vector(_mm512_mask_andnot_epi64(__m512i(v), __mmask8(rows >> y), __m512i(splat(columns)),
                                           __m512i(v)));
#elif LIFEBOAT_LANES == 4
    const Vector isIn = splat(rows) << (63 - y - laneNumbers());
    return Vector(_mm256_blendv_pd(__m256d(v), __m256d(v & ~columns), __m256d(isIn)));
#else
    return v & ~(columns & -(splat(rows) >> (y + laneNumbers()) & 1));
#endif
}

#if LIFEBOAT_LANES == 8

/// Bit 4a + 2b + c of `table`, for each bit position.
template <int table>
Vector ternary(Vector a, Vector b, Vector c) {
    return Vector(_mm512_ternarylogic_epi64(__m512i(a), __m512i(b), __m512i(c), table));
}
inline Vector oddOf(Vector a, Vector b, Vector c) {
    return ternary<0x96>(a, b, c);
}
inline Vector choose(Vector selector, Vector ifSet, Vector ifClear) {
    return ternary<0xca>(selector, ifSet, ifClear);
}
inline bool overlap(Vector a, Vector b) {
    return _mm512_test_epi64_mask(__m512i(a), __m512i(b)) != 0;
}

#else

inline Vector oddOf(Vector a, Vector b, Vector c) {
    return a ^ b ^ c;
}
inline Vector choose(Vector selector, Vector ifSet, Vector ifClear) {
    return (selector & ifSet) | (~selector & ifClear);
}
inline bool overlap(Vector a, Vector b) {
#if LIFEBOAT_LANES == 4
    return _mm256_testz_si256(__m256i(a), __m256i(b)) == 0;
#else
    return ((a & b)[0] | (a & b)[1]) != 0;
#endif
}

#endif

} // namespace lifeboat::kernel::LIFEBOAT_ISA
