#include "common/pattern_mime.h"

#include <QMimeData>

namespace lifeboat {

QByteArray patternBytesIn(const QMimeData& data) {
    if (data.hasFormat(patternMimeType))
        return data.data(patternMimeType);
    return data.hasText() ? data.text().toUtf8() : data.data("image/png");
}

} // namespace lifeboat
