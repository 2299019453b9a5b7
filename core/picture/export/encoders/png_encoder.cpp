#include "base/error.h"
#include "formats/bytes/compression.h"
#include "formats/bytes/png_text.h"
#include "picture/export/encoders/encoders.h"
#include "picture/export/encoders/storyboard_painter.h"

#include <png.h>

#include <csetjmp>

namespace lifeboat {
namespace {

/// Pillow refuses a picture whose text unpacks to over 1 MiB, and libpng any chunk of over 8 MB.
constexpr std::size_t mostChunkBytes = 1'000'000;

/// A pattern as it goes into a PNG: one of the two, or neither.
struct Cargo {
    std::string text{};
    std::string gzipped{};
};

Cargo cargoOf(std::string pattern, const Progress& progress) {
    if (pattern.size() <= mostChunkBytes)
        return {.text = std::move(pattern)};
    Cargo cargo;
    const auto produce = [&](const ByteSink& sink) {
        for (std::size_t done = 0; done < pattern.size(); done += mostChunkBytes) {
            progress.throwIfCancelled();
            sink(std::string_view(pattern).substr(done, mostChunkBytes));
        }
    };
    writeGzipped(produce, [&](std::string_view bytes) { cargo.gzipped += bytes; });
    return cargo;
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
bool writePng(const PngWriter& writer, const IndexedImage& image,
              const std::vector<png_color>& palette, Cargo& cargo, std::string& bytes,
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
                        cargo.text.data(),
                        0,
                        cargo.text.size(),
                        nullptr,
                        nullptr};
    png_set_text(writer.png, writer.info, &text, cargo.text.empty() ? 0 : 1);
    for (std::size_t done = 0; done < cargo.gzipped.size(); done += mostChunkBytes)
        png_write_chunk(writer.png, reinterpret_cast<png_const_bytep>(pngPatternChunk.data()),
                        reinterpret_cast<png_const_bytep>(&cargo.gzipped[done]),
                        std::min(mostChunkBytes, cargo.gzipped.size() - done));
    png_write_end(writer.png, writer.info);
    return true;
}

} // namespace

std::string encodePng(const Storyboard& board, const PictureStyle& style, const Metadata& metadata,
                      Progress& progress) {
    Progress writing(progress, 0, 0.4);
    Cargo cargo =
        cargoOf(style.carriesPattern ? carriedPattern(board, metadata, writing) : "", progress);
    StoryboardPainter painter(board, style, progress);
    std::vector<png_color> palette;
    for (const Colour colour : painter.palette())
        palette.push_back({png_byte(colour >> 16), png_byte(colour >> 8), png_byte(colour)});

    const PngWriter writer;
    std::string bytes;
    Progress packing(progress, 0.4, 1);
    if (!writer.info ||
        !writePng(writer, painter.paint(board.start), palette, cargo, bytes, packing))
        throw Error("there is not enough memory to make the PNG");
    return bytes;
}

} // namespace lifeboat
