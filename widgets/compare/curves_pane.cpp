#include "widgets/compare/curves_pane.h"

#include "core/precision/curves/compare_curves.h"
#include "widgets/charts/curve_stack.h"
#include "widgets/kit/choices.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"

#include <QLabel>

namespace faultline::widgets {

CurvesPane::CurvesPane(CompareServices services)
    : m_services(std::move(services)),
      m_fields(new PathFields({{{msg("Base"), tr("The log or the event files of a good run")},
                                {msg("New"), tr("Those of the run in question")}}},
                              true)),
      m_series(new ChoiceField("series", msg("Series"))),
      m_secondBase(new ChoiceField("second-base", msg("Second baseline"))),
      m_charts(new CurveStack(Qt::Horizontal))
{
    m_series->setPlaceholderText(precision::seriesName::loss);
    m_secondBase->setPlaceholderText(tr("It shows the natural spread"));
    m_secondBase->setMinimumWidth(260);
    layOut({plainLabel(tr("Series")), m_series, plainLabel(tr("Second baseline")), m_secondBase}, m_charts);
    addTopRow(m_fields);
    connect(m_fields, &PathFields::changed, this, &CurvesPane::refreshWhenShown);
    for (const ChoiceField* field : {m_series, m_secondBase})
        connect(field, &QLineEdit::editingFinished, this, &CurvesPane::refreshWhenShown);
}

void CurvesPane::refresh()
{
    if (!m_fields->areBothGiven()) {
        job().cancel();
        showEmpty(tr("Compare curves"),
                  tr("Name the logs or the TensorBoard folders of two trainings. Their points are paired by step."));
        return;
    }
    job().start(
        [open = m_services.openRun, paths = m_fields->paths(), series = m_series->text().trimmed().toStdString(),
         secondPath = typedPath(m_secondBase->text()).toStdString()](Progress& progress) {
            const auto curvesAt = [&](const std::string& path) {
                const OpenCase openCase(open(path, progress));
                return precision::CaseCurves(precision::curvesOf(openCase, progress));
            };
            const precision::CaseCurves base = curvesAt(paths[0].string());
            const precision::CaseCurves changed = curvesAt(paths[1].string());
            const precision::CaseCurves second = secondPath.empty() ? precision::CaseCurves() : curvesAt(secondPath);
            return precision::compareCurves({.base = base,
                                             .changed = changed,
                                             .secondBase = secondPath.empty() ? nullptr : &second,
                                             .series = series.empty() ? precision::seriesName::loss : series});
        },
        [this](precision::CurveComparison comparison) {
            setHeadline(joined({comparison.result.headline, comparison.remarks.front()}, " "));
            comparison.result.table.notes.assign(comparison.remarks.begin() + 1, comparison.remarks.end());
            m_charts->setPlots(std::move(comparison.plots));
            showTable(std::move(comparison.result.table), 0, {"id"});
        });
}

} // namespace faultline::widgets
