#include "formats/writing/output.h"

#include "formats/file_limits.h"

#include <algorithm>
#include <utility>

namespace lifeboat {

void Output::add(std::string_view bytes) {
    while (!bytes.empty()) {
        const std::size_t part = std::min(bytes.size(), pieceBytes);
        advanceTo(std::copy_n(bytes.data(), part, room(part)));
        bytes.remove_prefix(part);
    }
}

void Output::addRepeated(char byte, std::size_t count) {
    while (count > 0) {
        const std::size_t part = std::min(count, pieceBytes);
        advanceTo(std::fill_n(room(part), part, byte));
        count -= part;
    }
}

void Output::flush() {
    flushed_ += used_;
    if (flushed_ > limit_)
        throw limits::tooManyBytes(limit_);
    sink_({piece_.data(), std::exchange(used_, 0)});
}

} // namespace lifeboat
