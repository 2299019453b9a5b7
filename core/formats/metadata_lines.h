#pragma once

#include "formats/pattern_file.h"

namespace lifeboat {

// Metadata as the comment lines of a file. So that any text comes back exactly, what a line cannot
// hold (a line break, a blank at its end) is written like `&#10;`, and a line too long for other
// programs ends in `&#;` and goes on in the next.

/// What starts each kind of line.
struct MetadataPrefixes {
    std::string_view name;
    std::string_view author;
    std::string_view comment;
    bool labelled = false; ///< A comment could be taken for a "Name:" or "Author:" line.
};

constexpr MetadataPrefixes hashPrefixes{"#N", "#O", "#C"};

/// Throws Error if the text is too long to be read again.
std::string metadataLines(const Metadata& metadata, const MetadataPrefixes& prefixes);

/// Gathers metadata from the text of comment lines. It throws Error past the size limit.
class MetadataCollector {
public:
    /// A second name or author becomes a comment.
    void addName(std::string_view text) { addField(metadata_.name, text); }
    void addAuthor(std::string_view text) { addField(metadata_.author, text); }
    void addComment(std::string_view text);
    /// A comment, unless it starts with "Name:" or "Author:".
    void addLabelled(std::string_view text);

    Metadata take() { return std::move(metadata_); }

private:
    void addField(std::string& field, std::string_view text);
    void append(std::string& target, std::string_view text);

    Metadata metadata_;
    std::string* unfinished_ = nullptr; ///< Where a line that goes on in the next one went.
    std::size_t bytes_ = 0;
};

} // namespace lifeboat
