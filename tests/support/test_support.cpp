#include "support/test_support.h"

#include "pattern/pattern_builder.h"

namespace lifeboat {

Pattern picture(std::string_view rows, Point corner) {
    PatternBuilder builder;
    Point at = corner;
    for (const char c : rows) {
        if (c != '.' && c != '/')
            builder.add(at, c == 'o' ? 1 : static_cast<State>(c - '0'));
        at = c == '/' ? Point{corner.x, at.y + 1} : at + Point{1, 0};
    }
    return builder.build();
}

char* toString(const Pattern& pattern) {
    const Rect box = pattern.bounds();
    std::string text = toDecimal(pattern.population()) + " cells from " + std::to_string(box.x) +
                       "," + std::to_string(box.y) + " ";
    if (box.width <= 24 && box.height <= 24) {
        for (Coord y = box.y; y < box.bottom(); ++y, text += '/')
            for (Coord x = box.x; x < box.right(); ++x)
                text += ".o23456789"[std::min<int>(pattern.at({x, y}), 9)];
    }
    return QTest::toString(text.c_str());
}

char* toString(const Rect& rect) {
    return QTest::toString(
        QString("%1x%2 at %3,%4").arg(rect.width).arg(rect.height).arg(rect.x).arg(rect.y));
}

char* toString(const Point& point) {
    return QTest::toString(QString("%1,%2").arg(point.x).arg(point.y));
}

} // namespace lifeboat
