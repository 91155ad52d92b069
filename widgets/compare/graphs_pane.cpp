#include "widgets/compare/graphs_pane.h"

#include "widgets/kit/choices.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"

#include <QLabel>
#include <QLineEdit>

namespace faultline::widgets {

GraphsPane::GraphsPane(CompareServices services)
    : m_services(std::move(services)),
      m_fields(new PathFields(
          {{{msg("First"), "ge_proto_*.txt, ge_onnx_*.pbtxt"}, {msg("Second"), tr("Another of the same form")}}},
          false)),
      m_ignored(new ChoiceField("ignore", msg("Ignore attributes")))
{
    m_ignored->setMinimumWidth(260);
    m_ignored->setPlaceholderText(tr("A regular expression"));
    layOut({plainLabel(tr("Ignore attributes")), m_ignored}, nullptr);
    addTopRow(m_fields);
    connect(m_fields, &PathFields::changed, this, &GraphsPane::refreshWhenShown);
    connect(m_ignored, &QLineEdit::editingFinished, this, &GraphsPane::refreshWhenShown);
}

void GraphsPane::refresh()
{
    if (!m_fields->areBothGiven()) {
        job().cancel();
        return showEmpty(tr("Compare graphs"), tr("Name two GE graph dumps. A job writes them with DUMP_GE_GRAPH=2."));
    }

    job().start(
        [compare = m_services.compareGraphs, paths = m_fields->paths(),
         ignored = m_ignored->text().toStdString()](Progress& progress) { return compare(paths, ignored, progress); },
        [this](FileComparison result) {
            if (result.table.rows.empty())
                return showEmpty(toQString(result.headline), {});
            setHeadline(result.headline);
            showTable(std::move(result.table), 0);
        });
}

} // namespace faultline::widgets
