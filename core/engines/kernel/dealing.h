#pragma once

#include "engines/kernel/lanes.h"

/// Rows are dealt into lanes so that the rows above and below lie in whole vectors. With 64 rows
/// and eight lanes:
///   vector 0:  row 0   8  16 ... 56
///   vector 1:  row 1   9  17 ... 57
///   vector 7:  row 7  15  23 ... 63
namespace lifeboat::kernel::LIFEBOAT_ISA {

/// Vector i of three that are dealt, or dealt back.
template <int i, bool back>
Vector dealtOfThree(const Vector* from) {
    constexpr auto word = [](int l) {
        return back ? (i * lanes + l) % 3 * lanes + (i * lanes + l) / 3 : 3 * l + i;
    };
    constexpr auto ofTwo = [word](int l) { return word(l) % (2 * lanes); };
    constexpr auto ofAll = [word](int l) { return word(l) < 2 * lanes ? l : word(l) - lanes; };
    const Vector two = __builtin_shufflevector(from[0], from[1], LIFEBOAT_EACH_LANE(ofTwo));
    return __builtin_shufflevector(two, from[2], LIFEBOAT_EACH_LANE(ofAll));
}

/// Deals rows into lanes, or back.
template <int count, bool back>
void deal(const Vector* from, Vector* to) {
    if constexpr (count % lanes == 0) {
        // A square of lanes × lanes words is turned over at a time.
        constexpr int squares = count / lanes;
#pragma GCC unroll 16
        for (int square = 0; square < squares; ++square) {
            Vector words[lanes];
#pragma GCC unroll 8
            for (int i = 0; i < lanes; ++i)
                words[i] = from[back ? square * lanes + i : i * squares + square];
            transpose(words);
#pragma GCC unroll 8
            for (int i = 0; i < lanes; ++i)
                to[back ? i * squares + square : square * lanes + i] = words[i];
        }
    } else if constexpr (count == 1) {
        to[0] = from[0];
    } else if constexpr (count == 3) {
        to[0] = dealtOfThree<0, back>(from);
        to[1] = dealtOfThree<1, back>(from);
        to[2] = dealtOfThree<2, back>(from);
    } else {
        // The even rows and the odd ones are dealt apart.
        constexpr auto even = [](int l) { return 2 * l; };
        constexpr auto odd = [](int l) { return 2 * l + 1; };
        constexpr auto lower = [](int l) { return l % 2 * lanes + l / 2; };
        constexpr auto upper = [](int l) { return l % 2 * lanes + (lanes + l) / 2; };
        Vector apart[2][count / 2];
        Vector dealt[2][count / 2];
#pragma GCC unroll 4
        for (int i = 0; i < count; i += 2) {
            const Vector a = from[i];
            const Vector b = from[i + 1];
            apart[0][i / 2] = back ? a : __builtin_shufflevector(a, b, LIFEBOAT_EACH_LANE(even));
            apart[1][i / 2] = back ? b : __builtin_shufflevector(a, b, LIFEBOAT_EACH_LANE(odd));
        }
        deal<count / 2, back>(apart[0], dealt[0]);
        deal<count / 2, back>(apart[1], dealt[1]);
#pragma GCC unroll 4
        for (int i = 0; i < count; i += 2) {
            const Vector a = dealt[0][i / 2];
            const Vector b = dealt[1][i / 2];
            to[i] = back ? __builtin_shufflevector(a, b, LIFEBOAT_EACH_LANE(lower)) : a;
            to[i + 1] = back ? __builtin_shufflevector(a, b, LIFEBOAT_EACH_LANE(upper)) : b;
        }
    }
}

/// Sets the vectors before and after dealt ones. All is dead beyond the ends.
/// Rows at most half a word wide may be folded: the lower ones then lie beside the upper ones, in
/// the high halves of the words.
class Ends {
public:
    explicit Ends(bool folded) : folded_(folded) {}

    void close(Vector* rows, int count) const {
        rows[-1] = shifted<-1>(rows[count - 1]);
        rows[count] = shifted<1>(rows[0]);
    }

private:
    /// Lane i is lane i + by, counted through the low halves and on through the high ones.
    template <int by>
    Vector shifted(Vector v) const {
        constexpr int end = by < 0 ? 0 : lanes - 1;
        constexpr auto lane = [](int i) { return (i + by + lanes) % lanes; };
        constexpr auto halves = [lane](int i) {
            const Word low = 2 * lane(i);
            return i == end ? (low + 1) | low << 32 : low | (low + 1) << 32;
        };
        [[maybe_unused]] const Vector places{LIFEBOAT_EACH_LANE(halves)};
#if LIFEBOAT_LANES == 8
        const unsigned dead = (folded_ ? (by < 0 ? 1U : 2U) : 3U) << 2 * end;
        return Vector(_mm512_maskz_permutexvar_epi32(~dead, __m512i(places), __m512i(v)));
#else
        constexpr auto isInner = [](int i) { return -Word{i != end}; };
        const Vector kept =
            Vector{LIFEBOAT_EACH_LANE(isInner)} | (-Word{folded_} & (by < 0 ? ~lowHalf : lowHalf));
#if LIFEBOAT_LANES == 4
        return Vector(_mm256_permutevar8x32_epi32(__m256i(v), __m256i(places))) & kept;
#else
        using Halves [[gnu::vector_size(16)]] = std::uint32_t;
        return Vector(__builtin_shufflevector(Halves(v), Halves(v), halves(0) & lowHalf,
                                              halves(0) >> 32, halves(1) & lowHalf,
                                              halves(1) >> 32)) &
               kept;
#endif
#endif
    }

    bool folded_;
};

} // namespace lifeboat::kernel::LIFEBOAT_ISA
