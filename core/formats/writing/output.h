#pragma once

#include "base/saving/byte_sink.h"

#include <cstddef>
#include <vector>

namespace lifeboat {

/// Hands what a writer makes to a sink in large pieces, so that no file has to fit in memory. It
/// belongs to one thread.
class Output {
public:
    /// The most that room() gives.
    static constexpr std::size_t pieceBytes = 1 << 16;

    /// Past `limit` bytes it throws Error.
    Output(ByteSink sink, std::size_t limit) : sink_(std::move(sink)), limit_(limit) {}

    std::size_t limit() const { return limit_; }

    void add(std::string_view bytes);
    void addRepeated(char byte, std::size_t count);
    /// Where up to `bytes` can be put. Tell advanceTo() where they end.
    char* room(std::size_t bytes) {
        if (used_ + bytes > pieceBytes)
            flush();
        return piece_.data() + used_;
    }
    void advanceTo(const char* end) { used_ = static_cast<std::size_t>(end - piece_.data()); }

    /// Call it once more at the end.
    void flush();

private:
    ByteSink sink_;
    std::size_t limit_;
    std::size_t flushed_ = 0;
    std::vector<char> piece_ = std::vector<char>(pieceBytes);
    std::size_t used_ = 0;
};

} // namespace lifeboat
