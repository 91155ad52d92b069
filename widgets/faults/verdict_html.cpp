#include "widgets/faults/verdict_html.h"

#include "core/chips/history/fault_history.h"
#include "core/failures/fault_tables.h"
#include "widgets/faults/detail_html.h"
#include "widgets/parts/qt_text.h"
#include "widgets/parts/rich_text.h"

namespace faultline {
namespace {

QString headlineHtml(const Verdict& verdict, const Theme& theme)
{
    return cardHtml(verdict.summary, describeBlame(verdict), theme.fault, theme);
}

QString pastHtml(const Case& source, const Failure& diagnosed)
{
    QStringList parts;
    if (diagnosed.aiCore->historyChip)
        parts << QString("<a href='chip:%1'>%2</a>")
                     .arg(QString::number(*diagnosed.aiCore->historyChip),
                          html(msg("The record of this chip of %1").with(diagnosed.aiCore->historyHost)));
    else
        parts << html(diagnosed.aiCore->historyHost.empty()
                          ? msg("The logs do not name their host, so this fault counts against no chip.")
                          : msg("Which chip of %1 failed is not known, so this fault counts against none.")
                                .with(diagnosed.aiCore->historyHost));
    if (!source.isSynthetic())
        parts << "<a href='host:'>" +
                     html(diagnosed.aiCore->historyHost.empty() ? msg("Name the host…") : msg("Change the host…")) +
                     "</a>";
    return listHtml(diagnosed.verdict.history) + "<p style='margin-top:4px'>" + parts.join(" &nbsp; ") + "</p>";
}

QString evidenceHtml(const std::vector<LogLine>& evidence, const Theme& theme)
{
    QString boxes;
    for (int number = 0; const LogLine& line : evidence) {
        const bool isStored = line.line > 0 && !line.file.ends_with(".cce");
        const QString name = escaped(toQString(shortPlaceOf(line)));
        const QString place = isStored ? QString("<a href='line:%1'>%2</a>").arg(QString::number(number), name)
                                       : "<span class='dim'>" + name + "</span>";
        boxes +=
            QString(
                "<table width='100%' cellspacing='0' style='margin-top:6px'><tr><td bgcolor='%1' style='padding:7px'>"
                "%2<br><span class='code'>%3</span></td></tr></table>")
                .arg(theme.panel.name(), place, escaped(toQString(line.text)));
        ++number;
    }
    return boxes;
}

QString groundsHtml(const Verdict& verdict, const Theme& theme)
{
    return section(msg("What speaks against it"), listHtml(verdict.against)) +
           section(msg("Evidence"), evidenceHtml(verdict.evidence, theme)) +
           section(msg("What is missing"), listHtml(verdict.missing));
}

} // namespace

QString faultHtml(const Case& source, const Failure& diagnosed, const FaultLink& link, const QString& notes,
                  const Theme& theme)
{
    const Verdict& verdict = diagnosed.verdict;
    return headlineHtml(verdict, theme) + notes + factsHtml(factsOf(diagnosed)) +
           section(msg("In the profile"), profileHtml(source, diagnosed, link)) +
           section(msg("What the history says"), pastHtml(source, diagnosed)) +
           section(msg("Next steps"), listHtml(verdict.nextSteps)) + groundsHtml(verdict, theme) +
           detailsHtml(diagnosed, theme);
}

QString problemHtml(const Failure& problem, const QString& notes, const Theme& theme)
{
    return headlineHtml(problem.verdict, theme) + notes + factsHtml(factsOf(problem)) +
           section(msg("Ranks"), tableHtml(problem.hang.value_or(HangDetails()).ranks, theme)) +
           section(msg("Next steps"), listHtml(problem.verdict.nextSteps)) + groundsHtml(problem.verdict, theme);
}

} // namespace faultline
