#include "base/saving/atomic_save.h"

#include "base/error.h"

#include <QSaveFile>

namespace lifeboat {
namespace {

// A short write gives no reason; the next one, which writes nothing, does.
bool writeAll(QSaveFile& file, std::string_view bytes) {
    while (!bytes.empty()) {
        const qint64 written = file.write(bytes.data(), static_cast<qint64>(bytes.size()));
        if (written <= 0)
            return false;
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

} // namespace

void saveAtomically(const QString& path, std::string_view bytes) {
    QSaveFile file(path);
    // Unbuffered, because QSaveFile::commit() in Qt 6.4 overlooks a failure of its last flush and
    // would put a truncated file in place.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || !writeAll(file, bytes) ||
        !file.commit())
        throw Error("cannot write: " + file.errorString().toStdString(), path.toStdString());
}

} // namespace lifeboat
