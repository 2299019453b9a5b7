#include "atomic_save.h"

#include "error.h"

#include <QSaveFile>

namespace lifeboat {

void saveAtomically(const QString& path, std::string_view bytes) {
    QSaveFile file(path);
    const auto size = static_cast<qint64>(bytes.size());
    // Unbuffered, because QSaveFile::commit() in Qt 6.4 overlooks a failure of its last flush and
    // would put a truncated file in place.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) ||
        file.write(bytes.data(), size) != size || !file.commit())
        throw Error("cannot write: " + file.errorString().toStdString(), path.toStdString());
}

} // namespace lifeboat
