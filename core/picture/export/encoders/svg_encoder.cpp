#include "picture/export/encoders/encoders.h"
#include "picture/export/encoders/storyboard_painter.h"

#include <cstdio>
#include <utility>

namespace lifeboat {
namespace {

/// UTF-8 as XML text. Characters that XML forbids become spaces.
std::string xmlText(std::string_view text) {
    std::string escaped;
    for (; !text.empty(); text.remove_prefix(1)) {
        const char c = text.front();
        if (text.starts_with("\xef\xbf\xbe") || text.starts_with("\xef\xbf\xbf")) {
            text.remove_prefix(2);
            escaped += ' ';
        } else if (c == '<' || c == '>' || c == '&') {
            escaped += c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;";
        } else {
            escaped += static_cast<unsigned char>(c) < ' ' && c != '\n' ? ' ' : c;
        }
    }
    return escaped;
}

std::string svgMetadata(const Metadata& metadata) {
    std::string description = metadata.author;
    for (const std::string& comment : metadata.comments)
        description += (description.empty() ? "" : "\n") + comment;
    return (metadata.name.empty() ? "" : "<title>" + xmlText(metadata.name) + "</title>\n") +
           (description.empty() ? "" : "<desc>" + xmlText(description) + "</desc>\n");
}

/// Blocks of one colour. They are split over several paths, as XML readers limit an attribute.
class SvgShapes {
public:
    void add(int x, int y, int width, int height) {
        if (paths_.empty() || paths_.back().size() > 20'000)
            paths_.emplace_back();
        const std::string across = std::to_string(width);
        paths_.back() += 'M' + std::to_string(x) + ' ' + std::to_string(y) + 'h' + across + 'v' +
                         std::to_string(height) + "h-" + across + 'z';
    }

    void write(std::string& svg, Colour colour) const {
        std::array<char, 32> opening{};
        std::snprintf(opening.data(), opening.size(), R"(<path fill="#%06x" d=")",
                      colour & 0xffffff);
        for (const std::string& path : paths_)
            svg.append(opening.data()).append(path).append("\"/>\n");
    }

private:
    std::vector<std::string> paths_;
};

} // namespace

std::string encodeSvg(const Storyboard& board, const PictureStyle& style, const Metadata& metadata,
                      Progress& progress) {
    PictureStyle unscaled = style;
    const int scale = std::exchange(unscaled.cellSize.pixels, 1);
    StoryboardPainter painter(board, unscaled, progress);
    const IndexedImage cells = painter.paint(board.start);
    const int width = cells.width * scale;
    const int height = cells.height * scale;

    const std::vector<Colour>& palette = painter.palette();
    std::vector<SvgShapes> shapes(palette.size());
    shapes.front().add(0, 0, width, height);
    for (int y = 0; y < cells.height; ++y) {
        progress.throwIfCancelled();
        progress.report(static_cast<double>(y) / cells.height);
        const std::uint8_t* row = cells.row(y);
        for (int x = 0, end = 0; x < cells.width; x = end) {
            while (end < cells.width && row[end] == row[x])
                ++end;
            if (palette[row[x]] != palette.front())
                shapes[row[x]].add(x * scale, y * scale, (end - x) * scale, scale);
        }
    }
    if (style.drawsGrid()) {
        for (int x = 0; x < width; x += scale)
            shapes.back().add(x, 0, 1, height);
        for (int y = 0; y < height; y += scale)
            shapes.back().add(0, y, width, 1);
    }

    const std::string w = std::to_string(width);
    const std::string h = std::to_string(height);
    std::string svg = R"(<svg xmlns="http://www.w3.org/2000/svg" width=")" + w + R"(" height=")" +
                      h + R"(" viewBox="0 0 )" + w + ' ' + h +
                      "\" shape-rendering=\"crispEdges\">\n" + svgMetadata(metadata);
    for (std::size_t index = 0; index < palette.size(); ++index)
        shapes[index].write(svg, palette[index]);
    return svg + "</svg>\n";
}

} // namespace lifeboat
