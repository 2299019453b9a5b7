#pragma once

namespace lifeboat {

/// Gives the whole application the light or the dark look.
void applyStyle(bool dark);

} // namespace lifeboat
