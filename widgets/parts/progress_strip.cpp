#include "widgets/parts/progress_strip.h"

#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace faultline::widgets {

ProgressStrip::ProgressStrip(BackgroundJob* job, QWidget* parent)
    : QFrame(parent),
      m_job(job),
      m_label(plainLabel({})),
      m_bar(new QProgressBar),
      m_cancelButton(new QPushButton),
      m_timer(new QTimer(this))
{
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_bar->setFixedWidth(260);
    connect(m_cancelButton, &QPushButton::clicked, job, &BackgroundJob::cancelByUser);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 6, 10, 6);
    layout->addWidget(m_label, 1);
    layout->addWidget(m_bar);
    layout->addWidget(m_cancelButton);
    hide();

    m_timer->setInterval(150);
    connect(m_timer, &QTimer::timeout, this, &ProgressStrip::refresh);
    connect(job, &BackgroundJob::busyChanged, this, [this](bool isBusy) {
        if (isBusy)
            return m_timer->start();
        m_timer->stop();
        hide();
    });
}

void ProgressStrip::refresh()
{
    const Progress* progress = m_job->progress();
    if (!progress)
        return;

    m_cancelButton->setText(tr("Cancel"));
    show();
    const QString activity = progress->activity().empty() ? tr("Working…") : toQString(progress->activity());
    m_label->setText(fontMetrics().elidedText(activity, Qt::ElideMiddle, std::max(200, width() - 420)));
    m_bar->setMaximum(progress->fraction() > 0 ? 100 : 0);
    m_bar->setValue(static_cast<int>(progress->fraction() * 100));
}

} // namespace faultline::widgets
