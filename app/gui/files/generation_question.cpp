#include "files/generation_question.h"

#include "common/ask.h"
#include "common/number_text.h"
#include "common/plain_text.h"
#include "dialogs/form_dialog.h"
#include "picture/screen/thumbnail.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace lifeboat {
namespace {

struct GenerationText {
    Q_DECLARE_TR_FUNCTIONS(GenerationQuestion)
};

QLabel* pictureOf(const Snapshot& world, const Theme& theme, qreal pixelRatio) {
    constexpr QSize size(230, 170);
    QImage image = screenThumbnail(world, world.pattern.bounds(), size, theme, pixelRatio);
    if (world.pattern.empty()) {
        QPainter painter(&image);
        painter.setPen(QColor(mix(theme.background, theme.live, 170)));
        painter.drawText(QRect({}, size), Qt::AlignCenter, GenerationText::tr("Nothing is left"));
    }
    auto* label = new QLabel;
    label->setFrameShape(QFrame::StyledPanel);
    label->setAlignment(Qt::AlignCenter);
    label->setPixmap(QPixmap::fromImage(image));
    return label;
}

QString captionOf(const Snapshot& world) {
    const Count cells = world.pattern.population();
    return GenerationText::tr("Generation %1\n%2")
        .arg(groupedNumber(world.generation),
             cells == 0   ? GenerationText::tr("No live cells")
             : cells == 1 ? GenerationText::tr("1 cell")
                          : GenerationText::tr("%1 cells").arg(groupedNumber(cells)));
}

class GenerationDialog : public FormDialog {
public:
    GenerationDialog(bool editedInMidRun, const Theme& theme, QWidget* parent)
        : FormDialog(
              GenerationText::tr("Which one should be saved?"),
              editedInMidRun
                  ? GenerationText::tr(
                        "To save the very start, cancel and go back to it with Reset.")
                  : GenerationText::tr(
                        "A start can always be run again, but what it became does not lead back."),
              {}, parent),
          theme_(theme) {
        buttons()->setStandardButtons(QDialogButtonBox::Cancel);
        layout()->setSizeConstraint(QLayout::SetFixedSize);
    }

    QPushButton* addChoice(const Snapshot& world, const QString& text) {
        QLabel* caption = plainLabel(captionOf(world));
        caption->setAlignment(Qt::AlignCenter);
        auto* button = new QPushButton(text);
        button->setAccessibleDescription(caption->text());
        connect(button, &QPushButton::clicked, this, &QDialog::accept);
        auto* column = new QVBoxLayout;
        column->setSpacing(6);
        column->addWidget(pictureOf(world, theme_, devicePixelRatio()));
        column->addWidget(caption);
        column->addWidget(button);
        body()->addLayout(column);
        return button;
    }

private:
    Theme theme_;
};

} // namespace

void askWhichGeneration(QWidget* parent, QObject* context, const Document::Drafts& drafts,
                        const Theme& theme,
                        const std::function<void(const Document::Draft&)>& chosen) {
    auto* dialog = new GenerationDialog(drafts.editedInMidRun, theme, parent);
    const auto offer = [&](const Document::Draft& draft, const QString& text) {
        QPushButton* button = dialog->addChoice(draft.snapshot, text);
        afterClick(button, context, [chosen, draft] { chosen(draft); });
        return button;
    };
    QPushButton* start =
        offer(drafts.edited, drafts.editedInMidRun ? GenerationText::tr("Save the &Last Edit")
                                                   : GenerationText::tr("Save the &Start"));
    offer(drafts.shown, GenerationText::tr("Save What It &Became"));
    start->setDefault(true);
    start->setFocus();
    openDialog(dialog);
}

} // namespace lifeboat
