#include "widgets/performance/memory_page.h"

#include "core/base/units.h"
#include "core/performance/steps/steps.h"
#include "core/workspace/analysis_list.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/table_view.h"
#include "widgets/performance/memory_chart.h"

namespace faultline::widgets {

namespace {

Message describeMemoryPeaks(const std::vector<performance::MemoryCurve>& curves)
{
    constexpr std::size_t maxPeaks = 4;
    std::vector<Message> peaks;
    for (const performance::MemoryCurve& curve : std::span(curves).first(std::min(maxPeaks, curves.size())))
        peaks.push_back(joined({verbatim(curve.name), verbatim(formatBytes(curve.peak))}, " "));
    return peaks.empty() ? Message() : msg("Peaks:  %1").with(joined(peaks, "  ·  "));
}

} // namespace

MemoryPage::MemoryPage(const PageContext& context)
    : AnalysisPage(context, *workspace::findAnalysis("memory")),
      m_chart(new MemoryChart(context.marks)),
      m_curveBox(refreshing(
          new Segments("curves", msg("Show"), {{"overall", msg("Overall")}, {"component", msg("By component")}})))
{
    layOut({sharedScope().makeRankBox(false), sharedScope().makeStepBox(), m_curveBox}, m_chart, {makeViewChoice()});
    viewChoice().setValue("alive"); // The peaks are in the headline.

    connect(&tableView(), &TableView::rowChosen, this, [this](std::size_t row) {
        const std::optional<ClockedRange>& time = tableView().table().rows.at(row).time;
        m_chart->pointOut(time ? std::optional(time->time) : std::nullopt);
    });
    connect(m_chart, &MemoryChart::momentChosen, this, [this](Nanos moment) {
        emit navigate({.time = ClockedRange{.time = {moment, moment}, .capture = sharedScope().ofOneRank().capture}});
    });
}

void MemoryPage::refresh()
{
    job().start(
        [openCase = snapshot().openCase, view = &view(), request = requestFor(sharedScope().ofOneRank()),
         isByComponent = m_curveBox->value() == "component"](Progress& progress) {
            const Case& source = openCase->source();
            Shown shown{.table = view->table(*openCase, request, progress)};
            if (request.scope.capture)
                shown.curves = performance::memoryCurves(source, source.capture(*request.scope.capture), isByComponent);
            return shown;
        },
        [this](Shown shown) { showResult(std::move(shown)); });
}

void MemoryPage::showResult(Shown shown)
{
    if (shown.curves.empty() && shown.table.rows.empty()) {
        showEmpty(tr("No memory records"), toQString(joined(shown.table.notes, " ")));
        return;
    }

    const Scope scope = sharedScope().ofOneRank();
    std::optional<TimeRange> step;
    if (scope.step && scope.capture)
        step = performance::stepTimeOnHost(snapshot().source->capture(*scope.capture), scope);

    setHeadline(describeMemoryPeaks(shown.curves));
    m_chart->setCurves(std::move(shown.curves), sharedScope().origin(), step);
    showView(std::move(shown.table), {"rank", "capture"});
    tableView().selectFirstRow();
}

} // namespace faultline::widgets
