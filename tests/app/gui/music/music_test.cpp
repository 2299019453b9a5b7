#include "music/music_button.h"
#include "music/music_player.h"
#include "music/music_popup.h"
#include "sounds.h"
#include "support/test_support.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QProcess>
#include <QPushButton>
#include <QSettings>
#include <QSlider>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace lifeboat {

// The functions run in order: the private sound server has no device until one of them adds it.
class MusicTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QProcess server_;
    QProcess recorder_;
    QByteArray recording_;

    bool hasServer() const { return server_.state() == QProcess::Running; }

    void stopRecording() {
        recorder_.kill();
        recorder_.waitForFinished();
        recording_.clear();
    }

    void startRecording() {
        stopRecording();
        recorder_.start("parec", {"--device=ear.monitor", "--format=s16ne", "--rate=44100",
                                  "--channels=1", "--latency-msec=100"});
    }

    // What has been recorded, from the first sound on.
    std::span<const qint16> heard() {
        recording_ += recorder_.readAllStandardOutput();
        const auto all = samplesOf(recording_);
        return {std::ranges::find_if(all, [](qint16 s) { return s != 0; }), all.end()};
    }

    // A gap would be a quiet hundredth of a second, and a click a sudden bend.
    static bool isUnbroken(std::span<const qint16> sound) {
        const double usual = loudness(sound);
        for (std::size_t at = 2; at + rate / 100 < sound.size(); ++at) {
            const int bend = std::abs(sound[at] - 2 * sound[at - 1] + sound[at - 2]);
            if (bend > usual / 8 ||
                (at % 100 == 0 && loudness(sound.subspan(at, rate / 100)) < usual / 20)) {
                qInfo("The sound breaks at sample %zu, with a bend of %d.", at, bend);
                return false;
            }
        }
        return true;
    }

    static bool serverHasStream() {
        QProcess list;
        list.start("pactl", {"list", "short", "sink-inputs"});
        list.waitForFinished();
        return !list.readAllStandardOutput().isEmpty();
    }

    QString write(const QString& name, const QByteArray& bytes) {
        return writeFile(folder_.filePath(name), bytes);
    }

    void startServer() {
        const QString socket = folder_.filePath("pulse");
        server_.start("pulseaudio",
                      {"-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=60",
                       "--load=module-native-protocol-unix auth-anonymous=1 socket=" + socket});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(socket), patience);
    }

    static bool addDevice() {
        return QProcess::execute("pactl", {"load-module", "module-null-sink", "sink_name=ear",
                                           "rate=44100", "norewinds=1"}) == 0;
    }

    static void click(const QWidget& button, const char* name) {
        QTest::mouseClick(button.findChild<QToolButton*>(name), Qt::LeftButton);
    }

