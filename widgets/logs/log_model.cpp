#include "widgets/logs/log_model.h"

#include "core/workspace/notes/anchors.h"
#include "core/workspace/notes/note_table.h"
#include "widgets/kit/qt_text.h"
#include "widgets/kit/theme.h"
#include "widgets/logs/file_names.h"
#include "widgets/notes/notebook.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/exhibits.h"

#include <QRegularExpression>

#include <utility>

namespace faultline::widgets {
namespace {

constexpr std::size_t longestCell = 600;
constexpr std::size_t longestFullText = 20'000;

QString levelText(LogLevel level)
{
    switch (level) {
    case LogLevel::Debug:
        return "DEBUG";
    case LogLevel::Info:
        return "INFO";
    case LogLevel::Event:
        return "EVENT";
    case LogLevel::Warning:
        return "WARNING";
    case LogLevel::Error:
        return "ERROR";
    case LogLevel::Unknown:
        break;
    }
    return {};
}

QString withoutColourCodes(std::string_view line)
{
    static const QRegularExpression colourCode("\x1b\\[[0-9;?]*[A-Za-z]");
    return toQString(line).remove(colourCode);
}

} // namespace

LogModel::LogModel(const Notebook& notebook, QObject* parent)
    : QAbstractTableModel(parent),

      m_notebook(notebook),
      m_loader(new BackgroundJob(this))
{
    connect(m_loader, &BackgroundJob::failed, this, [this](const QString& message) {
        m_isDamaged = true;
        emit failed(message);
    });
}

void LogModel::setLines(CasePointer source, std::shared_ptr<const LogIndex> index,
                        std::shared_ptr<const LogSelection> selection)
{
    beginResetModel();
    m_case = std::move(source);
    if (index && index != m_index)
        m_fileNames = distinctFileNames(index->files());
    m_index = std::move(index);
    m_wanted.clear();
    m_selection = std::move(selection);
    m_isDamaged = false;
    endResetModel();
}

std::optional<std::string> LogModel::lineAt(int row) const
{
    const LogEntry& entry = entryAt(row);
    const BlockKey key = m_index->pieces()[entry.piece].key;
    if (const auto block = m_case->cachedBlock<TextBlock>(key))
        return std::string(block->at(entry.line).substr(0, longestFullText));

    if (m_wanted.empty()) // After the paint that is asking, which may want more.
        QMetaObject::invokeMethod(const_cast<LogModel*>(this), &LogModel::loadWanted, Qt::QueuedConnection);
    m_wanted.insert(key);
    return std::nullopt;
}

void LogModel::loadWanted()
{
    const auto keys = std::exchange(m_wanted, {});
    if (m_isDamaged || m_loader->isBusy())
        return;

    m_loader->start(
        [source = m_case, keys](Progress&) {
            for (const BlockKey& key : keys)
                source->load(key);
            return true;
        },
        [this](bool) { emit linesLoaded(); });
}

QString LogModel::placeOf(int row, bool withFolder) const
{
    const LogIndex::Piece& piece = m_index->pieces()[entryAt(row).piece];
    const std::string& file = m_index->files()[piece.file];
    return QString("%1:%2").arg(toQString(withFolder ? file : m_fileNames.at(file)),
                                QString::number(piece.firstLine + entryAt(row).line));
}

LogLine LogModel::placeOfRow(int row) const
{
    const LogIndex::Piece& piece = m_index->pieces()[entryAt(row).piece];
    return {.file = m_index->files()[piece.file], .line = piece.firstLine + entryAt(row).line};
}

std::optional<int> LogModel::findRow(const LogLine& place) const
{
    const std::optional<std::size_t> row =
        m_index ? findLogLine(*m_index, *m_selection, place.file, place.line) : std::nullopt;
    return row ? std::optional(static_cast<int>(*row)) : std::nullopt;
}

std::optional<LogLine> LogModel::logLine(int row) const
{
    const std::optional<std::string> text = lineAt(row);
    if (!text)
        return std::nullopt;
    LogLine line = placeOfRow(row);
    line.text = withoutColourCodes(*text).toStdString();
    return line;
}

std::vector<const Note*> LogModel::notesOn(int row) const
{
    const std::optional<LogLine> line = m_notebook.notes().empty() ? std::nullopt : logLine(row);
    std::vector<const Note*> notes;
    for (const Note& note : m_notebook.notes()) {
        if (line && workspace::isAnchoredTo(note.anchor, *line))
            notes.push_back(&note);
    }
    return notes;
}

QString LogModel::fullText(int row) const
{
    const std::optional<LogLine> line = logLine(row);
    if (!line)
        return {};

    QStringList parts;
    for (const Note* note : notesOn(row))
        parts << toQString(document::bylineOf(*note)) + ": " + toQString(note->text);
    return (parts << placeOf(row, true) << toQString(line->text)).join('\n');
}

int LogModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_selection->entries.size());
}

int LogModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString LogModel::cellText(int row, int column, std::string_view line, const LogHead& head) const
{
    switch (column) {
    case Time:
        return head.clock ? toQString(formatClock(*head.clock)) : QString();
    case Level:
        return levelText(head.level);
    case Module:
        return toQString(head.module);
    case Process:
        return head.pid > 0 ? QString::number(*head.pid) : QString();
    case Place:
        return placeOf(row, false);
    default:
        return withoutColourCodes(line.substr(head.length, longestCell)).simplified();
    }
}

/// A line with a note has the note's colour before its text.
QVariant LogModel::noteData(const QModelIndex& index, int role) const
{
    const std::vector<const Note*> notes = notesOn(index.row());
    if (notes.empty())
        return {};
    if (role == Qt::ToolTipRole)
        return plainTooltip(toQString(notes.front()->text));
    return index.column() == Text ? QColor(notes.front()->colour) : QVariant();
}

QVariant LogModel::data(const QModelIndex& index, int role) const
{
    if (index.isValid() && (role == Qt::DecorationRole || role == Qt::ToolTipRole))
        return noteData(index, role);
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ForegroundRole))
        return {};

    const std::string line = lineAt(index.row()).value_or("");
    const LogHead head = parseLogHead(line, m_index->year());
    if (role == Qt::DisplayRole)
        return cellText(index.row(), index.column(), line, head);

    const Theme& theme = Theme::current();
    if (index.column() == Level && head.level >= LogLevel::Warning)
        return head.level == LogLevel::Error ? theme.fault : theme.warning;
    return index.column() == Text ? theme.text : theme.dimText;
}

QVariant LogModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    static const QList<Message> titles = {msg("Time"),    msg("Level"), msg("Module"),
                                          msg("Process"), msg("File"),  msg("Text")};
    if (orientation != Qt::Horizontal)
        return {};
    if (role == messageRole)
        return QVariant::fromValue(titles.value(section));
    return role == Qt::DisplayRole ? toQString(titles.value(section)) : QVariant();
}

} // namespace faultline::widgets
