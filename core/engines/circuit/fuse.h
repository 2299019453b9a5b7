#pragma once

#include "engines/circuit/listing.h"

namespace lifeboat::circuit {

/// The same work in fewer lines, for a processor with gates of three inputs.
Listing fused(Listing listing);

/// The table of a gate of three inputs that is given by what it does to these three.
constexpr std::array<unsigned, 3> ternaryInputs{0xf0, 0xcc, 0xaa};
/// What the gate with this table makes of three sets of eight bits.
unsigned applyTernary(unsigned table, const std::array<unsigned, 3>& inputs);

} // namespace lifeboat::circuit
