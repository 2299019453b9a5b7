#pragma once

#include "engines/kernel/methods.h"

/// Rows are dealt into lanes so that the rows above and below lie in whole vectors. With 64 rows
/// and eight lanes:
///   vector 0:  row 0   8  16 ... 56
///   vector 1:  row 1   9  17 ... 57
///   vector 7:  row 7  15  23 ... 63
/// Narrow rows fill only the low half of a word. The later half of them is dealt beside the
/// earlier.
namespace lifeboat::kernel::LIFEBOAT_ISA {

/// Makes `count` vectors. Both arrays must have room for one more square of lanes × lanes words.
template <bool narrow>
void deal(const Word* rows, Vector* dealt, int count) {
    for (int first = 0; first < count; first += lanes) {
        Vector square[lanes];
#pragma GCC unroll 8
        for (int i = 0; i < lanes; ++i) {
            square[i] = load(rows + first + i * count);
            if constexpr (narrow)
                square[i] |= load(rows + first + (lanes + i) * count) << 32;
        }
        transpose(square);
#pragma GCC unroll 8
        for (int i = 0; i < lanes; ++i)
            dealt[first + i] = square[i];
    }
}

/// Undoes deal(). The last square goes first, as it may spill into the next lane's rows.
template <bool narrow>
void gather(const Vector* dealt, Word* rows, int count) {
    for (int first = (count - 1) & -lanes; first >= 0; first -= lanes) {
        Vector square[lanes];
#pragma GCC unroll 8
        for (int i = 0; i < lanes; ++i)
            square[i] = dealt[first + i];
        transpose(square);
#pragma GCC unroll 8
        for (int i = 0; i < lanes; ++i)
            store(rows + first + i * count, narrow ? square[i] & lowHalf : square[i]);
#pragma GCC unroll 8
        for (int i = 0; i < lanes && narrow; ++i)
            store(rows + first + (lanes + i) * count, square[i] >> 32);
    }
}

/// Lane i is lane i + by. Narrow rows are counted through the low halves and on through the high.
template <int by, bool narrow>
Vector movedByLane(Vector v) {
    constexpr int end = by < 0 ? 0 : lanes - 1;
    constexpr auto lane = [](int i) { return i == end ? lanes + (lanes - 1 - end) : i + by; };
    const Vector beyond = !narrow ? Vector{} : by < 0 ? v << 32 : v >> 32;
    return __builtin_shufflevector(v, beyond, LIFEBOAT_EACH_LANE(lane));
}

/// Sets the vectors before and after dealt ones. All is dead beyond the first row and the last.
template <bool narrow>
void closeEnds(Vector* dealt, int count) {
    dealt[-1] = movedByLane<-1, narrow>(dealt[count - 1]);
    dealt[count] = movedByLane<1, narrow>(dealt[0]);
}

/// Dealt planes, `stride` vectors apart, as a family's Steps see them. All is dead beside a row.
template <bool narrow>
struct DealtStrip {
    template <class Mark>
    Line line(int i, const Mark& mark) const {
        using Halves [[gnu::vector_size(sizeof(Vector))]] = std::uint32_t;
        const Vector centre = mark([&](int p) { return get(p, i); });
        if constexpr (narrow)
            return {Vector(Halves(centre) + Halves(centre)), centre, Vector(Halves(centre) >> 1)};
        return {centre + centre, centre, centre >> 1};
    }
    Vector get(int p, int i) const { return source[p * stride + i]; }
    void put(int p, int i, Vector vector) const { target[p * stride + i] = vector; }

    const Vector* source;
    Vector* target;
    int stride = 0;
};

} // namespace lifeboat::kernel::LIFEBOAT_ISA
