#include "widgets/performance/communication_page.h"

#include "core/case/query/clock_alignment.h"
#include "core/performance/communication/collectives.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/page_parts.h"
#include "widgets/parts/qt_text.h"

#include <QComboBox>
#include <QLabel>
#include <QSplitter>

#include <set>

namespace faultline {

CommunicationPage::CommunicationPage(SharedScope& shared, QWidget* parent)
    : TablePage(parent),
      m_shared(shared),
      m_spans(new BoxChart),
      m_matrix(new BoxChart),
      m_matrixTitle(headingLabel({})),
      m_groupBox(named(new QComboBox, tr("Group"))),
      m_kindBox(named(new QComboBox, tr("Kind")))
{
    m_spans->setObjectName("spans");
    m_matrix->setObjectName("matrix");
    for (const auto& [box, name, all] :
         {std::tuple(m_groupBox, "group", tr("All groups")), std::tuple(m_kindBox, "kind", tr("All operators"))}) {
        box->setObjectName(name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMaximumWidth(260);
        box->addItem(all);
        connect(box, &QComboBox::currentIndexChanged, this, &CommunicationPage::refreshWhenShown);
    }

    using enum CommView;
    QComboBox* matrix = choiceBox<MatrixValue>("matrixValue",
                                               {{tr("Matrix: GB/s"), MatrixValue::Bandwidth},
                                                {tr("Matrix: size"), MatrixValue::Size},
                                                {tr("Matrix: time"), MatrixValue::Time},
                                                {tr("Matrix: transport"), MatrixValue::Transport}},
                                               m_matrixValue);
    QComboBox* view = choiceBox<CommView>("view",
                                          {{tr("Table: ranks"), Ranks},
                                           {tr("Table: collectives"), Collectives},
                                           {tr("Table: links"), Links},
                                           {tr("Table: bandwidth"), Bandwidth},
                                           {tr("Table: groups"), Groups}},
                                          m_view);
    layOut({shared.makeStepBox(), m_groupBox, m_kindBox, matrix, view},
           splitPanes(Qt::Horizontal,
                      titled(headingLabel(tr("Collectives over time; the late rank has the short bars")), m_spans), 3,
                      titled(m_matrixTitle, m_matrix), 2));

    connect(&shared, &SharedScope::changed, this, &CommunicationPage::refreshWhenShown);
    connect(m_spans, &BoxChart::doubleClicked, this, [this](std::size_t item) {
        if (const std::optional<SliceId> slice = m_all->collectives.at(item).slice)
            emit showInTimeline(*slice);
    });
}

void CommunicationPage::refresh()
{
    CommScope scope{{.step = m_shared.scope().step}};
    if (m_groupBox->currentIndex() > 0)
        scope.group = m_groupBox->currentIndex() - 1;
    if (m_kindBox->currentIndex() > 0)
        scope.kind = m_kindBox->currentText().toStdString();

    job().start(
        [openCase = m_shared.openCase(), scope, view = m_view, value = m_matrixValue](Progress& progress) {
            constexpr std::size_t maxCollectives = 20'000;
            const Communication& all = communicationOf(*openCase, progress);
            Shown shown{&all, commTable(all, view, scope, maxCollectives),
                        collectiveSpans(openCase, all, scope, alignClocks(openCase->source(), progress).offsets()),
                        linkMatrix(all, scope, value)};

            std::set<std::string> kinds;
            for (const Collective& collective : all.collectives)
                kinds.insert(collective.kind);
            for (const std::string& kind : kinds)
                shown.kinds << toQString(kind);
            for (const CommGroup& group : all.groups)
                shown.groups << toQString(group.label());
            return shown;
        },
        [this](Shown shown) { show(std::move(shown)); });
}

void CommunicationPage::show(Shown shown)
{
    if (!std::exchange(m_all, shown.all)) {
        m_groupBox->addItems(shown.groups);
        m_kindBox->addItems(shown.kinds);
    }
    if (m_all->collectives.empty() && m_all->links.empty())
        return showEmpty(tr("No communication"), toQString(joined(m_all->notes, " ")));

    m_spans->setPicture(std::move(shown.spans));
    m_matrixTitle->setText(shown.matrix.title);
    m_matrix->setPicture(std::move(shown.matrix.painter));
    showTable(std::move(shown.table), m_shared.origin(), m_shared.needlessKeys());
}

} // namespace faultline
