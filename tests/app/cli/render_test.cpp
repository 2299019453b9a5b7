#include "app/cli/run_cli.h"
#include "support/test_support.h"

#include <QImageReader>
#include <QTemporaryDir>

namespace lifeboat {

class RenderCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void pngShowsTheGenerationAndOpensAgain() {
        const QString png = folder_.filePath("blinker.PNG");
        QCOMPARE(runCli({"render", "-", "-o", png, "-g", "1", "--cell-size", "10", "--theme",
                         "contrast-light", "--no-grid"},
                        "3o!")
                     .status,
                 0);
        QImage upright(50, 70, QImage::Format_RGB32);
        for (int y = 0; y < 70; ++y)
            for (int x = 0; x < 50; ++x)
                upright.setPixelColor(x, y,
                                      QRect(20, 20, 10, 30).contains(x, y) ? Qt::black : Qt::white);
        QCOMPARE(QImage(png, "png").convertToFormat(QImage::Format_RGB32), upright);
        const QJsonObject info = runCli({"info", png, "--json"}).json();
        QCOMPARE(info["population"].toInt(), 3);
        QCOMPARE(info["generation"].toInt(), 1);
    }

    void birthsHaveTheirOwnColour() {
        const QString png = folder_.filePath("births.png");
        QCOMPARE(runCli({"render", "-", "-o", png, "-g", "1001", "--cell-size", "1", "--theme",
                         "changes-dark"},
                        "3o!")
                     .status,
                 0);
        const QImage image(png);
        const QRgb born = image.pixel(2, 2);
        QCOMPARE(image.pixel(2, 4), born);
        QCOMPARE(image.pixel(1, 3), image.pixel(3, 3));
        const QSet<QRgb> bornKeptDiedEmpty{born, image.pixel(2, 3), image.pixel(1, 3),
                                           image.pixel(0, 0)};
        QCOMPARE(bornKeptDiedEmpty.size(), 4);
    }

    void gifLastsOnePeriodUnlessTold() {
        const QString gif = folder_.filePath("pulsar.gif");
        QCOMPARE(runCli({"render", "lib:pulsar", "-o", gif}).status, 0);
        QCOMPARE(QImageReader(gif).imageCount(), 3);
        QCOMPARE(runCli({"render", "lib:pulsar", "-o", gif, "--frames", "7"}).status, 0);
        QCOMPARE(QImageReader(gif).imageCount(), 7);
    }

    void refusalNamesASizeThatWorks() {
        const QByteArray farApart = "#Life 1.06\n0 0\n1000000000 0\n";
        for (const char* name : {"far.png", "far.svg", "far.gif"}) {
            const QString path = folder_.filePath(name);
            const CliResult refusal = runCli({"render", "-", "-o", path}, farApart);
            QCOMPARE(refusal.status, 1);
            QVERIFY(!QFile::exists(path));
            const QString size = QString(refusal.err).section(' ', -3, -3);
            QCOMPARE(runCli({"render", "-", "-o", path, "--cell-size", size}, farApart).status, 0);
            QVERIFY(QFile::exists(path));
        }
    }

    void wrongOptionsAreWrongUsage() {
        const QString png = folder_.filePath("never.png");
        for (const QStringList& options : {QStringList{"-o", png + ".jpg"},
                                           {"-o", png, "--cell-size", "0"},
                                           {"-o", png, "--frames", "5"},
                                           {"-o", png, "--theme", "plaid"},
                                           {}})
            QCOMPARE(runCli(QStringList{"render", "xq4_153"} + options).status, 2);
    }
};

LIFEBOAT_TEST(RenderCommandTest)

} // namespace lifeboat

#include "render_test.moc"
