#include "base/error.h"
#include "engines/engine.h"
#include "pattern/soup.h"
#include "picture/export/picture.h"
#include "picture/painter/cell_painter.h"
#include "picture/screen/cell_image.h"
#include "support/test_support.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>
#include <QtEndian>

namespace lifeboat {

// Qt's readers decode the pictures, and the reference engine says what they should show.
class ExportTest : public QObject {
    Q_OBJECT

    Progress progress_;

    static Snapshot fromRle(const std::string& rle) { return readPattern(rle).snapshot; }

    QByteArray render(const Storyboard& board, const PictureStyle& style,
                      const Metadata& metadata = {}) {
        return QByteArray::fromStdString(renderPicture(board, style, metadata, progress_));
    }

    static QList<QImage> decode(QByteArray bytes) {
        if (bytes.startsWith("<svg")) {
            QSvgRenderer svg(bytes);
            QImage image(svg.defaultSize(), QImage::Format_RGB32);
            image.fill(Qt::red);
            QPainter painter(&image);
            svg.render(&painter);
            painter.end();
            return {image};
        }
        QBuffer file(&bytes);
        QImageReader reader(&file);
        QList<QImage> frames;
        for (QImage frame; reader.canRead() && reader.read(&frame);)
            frames.append(frame.convertToFormat(QImage::Format_RGB32));
        return frames;
    }

    // Pixel by pixel, with the camera `moved` pixels from the area's corner.
    static QImage expected(const Snapshot& world, const Rect& area, const PictureStyle& style,
                           Point moved = {}) {
        const int size = style.cellSize.pixels;
        const ColourTable colours = style.theme.colours(world.rule);
        QImage image(area.width * size, area.height * size, QImage::Format_RGB32);
        constexpr Coord bias = 1000; // Keeps the division clear of negative numbers.
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const Point p = Point{x + bias * size, y + bias * size} + moved;
                const Point cell = area.topLeft() + Point{p.x / size - bias, p.y / size - bias};
                const bool line =
                    style.gridLines && size >= 4 && (p.x % size == 0 || p.y % size == 0);
                image.setPixel(x, y, line ? style.theme.grid : colours[world.pattern.at(cell)]);
            }
        }
        return image;
    }

    static Snapshot nextOf(const Snapshot& world) {
        Progress progress;
        const auto engine = makeEngine("cell-set");
        engine->load(world);
        engine->advance(1, progress);
        return engine->snapshot();
    }

