#include "cli/support/json.h"

#include "cli/support/console.h"

#include <charconv>
#include <cmath>

namespace lifeboat::cli {

Json::Json(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        if (c == '"' || c == '\\')
            escaped += '\\';
        escaped += c;
    }
    text_ = '"' + terminalSafe(escaped) + '"';
}

Json::Json(double number) {
    char digits[32];
    if (std::isfinite(number))
        text_.assign(digits, std::to_chars(digits, std::end(digits), number).ptr);
}

Json::Json(const Rect& bounds) {
    if (!bounds.empty())
        *this = object(
            {{"x", bounds.x}, {"y", bounds.y}, {"width", bounds.width}, {"height", bounds.height}});
}

Json Json::object(const std::vector<Member>& members) {
    std::string text;
    for (const auto& [key, value] : members)
        text.append(text.empty() ? "" : ", ")
            .append(Json(key).text_)
            .append(": ")
            .append(value.text_);
    Json json;
    json.text_ = '{' + text + '}';
    return json;
}

Json Json::array(const std::vector<Json>& items) {
    std::string text;
    for (const Json& item : items)
        text.append(text.empty() ? "" : ", ").append(item.text_);
    Json json;
    json.text_ = '[' + text + ']';
    return json;
}

} // namespace lifeboat::cli
