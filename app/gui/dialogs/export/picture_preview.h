#pragma once

#include "model/background_job.h"
#include "picture/export/picture.h"

#include <QBuffer>
#include <QMovie>
#include <QWidget>

namespace lifeboat {

/// Shows what the exporter makes, with smaller cells if the picture would not fit. A GIF plays.
class PicturePreview : public QWidget {
    Q_OBJECT

public:
    PicturePreview();

    void setPicture(const Storyboard& board, const PictureStyle& style);
    /// What it shows at this moment; null until the first picture is ready.
    QImage image() const { return movie_.currentImage(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void makePicture();
    void play(const std::string& bytes);

    std::optional<Storyboard> board_;
    PictureStyle style_;
    QBuffer file_;
    QMovie movie_;
    BackgroundJob making_;
};

} // namespace lifeboat
