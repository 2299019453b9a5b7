#pragma once

#include "search/reverse/ancestry.h"

#include <string>

namespace lifeboat {

// What the window and the command line both say of a backward search.

inline std::string generationsInWords(std::int64_t count) {
    return std::to_string(count) + (count == 1 ? " generation" : " generations");
}

/// Why a search that has ended did not go as far back as was asked.
inline std::string shortfallInWords(const Ancestry& past) {
    if (past.ending == Ancestry::Ending::GardenOfEden)
        return "It is a Garden of Eden: no pattern of any size is its parent.";
    const std::string limit =
        past.ending == Ancestry::Ending::OutOfTime ? "in the time" : "near the pattern";
    if (past.ancestors.empty())
        return "No parent was found " + limit + ". There may still be one.";
    return "It went back " + generationsInWords(std::ssize(past.ancestors)) +
           ", and nothing earlier was found " + limit + ". There may still be a way.";
}

} // namespace lifeboat
