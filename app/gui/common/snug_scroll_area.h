#pragma once

#include <QEvent>
#include <QScrollArea>
#include <QScrollBar>

namespace lifeboat {

/// Scrolls a page in a short window. In a tall one it grows no higher than the page needs, so that
/// the buttons under it stay by the words.
class SnugScrollArea : public QScrollArea {
public:
    explicit SnugScrollArea(QWidget* page) {
        setWidget(page);
        setWidgetResizable(true);
        setFrameShape(NoFrame);
        setFocusPolicy(Qt::NoFocus);
    }

protected:
    bool viewportEvent(QEvent* event) override {
        if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize ||
            event->type() == QEvent::Show) {
            // Measured as if the bar were there, or one that had come would never go.
            const int room = width() - verticalScrollBar()->sizeHint().width();
            setMaximumHeight(std::max(widget()->heightForWidth(room), 0));
        }
        return QScrollArea::viewportEvent(event);
    }
};

} // namespace lifeboat
