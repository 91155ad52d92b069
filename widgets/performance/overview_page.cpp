#include "widgets/performance/overview_page.h"

#include "core/case/query/case_summary.h"
#include "core/performance/findings/findings.h"
#include "core/performance/steps/steps.h"
#include "widgets/charts/table_bars.h"
#include "widgets/notes/note_html.h"
#include "widgets/notes/notebook.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/banner.h"
#include "widgets/parts/page_parts.h"
#include "widgets/parts/qt_text.h"
#include "widgets/performance/findings_text.h"
#include "widgets/performance/step_bars.h"

#include <QLabel>
#include <QSplitter>

namespace faultline {

namespace {

constexpr std::size_t maxOnOverview = 3;

QString whatRanHtml(const Case& source, const std::vector<StepRow>& ranks)
{
    constexpr qsizetype maxNamed = 4;
    std::vector<std::int64_t> numbers = ranksOf(source);
    for (const StepRow& row : ranks) {
        if (row.member.rank && !row.member.capture)
            numbers.push_back(*row.member.rank);
    }

    QString rows;
    const auto add = [&](const QString& label, const QString& value) {
        rows += value.isEmpty() ? QString() : factRow(label, escaped(value));
    };
    const auto addDistinct = [&](const QString& label, const std::function<std::string(const Capture&)>& valueOf) {
        QStringList values;
        for (const Capture& capture : source.captures())
            values << toQString(valueOf(capture));
        values.removeDuplicates();
        values.removeAll(QString());
        add(label, values.mid(0, maxNamed).join(", ") +
                       (values.size() > maxNamed ? OverviewPage::tr(" and %1 more").arg(values.size() - maxNamed)
                                                 : QString()));
    };

    add(OverviewPage::tr("Recorded"),
        source.captures().empty() ? OverviewPage::tr("No timeline") : toQString(describeCaptures(source)));
    add(OverviewPage::tr("Ranks"), toQString(rankRanges(numbers)));
    std::vector<std::int64_t> steps;
    for (const Capture& capture : source.captures())
        std::ranges::transform(capture.steps, std::back_inserter(steps), &Step::number);
    add(OverviewPage::tr("Steps"), toQString(rankRanges(steps)).left(100));
    addDistinct(OverviewPage::tr("Hosts"), [](const Capture& capture) { return capture.host.value_or(""); });
    addDistinct(OverviewPage::tr("Chip"), [](const Capture& capture) { return capture.chip.value_or(""); });
    for (const auto& [label, key] : {std::pair(OverviewPage::tr("Level"), "profiler_level"),
                                     {"CANN", "cann_version"},
                                     {"torch_npu", "torch_npu_version"}})
        addDistinct(label, [name = key](const Capture& capture) {
            return capture.properties.contains(name) ? capture.properties.at(name) : "";
        });
    return QString("<h3>%1</h3><table cellspacing='0'>%2</table>").arg(OverviewPage::tr("What ran"), rows);
}

QString faultLine(const Message& summary, const std::optional<std::string>& time, const QString& link)
{
    const QString when = time ? "<span class='dim'>" + escaped(toQString(*time)) + "</span> &nbsp;" : QString();
    return escaped(toQString(summary)) + "<br>" + when + link;
}

} // namespace

OverviewPage::OverviewPage(OpenCasePointer openCase, std::shared_ptr<const Diagnosis> diagnosis,
                           const Notebook& notebook, QWidget* parent)
    : QWidget(parent),
      m_openCase(std::move(openCase)),
      m_diagnosis(std::move(diagnosis)),
      m_notebook(notebook),
      m_job(new BackgroundJob(this)),
      m_text(new FindingsText(m_openCase, notebook)),
      m_stepChart(new BoxChart),
      m_kernelChart(new BoxChart),
      m_kernelTitle(headingLabel({}))
{
    m_charts = splitPanes(Qt::Vertical, titled(headingLabel(tr("Where the time of a step goes")), m_stepChart), 4,
                          titled(m_kernelTitle, m_kernelChart), 3);
    tightColumn(this, {new ProgressStrip(m_job), splitPanes(Qt::Horizontal, m_text, 11, m_charts, 9)});
    setFocusProxy(m_text);

    connect(m_text, &FindingsText::showInTimeline, this, &OverviewPage::showInTimeline);
    connect(m_text, &FindingsText::showTime, this, &OverviewPage::showTime);
    connect(m_text, &FindingsText::showPage, this, &OverviewPage::showPage);
    connect(m_text, &FindingsText::showFault, this, &OverviewPage::showFault);
    connect(m_stepChart, &BoxChart::doubleClicked, this, [this] { emit showPage("steps"); });
    connect(m_kernelChart, &BoxChart::doubleClicked, this, [this] { emit showPage("operators"); });
    connect(m_stepChart, &ChartWidget::failed, this, &OverviewPage::failed);
    connect(m_kernelChart, &ChartWidget::failed, this, &OverviewPage::failed);
    connect(m_job, &BackgroundJob::failed, this, &OverviewPage::failed);
    connect(m_job, &BackgroundJob::failed, this, &OverviewPage::rewrite);
    connect(m_job, &BackgroundJob::cancelled, this, &OverviewPage::rewrite);

    m_job->start([openCase = m_openCase](Progress& progress) { return summarizeJob(*openCase, progress); },
                 [this](JobSummary times) { showTimes(std::move(times)); });
    rewrite();
}

/// The checks take longer, so they follow.
void OverviewPage::showTimes(JobSummary times)
{
    constexpr std::size_t kernelBars = 8;
    m_times = std::move(times);
    const Case& source = m_openCase->source();
    m_stepChart->setPicture(stepBars(source, m_times.ranks, BarsBy::Rank));
    m_kernelChart->setPicture(tableBars(m_times.kernels, {"type", "name"}, "total_ns", kernelBars));
    m_kernelChart->parentWidget()->setVisible(!m_times.kernels.rows.empty());
    m_charts->setVisible(!m_times.ranks.empty() || !m_times.kernels.rows.empty());
    if (m_times.mean)
        m_kernelTitle->setText(tr("The costliest kernels (%1)").arg(toQString(m_times.mean->member.title(source))));

    m_job->start([openCase = m_openCase](Progress& progress) { return &findingsOf(*openCase, progress); },
                 [this](const Findings* findings) {
                     m_text->setFindings(*findings);
                     rewrite();
                 });
    rewrite();
}

void OverviewPage::rewrite()
{
    m_text->setWriter([this](const Theme& theme) {
        return caseNotesHtml(theme) + faultsHtml(theme) + findingsHtml(theme) +
               whatRanHtml(m_openCase->source(), m_times.ranks);
    });
}

QString OverviewPage::caseNotesHtml(const Theme& theme) const
{
    std::vector<Note> notes;
    std::ranges::copy_if(m_notebook.notes(), std::back_inserter(notes),
                         [](const Note& note) { return note.anchor.kind == NoteKind::Case; });
    return notesHtml(notes, theme);
}

QString OverviewPage::faultsHtml(const Theme& theme) const
{
    std::vector<QString> faults;
    const auto addFailure = [&](const Verdict& verdict, const std::optional<std::string>& time, const QString& link) {
        faults.push_back(faultLine(verdict.summary, time, FindingsText::faultLink(faults.size(), link)));
    };
    for (const Failure& one : m_diagnosis->faults())
        addFailure(one.verdict, one.aiCore->fault.time, tr("Show the fault"));
    for (const Failure& problem : m_diagnosis->problems())
        addFailure(problem.verdict, problem.time, tr("Show the problem"));

    for (const Finding& finding :
         m_text->findings() ? std::span(m_text->findings()->found) : std::span<const Finding>()) {
        if (finding.id == "retransmission")
            faults.push_back(faultLine(finding.title, {}, FindingsText::pageLink("findings", tr("Show the finding"))));
    }

    if (faults.empty())
        return m_diagnosis->fileCount == 0
                   ? QString()
                   : "<h3>" + tr("Faults") + "</h3>" + escaped(toQString(m_diagnosis->headline()));

    QString html =
        QString("<h3 style='color:%1'>%2</h3>").arg(theme.fault.name(), tr("Faults (%1)").arg(faults.size()));
    for (const QString& fault : std::span(faults).first(std::min(faults.size(), maxOnOverview)))
        html += "<p style='margin:0 0 5px 0'>" + fault + "</p>";
    return html;
}

QString OverviewPage::findingsHtml(const Theme& theme) const
{
    QString html = "<h3>" + tr("Speed") + "</h3>" + escaped(toQString(m_times.describeStep()));
    const Findings* findings = m_text->findings();
    if (!findings)
        return html + "<p class='dim'>" +
               (m_job->isBusy() ? tr("Running the checks…")
                                : FindingsText::pageLink("findings", tr("Run the checks"))) +
               "</p>";

    for (std::size_t index = 0; index < std::min(findings->found.size(), maxOnOverview); ++index)
        html += m_text->findingHtml(index, false, theme);
    return html + "<p style='margin:8px 0 0 0'>" + escaped(toQString(findings->headline())) + " &nbsp;" +
           FindingsText::pageLink("findings", tr("Show all")) + "</p>";
}

} // namespace faultline