private slots:
    void stillsShowTheirCells() {
        std::uint64_t seed = 0;
        for (const PictureFormat format :
             {PictureFormat::Png, PictureFormat::Svg, PictureFormat::Gif}) {
            for (const char* rule : {"B3/S23", "345/2/4", "2/13/21", "LifeHistory"}) {
                for (const int size : {1, 3, 5}) {
                    const Rect soup{++seed % 2 ? -30 : coordLimit - 99, -9, 67, 18};
                    const Snapshot world =
                        advanced({makeSoup(soup, 0.4, seed), Rule::parse(rule)}, 6);
                    const PictureStyle style{
                        format, {size}, Theme::make(CanvasStyle::Plain, seed % 2), seed % 4 != 0};
                    QCOMPARE(decode(render(planStill(world), style)).value(0),
                             expected(world, world.pattern.bounds().grown(2), style));
                    const Rect view{soup.x + 5, -3, 11, 40};
                    QCOMPARE(decode(render(planStill(world, view), style)).value(0),
                             expected(world, view, style));
                }
            }
        }
    }

    void pictureStaysWithinTheWorld() {
        const Snapshot world{picture("oo/oo", {-4, -3}), {}, Topology::torus(8, 6)};
        QCOMPARE(planStill(world).area, (Rect{-4, -3, 4, 4}));
        QCOMPARE(planStill(world, Rect{-99, -99, 200, 200}).area, world.topology.bounds());
        QCOMPARE(decode(render(planStill({}), {})).value(0).size(), QSize(40, 40));
    }

    void pngGivesItsPatternBack() {
        const Snapshot world{makeSoup({-20, -15, 40, 30}, 0.5, 1), Rule::parse("B36/S23"),
                             Topology::torus(50, 40), 77};
        const Metadata metadata{"Żółw ☃", "A & B", {"first", "<second>"}};
        const PatternFile back =
            readPattern(renderPicture(planStill(world), {}, metadata, progress_));
        QCOMPARE(back.snapshot, world);
        QCOMPARE(back.metadata, metadata);
        const Rect view{0, 0, 9, 9};
        QCOMPARE(
            readPattern(renderPicture(planStill(world, view), {}, {}, progress_)).snapshot.pattern,
            world.pattern.cropped(view));
    }

    void namesStayTextInSvg() {
        const Metadata metadata{"</title><script>a&b</script>", "]]>", {"bell\a \xef\xbf\xbf."}};
        QXmlStreamReader xml(render(planStill({picture("o")}), {PictureFormat::Svg}, metadata));
        QStringList texts;
        while (xml.readNextStartElement())
            if (xml.name() != u"svg" && xml.name() != u"path")
                texts.append(xml.readElementText());
        QVERIFY(!xml.hasError());
        QCOMPARE(texts, QStringList({"</title><script>a&b</script>", "]]>\nbell   ."}));
    }

    void gifIsOneSeamlessPeriod_data() {
        QTest::addColumn<QString>("rle");
        QTest::addColumn<int>("period");
        QTest::addColumn<QPoint>("travel");
        QTest::newRow("block") << "2o$2o!" << 1 << QPoint();
        QTest::newRow("pentadecathlon") << "2bo4bo$2ob4ob2o$2bo4bo!" << 15 << QPoint();
        QTest::newRow("glider") << "bo$2bo$3o!" << 4 << QPoint(1, 1);
        QTest::newRow("lightweight spaceship") << "bo2bo$o$o3bo$4o!" << 4 << QPoint(-2, 0);
        QTest::newRow("Gosper gun") << "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$"
                                       "2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"
                                    << 30 << QPoint();
    }
    void gifIsOneSeamlessPeriod() {
        QFETCH(QString, rle);
        QFETCH(int, period);
        QFETCH(QPoint, travel);
        const Storyboard board = planAnimation(fromRle(rle.toStdString()), {}, {}, progress_);
        const PictureStyle style{PictureFormat::Gif, {4}};
        const QList<QImage> frames = decode(render(board, style));
        QCOMPARE(frames.size(), period);
        QVERIFY(board.seamless);
        Snapshot world = board.start;
        for (int frame = 0; frame <= period; ++frame, world = nextOf(world)) {
            const QPoint moved = travel * 4 * frame / period;
            QCOMPARE(frames[frame % period],
                     expected(world, board.area, style, {moved.x(), moved.y()}));
            QVERIFY(period == 30 || board.area.translated(board.camera(frame))
                                        .grown(-1)
                                        .contains(world.pattern.bounds()));
        }
    }

    void gifLoopsForEverAtItsSpeed() {
        const Storyboard board = planAnimation({picture(".oo/oo./.o.")}, {}, 37, progress_);
        QVERIFY(!board.seamless);
        QByteArray bytes = render(board, {.format = PictureFormat::Gif, .framesPerSecond = 25});
        QBuffer file(&bytes);
        QImageReader reader(&file);
        QCOMPARE(reader.imageCount(), 37);
        QCOMPARE(reader.loopCount(), -1);
        QVERIFY(!reader.read().isNull());
        QCOMPARE(reader.nextImageDelay(), 40);
        // Diehard's last cells die at generation 130.
        QCOMPARE(planAnimation(fromRle("6bo$2o$bo3b3o!"), {}, {}, progress_).frames, 131);
    }

    void everySpeedIsKeptOnAverage() {
        for (int speed = 1; speed <= PictureStyle::mostFramesPerSecond; ++speed) {
            const Storyboard board{
                .start = {picture("ooo")}, .area = {0, -1, 3, 3}, .frames = speed};
            QByteArray bytes =
                render(board, {.format = PictureFormat::Gif, .framesPerSecond = speed});
            QBuffer file(&bytes);
            QImageReader reader(&file);
            int milliseconds = 0;
            while (!reader.read().isNull())
                milliseconds += reader.nextImageDelay();
            QCOMPARE(milliseconds, 1000);
        }
    }

    void agesLookAsOnACanvasThatShowedEveryGeneration() {
        const Snapshot first{makeSoup({0, 0, 20, 20}, 0.4, 3)};
        const Rect area{-5, -5, 30, 30};
        Camera camera;
        camera.resize({90, 90});
        camera.fit(area, 3, 1);
        for (const CanvasStyle style : {CanvasStyle::Age, CanvasStyle::Changes}) {
            const Theme theme = Theme::make(style);
            CellPainter canvas;
            QList<QImage> shown(81);
            Snapshot world = first;
            std::shared_ptr<const CellAges> agesAt70;
            for (QImage& image : shown) {
                CellImage cells;
                cells.reset(camera.viewport(), canvas.paint(world, camera.viewport(), theme),
                            CellAges::colours(theme));
                cells.enlarge(camera, {}, image);
                if (world.generation == 70)
                    agesAt70 = std::make_shared<CellAges>(canvas.ages());
                world = nextOf(world);
            }
            const Snapshot start = advanced(first, 70);
            for (const Storyboard& board :
                 {Storyboard{.start = start, .area = area, .frames = 11, .earlier = first},
                  Storyboard{.start = start, .area = area, .frames = 11, .ages = agesAt70}}) {
                QCOMPARE(decode(render(board, {PictureFormat::Png, {3}, theme})), shown.mid(70, 1));
                QCOMPARE(decode(render(board, {PictureFormat::Svg, {3}, theme})), shown.mid(70, 1));
                QCOMPARE(decode(render(board, {PictureFormat::Gif, {3}, theme})), shown.mid(70));
            }
        }
    }

    void agesLoopWithTheCells() {
        const PictureStyle style{PictureFormat::Gif, {4}, Theme::make(CanvasStyle::Age)};
        for (const char* rle : {"3o!", "bo$2bo$3o!", "2bo4bo$2ob4ob2o$2bo4bo!"}) {
            Storyboard board = planAnimation(fromRle(rle), {}, {}, progress_);
            ++board.frames;
            const QList<QImage> frames = decode(render(board, style));
            QCOMPARE(frames.last(), frames.first());
        }
    }

    void aLargePatternTravelsOutsideThePngsText() {
        const Snapshot soup{makeSoup({0, 0, 2600, 2600}, 0.5, 1)};
        const QByteArray png = render(planStill(soup), {.cellSize = {1, 3}});
        const auto* end = png.constData() + png.size();
        for (const char* chunk = png.constData() + 8; chunk < end;) {
            const quint32 length = qFromBigEndian<quint32>(chunk);
            QVERIFY(length <= 1 << 20 && !QByteArray(chunk + 4, 4).endsWith("Xt"));
            chunk += length + 12;
        }
        QCOMPARE(decode(png).value(0).width(), 329);
        QVERIFY(readPattern(png.toStdString()).snapshot == soup);
    }

    void tooLargeIsRefusedWithASizeThatWorks() {
        const Snapshot wide{picture("oo/oo").overlaid(picture("oo/oo", {1'000'000'000'000, 0}))};
        const Snapshot dense{Pattern::filled({0, 0, Coord{1} << 24, 1 << 12})};
        const Snapshot widest{picture("o", {1 - coordLimit, 0}).with({coordLimit - 1, 0}, 1)};
        for (const Snapshot& world :
             {wide, dense, widest, Snapshot{Pattern::filled({0, 0, 3000, 2})}}) {
            PictureStyle style;
            QString message;
            try {
                render(planStill(world), style);
            } catch (const Error& error) {
                message = error.what();
            }
            QVERIFY2(message.endsWith(" would work"), qPrintable(message));
            style.cellSize = CellSize::parse(message.section(' ', -3, -3).toStdString());
            const QByteArray png = render(planStill(world), style);
            const QImage image = decode(png).value(0);
            QVERIFY(image.width() > 8000 && image.width() <= 16'000);
            QCOMPARE(readPattern(png.toStdString()).snapshot, world);
            QImage blank = image;
            blank.fill(style.theme.background);
            QVERIFY(image != blank);
        }
        QVERIFY_THROWS_EXCEPTION(Error, checkBeforePlanning(wide, {}, {PictureFormat::Gif}));
        for (const char* wrong : {"0", "-1", "1025", "1/3", "1/0", "2.5", ""})
            QVERIFY_THROWS_EXCEPTION(Error, CellSize::parse(wrong));
    }

    void everyFormatCanBeCancelled() {
        Progress cancelled;
        cancelled.cancel();
        for (const PictureFormat format :
             {PictureFormat::Png, PictureFormat::Svg, PictureFormat::Gif})
            QVERIFY_THROWS_EXCEPTION(Cancelled,
                                     renderPicture(planStill({picture("ooo")}),
                                                   {.format = format, .carriesPattern = false}, {},
                                                   cancelled));
    }
};

LIFEBOAT_TEST(ExportTest)

} // namespace lifeboat

#include "export_test.moc"
