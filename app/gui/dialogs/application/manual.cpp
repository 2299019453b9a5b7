#include "dialogs/application/manual.h"

#include "dialogs/choice_list.h"

#include <QDir>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QScreen>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace lifeboat {
namespace {

QStringList manualPages() {
    QStringList pages{"editor.md",   "learning.md", "library.md",     "building.md",
                      "analysis.md", "discover.md", "marks.md",       "export.md",
                      "music.md",    "rules.md",    "rule-tables.md", "scripts.md",
                      "keys.md",     "formats.md",  "command-line.md"};
    pages += QDir(":/manual").entryList(QDir::Files, QDir::Name);
    pages.removeDuplicates();
    return pages;
}

QString headingOf(const QString& page) {
    QFile file(":/manual/" + page);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readLine().mid(2).trimmed())
                                          : page;
}

// Qt sets Markdown tightly, with heavy tables.
void loosen(QTextBrowser& browser) {
    QTextCursor cursor(browser.document());
    cursor.beginEditBlock();
    for (QTextFrame* frame : browser.document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(0);
            format.setCellPadding(5);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
    for (QTextBlock block = browser.document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        format.setLineHeight(120, QTextBlockFormat::ProportionalHeight);
        if (format.headingLevel() > 1)
            format.setTopMargin(22);
        QTextCursor(block).setBlockFormat(format);
    }
    cursor.endEditBlock();
}

/// Markdown gives its links the colour that they have as it is read, so a new theme reads it again.
class PageBrowser : public QTextBrowser {
protected:
    void changeEvent(QEvent* event) override {
        QTextBrowser::changeEvent(event);
        const QColor links = QGuiApplication::palette().link().color();
        if (links == std::exchange(links_, links))
            return;
        const int place = verticalScrollBar()->value();
        reload();
        verticalScrollBar()->setValue(place);
    }

private:
    QColor links_ = QGuiApplication::palette().link().color();
};

} // namespace

Manual::Manual(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Lifeboat Manual"));
    const QStringList pages = manualPages();
    auto* list = new ChoiceList(tr("Pages"));
    for (const QString& page : pages)
        list->addItem(headingOf(page));
    list->setFixedWidth(list->sizeHintForColumn(0) + 24);
    auto* browser = new PageBrowser;
    browser->setAccessibleName(tr("Page"));
    browser->setOpenExternalLinks(true);
    browser->setFrameShape(QFrame::NoFrame);
    browser->document()->setDocumentMargin(16);
    connect(list, &QListWidget::currentRowChanged, browser, [browser, pages](int row) {
        browser->setSource(QUrl("qrc:/manual/" + pages.value(row)));
    });
    connect(browser, &QTextBrowser::sourceChanged, list, [=](const QUrl& shown) {
        const QSignalBlocker onlyShowing(list);
        list->setCurrentRow(static_cast<int>(pages.indexOf(shown.fileName())));
        loosen(*browser);
    });
    list->setCurrentRow(0);

    auto* row = new QHBoxLayout(this);
    row->addWidget(list);
    row->addWidget(browser, 1);
    resize(980, std::max(580, screen()->availableSize().height() * 3 / 4));
}

} // namespace lifeboat
