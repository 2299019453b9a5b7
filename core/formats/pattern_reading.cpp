#include "formats/appended_rule.h"
#include "formats/bytes/compression.h"
#include "formats/bytes/png_text.h"
#include "formats/bytes/readable_text.h"
#include "formats/bytes/text_decoding.h"
#include "formats/bytes/zip_archive.h"
#include "formats/file_limits.h"
#include "formats/format_table.h"
#include "formats/pattern_archive.h"
#include "formats/pattern_file.h"
#include "formats/reading/detection.h"
#include "formats/reading/file_bytes.h"
#include "formats/tile_dump.h"
#include "formats/viewer_script.h"

#include <cerrno>

namespace lifeboat {
namespace {

PatternFile readText(std::string_view text, const std::string& source, Progress& progress,
                     const RuleCatalog& rules) {
    Reading reading(text, source, progress, rules);
    try {
        auto [format, body] = detectFormat(reading);
        const std::optional<RuleFile> appended = takeAppendedRule(text, body, format, source);
        if (appended)
            reading.addRuleFile(*appended);
        reading.readPreamble(format, body);
        PatternFile file = codecFor(format).read(reading, body);
        file.format = format;
        anchorScript(file, reading.frameCorner().value_or(file.snapshot.pattern.bounds().topLeft()),
                     source);
        const Rule& rule = file.snapshot.rule;
        file.metadata.carriesRule =
            !rule.source().empty() && reading.rules().carries(rule.toString());
        file.readWhole &=
            !appended || (file.metadata.carriesRule &&
                          appended->name == rule.toString() + ".rule" && holdsOneRule(*appended));
        // Only in an RLE may the position be left out, so its reader says whether it is there.
        file.hasPosition |= !file.snapshot.topology.isPlane() ||
                            (format != Format::Rle && (codecFor(format).holds & HoldsPosition));
        return file;
    } catch (const MissingRule& missing) {
        throw MissingRule(missing.name(), reading.located(missing.cause()));
    } catch (const Error& error) {
        if (error.isLocated()) // In a rule file.
            throw Error(decodeText(error.cause()), error.file(), error.line());
        throw reading.located(error.cause());
    }
}

/// Takes off each wrapping in turn.
PatternFile readWrapped(std::string_view bytes, const std::string& source, Progress& progress,
                        const RuleCatalog& rules, int wrappings) {
    if (bytes.size() > limits::fileBytes)
        throw limits::tooManyBytes(limits::fileBytes);
    if (isTileDump(bytes))
        return readTileDump(bytes, TileDumpSize::WithinFileLimits, rules);
    if (isZip(bytes) && wrappings > 0)
        throw Error("it is a zip archive within another packed file: unpack it first");
    if (isZip(bytes))
        return readFromArchive(bytes, {}, source, progress, rules);
    const bool png = isPng(bytes);
    if (!png && !isGzip(bytes)) {
        std::string decoded;
        return readText(readableText(bytes, decoded), source, progress, rules);
    }
    if (wrappings == 2)
        throw Error("it is packed more than twice over");
    Progress unpacking(progress, 0, 0.4);
    Progress parsing(progress, 0.4, 1);
    const Unpacked inner =
        png ? Unpacked{patternTextInPng(bytes, unpacking), false} : inflated(bytes, unpacking);
    PatternFile file = readWrapped(inner.bytes, source, parsing, rules, wrappings + 1);
    file.readWhole &= inner.isAll;
    file.format = png ? Format::Png : file.format;
    return file;
}

/// Names the source in any failure of `read` that does not yet say where it lies.
template <class Read>
auto blamingSource(const std::string& source, const Read& read) {
    try {
        return read();
    } catch (const Error& error) {
        if (error.isLocated() || source.empty())
            throw;
        throw Error(error.cause(), source);
    } catch (const std::bad_alloc&) {
        throw Error("there is not enough memory to read it", source);
    }
}

/// The file that the path leads through as if it were a folder; empty if there is none.
std::filesystem::path fileAbove(std::filesystem::path path) {
    std::error_code absent;
    while (path.has_relative_path() &&
           !std::filesystem::is_regular_file(path = path.parent_path(), absent)) {
    }
    return path.has_relative_path() ? path : std::filesystem::path();
}

} // namespace

PatternFile readPattern(std::string_view bytes, const std::string& source, Progress* progress,
                        const RuleCatalog& rules) {
    Progress unwatched;
    return blamingSource(source, [&] {
        return readWrapped(bytes, source, progress ? *progress : unwatched, rules, 0);
    });
}

PatternFile readArchiveMember(std::string_view bytes, const std::string& source, Progress& progress,
                              const RuleCatalog& rules) {
    return blamingSource(source, [&] { return readWrapped(bytes, source, progress, rules, 1); });
}

PatternFile readPatternFile(const std::filesystem::path& path, Progress* progress,
                            const RuleCatalog& rules) {
    const std::filesystem::path archive = fileAbove(path);
    const std::filesystem::path& file = archive.empty() ? path : archive;
    Progress unwatched;
    Progress& watched = progress ? *progress : unwatched;
    return blamingSource(file.string(), [&] {
        const std::string bytes = bytesOfFile(file, watched);
        if (archive.empty())
            return readPattern(bytes, path.string(), progress, rules);
        if (!isZip(bytes))
            throw Error(std::generic_category().message(ENOTDIR), path.string());
        return readFromArchive(bytes, path.string().substr(archive.string().size() + 1),
                               archive.string(), watched, rules);
    });
}

PatternFile readPatternStream(std::FILE* stream, const std::string& source, Progress* progress,
                              const RuleCatalog& rules) {
    Progress unwatched;
    return blamingSource(source, [&] {
        return readPattern(bytesOfStream(stream, progress ? *progress : unwatched), source,
                           progress, rules);
    });
}

Metadata readLeadingMetadata(std::string_view start) {
    std::string decoded;
    std::string_view rest;
    try {
        rest = readableText(start, decoded);
    } catch (const Error&) {
        return {};
    }
    Progress unwatched;
    Reading reading(rest, {}, unwatched, RuleCatalog::builtIn());
    const bool macrocell = hasPrefix(unindented(rest), "[m2]");
    const bool mcell = hasPrefix(unindented(rest), "#mcell");
    reading.readPreamble(macrocell ? Format::Macrocell : Format::Rle, rest.substr(0, 0));
    if (macrocell)
        takeLine(rest);
    while (!rest.empty()) {
        const std::string_view line = unindented(takeLine(rest));
        if (mcell ? !hasPrefix(line, "#d ")
                  : hasPrefix(line, "#cxrle") || hasPrefix(line, "#frame"))
            continue;
        if (!line.empty() && !reading.readComment(line))
            break;
    }
    return reading.metadata().take();
}

} // namespace lifeboat
