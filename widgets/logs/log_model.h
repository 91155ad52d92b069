#pragma once

#include "core/case/query/log_lines.h"

#include <QAbstractTableModel>

#include <map>
#include <unordered_set>

namespace faultline::inline cases {
struct Note;
} // namespace faultline::inline cases

namespace faultline::widgets {

class BackgroundJob;
class Notebook;

/// A selection of log lines. Only the blocks of the rows in view are read, in the background.
class LogModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Time, Level, Module, Process, Place, Text, ColumnCount };

    LogModel(const Notebook& notebook, QObject* parent);

    void setLines(CasePointer source, std::shared_ptr<const LogIndex> index,
                  std::shared_ptr<const LogSelection> selection);

    /// Its file and its number, without its text.
    LogLine placeOfRow(int row) const;
    std::optional<int> findRow(const LogLine& place) const;

    /// As the host's clock showed it.
    Nanos clockOfRow(int row) const { return entryAt(row).clock; }

    /// Nothing until its block is read.
    std::optional<LogLine> logLine(int row) const;

    /// Its notes, `file:line`, then the whole line. Empty until its block is read.
    QString fullText(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void linesLoaded();
    void failed(const QString& message);

private:
    const LogEntry& entryAt(int row) const { return m_selection->entries.at(static_cast<std::size_t>(row)); }

    std::optional<std::string> lineAt(int row) const;
    std::vector<const Note*> notesOn(int row) const;
    QVariant noteData(const QModelIndex& index, int role) const;
    QString placeOf(int row, bool withFolder) const;
    QString cellText(int row, int column, std::string_view line, const LogHead& head) const;
    void loadWanted();

    CasePointer m_case;
    std::shared_ptr<const LogIndex> m_index;
    std::map<std::string, std::string> m_fileNames; ///< By path.
    std::shared_ptr<const LogSelection> m_selection = std::make_shared<LogSelection>();
    const Notebook& m_notebook;
    BackgroundJob* m_loader;
    mutable std::unordered_set<BlockKey, BlockKey::Hash> m_wanted;
    bool m_isDamaged = false;
};

} // namespace faultline::widgets
