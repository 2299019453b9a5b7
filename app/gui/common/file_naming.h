#pragma once

#include <QFileDialog>

#include <functional>

namespace lifeboat {

/// withExtension() from core, for a QString.
QString nameWithExtension(const QString& name, const QString& extension);

/// Asks where to save, and gives the typed name this extension before it asks about replacing a
/// file. Qt's default suffix would not: it passes over any name with a dot in it.
class OneExtensionDialog : public QFileDialog {
public:
    /// `suggestion` ends in the extension.
    OneExtensionDialog(QWidget* parent, const QString& title, const QString& suggestion);

protected:
    void accept() override;

private:
    QString extension_;
};

/// When another file type is chosen, Qt's own dialog replaces whatever follows the name's last dot.
/// After this call it replaces only a pattern file's extension, by the one that `extension` gives.
void keepNameAcrossTypes(QFileDialog& dialog, const std::function<QString()>& extension);

} // namespace lifeboat
