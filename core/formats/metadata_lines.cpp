#include "formats/metadata_lines.h"

#include "base/ascii.h"
#include "formats/bytes/text_decoding.h"
#include "formats/file_limits.h"

namespace lifeboat {
namespace {

constexpr std::string_view continuation = "&#;";
constexpr std::size_t longestPiece = 1500;

void chargeLine(std::size_t& bytes, std::string_view text) {
    bytes += text.size() + 32; // Even an empty line takes room.
    if (bytes > limits::commentBytes)
        throw Error("the comments are longer than the limit of 64 MiB");
}

bool isControl(unsigned char c) {
    return (c < ' ' && c != '\t') || c == 0x7f;
}

/// Removes an escape. Only what we escape counts, so that other people's text stays as it is.
std::optional<char> takeEscape(std::string_view& text) {
    std::string_view rest = text;
    const auto code = skipPrefix(rest, "&#") ? takeNumber(rest, 128) : std::nullopt;
    if (!code || !skipPrefix(rest, ";") ||
        (*code > ' ' && *code != '&' && *code != ':' && *code != 0x7f))
        return std::nullopt;
    text = rest;
    return static_cast<char>(*code);
}

bool hasLabel(std::string_view text) {
    return hasPrefix(trimmedLeft(text), "name:") || hasPrefix(trimmedLeft(text), "author:");
}

/// `guarded` is the offset of one more character to escape.
std::string escapedPiece(std::string_view text, std::size_t guarded) {
    std::string escaped;
    for (std::size_t i = 0; i < text.size(); ++i) {
        std::string_view rest = text.substr(i);
        if (i == guarded || isControl(text[i]) || (i + 1 == text.size() && isAsciiSpace(text[i])) ||
            rest.starts_with(continuation) || takeEscape(rest))
            escaped += "&#" + std::to_string(int{text[i]}) + ';';
        else
            escaped += text[i];
    }
    return escaped;
}

class MetadataWriter {
public:
    explicit MetadataWriter(const MetadataPrefixes& prefixes) : prefixes_(prefixes) {}

    void addField(std::string_view prefix, std::string_view text) {
        if (!text.empty())
            add(prefix, text, isAsciiSpace(text.front()) ? 0 : std::string_view::npos);
    }

    void addComment(std::string_view text) {
        add(prefixes_.comment, text,
            prefixes_.labelled && hasLabel(text) ? text.find(':') : std::string_view::npos);
    }

    std::string take() { return std::move(lines_); }

private:
    void add(std::string_view prefix, std::string_view text, std::size_t guarded) {
        do {
            std::size_t length = std::min(text.size(), longestPiece);
            while (length < text.size() && (text[length] & 0xc0) == 0x80)
                ++length;
            std::string piece = escapedPiece(text.substr(0, length), guarded);
            text.remove_prefix(length);
            piece += text.empty() ? "" : continuation;
            chargeLine(bytes_, piece);
            lines_.append(prefix).append(piece.empty() ? "" : " ").append(piece) += '\n';
            prefix = prefixes_.comment;
            guarded = std::string_view::npos;
        } while (!text.empty());
    }

    MetadataPrefixes prefixes_;
    std::string lines_;
    std::size_t bytes_ = 0;
};

} // namespace

std::string metadataLines(const Metadata& metadata, const MetadataPrefixes& prefixes) {
    MetadataWriter writer(prefixes);
    writer.addField(prefixes.name, metadata.name);
    writer.addField(prefixes.author, metadata.author);
    for (const std::string& comment : metadata.comments)
        writer.addComment(comment);
    return writer.take();
}

void MetadataCollector::addComment(std::string_view text) {
    append(unfinished_ ? *unfinished_ : metadata_.comments.emplace_back(), text);
}

void MetadataCollector::addLabelled(std::string_view text) {
    std::string_view rest = trimmedLeft(text);
    if (!unfinished_ && metadata_.name.empty() && skipPrefix(rest, "name:"))
        addName(rest);
    else if (!unfinished_ && metadata_.author.empty() && skipPrefix(rest, "author:"))
        addAuthor(rest);
    else
        addComment(text);
}

void MetadataCollector::addField(std::string& field, std::string_view text) {
    text = trimmed(text);
    if (field.empty())
        append(field, text);
    else if (!text.empty())
        addComment(text);
}

void MetadataCollector::append(std::string& target, std::string_view text) {
    text = trimmedRight(text);
    chargeLine(bytes_, text);
    unfinished_ = text.ends_with(continuation) ? &target : nullptr;
    text.remove_suffix(unfinished_ ? continuation.size() : 0);
    const std::string decoded = decodeText(text);
    for (std::string_view rest = decoded; !rest.empty();) {
        if (const auto escaped = takeEscape(rest)) {
            target += *escaped;
        } else {
            target += rest.front();
            rest.remove_prefix(1);
        }
    }
}

} // namespace lifeboat
