#include "common/state_names.h"

#include <QObject>

namespace lifeboat {

QString stateName(const Rule& rule, State state) {
    return QObject::tr(rule.states().at(state).name.c_str());
}

} // namespace lifeboat
