#include "formats/pattern_file.h"

#include "formats/bytes/compression.h"
#include "formats/bytes/png_text.h"
#include "formats/bytes/unicode.h"
#include "formats/codecs/codecs.h"
#include "formats/file_limits.h"
#include "formats/reading/detection.h"

#include <cerrno>

namespace lifeboat {
namespace {

/// What a format can hold besides live cells and metadata.
enum Holds : unsigned {
    HoldsRule = 1,
    HoldsPosition = 2,
    HoldsGeneration = 4,
    HoldsStates = 8,
    HoldsAll = 15,
};

struct Codec {
    Format format;
    std::string_view id;
    std::string_view title;
    std::array<std::string_view, 2> extensions{};
    PatternFile (*read)(Reading&, std::string_view) = nullptr;
    std::string (*write)(const Snapshot&, const Metadata&, Progress&) = nullptr;
    unsigned holds = 0;
};

constexpr Codec codecs[] = {
    {Format::Rle, "rle", "RLE", {".rle"}, readRle, writeRle, HoldsAll},
    {Format::Plaintext, "plaintext", "Plaintext", {".cells"}, readPlaintext, writePlaintext},
    {Format::Life105, "life-1.05", "Life 1.05", {}, readLife105},
    {Format::Life106,
     "life-1.06",
     "Life 1.06",
     {".lif", ".life"},
     readLife106,
     writeLife106,
     HoldsRule | HoldsPosition},
    {Format::Macrocell, "macrocell", "Macrocell", {".mc"}, readMacrocell, writeMacrocell, HoldsAll},
    {Format::MCell, "mcell", "MCell", {".mcl"}, readMCell},
    {Format::Apgcode, "apgcode", "apgcode", {}, readApgcode},
    {Format::Png, "png", "PNG"},
};

const Codec& codecFor(Format format) {
    return *std::ranges::find(codecs, format, &Codec::format);
}

PatternFile readText(std::string_view text, const std::string& source, Progress& progress,
                     const RuleCatalog& rules) {
    // Padding, and the mark with which DOS ended a file.
    text = text.substr(0, text.find_last_not_of(std::string_view("\0\x1a", 2)) + 1);
    if (text.starts_with("PK\x03\x04"))
        throw Error("it is a zip archive: unpack it, and open a file from it");
    if (text.substr(0, 4096).find('\0') != std::string_view::npos)
        throw Error("it is not a pattern file: it holds binary data");

    Reading reading(text, source, progress, rules);
    try {
        const auto [format, body] = detectFormat(reading);
        reading.readPreamble(body);
        PatternFile file = codecFor(format).read(reading, body);
        file.format = format;
        file.hasPosition |= !file.snapshot.topology.isPlane() || format == Format::Life105 ||
                            format == Format::Life106 || format == Format::Macrocell;
        return file;
    } catch (const Error& error) {
        throw reading.located(error.cause());
    }
}

/// Takes off each wrapping in turn.
PatternFile readWrapped(std::string_view bytes, const std::string& source, Progress& progress,
                        const RuleCatalog& rules, int wrappings) {
    if (bytes.size() > limits::bytes)
        throw limits::tooManyBytes();
    const bool png = isPng(bytes);
    if (!png && !isGzip(bytes)) {
        const std::optional<std::string> narrowed = narrowedText(bytes);
        return readText(narrowed ? *narrowed : bytes, source, progress, rules);
    }
    if (wrappings == 2)
        throw Error("it is packed more than twice over");
    Progress unpacking(progress, 0, 0.4);
    Progress parsing(progress, 0.4, 1);
    const std::string inner = png ? patternTextInPng(bytes, unpacking) : inflated(bytes, unpacking);
    PatternFile file = readWrapped(inner, source, parsing, rules, wrappings + 1);
    file.format = png ? Format::Png : file.format;
    return file;
}

Error systemError(const std::string& source) {
    return Error(std::generic_category().message(errno), source);
}

/// `expectedSize` only saves copying.
PatternFile readToEnd(std::FILE* stream, std::size_t expectedSize, const std::string& source,
                      Progress* progress, const RuleCatalog& rules) {
    std::string bytes;
    bytes.reserve(expectedSize);
    for (std::array<char, 1 << 16> chunk; !std::feof(stream);) {
        const std::size_t size = std::fread(chunk.data(), 1, chunk.size(), stream);
        if (progress)
            progress->throwIfCancelled();
        if (std::ferror(stream))
            throw systemError(source);
        if (bytes.size() + size > limits::bytes)
            throw Error(limits::tooManyBytes().cause(), source);
        bytes.append(chunk.data(), size);
    }
    return readPattern(bytes, source, progress, rules);
}

} // namespace

PatternFile readPattern(std::string_view bytes, const std::string& source, Progress* progress,
                        const RuleCatalog& rules) {
    Progress unwatched;
    try {
        return readWrapped(bytes, source, progress ? *progress : unwatched, rules, 0);
    } catch (const Error& error) {
        throw Error(error.cause(), source, error.line());
    } catch (const std::bad_alloc&) {
        throw Error("there is not enough memory to read it", source);
    }
}

PatternFile readPatternFile(const std::filesystem::path& path, Progress* progress,
                            const RuleCatalog& rules) {
    const std::string source = path.string();
    const auto close = [](std::FILE* file) { std::fclose(file); };
    const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(source.c_str(), "rb"));
    if (!file)
        throw systemError(source);
    std::error_code unknown;
    const std::uintmax_t size = std::filesystem::file_size(path, unknown);
    if (!unknown && size > limits::bytes)
        throw Error(limits::tooManyBytes().cause(), source);
    return readToEnd(file.get(), unknown ? 0 : size, source, progress, rules);
}

