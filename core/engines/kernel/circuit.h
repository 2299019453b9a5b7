#pragma once

#include "kernel/program.h"
#include "rule.h"

namespace lifeboat::kernel {

/// Compiles a table to a binary decision diagram, in the best order of cells that it can find.
Circuit compileCircuit(const Rule::Table& table);

} // namespace lifeboat::kernel
