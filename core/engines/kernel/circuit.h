#pragma once

#include "engines/kernel/program.h"
#include "rules/conditions.h"

namespace lifeboat::kernel {

/// Compiles a table to the smallest circuit that a few milliseconds can find.
Circuit compileCircuit(const BlockTable& table);

} // namespace lifeboat::kernel
