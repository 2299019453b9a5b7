#pragma once

#include <QString>

#include <string_view>

namespace lifeboat {

/// Replaces the file whole or not at all. Throws Error with the system's reason.
void saveAtomically(const QString& path, std::string_view bytes);

} // namespace lifeboat
