#pragma once

#include "widgets/shell/page.h"

class QSplitter;

namespace faultline::widgets {

class BackgroundJob;
class ChoiceBox;
class RichText;
class TableView;

/// What the case holds, and the import report: what was read, skipped, cut short or missing.
class SourcesPage : public Page {
    Q_OBJECT

public:
    explicit SourcesPage(const PageContext& context);

protected:
    void takeSnapshot(const CaseSnapshot& earlier) override;
    void refresh() override;

private:
    BackgroundJob* m_reader;
    ChoiceBox* m_tableBox;
    QWidget* m_toolRow;
    TableView* m_table;
    RichText* m_report;
    QSplitter* m_panes;
    bool m_keepsPlace = false; ///< The next table is that of a new snapshot.
};

} // namespace faultline::widgets
