#pragma once

#include <QHash>
#include <QTabBar>

namespace lifeboat {

class OpenDocuments;
class PatternEditor;

/// Shows the open documents as tabs. One alone has none, unless it is recovered work.
class DocumentTabs : public QTabBar {
    Q_OBJECT

public:
    explicit DocumentTabs(OpenDocuments& documents);

signals:
    void closeRequested(lifeboat::PatternEditor* editor);

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }
    void changeEvent(QEvent* event) override;

private:
    void add(PatternEditor* editor);
    void showStatus(PatternEditor* editor);
    void showCurrent();
    void showCloseButton(int index, bool shown);

    OpenDocuments& documents_;
    /// By text and button. Qt measures every tab at each change, and a styled one is slow.
    mutable QHash<std::pair<QString, bool>, QSize> sizes_;
};

} // namespace lifeboat
