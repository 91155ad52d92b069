#pragma once

#include "core/case/query/sql/query_result.h"
#include "widgets/shell/page.h"

class QLabel;
class QPlainTextEdit;
class QTreeWidget;

namespace faultline::widgets {

class BackgroundJob;
class ContentPane;
class TableView;

/// Read-only SQL over the case, with the tables of `faultline query`.
class SqlPage : public Page {
    Q_OBJECT

public:
    static constexpr std::size_t maxRows = 10'000;

    explicit SqlPage(const PageContext& context);

    /// The choice `sql` is the text of the query. Going there runs it.
    void goTo(const Location& location) override;
    Location location() const override;

protected:
    void refresh() override;
    std::vector<Message> summaries() const override;

private:
    QWidget* makeRunRow();
    void listExamples();
    void runInPlace(const QString& sql);
    void run();

    void showResult(QueryResult result, Nanos elapsed);
    void showStatus(const QString& text, bool isProblem);

    BackgroundJob* m_lister;
    BackgroundJob* m_runner;
    QTreeWidget* m_guide;
    QPlainTextEdit* m_editor;
    QLabel* m_status;
    TableView* m_result;
    ContentPane* m_resultPane;
};

} // namespace faultline::widgets
