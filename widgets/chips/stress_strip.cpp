#include "widgets/chips/stress_strip.h"

#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace faultline::widgets {

StressStrip::StressStrip(const chips::StressPlan& plan, const Path& history, QWidget* parent)
    : QFrame(parent),
      m_destination(plan.request.reader.host.destination),
      m_host(plan.request.reader.host.title()),
      m_progress(std::make_shared<Progress>()),
      m_label(plainLabel({})),
      m_bar(new QProgressBar),
      m_stopButton(new QPushButton(tr("Stop After This Test")))
{
    setObjectName("banner");
    setProperty("tone", "notice");
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_bar->setFixedWidth(260);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 6, 10, 6);
    layout->addWidget(m_label, 1);
    layout->addWidget(m_bar);
    layout->addWidget(m_stopButton);
    connect(m_stopButton, &QPushButton::clicked, this, &StressStrip::stop);

    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &StressStrip::refresh);
    timer->start(200);
    refresh();

    auto* job = new BackgroundJob(this);
    connect(job, &BackgroundJob::failed, this, &StressStrip::failed);
    connect(this, &StressStrip::failed, this, &QObject::deleteLater);
    connect(this, &StressStrip::finished, this, &QObject::deleteLater);
    job->start([plan, history, control = m_control,
                progress = m_progress](Progress&) { return chips::runStressTests(plan, history, control, *progress); },
               [this](const chips::StressOutcome& outcome) { emit finished(outcome); });
}

StressStrip::~StressStrip()
{
    m_progress->cancel();
}

void StressStrip::stop()
{
    if (m_control.stops->exchange(true))
        m_progress->cancel();
    m_stopButton->setText(tr("Stop Waiting"));
    m_stopButton->setToolTip(tr("The test is not killed. It goes on by itself, and is recorded as interrupted."));
}

void StressStrip::refresh()
{
    const Message activity = m_progress->activity().empty() ? msg("Reading the chips") : m_progress->activity();
    m_label->setText(
        toQString((*m_control.stops ? msg("Testing %1. %2. No further test will start.") : msg("Testing %1. %2."))
                      .with(m_host, activity)));
    m_bar->setMaximum(m_progress->fraction() > 0 ? 100 : 0);
    m_bar->setValue(static_cast<int>(m_progress->fraction() * 100));
}

} // namespace faultline::widgets
