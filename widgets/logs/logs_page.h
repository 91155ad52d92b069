#pragma once

#include "core/case/query/log_lines.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QTableView;

namespace faultline {

class BackgroundJob;
class LogModel;
class Notebook;

/// All text files of a case, merged by time and filtered.
class LogsPage : public QWidget {
    Q_OBJECT

public:
    LogsPage(CasePointer source, std::shared_ptr<const LogIndex> shelf, const Notebook& notebook,
             QWidget* parent = nullptr);

    /// Selects the line, and clears the filters if they hide it.
    void showLine(const LogLine& line);

    /// On the current line; on the case if there is none.
    void writeNote();

    /// Without it, lines cannot be shown in the timeline.
    void setUtcOffset(std::optional<Nanos> offset);

signals:
    void showTime(faultline::Nanos time);
    void failed(const QString& message);

private:
    QWidget* makeFilterRow();
    void makeTable();
    void applyFilters();
    void showSelection(std::shared_ptr<const LogSelection> selection);
    void showWantedLine();
    bool selectWantedLine();
    void showCurrentLine();
    std::optional<Nanos> currentTime() const;

    CasePointer m_case;
    std::shared_ptr<const LogIndex> m_shelf;
    std::shared_ptr<const LogSelection> m_selection;
    std::optional<LogLine> m_wantedLine;
    std::optional<Nanos> m_utcOffset;
    QAction* m_showAction = nullptr;
    BackgroundJob* m_selector;
    LogModel* m_model;
    QComboBox* m_level = nullptr;
    QComboBox* m_module = nullptr;
    QComboBox* m_process = nullptr;
    QLineEdit* m_pattern = nullptr;
    QLabel* m_count = nullptr;
    QTableView* m_table = nullptr;
    QPlainTextEdit* m_line = nullptr;
};

} // namespace faultline
