#include "widgets/hosts/doctor_pane.h"

#include "widgets/kit/banner.h"
#include "widgets/kit/cards.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/kit/rich_text.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/progress_strip.h"

#include <QShowEvent>
#include <QToolButton>

#include <utility>

namespace faultline::widgets {

namespace {

QString checkupHtml(const hosts::Checkup& checkup, const hosts::Host& host, const Theme& theme)
{
    const std::array<std::pair<QString, QColor>, 4> results = {{{DoctorPane::tr("OK"), theme.good},
                                                                {DoctorPane::tr("Warning"), theme.warning},
                                                                {DoctorPane::tr("Failed"), theme.fault},
                                                                {DoctorPane::tr("Skipped"), theme.dimText}}};
    QString rows;
    for (const hosts::HostCheck& check : checkup.checks) {
        const auto& [result, colour] = results.at(check.status);
        rows += QString("<tr><td class='label'><b style='color:%1'>%2</b></td><td class='label'>%3</td>"
                        "<td width='100%' style='padding-bottom:10px'>%4%5</td></tr>")
                    .arg(colour.name(), result, toQString(check.id), escaped(toQString(check.found)),
                         check.fix.empty() ? QString()
                                           : "<br><span class='dim'>" + escaped(toQString(check.fix)) + "</span>");
    }
    return QString("<h3>%1</h3><table cellspacing='0' style='margin-top:8px'>%2</table>")
        .arg(escaped(toQString(checkup.headline(host))), rows);
}

} // namespace

DoctorPane::DoctorPane(QWidget* parent)
    : QWidget(parent), m_job(new BackgroundJob(this)), m_text(named(new RichText(16), tr("Doctor")))
{
    QWidget* buttons =
        toolRow({flatButton(tr("Check Again"), tr("Driver, CANN, tools, permissions, disk and framework"),
                            [this] { check(false); }),
                 flatButton(tr("Train a Tiny Network"),
                            tr("On the first visible NPU, to tell a broken environment from a broken model"),
                            [this] { check(true); })});
    tightColumn(this, {buttons, new ProgressStrip(m_job), onCanvas(inCard(m_text))});
    connect(m_job, &BackgroundJob::failed, this, &DoctorPane::showText);
    connect(m_job, &BackgroundJob::cancelled, this, [this] { showText(tr("Cancelled.")); });
}

void DoctorPane::watch(hosts::DeviceReader reader)
{
    m_reader = std::move(reader);
    m_job->cancel();
    m_isStale = !isVisible();
    if (!m_isStale)
        check(false);
}

void DoctorPane::showEvent(QShowEvent* /*event*/)
{
    if (std::exchange(m_isStale, false))
        check(false);
}

void DoctorPane::check(bool trains)
{
    showText(tr("Checking %1…").arg(toQString(m_reader.host.title())));
    m_job->start([reader = m_reader, trains](Progress& progress) { return hosts::checkHost(reader, trains, progress); },
                 [this](const hosts::Checkup& checkup) {
                     m_text->setWriter([checkup, host = m_reader.host](const Theme& theme) {
                         return checkupHtml(checkup, host, theme);
                     });
                 });
}

void DoctorPane::showText(const QString& text)
{
    m_text->setWriter([text](const Theme&) { return escaped(text); });
}

} // namespace faultline::widgets
