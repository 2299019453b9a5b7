#include "window/welcome_card.h"

#include "common/plain_text.h"
#include "shell/shell.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QSettings>
#include <QToolButton>

namespace lifeboat {
namespace {

constexpr auto dismissedKey = "window/hintDismissed";

/// A cell among its eight neighbours, which are counted one by one before it meets its fate.
class RulePicture : public QWidget {
public:
    /// `cells` are the nine, row by row, with `o` for a live one.
    RulePicture(const Workspace& workspace, std::string_view cells)
        : workspace_(workspace), cells_(cells) {
        setFixedSize(3 * cellSide + 8, 3 * cellSide + 8);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { clock_.start(330, this); }
    void hideEvent(QHideEvent* /*event*/) override { clock_.stop(); }
    void timerEvent(QTimerEvent* /*event*/) override {
        beat_ = (beat_ + 1) % beats;
        update();
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = workspace_.settings().theme;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(theme.background));
        painter.drawRoundedRect(rect(), 6, 6);

        std::array<State, 9> block{};
        std::ranges::transform(cells_, block.begin(), [](char cell) { return cell == 'o'; });
        constexpr int middle = 4;
        if (beat_ >= fateBeat)
            block[middle] = Rule().next(block, 0);
        int counted = 0;
        for (int i = 0; i < 9; ++i) {
            const QRect cell(5 + i % 3 * cellSide, 5 + i / 3 * cellSide, cellSide - 2,
                             cellSide - 2);
            painter.setPen(i == middle ? QPen(QColor(theme.accent), 2) : QPen(Qt::NoPen));
            painter.setBrush(QColor(block[i] ? theme.live : theme.grid));
            painter.drawRoundedRect(cell, 3, 3);
            painter.setPen(QColor(theme.background));
            if (i != middle && block[i] && ++counted <= beat_)
                painter.drawText(cell, Qt::AlignCenter, QString::number(counted));
        }
    }

private:
    static constexpr int cellSide = 22;
    static constexpr int fateBeat = 6;
    static constexpr int beats = 11;

    const Workspace& workspace_;
    std::string_view cells_;
    QBasicTimer clock_;
    int beat_ = 0;
};

QLayout* rulePictures(const Workspace& workspace) {
    const std::tuple<const char*, QString, QString> rules[] = {
        {"o...o....", WelcomeCard::tr("Dies"), WelcomeCard::tr("with 0 or 1")},
        {".o..o.o..", WelcomeCard::tr("Lives"), WelcomeCard::tr("with 2 or 3")},
        {"o.o.oo.o.", WelcomeCard::tr("Dies"), WelcomeCard::tr("with 4 or more")},
        {".o.o....o", WelcomeCard::tr("Is born"), WelcomeCard::tr("with exactly 3")}};
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    int column = 0;
    for (const auto& [cells, fate, count] : rules) {
        auto* picture = new RulePicture(workspace, cells);
        picture->setAccessibleName(fate + ' ' + count);
        grid->addWidget(picture, 0, column, Qt::AlignHCenter);
        grid->addWidget(plainLabel(fate), 1, column, Qt::AlignHCenter);
        grid->addWidget(plainLabel(count, Tone::Quiet), 2, column, Qt::AlignHCenter);
        grid->setColumnStretch(column++, 1);
    }
    return grid;
}

} // namespace

WelcomeCard::WelcomeCard(const Shell& shell) {
    setObjectName("welcome");
    const auto dismiss = [this] {
        QSettings().setValue(dismissedKey, true);
        hide();
    };
    QToolButton* close = makeCloseButton(tr("Close the welcome"));
    connect(close, &QToolButton::clicked, this, dismiss);
    auto* top = new QHBoxLayout;
    top->addWidget(plainLabel(tr("Conway's Game of Life"), Tone::Heading), 1);
    top->addWidget(close);

    auto* choices = new QHBoxLayout;
    choices->setSpacing(8);
    const std::pair<const char*, QString> ways[] = {{"nextLesson", tr("Take a Lesson")},
                                                    {"blankPage", tr("New Pattern")},
                                                    {"surprise", tr("Surprise Me")}};
    for (const auto& [id, text] : ways) {
        auto* button = new QPushButton(text);
        button->setFocusPolicy(Qt::TabFocus);
        button->setProperty("primary", choices->count() == 0);
        connect(button, &QPushButton::clicked, this, dismiss);
        connect(button, &QPushButton::clicked, shell.actions[id], &QAction::trigger);
        choices->addWidget(button);
    }

    auto* column = new QVBoxLayout;
    column->setSpacing(10);
    column->addLayout(top);
    column->addWidget(plainLabel(tr("You draw a start, and watch each cell live or die\n"
                                    "by how many of its eight neighbours are alive.")));
    column->addLayout(rulePictures(shell.workspace));
    column->addWidget(
        plainLabel(tr("Colour shows age, and the dead leave a fading trail."), Tone::Quiet));
    column->addLayout(choices);
    row_->addLayout(column);
    row_->setContentsMargins(16, 10, 12, 14);

    connect(shell.actions["welcome"], &QAction::triggered, this, &QWidget::show);
    // It steps aside for whoever has begun to do something.
    shell.workspace.follow({&Workspace::pressedChanged, &Workspace::pasteChanged}, this,
                           [this] { hide(); });
    connect(shell.actions["clear"], &QAction::triggered, this, &QWidget::hide);
}

void WelcomeCard::greet() {
    setVisible(!QSettings().value(dismissedKey).toBool());
}

} // namespace lifeboat
