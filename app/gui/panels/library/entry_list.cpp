#include "panels/library/entry_list.h"

namespace lifeboat {

void EntryList::setEntries(const QList<LibraryEntry>& entries) {
    if (entries.size() < entries_.size() ||
        !std::equal(entries_.cbegin(), entries_.cend(), entries.begin())) {
        beginResetModel();
        entries_ = entries;
        endResetModel();
    } else if (entries.size() > entries_.size()) {
        beginInsertRows({}, rowCount(), static_cast<int>(entries.size()) - 1);
        entries_ = entries;
        endInsertRows();
    }
}

int EntryList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(entries_.size());
}

QVariant EntryList::data(const QModelIndex& index, int role) const {
    const LibraryEntry& entry = entries_.at(index.row());
    if (role == Qt::DisplayRole)
        return entry.name;
    if (role == Qt::AccessibleDescriptionRole)
        return (entry.facts + ' ' + entry.description).trimmed();
    return {};
}

} // namespace lifeboat
