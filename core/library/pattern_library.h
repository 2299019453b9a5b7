#pragma once

#include "library/built_in_patterns.h"

#include <QFutureWatcher>
#include <QObject>

namespace lifeboat {

/// Every pattern on offer: the built-in ones, the user's stamps, the folders they have added, and
/// Golly's folder where it is installed. It indexes on other threads, and one thread may call it.
class PatternLibrary : public QObject {
    Q_OBJECT

public:
    /// A folder stops being indexed after this many patterns.
    static constexpr qsizetype maxFilesInFolder = 50'000;
    static constexpr auto stampCategory = "stamp";

    explicit PatternLibrary(QObject* parent = nullptr);
    ~PatternLibrary() override;

    /// Empty until refresh() has been called and changed() emitted.
    const QList<LibraryEntry>& entries() const { return entries_; }
    /// Built-in categories, stamps, then a category for each folder.
    QList<LibraryCategory> categories() const;
    bool isIndexing() const { return indexing_; }
    /// Reads the folders again, in the background.
    void refresh();

    /// The folders that the user added. They are remembered in the settings.
    const QStringList& addedFolders() const { return addedFolders_; }
    /// Gives the folder's category. Throws Error if it cannot be read.
    QString addFolder(const QString& path);
    /// Forgets the folder, and leaves its files alone.
    void removeFolder(const QString& path);

    static QString stampFolder();
    /// Writes a new file in stampFolder(), never over another, and gives its path. Any thread may
    /// call it; refresh() then finds the file. Throws Error and Cancelled.
    static QString saveStamp(const PatternFile& file, const QString& name,
                             Progress* progress = nullptr);
    /// Moves the stamp's file to the system's trash. Throws Error.
    void removeStamp(const LibraryEntry& entry);

signals:
    /// The entries or the categories differ, or indexing has ended.
    void changed();

private:
    QStringList allFolders() const;
    void setAddedFolders(const QStringList& folders);
    void takeBatch(int index);

    QStringList addedFolders_;
    QString gollyFolder_;
    QList<LibraryEntry> entries_;
    /// Each result is all that belongs to one source or folder.
    QFutureWatcher<QList<LibraryEntry>> watcher_;
    QList<LibraryEntry> incoming_;
    bool indexing_ = false;
};

} // namespace lifeboat
