#pragma once

#include "base/progress.h"
#include "base/saving/byte_sink.h"

#include <string>
#include <string_view>

namespace lifeboat {

// Any thread may call these. They throw Error and Cancelled.

bool isGzip(std::string_view bytes);

struct Unpacked {
    std::string bytes;
    bool isAll = true; ///< Nothing but padding follows the packed data.
};

/// Unpacks a gzip or zlib stream. One that unpacks past the size limit is refused without being
/// stored.
Unpacked inflated(std::string_view packed, Progress& progress);

/// Packs what `produce` hands to its sink. It ends in an Error if inflated() would refuse that.
void writeGzipped(const std::function<void(const ByteSink&)>& produce, const ByteSink& sink);

} // namespace lifeboat
