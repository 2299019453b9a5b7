#pragma once

#include "document/document.h"

#include <QCoreApplication>

class QWidget;

namespace lifeboat {

/// One attempt to save a draft of a document. Before anything could be lost it asks: a file
/// changed by another program, a starting pattern, or what the format cannot hold.
class Saver {
    Q_DECLARE_TR_FUNCTIONS(Saver)

public:
    /// `saved` is called only if the file gets written.
    Saver(QWidget* window, Document& document, Document::Draft draft, std::function<void()> saved);

    void save() const;
    void saveAs() const;

private:
    void checkChangedOnDisk(const QString& path) const;
    void checkGeneration(const QString& path) const;
    void checkLosses(const QString& path) const;
    void confirm(const QString& question, const QString& detail, const QString& goOn,
                 const std::function<void()>& next) const;

    QWidget* window_;
    Document* document_;
    Document::Draft draft_;
    std::function<void()> saved_;
};

} // namespace lifeboat
