#include "dialogs/document/rule_search.h"

#include "library/library_entry.h"

namespace lifeboat {

QList<int> searchRuleNames(const std::vector<NamedRule>& names, const QString& query) {
    const QString wanted = searchKey(query).remove(' ');
    const auto placeIn = [&](std::string_view text) {
        return searchKey(QString::fromUtf8(text)).remove(' ').indexOf(wanted);
    };
    QList<int> startsName;
    QList<int> inName;
    QList<int> elsewhere;
    for (int i = 0; i < std::ssize(names); ++i) {
        const NamedRule& named = names[i];
        if (wanted.isEmpty() && named.description.empty())
            continue;
        if (const qsizetype place = placeIn(named.name); place >= 0)
            (place == 0 ? startsName : inName) << i;
        else if (placeIn(named.spelling) == 0 || placeIn(named.description) >= 0)
            elsewhere << i;
    }
    return startsName + inName + elsewhere;
}

} // namespace lifeboat