private slots:
    void initTestCase() {
        // Whether or not it starts, this server is the only one that the tests can reach.
        qputenv("PULSE_SERVER", "unix:" + folder_.filePath("pulse").toLocal8Bit());
        qputenv("PULSE_COOKIE", folder_.filePath("cookie").toLocal8Bit());
        for (const char* program : {"pulseaudio", "pactl", "parec"})
            if (QStandardPaths::findExecutable(program).isEmpty())
                return;
        startServer();
    }

    void init() { QSettings().clear(); }

    void cleanup() {
        stopRecording();
        QSettings().clear();
    }

    void cleanupTestCase() {
        server_.terminate();
        server_.waitForFinished();
    }

    void mouseAndKeysSetWhatIsRemembered() {
        {
            MusicPlayer player;
            MusicButton button(player);
            button.show();
            QVERIFY(player.isMuted());
            QTest::mouseClick(&button, Qt::LeftButton);
            QWidget* popup = QApplication::activePopupWidget();
            QVERIFY(popup);
            QTest::mouseClick(popup->findChild<QToolButton*>("mute"), Qt::LeftButton);
            QVERIFY(!player.isMuted());
            QTest::keyClick(popup->focusWidget(), Qt::Key_Right);
            QCOMPARE(player.volume(), 55);
            QTest::keyClick(popup->focusWidget(), Qt::Key_Tab);
            QTest::keyClick(popup->focusWidget(), Qt::Key_Down);
            QCOMPARE(player.track().title, "Glider");
            click(button, "shuffle");
            click(button, "repeat-1");
            QTest::keyClick(popup->focusWidget(), Qt::Key_M);
            QTRY_VERIFY(player.isMuted());
            QTest::keyClick(popup->focusWidget(), Qt::Key_Escape);
            QVERIFY(!popup->isVisible());
        }
        MusicPlayer next;
        next.start();
        QVERIFY(next.isMuted());
        QVERIFY(next.shuffles() && next.repeatsOne());
        QCOMPARE(next.volume(), 55);
        QCOMPARE(next.track().title, "Glider");
    }

    void nextGoesRoundAndShuffleLeavesNoTrackOut() {
        MusicPlayer player;
        MusicButton button(player);
        button.showPopup();
        const auto round = [&] {
            QStringList titles;
            for (int i = 0; i < 6; ++i) {
                titles.append(player.track().title);
                click(button, "skip-forward");
            }
            return titles;
        };
        const QStringList listed{"Still Life",     "Glider", "Soup",
                                 "Garden of Eden", "Pulsar", "Methuselah"};
        QCOMPARE(round(), listed);
        player.setRepeatsOne(true);
        QCOMPARE(round(), listed);

        QSet<QStringList> orders;
        for (int i = 0; i < 20; ++i) {
            player.setShuffles(true);
            const QStringList shuffled = round();
            QVERIFY(std::ranges::is_permutation(shuffled, listed));
            orders.insert(shuffled);
        }
        QVERIFY(orders.size() > 6);
    }

    void damagedSettingsGiveTheDefaults() {
        for (const char* key : {"music/volume", "music/track", "music/muted"})
            QSettings().setValue(key, "?!");
        MusicPlayer player;
        player.start();
        QVERIFY(!player.isMuted());
        QCOMPARE(player.volume(), 50);
        QCOMPARE(player.track().title, "Still Life");
    }

    void ownTracksAreAddedAndRemoved() {
        const QString path = write("<b>mine.wav", "RIFF");
        MusicPlayer player;
        MusicButton button(player);
        button.show();
        button.showPopup();
        QTest::mouseClick(button.findChild<QPushButton*>("add"), Qt::LeftButton);
        auto* name = button.findChild<QFileDialog*>()->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
        QCOMPARE(player.track().path, path);
        QVERIFY(button.toolTip().contains("&lt;b&gt;mine"));
        QCOMPARE(MusicPlayer().tracks().size(), 7);

        button.showPopup();
        QTest::mouseClick(button.findChild<QPushButton*>("remove"), Qt::LeftButton);
        QCOMPARE(player.track().title, "Still Life");
        QCOMPARE(MusicPlayer().tracks().size(), 6);
        QVERIFY(QFile::exists(path));
    }

    void saysWhyItIsSilentUntilADeviceAppears() {
        MusicPlayer player;
        const MusicButton button(player);
        player.start();
        QTRY_VERIFY_WITH_TIMEOUT(button.toolTip().contains("No sound device"), patience);
        if (!hasServer())
            QSKIP("PulseAudio is not installed");

        QVERIFY(addDevice());
        QTRY_VERIFY_WITH_TIMEOUT(player.isPlaying(), patience);
        QCOMPARE(player.problem(), "");
        QTRY_VERIFY_WITH_TIMEOUT(serverHasStream(), patience);
        player.setMuted(!player.isMuted());
        QTRY_VERIFY_WITH_TIMEOUT(!serverHasStream(), patience);
    }

    void startsSoftlyAndJoinsTracksWithNoGapOrClick() {
        if (!hasServer())
            QSKIP("PulseAudio is not installed");
        // The cuts fall on a crest and in a trough, so one lost or added moment would show.
        constexpr int cuts[] = {0, 2 * rate + 52, 3 * rate + 157, 30 * rate};
        QStringList paths;
        for (int i = 0; i < 3; ++i)
            paths.append(
                write(QString("part%1.wav").arg(i), wavFile(tone(cuts[i], cuts[i + 1] - cuts[i]))));
        // A busy machine can drop sound anywhere, but a bad seam would spoil every take.
        bool flawless = false;
        for (int take = 0; take < 5 && !flawless; ++take) {
            startRecording();
            MusicPlayer player;
            player.setVolume(100);
            player.addTracks(paths);
            QTRY_VERIFY_WITH_TIMEOUT(heard().size() > 4 * rate, patience);
            QTRY_COMPARE_WITH_TIMEOUT(player.track().title, "part2", patience);
            const auto sound = heard().first(4 * rate);
            const auto aroundSeams = sound.subspan(3 * rate / 2);
            flawless = loudness(sound.first(rate / 4)) < loudness(aroundSeams) / 10 &&
                       isUnbroken(aroundSeams);
        }
        QVERIFY(flawless);
    }

    void oneTrackRepeatsUntilThatIsTurnedOff() {
        if (!hasServer())
            QSKIP("PulseAudio is not installed");
        MusicPlayer player;
        player.setRepeatsOne(true);
        startRecording();
        player.addTracks({write("short.wav", wavFile(tone(0, rate)))});
        QTRY_VERIFY_WITH_TIMEOUT(heard().size() > 3 * rate, patience);
        QCOMPARE(player.track().title, "short");
        player.setRepeatsOne(false);
        QTRY_COMPARE_WITH_TIMEOUT(player.track().title, "Still Life", patience);
    }

    void pauseLetsGoOfTheDeviceAndKeepsThePlace() {
        if (!hasServer())
            QSKIP("PulseAudio is not installed");
        // Starting it again would be heard as silence.
        const QByteArray lateTone = QByteArray(3 * 4 * rate, 0) + tone(0, 30 * rate);
        MusicPlayer player;
        MusicButton button(player);
        button.showPopup();
        startRecording();
        player.addTracks({write("late.wav", wavFile(lateTone))});
        QTRY_VERIFY_WITH_TIMEOUT(heard().size() > rate, patience);
        click(button, "pause");
        QVERIFY(button.toolTip().contains("paused: late"));
        QTRY_VERIFY_WITH_TIMEOUT(!serverHasStream(), patience);

        startRecording();
        click(button, "pause");
        QTRY_VERIFY_WITH_TIMEOUT(!heard().empty(), patience);
        QVERIFY(samplesOf(recording_).size() - heard().size() < 3 * rate);
    }

    void aBadTrackIsExplainedWhenPickedAndElsePassedOver() {
        if (!hasServer())
            QSKIP("PulseAudio is not installed");
        {
            MusicPlayer player;
            player.addTracks({folder_.filePath("gone.ogg")});
            QTRY_VERIFY_WITH_TIMEOUT(player.problem().contains("moved or deleted"), patience);
            player.addTracks({write("notes.ogg", "These are words, not sound.\n")});
            QTRY_VERIFY_WITH_TIMEOUT(player.problem().contains("not a kind of sound"), patience);
            QCOMPARE(player.track().title, "notes");
        }
        MusicPlayer next;
        next.start();
        QTRY_VERIFY_WITH_TIMEOUT(next.isPlaying(), patience);
        QCOMPARE(next.track().title, "Still Life");
        QVERIFY(next.tracks().last().problem.contains("not a kind of sound"));
    }

    void survivesTheSoundServerStopping() {
        if (!hasServer())
            QSKIP("PulseAudio is not installed");
        // Qt tells only the first thread that used sound, so this needs a process of its own.
        if (!QCoreApplication::arguments().contains(QTest::currentTestFunction())) {
            QCOMPARE(QProcess::execute(QCoreApplication::applicationFilePath(),
                                       {"MusicTest", QTest::currentTestFunction()}),
                     0);
            return;
        }
        QVERIFY(addDevice());
        MusicPlayer player;
        player.start();
        QTRY_VERIFY_WITH_TIMEOUT(player.isPlaying(), patience);
        server_.kill();
        server_.waitForFinished();
        QTRY_VERIFY_WITH_TIMEOUT(player.problem().contains("sound device"), patience);
        player.next();
        QTRY_VERIFY_WITH_TIMEOUT(player.problem().contains("sound device"), patience);
    }
};

LIFEBOAT_TEST(MusicTest)

} // namespace lifeboat

#include "music_test.moc"
