#include "formats/format_table.h"

namespace lifeboat {
namespace {

constexpr Codec codecs[] = {
    {Format::Rle, "rle", "RLE", {".rle"}, readRle, writeRle, HoldsAll},
    {Format::Plaintext, "plaintext", "Plaintext", {".cells"}, readPlaintext, writePlaintext},
    {Format::Life105,
     "life-1.05",
     "Life 1.05",
     {},
     readLife105,
     nullptr,
     HoldsRule | HoldsPosition},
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
    {Format::ShipList, "ship-list", "Ship list", {}, readShipList},
    {Format::Png, "png", "PNG"},
};

std::string loweredWithoutGz(std::string_view fileName) {
    std::string name = asciiLowered(fileName);
    name.resize(name.size() - (name.ends_with(".gz") ? 3 : 0));
    return name;
}

} // namespace

const Codec& codecFor(Format format) {
    return *std::ranges::find(codecs, format, &Codec::format);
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

bool hasPatternExtension(std::string_view fileName) {
    const std::string name = loweredWithoutGz(fileName);
    return std::ranges::any_of(
        patternExtensions(), [&](std::string_view extension) { return name.ends_with(extension); });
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
    const std::string name = loweredWithoutGz(fileName);
    const bool packed = name.size() < fileName.size();
    for (const Codec& codec : codecs) {
        for (const std::string_view extension : codec.extensions) {
            if (codec.write && !extension.empty() && name.ends_with(extension))
                return FileType{codec.format, packed};
        }
    }
    return std::nullopt;
}

std::string withExtension(std::string_view fileName, std::string_view extension) {
    const auto skipEnding = [&fileName](std::string_view ending) {
        const bool found = asciiLowered(fileName).ends_with(ending);
        fileName.remove_suffix(found ? ending.size() : 0);
        return found;
    };
    if (asciiLowered(fileName).ends_with(extension))
        return std::string(fileName);
    skipEnding(".gz");
    std::ignore = std::ranges::any_of(patternExtensions(), skipEnding);
    return std::string(fileName).append(extension);
}

} // namespace lifeboat
