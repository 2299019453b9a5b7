#pragma once

#include "pattern/count.h"
#include "pattern/geometry.h"

#include <concepts>
#include <string>
#include <vector>

namespace lifeboat::cli {

/// A JSON value, held as its text. Qt's JSON would round the counts, which must stay exact.
class Json {
public:
    using Member = std::pair<std::string_view, Json>;

    /// null
    Json() = default;
    Json(std::string_view text);
    Json(const std::string& text) : Json(std::string_view(text)) {}
    Json(const char* text) : Json(std::string_view(text)) {}
    Json(bool value) : text_(value ? "true" : "false") {}
    Json(Count count) : text_(toDecimal(count)) {}
    template <std::integral Integer>
    Json(Integer number) : text_(std::to_string(number)) {}
    Json(double number);
    /// An object with x, y, width and height; null if it is empty.
    Json(const Rect& bounds);

    static Json object(const std::vector<Member>& members);
    static Json array(const std::vector<Json>& items);

    /// The value on a line of its own.
    std::string line() const { return text_ + '\n'; }

private:
    std::string text_ = "null";
};

} // namespace lifeboat::cli
