#include "number_text.h"

#include <QLocale>

#include <array>

namespace lifeboat {

QString groupedNumber(Count number) {
    QString digits = QString::fromStdString(toDecimal(number));
    for (qsizetype at = digits.size() - 3; at > 0; at -= 3)
        digits.insert(at, QLocale().groupSeparator());
    return digits;
}

QString roughNumber(double number) {
    static constexpr std::array suffixes{"", "k", "M", "G", "T", "P", "E"};
    std::size_t power = 0;
    for (; number >= 999.5 && power + 1 < suffixes.size(); ++power)
        number /= 1000;
    return QLocale().toString(number, 'g', number < 99.5 ? 2 : 3) + suffixes[power];
}

} // namespace lifeboat
