#pragma once

#include "analysis/objects/object_finder.h"

namespace lifeboat {

// Proofs that things on the endless plane never meet again. Those that give a time give it as
// Course::partedFor() does, but look no further back than `atMost` generations.

/// Whether all objects on different courses have parted for good, and all ships from the walls.
std::optional<Generation> allPartedFor(const std::vector<Object>& objects, Generation atMost,
                                       Inquiry& inquiry);

/// Whether no two of the courses that keep pace overlap.
bool fleetsAreLoose(const std::vector<Course>& courses, WorkMeter& meter);

std::optional<Generation> partedFromWalls(const Course& ship, Generation atMost, Inquiry& inquiry);

/// Course::escapes(), for every wall.
bool wallsEscape(const Course& one, const Course& other, Inquiry& inquiry);

} // namespace lifeboat
