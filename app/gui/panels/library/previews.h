#pragma once

#include "library/library_entry.h"
#include "model/background_job.h"
#include "picture/theme.h"

#include <QCache>
#include <QImage>
#include <QTimer>

namespace lifeboat {

/// The pictures of library entries, made in the background when first asked for. One entry at a
/// time can be in motion; otherwise no timer runs. Call it from the GUI thread only.
class Previews : public QObject {
    Q_OBJECT

public:
    /// In logical pixels.
    static constexpr int side = 72;

    explicit Previews(QObject* parent = nullptr);

    const Theme& theme() const { return theme_; }
    void setTheme(const Theme& theme);
    /// Drops every picture, as the files may have changed.
    void forget();

    /// Nothing while it is being made, and a null image if the file has no picture.
    std::optional<QImage> picture(const LibraryEntry& entry, qreal pixelRatio);

    void animate(const LibraryEntry& entry);
    void stopAnimating();
    bool isAnimating() const { return frameTimer_.isActive(); }

signals:
    void picturesArrived();
    void frameChanged();

private:
    void makeNextPictures();
    QSize pixelSize() const { return QSize(side, side) * pixelRatio_; }

    Theme theme_ = Theme::make();
    qreal pixelRatio_ = 1;
    QCache<QString, QImage> stills_{600}; ///< By path.
    QList<LibraryEntry> wanted_;
    BackgroundJob stillJob_;

    QString animatedPath_;
    QList<QImage> frames_;
    qsizetype frame_ = 0;
    QTimer frameTimer_;
    BackgroundJob animationJob_;
};

} // namespace lifeboat
