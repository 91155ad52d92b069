#include "widgets/performance/memory_page.h"

#include "core/base/units.h"
#include "core/performance/steps/steps.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/qt_text.h"
#include "widgets/parts/table_view.h"
#include "widgets/performance/memory_chart.h"

#include <QComboBox>

namespace faultline {

MemoryPage::MemoryPage(SharedScope& shared, const Marks& marks, QWidget* parent)
    : TablePage(parent), m_shared(shared), m_chart(new MemoryChart(marks, shared.origin()))
{
    using enum MemoryView;
    QComboBox* curves =
        choiceBox<bool>("curves", {{tr("Chart: overall"), false}, {tr("Chart: by component"), true}}, m_isByComponent);
    QComboBox* view = choiceBox<MemoryView>("view",
                                            {{tr("Table: alive at the peak"), Alive},
                                             {tr("Table: peaks by component"), Peaks},
                                             {tr("Table: growth per step"), Growth},
                                             {tr("Table: allocations"), Allocations}},
                                            m_view);
    layOut({shared.makeRankBox(false), shared.makeStepBox(), curves, view}, m_chart);

    connect(&shared, &SharedScope::changed, this, &MemoryPage::refreshWhenShown);
    connect(&tableView(), &TableView::rowChosen, this, [this](std::size_t row) {
        const std::optional<ClockedRange>& time = tableView().table().rows.at(row).time;
        m_chart->pointOut(time ? std::optional(time->time) : std::nullopt);
    });
    connect(m_chart, &MemoryChart::momentChosen, this,
            [this](Nanos moment) { emit showTime({{moment, moment}, m_shared.ofOneRank().capture}); });
}

void MemoryPage::refresh()
{
    job().start(
        [openCase = m_shared.openCase(), scope = m_shared.ofOneRank(), view = m_view,
         isByComponent = m_isByComponent](Progress& progress) {
            constexpr std::size_t maxAllocations = 20'000;
            const Case& source = openCase->source();
            return std::pair(scope.capture ? memoryCurves(source, source.capture(*scope.capture), isByComponent)
                                           : std::vector<MemoryCurve>(),
                             memoryTable(source, view, scope, maxAllocations, progress));
        },
        [this](std::pair<std::vector<MemoryCurve>, Table> result) {
            show(std::move(result.first), std::move(result.second));
        });
}

void MemoryPage::show(std::vector<MemoryCurve> curves, Table table)
{
    constexpr std::size_t maxPeaks = 4;
    if (curves.empty() && table.rows.empty())
        return showEmpty(tr("No memory records"), toQString(joined(table.notes, " ")));

    QStringList peaks;
    for (const MemoryCurve& curve : std::span(curves).first(std::min(maxPeaks, curves.size())))
        peaks << toQString(curve.name) + ' ' + toQString(formatBytes(curve.peak));
    setHeadline(peaks.isEmpty() ? QString() : tr("Peaks:  %1").arg(peaks.join("  ·  ")));

    const Scope scope = m_shared.ofOneRank();
    const Case& source = m_shared.openCase()->source();
    m_chart->setCurves(std::move(curves), scope.step && scope.capture
                                              ? stepTimeOnHost(source.capture(*scope.capture), scope)
                                              : std::nullopt);
    showTable(std::move(table), m_shared.origin(), {"rank", "capture"});
    tableView().selectTableRow(0);
}

} // namespace faultline
