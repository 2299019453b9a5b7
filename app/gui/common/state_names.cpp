#include "common/state_names.h"

#include <QObject>
#include <QStringList>

namespace lifeboat {

QString stateName(const Rule& rule, State state) {
    const QStringList historyNames{QObject::tr("Alive"),         QObject::tr("Once alive"),
                                   QObject::tr("Marked, alive"), QObject::tr("Marked, dead"),
                                   QObject::tr("Start, alive"),  QObject::tr("Boundary")};
    return rule.family() == Rule::Family::History || state == 1 ? historyNames[state - 1]
                                                                : QObject::tr("Fading");
}

} // namespace lifeboat
