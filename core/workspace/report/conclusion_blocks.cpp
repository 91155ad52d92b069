#include "core/case/query/case_summary.h"
#include "core/failures/failure_cards.h"
#include "core/failures/fault_tables.h"
#include "core/performance/findings/finding_document.h"
#include "core/performance/job/job_summary.h"
#include "core/precision/verdict/number_verdict.h"
#include "core/workspace/job/case_answers.h"
#include "core/workspace/report/blocks.h"

#include <algorithm>

namespace faultline::workspace {

namespace {

void concludeOnFaults(Report& report)
{
    const failures::Diagnosis& diagnosis = *report.about.diagnosis;
    if (diagnosis.failures.empty()) {
        if (diagnosis.fileCount > 0)
            report.add(document::Card{.title = diagnosis.headline()});
        return;
    }

    document::Card card = failures::cardsOfFailures(report.about.failureSources()).front();
    card.title = failures::failureVerdict(diagnosis);
    report.add(card);
    report.add(failures::keyFiguresOf(diagnosis));
}

void concludeOnNumbers(Report& report, Progress& progress)
{
    if (!precision::mayHaveNumbers(*report.about.source))
        return;
    const precision::NumberVerdict& verdict = precision::numberVerdictOf(*report.about.openCase, progress);
    const Message story = precision::storyBeforeFailure(verdict, *report.about.diagnosis);
    if (verdict.isAlarming() || (verdict.hasData && !document::hasSpeedData(*report.about.source)))
        report.add(document::Card{.title = story.empty() ? verdict.headline : story});
}

/// The section on the findings has their cards, so they are only listed here.
void concludeOnSpeed(Report& report, Progress& progress)
{
    constexpr std::size_t maxListed = 3;
    const ReportedCase& about = report.about;
    const performance::Findings& findings = performance::findingsOf(*about.openCase, progress);
    report.add(document::Card{.title = performance::speedVerdict(*about.source, findings, about.dismissed)});

    const performance::Cluster& cluster = performance::clusterOf(*about.openCase, progress);
    if (cluster.mean) {
        report.add(performance::keyFiguresOf(cluster));
        report.add(document::Figure{.subject = document::StepChart(), .caption = msg("Where the time goes.")});
    }

    std::vector<Message> changes;
    for (const std::size_t cause : performance::causesToShow(findings, about.dismissed)) {
        const document::Card card = performance::cardOfCause(*about.source, findings, cause);
        const Message gain = card.gain.asFact().value.wordsIn(document::Medium::Report);
        if (changes.size() < maxListed)
            changes.push_back(msg("%1. Can save: %2. %3").with(findings.found[cause].title, gain, card.fix));
    }
    report.addList(msg("What to change"), changes, true);
}

} // namespace

void addConclusion(Report& report, Progress& progress)
{
    concludeOnFaults(report);
    concludeOnNumbers(report, progress);
    for (const CaseAnswer& found : answersOf(*report.about.openCase, progress))
        report.add(document::Card{.tone = found.tone(), .title = found.answer.verdict});
    if (document::hasSpeedData(*report.about.source))
        concludeOnSpeed(report, progress);

    const std::vector<Message> warnings = importWarnings(*report.about.source);
    if (!warnings.empty())
        report.add(document::Paragraph{counted(warnings.size(),
                                               msg("Not everything could be read: the import has %1 warning."),
                                               msg("Not everything could be read: the import has %1 warnings."))});
}

} // namespace faultline::workspace
