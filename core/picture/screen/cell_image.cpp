#include "picture/screen/cell_image.h"

#include <cmath>
#include <cstring>

namespace lifeboat {
namespace {

Rect pixelRect(const RasterFrame& frame) {
    return {frame.origin.x, frame.origin.y, frame.width, frame.height};
}

// The part of a frame that covers `area`. Far out, a raster may lie a pixel off.
RasterFrame narrowed(const RasterFrame& frame, const Rect& area) {
    if (area.empty())
        return {{}, frame.shift};
    const auto pixel = [&](Coord x, Coord y) { return Point{x >> frame.shift, y >> frame.shift}; };
    const Rect part =
        Rect::spanning(pixel(area.x, area.y), pixel(area.right() - 1, area.bottom() - 1))
            .intersected(pixelRect(frame));
    return {part.topLeft(), frame.shift, static_cast<int>(part.width),
            static_cast<int>(part.height)};
}

QPointF cornerOf(const RasterFrame& frame, const Camera& camera) {
    const WideCoord side = WideCoord{1} << frame.shift;
    return camera.pixelOf(frame.origin.x * side, frame.origin.y * side);
}

// Along one axis: the raster pixel under each picture pixel, and whether a grid line falls there.
struct Axis {
    enum Line : std::uint8_t { None, Minor, Major };

    Axis(int pictureSize, double start, double step, int rasterSize)
        : source(pictureSize), lines(pictureSize) {
        for (int i = 0; i < pictureSize; ++i)
            source[i] = static_cast<int>(
                std::clamp(std::floor((i + 0.5 - start) / step), 0.0, rasterSize - 1.0));
    }

    void addLines(Coord firstCell, Coord from, Coord to) {
        const auto inside = [&](int pixel) {
            return firstCell + pixel >= from && firstCell + pixel < to;
        };
        begin = static_cast<int>(std::ranges::find_if(source, inside) - source.begin());
        for (end = begin; end < std::ssize(source) && inside(source[end]); ++end)
            if (end > 0 && source[end] != source[end - 1])
                lines[end] = (firstCell + source[end]) % 10 == 0 ? Major : Minor;
    }

