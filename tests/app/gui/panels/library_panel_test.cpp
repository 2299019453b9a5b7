#include "base/detached.h"
#include "panels/library/entry_grid.h"
#include "panels/library/library_panel.h"
#include "pattern/soup.h"
#include "support/test_support.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace lifeboat {

class LibraryPanelTest : public QObject {
    Q_OBJECT

    QPoint tile(int row) const { return grid_->visualRect(grid_->model()->index(row, 0)).center(); }
    /// Through the window, as real events come.
    QPoint inWindow(int row) const { return grid_->viewport()->mapTo(panel_.get(), tile(row)); }
    QString firstName() const { return grid_->entries().value(0).name; }
    bool shows(const QString& text) const {
        return std::ranges::any_of(panel_->findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->textFormat() == Qt::PlainText &&
                   label->text().contains(text);
        });
    }

    std::unique_ptr<LibraryPanel> panel_;
    EntryGrid* grid_ = nullptr;
    QList<PatternFile> stamped_;
    QList<PatternFile> opened_;

private slots:
    // Golly's patterns would join the results at whatever moment they were indexed.
    void initTestCase() { qputenv("XDG_DATA_DIRS", qgetenv("XDG_DATA_HOME")); }
    void init() {
        stamped_.clear();
        opened_.clear();
        panel_ = std::make_unique<LibraryPanel>();
        grid_ = panel_->findChild<EntryGrid*>();
        connect(panel_.get(), &LibraryPanel::stampRequested, this,
                [this](const PatternFile& file) { stamped_.append(file); });
        connect(panel_.get(), &LibraryPanel::openRequested, this,
                [this](const PatternFile& file) { opened_.append(file); });
        panel_->show();
        QVERIFY(QTest::qWaitForWindowActive(panel_.get()));
        QTRY_VERIFY(!panel_->findChild<EntryGrid*>()->entries().isEmpty());
    }
    void cleanup() {
        panel_.reset();
        QSettings().clear();
        QDir(PatternLibrary::stampFolder()).removeRecursively();
    }

    void clickStampsAndDoubleClickOpens() {
        QTest::mouseClick(panel_->windowHandle(), Qt::LeftButton, {}, inWindow(0));
        QTRY_COMPARE(stamped_.size(), 1);
        QCOMPARE(stamped_[0].snapshot.pattern, picture(".o./..o/ooo"));
        QVERIFY(shows("Richard K. Guy, 1970"));
        QTest::mouseDClick(panel_->windowHandle(), Qt::LeftButton, {}, inWindow(1));
        QTRY_COMPARE(opened_.size(), 1);
        QCOMPARE(opened_[0].metadata.name, "Gosper glider gun");
    }

    void worksFromTheKeyboard() {
        const auto press = [](Qt::Key key) { QTest::keyClick(QApplication::focusWidget(), key); };
        panel_->focusSearch();
        QTest::keyClicks(QApplication::focusWidget(), "queen bee");
        QCOMPARE(firstName(), "Queen bee shuttle");
        press(Qt::Key_Down);
        press(Qt::Key_Space);
        QTRY_COMPARE(stamped_.size(), 1);
        QCOMPARE(stamped_[0].metadata.name, "Queen bee shuttle");
        press(Qt::Key_Right);
        press(Qt::Key_Return);
        QTRY_COMPARE(opened_.size(), 1);
        QCOMPARE(opened_[0].metadata.name, "Gosper glider gun");
        panel_->focusSearch();
        press(Qt::Key_Escape);
        QCOMPARE(firstName(), "Glider");
        press(Qt::Key_Return);
        QTRY_COMPARE(stamped_.size(), 2);
        QCOMPARE(stamped_[1].metadata.name, "Glider");
        auto* categories = panel_->findChild<QComboBox*>();
        QTest::keyClick(categories, Qt::Key_Down);
        QTest::keyClick(categories, Qt::Key_Down);
        QCOMPARE(firstName(), "Pulsar");
    }

    void onlyTheHoveredTileMoves() {
        const auto look = [&](int row) {
            return grid_->previews().picture(grid_->entries()[row], 1).value_or(QImage());
        };
        QTRY_VERIFY(!look(0).isNull() && !look(2).isNull());
        QVERIFY(!grid_->previews().isAnimating());
        const QImage glider = look(0);
        const QImage pulsar = look(2);
        QTest::mouseMove(panel_->windowHandle(), inWindow(2));
        QVERIFY(shows("Oscillator, period 3"));
        QTRY_VERIFY(grid_->previews().isAnimating());
        const QImage frame = look(2);
        QTRY_VERIFY(look(2) != frame);
        QCOMPARE(look(0), glider);
        QTest::mouseMove(panel_->windowHandle(), {20, 10});
        QTRY_VERIFY(!grid_->previews().isAnimating());
        QCOMPARE(look(2), pulsar);

        panel_->setTheme(Theme::make(CanvasStyle::Plain, false));
        QTRY_VERIFY(!look(0).isNull());
        QCOMPARE(look(0).pixel(0, 0), Theme::make(CanvasStyle::Plain, false).background);
    }

    void keepsAStampUnderItsName() {
        panel_->addStamp({{picture("oo/o.", {50, 50})}});
        auto* field = panel_->findChild<QDialog*>()->findChild<QLineEdit*>();
        QTest::keyClicks(field, "<b>Corner</b>");
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_COMPARE(firstName(), "<b>Corner</b>");
        QTest::mouseClick(grid_->viewport(), Qt::LeftButton, {}, tile(0));
        QTRY_COMPARE(stamped_.size(), 1);
        QCOMPARE(stamped_[0].snapshot.pattern, picture("oo/o."));
        QVERIFY(shows("<b>Corner</b>"));
    }

    void aStampBeingWrittenOutlivesThePanel() {
        const Pattern soup = makeSoup({0, 0, 1024, 1024}, 0.5, 1);
        panel_->addStamp({{soup}});
        QTest::keyClick(panel_->findChild<QDialog*>(), Qt::Key_Return);
        panel_.reset();
        waitForDetached({});
        const QFileInfoList kept = QDir(PatternLibrary::stampFolder()).entryInfoList(QDir::Files);
        QCOMPARE(kept.size(), 1);
        QVERIFY(readPatternFile(kept.first().filePath().toStdString()).snapshot.pattern == soup);
    }

    void addsAFolderAndSaysWhyAFileFails() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("odd.rle"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("x = 1, y = 1, rule = NoSuchRule\no!");
        file.close();
        panel_->addFolder();
        auto* field = panel_->findChild<QFileDialog*>()->findChild<QLineEdit*>("fileNameEdit");
        field->setText(folder.path());
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_COMPARE(firstName(), "odd");

        const QSignalSpy messages(panel_.get(), &LibraryPanel::message);
        QTest::mouseClick(grid_->viewport(), Qt::LeftButton, {}, tile(0));
        QTRY_COMPARE(messages.size(), 1);
        QVERIFY(messages[0][0].toString().contains("NoSuchRule"));
        QVERIFY(stamped_.isEmpty());
    }
};

LIFEBOAT_TEST(LibraryPanelTest)

} // namespace lifeboat

#include "library_panel_test.moc"
