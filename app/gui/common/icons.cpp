#include "common/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace lifeboat {
namespace {

// Qt paints an SVG's `currentColor` black, so the palette's colour is put in its place.
class PaletteIconEngine : public QIconEngine {
public:
    explicit PaletteIconEngine(QString name) : name_(std::move(name)) {}

    QIconEngine* clone() const override { return new PaletteIconEngine(name_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QPalette palette = QGuiApplication::palette();
        const QString colour =
            (mode == QIcon::Disabled ? palette.color(QPalette::Disabled, QPalette::Text)
             : state == QIcon::On    ? palette.color(QPalette::Link)
                                     : palette.color(QPalette::Text))
                .name();
        const int side = std::min(size.width(), size.height());
        const QString key = name_ + colour + QString::number(side);
        QPixmap result;
        if (side <= 0 || QPixmapCache::find(key, &result))
            return result;
        result = QPixmap(side, side);
        result.fill(Qt::transparent);
        if (QFile file(":/icons/" + name_ + ".svg"); file.open(QIODevice::ReadOnly)) {
            QPainter painter(&result);
            QSvgRenderer(file.readAll().replace("currentColor", colour.toLatin1()))
                .render(&painter);
        } else {
            qWarning("There is no icon named %s.", qPrintable(name_));
        }
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QString name_;
};

} // namespace

QIcon icon(const QString& name) {
    return QIcon(new PaletteIconEngine(name));
}

QIcon blankIcon() {
    QPixmap blank(32, 32);
    blank.fill(Qt::transparent);
    return blank;
}

} // namespace lifeboat