    std::vector<int> source;
    std::vector<Line> lines;
    int begin = 0; ///< The picture pixels that the grid spans.
    int end = 0;
};

} // namespace

void CellImage::reset(const RasterFrame& frame, std::span<const std::uint8_t> values,
                      const ColourTable& colours) {
    frame_ = frame;
    pixels_.resize(values.size());
    // Most of a picture is usually empty, and is filled eight pixels at a time.
    const Colour background = colours[0];
    Colour* out = pixels_.data();
    std::size_t i = 0;
    for (std::uint64_t eight = 0; i + 8 <= values.size(); i += 8) {
        std::memcpy(&eight, &values[i], sizeof eight);
        if (eight == 0)
            std::fill_n(out + i, 8, background);
        else
            for (std::size_t j = i; j < i + 8; ++j)
                out[j] = colours[values[j]];
    }
    for (; i < values.size(); ++i)
        out[i] = colours[values[i]];
}

void CellImage::tint(const Pattern& cells, Colour colour, unsigned share) {
    const RasterFrame part = narrowed(frame_, cells.bounds());
    const std::vector<std::uint8_t> values = rasterise(cells, part);
    for (int y = 0; y < part.height; ++y) {
        const Point offset = part.origin - frame_.origin;
        Colour* row = &pixels_[(offset.y + y) * frame_.width + offset.x];
        for (int x = 0; x < part.width; ++x)
            if (values[y * part.width + x] != 0)
                row[x] = mix(row[x], colour, share);
    }
}

void CellImage::boldenSpecks(std::span<const std::uint8_t> values, Colour colour) {
    constexpr std::size_t mostSpecks = 2000;
    std::vector<Point> specks;
    for (Coord i = 0; i < std::ssize(values) && specks.size() < mostSpecks; ++i)
        if (values[i] != 0)
            specks.push_back({i % frame_.width, i / frame_.width});
    const auto share = static_cast<unsigned>(256 - 256 * specks.size() / mostSpecks);
    for (const Point speck : specks) {
        const Rect halo =
            Rect{speck.x - 1, speck.y - 1, 3, 3}.intersected({0, 0, frame_.width, frame_.height});
        for (Coord y = halo.y; y < halo.bottom(); ++y) {
            for (Coord x = halo.x; x < halo.right(); ++x) {
                Colour& pixel = pixels_[y * frame_.width + x];
                pixel = mix(pixel, colour, Point{x, y} == speck ? share : share / 4);
            }
        }
    }
}

void CellImage::fillOutside(const Rect& area, Colour colour) {
    const Rect kept = pixelRect(narrowed(frame_, area));
    for (int y = 0; y < frame_.height; ++y) {
        Colour* row = &pixels_[static_cast<std::size_t>(y) * frame_.width];
        if (kept.contains(Point{kept.x, frame_.origin.y + y})) {
            std::fill(row, row + (kept.x - frame_.origin.x), colour);
            std::fill(row + (kept.right() - frame_.origin.x), row + frame_.width, colour);
        } else {
            std::fill_n(row, frame_.width, colour);
        }
    }
}

void CellImage::fadeFrom(const CellImage& earlier, unsigned share) {
    if (earlier.frame_ == frame_)
        std::ranges::transform(earlier.pixels_, pixels_, pixels_.begin(),
                               [share](Colour from, Colour to) { return mix(from, to, share); });
}

void CellImage::enlarge(const Camera& camera, const Grid& grid, QImage& target) const {
    if (target.size() != camera.size())
        target = QImage(camera.size(), QImage::Format_RGB32);
    if (target.isNull())
        return;
    const QPointF corner = cornerOf(frame_, camera);
    const double step = std::ldexp(camera.scale(), frame_.shift);
    const int width = target.width();
    Axis across(width, corner.x(), step, frame_.width);
    Axis down(target.height(), corner.y(), step, frame_.height);
    if (!grid.area.empty()) {
        across.addLines(frame_.origin.x, grid.area.x, grid.area.right());
        down.addLines(frame_.origin.y, grid.area.y, grid.area.bottom());
    }
    const auto lineColour = [&](Axis::Line line) {
        return line == Axis::Major ? grid.major : grid.minor;
    };

    const Colour* above = nullptr;
    for (int y = 0; y < target.height(); ++y) {
        auto* row = reinterpret_cast<Colour*>(target.scanLine(y));
        if (above && down.source[y] == down.source[y - 1] && down.lines[y - 1] == Axis::None) {
            std::copy_n(above, width, row);
        } else {
            const Colour* source =
                &pixels_[static_cast<std::size_t>(down.source[y]) * frame_.width];
            const int* column = across.source.data();
            for (int x = 0; x < width; ++x)
                row[x] = source[column[x]];
            if (down.lines[y] != Axis::None)
                std::fill(row + across.begin, row + across.end, lineColour(down.lines[y]));
            else if (y >= down.begin && y < down.end)
                for (int x = across.begin; x < across.end; ++x)
                    if (across.lines[x] != Axis::None)
                        row[x] = lineColour(across.lines[x]);
        }
        above = row;
    }
}

QList<QLineF> outlineOf(const Pattern& cells, const Camera& camera) {
    // A margin keeps the edge of the picture from looking like an edge of the pattern.
    RasterFrame wide = camera.frame();
    wide = {wide.origin - Point{2, 2}, wide.shift, wide.width + 4, wide.height + 4};
    const RasterFrame frame = narrowed(wide, cells.bounds());
    const std::vector<std::uint8_t> values = rasterise(cells, frame);
    const auto alive = [&](int x, int y) {
        return x >= 0 && y >= 0 && x < frame.width && y < frame.height &&
               values[y * frame.width + x] != 0;
    };
    const QPointF corner = cornerOf(frame, camera);
    const double step = std::ldexp(camera.scale(), frame.shift);

    // Each edge grows while it runs on straight: one is open along the row, one down each column.
    QList<QLineF> edges;
    std::vector<int> openDown(frame.width + 1, -1);
    const auto track = [&](int& open, bool isEdge, int position, QPoint from, QPoint to) {
        if (isEdge == (open >= 0))
            return;
        if (!isEdge)
            edges.append({corner + QPointF(from) * step, corner + QPointF(to) * step});
        open = isEdge ? position : -1;
    };
    for (int y = 0; y <= frame.height; ++y) {
        int openAcross = -1;
        for (int x = 0; x <= frame.width; ++x) {
            const bool here = alive(x, y);
            track(openAcross, here != alive(x, y - 1), x, {openAcross, y}, {x, y});
            track(openDown[x], here != alive(x - 1, y), y, {x, openDown[x]}, {x, y});
        }
    }
    return edges;
}

} // namespace lifeboat
