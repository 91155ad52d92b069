#include "widgets/compare/compare_page.h"

#include "widgets/compare/graphs_pane.h"
#include "widgets/compare/runs_pane.h"
#include "widgets/compare/tensors_pane.h"

namespace faultline {

ComparePage::ComparePage(const CompareServices& services, const OpenCasePointer& own, QWidget* parent)
    : QTabWidget(parent)
{
    const auto addPane = [this](TablePage* pane, const QString& title) {
        addTab(pane, title);
        connect(pane, &TablePage::showInTimeline, this, &ComparePage::showInTimeline);
        connect(pane, &TablePage::failed, this, &ComparePage::failed);
    };
    addPane(new RunsPane(services, own), tr("Runs"));
    addPane(new TensorsPane(services), tr("Tensors"));
    addPane(new GraphsPane(services), tr("Graphs"));
}

} // namespace faultline
