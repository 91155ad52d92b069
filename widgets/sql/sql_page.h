#pragma once

#include "core/case/query/sql/query_result.h"
#include "core/failures/diagnosis.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QTreeWidget;

namespace faultline {

class BackgroundJob;
class TableView;

/// Read-only SQL over the case, with the tables of `faultline query`.
class SqlPage : public QWidget {
    Q_OBJECT

public:
    static constexpr std::size_t maxRows = 10'000;

    SqlPage(CasePointer source, std::shared_ptr<const Diagnosis> diagnosis, QWidget* parent = nullptr);

    QString text() const;
    void setText(const QString& sql);
    void run();

signals:
    void showInTimeline(faultline::SliceId slice);
    void showTime(const faultline::ClockedRange& time);
    void failed(const QString& message);

private:
    QWidget* makeRunRow();
    void listExamples();
    void listTables();

    void showResult(QueryResult result, Nanos elapsed);
    void showStatus(const QString& text, bool isProblem);

    CasePointer m_case;
    std::shared_ptr<const Diagnosis> m_diagnosis;
    BackgroundJob* m_runner;
    QTreeWidget* m_guide;
    QPlainTextEdit* m_editor;
    QLabel* m_status;
    TableView* m_result;
};

} // namespace faultline
