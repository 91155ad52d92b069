#pragma once

#include "core/case/query/log_lines.h"
#include "widgets/shell/page.h"

#include <QAction>
#include <QLabel>
#include <QTableView>

#include <memory>
#include <optional>

class QPlainTextEdit;

namespace faultline::widgets {

class BackgroundJob;
class ChoiceBox;
class ChoiceField;
class ContentPane;
class LogModel;

/// All text files of a case, merged by time and filtered.
class LogsPage : public Page {
    Q_OBJECT

public:
    explicit LogsPage(const PageContext& context);

    /// Selects the line, and clears the filters if they hide it.
    void goTo(const Location& location) override;
    Location location() const override;

    /// On the current line; on the case if there is none.
    void writeNote() override;

protected:
    void takeSnapshot(const CaseSnapshot& earlier) override;
    void refresh() override;

private:
    QWidget* makeFilterRow();
    void makeTable();
    void showSelection(const std::shared_ptr<const LogSelection>& selection);
    void showFailure(const QString& cause);
    void offerFilters(const LogSelection& selection);
    void findLineOfNote(const NoteAnchor& subject);
    void showLine(const LogLine& line);
    void showWantedLine();
    void showCurrentLine();
    std::optional<Nanos> currentTime() const;

    BackgroundJob* m_selector;
    BackgroundJob* m_lineFinder;
    LogModel* m_model;
    ContentPane* m_content = nullptr;
    ChoiceBox* m_level = nullptr;
    ChoiceBox* m_module = nullptr;
    ChoiceBox* m_process = nullptr;
    ChoiceBox* m_host = nullptr;
    ChoiceBox* m_rank = nullptr;
    ChoiceBox* m_file = nullptr;
    ChoiceField* m_pattern = nullptr;
    QLabel* m_count = nullptr;
    QTableView* m_table = nullptr;
    QPlainTextEdit* m_line = nullptr;
    QAction* m_showAction = nullptr;
    std::optional<LogLine> m_wantedLine;
    bool m_isNewSource = false; ///< The next selection is the first of a snapshot.
};

} // namespace faultline::widgets
