#pragma once

#include "library/library_entry.h"

#include <QAbstractListModel>

namespace lifeboat {

/// The entries on show, for Qt's views and for screen readers.
class EntryList : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    const QList<LibraryEntry>& entries() const { return entries_; }
    /// If they only add to the end, a view keeps its place and its selection.
    void setEntries(const QList<LibraryEntry>& entries);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QList<LibraryEntry> entries_;
};

} // namespace lifeboat
