#pragma once

#include "engines/kernel/program.h"
#include "rules/rule.h"

namespace lifeboat::kernel {

/// Compiles a table to the smallest circuit that a few milliseconds can find.
Circuit compileCircuit(const Rule::Table& table);

} // namespace lifeboat::kernel
