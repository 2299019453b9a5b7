#pragma once

#include "pattern/count.h"

#include <QString>

namespace lifeboat {

/// Exact, with its digits in groups: "1,234,567".
QString groupedNumber(Count number);
/// To two or three figures: "0.5", "940", "12k", "4.1B", "2.3e15".
QString roughNumber(double number);

} // namespace lifeboat
