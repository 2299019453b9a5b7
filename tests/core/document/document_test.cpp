#include "document/document.h"
#include "support/test_support.h"

#include <QDir>
#include <QSignalSpy>
#include <QTemporaryDir>

#include <future>

namespace lifeboat {

class DocumentTest : public QObject {
    Q_OBJECT

    static void draw(Document& document) {
        document.model().edit("Draw",
                              [](const Scene&) { return Change{Edit{{}, picture("ooo")}}; });
    }
    static void protect(Document& document) {
        bool done = false;
        document.protect([&] { done = true; });
        QTRY_VERIFY(done);
    }
    static QStringList recoveryFiles() {
        return QDir(RecoveryFile::folder()).entryList({"*.recovery"});
    }

private slots:
    void cleanup() {
        QVERIFY(waitForDetached(std::chrono::minutes(1)));
        QDir(RecoveryFile::folder()).removeRecursively();
    }

    void aLockThatNobodyHoldsHidesNothing_data() {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("empty, as after a power cut") << QByteArray();
        QTest::newRow("of another machine") << QByteArray("1\nlifeboat\nelsewhere\n0123\n4567\n");
    }
    void aLockThatNobodyHoldsHidesNothing() {
        QFETCH(QByteArray, lock);
        {
            Document document({});
            draw(document);
            protect(document);
            QVERIFY(RecoveryFile::claimAbandoned().empty());
        }
        QVERIFY(waitForDetached(std::chrono::minutes(1)));
        QFile file(RecoveryFile::folder() + '/' + recoveryFiles().value(0) + ".lock");
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(lock) == lock.size());
        file.close();
        const auto claimed = RecoveryFile::claimAbandoned();
        QCOMPARE(claimed.size(), 1U);
        QCOMPARE(claimed.front()->read().snapshot.pattern, picture("ooo"));
    }

    void recoveryFilesAreForTheirOwnerAlone() {
        Document document({});
        draw(document);
        protect(document);
        const QFile::Permissions others = QFile::ReadGroup | QFile::ReadOther;
        QVERIFY(!(QFile::permissions(RecoveryFile::folder()) & others));
        QVERIFY(!(QFile::permissions(RecoveryFile::folder() + '/' + recoveryFiles().value(0)) &
                  others));
    }

    void recoveredWorkKnowsWhatItsFileHolds() {
        {
            Document document({.origin = {.path = "/two.rle", .readWhole = false}});
            document.model().edit("Fill", [](const Scene&) {
                return Change{.edit = Edit{{}, picture("o")}, .restarts = true};
            });
            protect(document);
        }
        QVERIFY(waitForDetached(std::chrono::minutes(1)));
        const StoredWork work = RecoveryFile::claimAbandoned().at(0)->read();
        QVERIFY(work.startedOver && !work.origin.readWhole);
    }

    void aDiscardDuringAWriteLeavesNoFile() {
        for (int round = 0; round < 30; ++round) {
            Document document({});
            draw(document);
            document.protect([] {});
            while (!document.protecting().isRunning())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            std::this_thread::sleep_for(std::chrono::microseconds(50 * round));
            document.discard();
        }
        QVERIFY(waitForDetached(std::chrono::minutes(1)));
        QCOMPARE(recoveryFiles(), QStringList());
    }

    void aCancelThatComesTooLateLeavesItSaved() {
        const QTemporaryDir folder;
        Document document({});
        draw(document);
        QTRY_VERIFY(document.model().isCaughtUp());
        document.whenDrafted([&](const Document::Drafts& drafts) {
            document.save(drafts.shown, folder.filePath("a.rle"), {}, [] {});
        });
        while (!QFile::exists(folder.filePath("a.rle")))
            std::this_thread::yield();
        document.saving().cancel();
        QTRY_VERIFY(!document.isModified());
    }

    void aWriteOutlivesItsJobAndIsWaitedFor() {
        std::promise<void> gone;
        std::atomic<bool> written = false;
        BackgroundJob().startWriting(
            [&written, whenGone = gone.get_future().share()](Progress& progress) {
                whenGone.wait();
                progress.throwIfCancelled();
                return written = true;
            },
            [](bool) {});
        gone.set_value();
        waitForDetached({});
        QVERIFY(written);
    }
};

LIFEBOAT_TEST(DocumentTest)

} // namespace lifeboat

#include "document_test.moc"