PatternFile readPatternStream(std::FILE* stream, const std::string& source, Progress* progress,
                              const RuleCatalog& rules) {
    return readToEnd(stream, 0, source, progress, rules);
}

std::string_view formatId(Format format) {
    return codecFor(format).id;
}

std::vector<std::string_view> patternExtensions() {
    std::vector<std::string_view> all;
    for (const Codec& codec : codecs)
        std::ranges::remove_copy(codec.extensions, std::back_inserter(all), std::string_view());
    return all;
}

std::vector<SaveChoice> saveChoices() {
    std::vector<SaveChoice> choices;
    for (const bool packed : {false, true}) {
        for (const Codec& codec : codecs) {
            if (codec.write && (!packed || codec.holds == HoldsAll))
                choices.push_back({codec.title,
                                   std::string(codec.extensions[0]) + (packed ? ".gz" : ""),
                                   packed});
        }
    }
    return choices;
}

std::optional<FileType> fileTypeForName(std::string_view fileName) {
    std::string name = asciiLowered(fileName);
    const bool packed = name.ends_with(".gz");
    name.resize(name.size() - (packed ? 3 : 0));
    for (const Codec& codec : codecs) {
        for (const std::string_view extension : codec.extensions) {
            if (codec.write && !extension.empty() && name.ends_with(extension))
                return FileType{codec.format, packed};
        }
    }
    return std::nullopt;
}

std::vector<std::string> formatLosses(const Snapshot& snapshot, Format format) {
    const unsigned lacks = ~codecFor(format).holds;
    std::vector<std::string> losses;
    if ((lacks & HoldsStates) && snapshot.pattern.maxState() > 1)
        losses.emplace_back("the cell states above 1");
    if ((lacks & HoldsRule) && snapshot.rule != Rule())
        losses.push_back("the rule " + snapshot.rule.toString());
    if ((lacks & HoldsRule) && !snapshot.topology.isPlane())
        losses.push_back("the world " + snapshot.topology.toString());
    if ((lacks & HoldsPosition) && snapshot.pattern.bounds().topLeft() != Point{})
        losses.emplace_back("the position");
    if ((lacks & HoldsGeneration) && snapshot.generation != 0)
        losses.push_back("the generation " + std::to_string(snapshot.generation));
    return losses;
}

std::string writePattern(const Snapshot& snapshot, const Metadata& metadata, FileType type,
                         Progress* progress) {
    const Codec& codec = codecFor(type.format);
    if (!codec.write)
        throw Error("the format " + std::string(codec.id) + " can be read but not written");
    Snapshot written = snapshot;
    if (!(codec.holds & HoldsStates))
        written.pattern = convertStates(snapshot.pattern, snapshot.rule, Rule());
    Progress unwatched;
    Progress spelling(progress ? *progress : unwatched, 0, type.gzipped ? 0.5 : 1);
    Progress packing(progress ? *progress : unwatched, 0.5, 1);
    std::string text = codec.write(written, metadata, spelling);
    if (text.size() > limits::bytes)
        throw limits::tooManyBytes();
    return type.gzipped ? gzipped(text, packing) : std::move(text);
}

} // namespace lifeboat
