#include "base/error.h"
#include "formats/bytes/png_text.h"
#include "picture/export/encoders/encoders.h"
#include "picture/export/encoders/indexed_frame.h"

#include <png.h>

#include <csetjmp>

namespace lifeboat {
namespace {

/// The cells in the picture. Where they are too many or too far apart for RLE, macrocell holds
/// them.
std::string carriedPattern(const Storyboard& board, const Metadata& metadata, Progress& progress) {
    constexpr Count mostCellsForRle = 20'000'000;
    Snapshot shown = board.start;
    shown.pattern = shown.pattern.cropped(board.area);
    const auto write = [&](Format format) {
        return writePattern(shown, metadata, {format}, &progress);
    };
    try {
        return write(shown.pattern.population() > mostCellsForRle ? Format::Macrocell
                                                                  : Format::Rle);
    } catch (const Error&) {
        return write(Format::Macrocell);
    }
}

void appendPngBytes(png_structp png, png_bytep data, std::size_t size) {
    try {
        static_cast<std::string*>(png_get_io_ptr(png))->append(reinterpret_cast<char*>(data), size);
        return;
    } catch (const std::bad_alloc&) {
        png_warning(png, "out of memory");
    }
    png_longjmp(png, 1);
}

struct PngWriter {
    PngWriter() = default;
    PngWriter(const PngWriter&) = delete;
    ~PngWriter() { png_destroy_write_struct(&png, &info); }

    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
};

// libpng fails by longjmp, so nothing in here may need destroying.
bool writePng(const PngWriter& writer, const IndexedFrame& image,
              const std::vector<png_color>& palette, std::string& pattern, std::string& bytes,
              Progress& progress) {
    if (setjmp(png_jmpbuf(writer.png)))
        return false;
    png_set_write_fn(writer.png, &bytes, appendPngBytes, [](png_structp) {});
    png_set_IHDR(writer.png, writer.info, image.width, image.height, palette.size() <= 4 ? 2 : 8,
                 PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(writer.png, writer.info, palette.data(), static_cast<int>(palette.size()));
    png_write_info(writer.png, writer.info);
    png_set_packing(writer.png);
    for (int y = 0; y < image.height; ++y) {
        progress.throwIfCancelled();
        progress.report(static_cast<double>(y) / image.height);
        png_write_row(writer.png, image.row(y));
    }
    // The text goes last, where a viewer that dislikes its length already has the picture.
    std::array<char, pngPatternKeyword.size() + 1> keyword{};
    pngPatternKeyword.copy(keyword.data(), pngPatternKeyword.size());
    const png_text text{PNG_ITXT_COMPRESSION_zTXt,
                        keyword.data(),
                        pattern.data(),
                        0,
                        pattern.size(),
                        nullptr,
                        nullptr};
    png_set_text(writer.png, writer.info, &text, pattern.empty() ? 0 : 1);
    png_write_end(writer.png, writer.info);
    return true;
}

} // namespace

std::string encodePng(const Storyboard& board, const PictureStyle& style, const Metadata& metadata,
                      Progress& progress) {
    Progress writing(progress, 0, 0.4);
    std::string pattern = style.carriesPattern ? carriedPattern(board, metadata, writing) : "";
    std::vector<png_color> palette;
    for (const Colour colour : picturePalette(board.start.rule, style))
        palette.push_back({png_byte(colour >> 16), png_byte(colour >> 8), png_byte(colour)});

    const PngWriter writer;
    std::string bytes;
    Progress packing(progress, 0.4, 1);
    if (!writer.info || !writePng(writer, IndexedFrame::paint(board.start.pattern, board, 0, style),
                                  palette, pattern, bytes, packing))
        throw Error("there is not enough memory to make the PNG");
    return bytes;
}

} // namespace lifeboat
