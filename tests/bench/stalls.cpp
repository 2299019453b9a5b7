#include "bench/stalls.h"

#include "base/saving/atomic_save.h"
#include "engines/engine.h"
#include "files/opener.h"
#include "library/pattern_argument.h"
#include "pattern/soup.h"
#include "window/main_window.h"

#include <QApplication>
#include <QEventLoop>
#include <QMessageBox>
#include <QPushButton>
#include <QStatusBar>
#include <QTemporaryDir>

#include <cstdio>

namespace lifeboat {
namespace {

/// A window, and a timer that ought to tick in it every millisecond.
class WatchedWindow {
public:
    WatchedWindow() {
        window_.start({"lib:glider"}, false);
        window_.resize(1920, 1080);
        window_.show();
        watch([] {});
    }

    Workspace& workspace() const { return window_.workspace(); }
    void trigger(const char* id) const { window_.actions()[id]->trigger(); }
    void open(const QStringList& paths) const { window_.findChild<Opener*>()->open(paths); }
    double longestStall() const { return longest_; }

    /// Prints a row for all that follows from `action`, until the window has been idle a while.
    void measure(const char* what, const std::function<void()>& action) {
        const auto [seconds, stall] = watch(action);
        longest_ = std::max(longest_, stall);
        std::printf("  %-26s %7.2f s, longest stall %4.0f ms\n", what, seconds, 1000 * stall);
        std::fflush(stdout);
    }

private:
    bool isIdle() const {
        return workspace().model().isCaughtUp() &&
               !window_.statusBar()->findChild<ActivityIndicator*>()->isActive();
    }

    std::pair<double, double> watch(const std::function<void()>& action) const {
        constexpr double quietSeconds = 0.3;
        QEventLoop loop;
        const Stopwatch whole;
        Stopwatch sinceTick;
        double stall = 0;
        std::optional<double> idleFrom;
        QTimer ticks;
        ticks.setTimerType(Qt::PreciseTimer);
        QObject::connect(&ticks, &QTimer::timeout, [&] {
            stall = std::max(stall, std::exchange(sinceTick, {}).seconds());
            idleFrom = isIdle() ? idleFrom.value_or(whole.seconds()) : std::optional<double>();
            if (idleFrom && whole.seconds() > *idleFrom + quietSeconds)
                loop.quit();
        });
        QTimer::singleShot(0, &loop, [&] {
            action();
            ticks.start(1);
        });
        loop.exec();
        return {idleFrom.value_or(0), stall};
    }

    MainWindow window_;
    double longest_ = 0;
};

void discardChanges() {
    if (const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
        for (QAbstractButton* button : box->buttons())
            if (box->buttonRole(button) == QMessageBox::DestructiveRole)
                button->click();
}

void measureEditing(WatchedWindow& window, const char* title, const QString& path) {
    std::printf("%s\n", title);
    const auto command = [&](const char* what, const char* id) {
        window.measure(what, [&] { window.trigger(id); });
    };
    const auto land = [&] {
        EditorView& view = window.workspace().view();
        view.press(view.navigator.camera().centre() + Point{1001, -37}, {});
        view.release();
    };
    window.measure("opening", [&] { window.open({path}); });
    if (window.workspace().editor().document.origin().path != FileOrigin::of(path).path)
        qFatal("%s did not open.", qPrintable(path));
    command("copying", "copy");
    for (const char* mode : {"landing in or mode", "landing in copy mode", "landing in xor mode"}) {
        command("pasting", "paste");
        window.measure(mode, [&] {
            land();
            window.workspace().editor().floating.setMode(static_cast<PasteMode>(
                (static_cast<int>(window.workspace().editor().floating.mode()) + 1) % 3));
        });
        command("undoing", "undo");
    }
    command("pasting", "paste");
    window.measure("xor with a forecast", [&] {
        window.workspace().editor().floating.setMode(PasteMode::Xor);
        window.trigger("forecast");
    });
    command("turning the paste", "rotateClockwise");
    window.trigger("forecast");
    window.trigger("escape");
    command("selecting all", "selectAll");
    command("turning the selection", "rotateClockwise");
    command("moving it", "nudgeRight");
    command("undoing", "undo");
    window.measure("closing while it computes", [&] {
        window.workspace().model().goTo(Generation{1} << 40);
        QTimer::singleShot(100, [&] { window.trigger("close"); });
        QTimer::singleShot(200, discardChanges);
    });
}

} // namespace

void measureStalls() {
    const QTemporaryDir folder;
    const auto file = [&](const QString& name, const Snapshot& world, Format format) {
        saveAtomically(folder.filePath(name).toStdString(), writePattern(world, {}, {format}));
        return folder.filePath(name);
    };
    const Snapshot gun =
        advanced(readPatternArgument("lib:gosper-glider-gun").snapshot, 110'000'000);
    const QString gunAsTree = file("gun.mc", gun, Format::Macrocell);
    const QString gunAsRle = file("gun.rle", gun, Format::Rle);
    const QString soup = file("soup.rle", {makeSoup({0, 0, 4096, 4096}, 0.5, 1)}, Format::Rle);
    QStringList small;
    for (int i = 0; i < 200; ++i)
        small << file(QString("%1.rle").arg(i), {Pattern::filled({0, 0, 3, 1})}, Format::Rle);

    WatchedWindow window;
    measureEditing(window, "The Gosper gun at generation 1.1e8, from macrocell", gunAsTree);
    measureEditing(window, "The same, from RLE", gunAsRle);
    measureEditing(window, "A 4096² soup", soup);
    std::printf("Small files\n");
    window.measure("opening 200", [&] { window.open(small); });
    if (window.workspace().documents().editors().size() != small.size() + 1)
        qFatal("Not every small file opened, or a large one did not close.");
    std::printf("%-28s %5.0f ms\n\n", "the longest stall of all", 1000 * window.longestStall());
}

} // namespace lifeboat
