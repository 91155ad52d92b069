#include "core/case/query/case_summary.h"
#include "core/failures/fault_tables.h"
#include "core/performance/findings/finding_document.h"
#include "core/performance/job/job_summary.h"
#include "core/workspace/report/blocks.h"

#include <algorithm>

namespace faultline::workspace {

namespace {

void concludeOnFaults(Report& report)
{
    const failures::Diagnosis& diagnosis = *report.about.diagnosis;
    const std::vector<std::size_t> failures = failures::failuresByWeight(diagnosis);
    if (failures.empty()) {
        if (diagnosis.fileCount > 0)
            report.add(document::Card{.title = diagnosis.headline()});
        return;
    }

    const failures::Verdict& verdict = diagnosis.failures[failures.front()].verdict;
    document::Card card{
        .tone = document::Tone::Fault, .title = verdict.summary, .footer = failures::describeBlame(verdict)};
    if (!verdict.nextSteps.empty())
        card.text = msg("First step: %1").with(verdict.nextSteps.front());
    if (failures.size() > 1)
        card.footer = msg("%1   ·   One of %2 failures").with(failures::describeBlame(verdict), failures.size());
    report.add(card);
}

void concludeOnSpeed(Report& report, Progress& progress)
{
    constexpr std::size_t maxConcluded = 3;
    const performance::Findings& findings = performance::findingsOf(*report.about.openCase, progress);
    for (std::size_t index = 0; index < std::min(findings.found.size(), maxConcluded); ++index) {
        const performance::Finding& finding = findings.found[index];
        if (index > 0 && finding.priority != performance::Priority::High)
            continue;
        report.add(document::Card{.tone = performance::toneOf(finding.priority),
                                  .title = finding.title,
                                  .text = index == 0 ? finding.advice : Message(),
                                  .footer = msg("Cost: %1").with(finding.describeCost(*report.about.source))});
    }
    if (findings.found.empty())
        report.add(document::Card{.title = findings.headline()});

    const performance::JobSummary& summary = performance::jobSummaryOf(*report.about.openCase, progress);
    if (summary.mean)
        report.add(document::Paragraph{summary.describeStep()});
}

} // namespace

void addConclusion(Report& report, Progress& progress)
{
    concludeOnFaults(report);
    if (document::hasSpeedData(*report.about.source))
        concludeOnSpeed(report, progress);

    const std::vector<Message> warnings = importWarnings(*report.about.source);
    if (!warnings.empty())
        report.add(document::Paragraph{counted(warnings.size(),
                                               msg("Not everything could be read: the import has %1 warning."),
                                               msg("Not everything could be read: the import has %1 warnings."))});
}

} // namespace faultline::workspace
