#include "widgets/timeline/panel_tab.h"

#include "widgets/kit/banner.h"
#include "widgets/kit/page_parts.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/progress_strip.h"

#include <QLabel>
#include <QStackedWidget>

namespace faultline::widgets {

PanelTab::PanelTab(QWidget* content, const QList<BackgroundJob*>& jobs, QWidget* parent)
    : QWidget(parent), m_stack(new QStackedWidget), m_notice(dimLabel({})), m_caption(dimLabel({}))
{
    m_notice->setAlignment(Qt::AlignCenter);
    m_notice->setWordWrap(true);
    m_caption->setContentsMargins(10, 4, 10, 4);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* captioned = new QWidget;
    tightColumn(captioned, {m_caption, content});
    m_stack->addWidget(m_notice);
    m_stack->addWidget(captioned);

    QList<QWidget*> parts;
    for (BackgroundJob* job : jobs)
        parts << new ProgressStrip(job);
    tightColumn(this, parts << m_stack);
}

void PanelTab::showContent(const QString& caption)
{
    m_caption->setText(caption);
    m_caption->setVisible(!caption.isEmpty());
    m_stack->setCurrentIndex(1);
}

void PanelTab::showNotice(const QString& notice)
{
    m_notice->setText(notice);
    m_stack->setCurrentIndex(0);
}

} // namespace faultline::widgets
