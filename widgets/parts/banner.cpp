#include "widgets/parts/banner.h"

#include "widgets/parts/background_job.h"
#include "widgets/parts/page_parts.h"
#include "widgets/parts/qt_text.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QStyle>
#include <QTimer>

namespace faultline::widgets {

Banner::Banner(QWidget* parent) : QFrame(parent), m_label(plainLabel({})), m_actionButton(new QPushButton)
{
    setObjectName("banner");
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* dismiss = new QPushButton(tr("Dismiss"));
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    connect(m_actionButton, &QPushButton::clicked, this, [this] {
        hide();
        m_action();
    });

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 6, 10, 6);
    layout->addWidget(m_label, 1);
    layout->addWidget(m_actionButton);
    layout->addWidget(dismiss);
    hide();
}

void Banner::showNotice(const QString& text)
{
    m_actionButton->hide();
    present(text, "notice");
}

void Banner::showError(const QString& text)
{
    constexpr qsizetype maxLines = 6;
    const QStringList lines = text.split('\n');
    const QString more = lines.size() > maxLines ? '\n' + tr("… and %1 more").arg(lines.size() - maxLines) : QString();
    m_actionButton->hide();
    present(lines.mid(0, maxLines).join('\n') + more, "error");
}

void Banner::showWarning(const QString& text, const QString& actionTitle, std::function<void()> action)
{
    m_action = std::move(action);
    m_actionButton->setText(actionTitle);
    m_actionButton->show();
    present(text, "warning");
}

QString Banner::text() const
{
    return m_label->text();
}

void Banner::present(const QString& text, const char* tone)
{
    m_label->setText(text);
    setProperty("tone", QString(tone));
    style()->polish(this);
    show();
}

ProgressStrip::ProgressStrip(BackgroundJob* job, QWidget* parent)
    : QFrame(parent), m_job(job), m_label(plainLabel({})), m_bar(new QProgressBar), m_timer(new QTimer(this))
{
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_bar->setFixedWidth(260);
    auto* cancel = new QPushButton(tr("Cancel"));
    connect(cancel, &QPushButton::clicked, job, &BackgroundJob::cancelByUser);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 6, 10, 6);
    layout->addWidget(m_label, 1);
    layout->addWidget(m_bar);
    layout->addWidget(cancel);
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

    show();
    const QString activity = progress->activity().empty() ? tr("Working…") : toQString(progress->activity());
    m_label->setText(fontMetrics().elidedText(activity, Qt::ElideMiddle, std::max(200, width() - 420)));
    m_bar->setMaximum(progress->fraction() > 0 ? 100 : 0);
    m_bar->setValue(static_cast<int>(progress->fraction() * 100));
}

} // namespace faultline::widgets
