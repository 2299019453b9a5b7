#pragma once

#include "formats/pattern_file.h"
#include "support/test_support.h"

#include <QtEndian>

#include <zlib.h>

namespace lifeboat {

/// Small files, and ways to wrap them, for the tests of the readers.
struct ReadingSamples {
    static PatternFile read(const QByteArray& bytes) {
        return readPattern(bytes.toStdString(), "f");
    }
    static Pattern glider(Point corner = {}) { return picture(".o./..o/ooo", corner); }

    static QByteArray gzip(const QByteArray& bytes) {
        const QByteArray zlib = qCompress(bytes);
        const std::array<quint32_le, 2> trailer{quint32_le(crc(bytes)), quint32_le(bytes.size())};
        return QByteArray::fromHex("1f8b0800000000000003") + zlib.mid(6, zlib.size() - 10) +
               QByteArray(reinterpret_cast<const char*>(trailer.data()), sizeof trailer);
    }
    static quint32 crc(const QByteArray& bytes) {
        return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    }
    static QByteArray png(const QByteArray& chunk) {
        const auto framed = [](const QByteArray& content) {
            const auto word = [](quint32 value) {
                return QByteArray::fromHex(QByteArray::number(value, 16).rightJustified(8, '0'));
            };
            return word(content.size() - 4) + content + word(crc(content));
        };
        return "\x89PNG\r\n\x1a\n" + framed("IDATpixels") + framed(chunk) + framed("IEND");
    }

    static inline const QByteArray cleanRle = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";
    static inline const QByteArray timeline = "[M2] (golly 3.3)\n#R B3/S23\n#FRAMES 2 1,000 2^2\n"
                                              ".*$..*$***$\n4 0 0 0 1\n#FRAME 0 2\n"
                                              "$..*$...*$.***$\n4 0 0 0 3\n#FRAME 1 4\n";
};

} // namespace lifeboat
