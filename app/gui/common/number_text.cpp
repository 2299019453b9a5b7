#include "common/number_text.h"

#include <QLocale>

#include <array>

namespace lifeboat {

QString groupedNumber(Count number) {
    return QString::fromStdString(withThousands(number, QLocale().groupSeparator().toStdString()));
}

QString roughNumber(double number) {
    if (number >= 999.5e12)
        return QLocale().toString(number, 'e', 1).remove(QLocale().positiveSign());
    static constexpr std::array suffixes{"", "k", "M", "B", "T"};
    std::size_t power = 0;
    for (; number >= 999.5 && power + 1 < suffixes.size(); ++power)
        number /= 1000;
    return QLocale().toString(number, 'g', number < 99.5 ? 2 : 3) + suffixes[power];
}

} // namespace lifeboat
