#pragma once

#include <functional>
#include <string_view>

namespace lifeboat {

/// Takes the next bytes of a file.
using ByteSink = std::function<void(std::string_view)>;

} // namespace lifeboat
