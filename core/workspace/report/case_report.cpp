#include "core/workspace/report/case_report.h"

#include "core/case/query/case_summary.h"
#include "core/document/analysis.h"
#include "core/performance/findings/findings.h"
#include "core/workspace/report/blocks.h"

namespace faultline {

namespace {

void concludeOnFaults(Report& report)
{
    const Diagnosis& diagnosis = *report.about.diagnosis;
    const std::vector<std::size_t> failures = failuresByWeight(diagnosis);
    if (failures.empty()) {
        if (diagnosis.fileCount > 0)
            report.add(Card{.title = diagnosis.headline()});
        return;
    }

    const Verdict& verdict = diagnosis.failures.at(failures.front()).verdict;
    Card card{.colour = tone::fault, .title = verdict.summary, .footer = describeBlame(verdict)};
    if (!verdict.nextSteps.empty())
        card.text = msg("First step: %1").with(verdict.nextSteps.front());
    if (failures.size() > 1)
        card.footer = msg("%1   ·   One of %2 failures").with(card.footer, failures.size());
    report.add(card);
}

void concludeOnSpeed(Report& report, const Findings& findings, const JobSummary& summary)
{
    constexpr std::size_t maxConcluded = 3;
    for (const Finding& finding : std::span(findings.found).first(std::min(findings.found.size(), maxConcluded))) {
        const bool isFirst = &finding == findings.found.data();
        if (!isFirst && finding.priority != Priority::High)
            continue;
        report.add(Card{.colour = cardOfFinding(*report.about.source, finding).colour,
                        .title = finding.title,
                        .text = isFirst ? finding.advice : Message(),
                        .footer = msg("Cost: %1").with(finding.describeCost(*report.about.source))});
    }
    if (findings.found.empty())
        report.add(Card{.title = findings.headline()});
    if (summary.mean)
        report.add(Paragraph{summary.describeStep()});
}

/// Works out only what the chosen sections need.
class Composer {
public:
    Composer(Report& report, Progress& progress) : m_report(report), m_progress(progress) {}

    void addSection(const std::string& key)
    {
        if (key == "conclusion")
            conclude();
        else if (key == "faults")
            addFaults(m_report);
        else if (key == "timeline")
            addTimeline(m_report, m_hasSpeedData ? &findings() : nullptr);
        else if (key == "added")
            addExhibits(m_report);
        else if (key == "notes")
            addNotes(m_report);
        else if (key == "environment")
            addEnvironment(m_report, *m_report.about.source);
        else if (key == "sources")
            addSources(m_report, *m_report.about.source);
        else if (m_hasSpeedData)
            addSpeedSection(key);
    }

private:
    void addSpeedSection(const std::string& key)
    {
        if (key == "findings")
            addFindings(m_report, findings());
        else if (key == "steps")
            addSteps(m_report, summary());
        else if (key == "operators")
            addOperators(m_report, summary());
        else
            addRanges(m_report, m_progress);
    }

    void conclude()
    {
        concludeOnFaults(m_report);
        if (m_hasSpeedData)
            concludeOnSpeed(m_report, findings(), summary());

        const std::vector<Message> warnings = importWarnings(*m_report.about.source);
        if (!warnings.empty())
            m_report.add(
                Paragraph{counted(warnings.size(), msg("Not everything could be read: the import has %1 warning."),
                                  msg("Not everything could be read: the import has %1 warnings."))});
    }

    const Findings& findings() { return findingsOf(*m_report.about.openCase, m_progress); }

    const JobSummary& summary()
    {
        if (!m_summary)
            m_summary = summarizeJob(*m_report.about.openCase, m_progress);
        return *m_summary;
    }

    Report& m_report;
    Progress& m_progress;
    bool m_hasSpeedData = hasSpeedData(*m_report.about.source);
    std::optional<JobSummary> m_summary;
};

} // namespace

Message usualTitle(const Case& source)
{
    const bool hasLogs = std::ranges::any_of(source.sources(), [](const StoredSource& stored) {
        return stored.kind == SourceKind::Logs || stored.kind == SourceKind::Text;
    });
    if (!hasSpeedData(source))
        return msg("Fault report");
    return hasLogs ? msg("Fault and performance report") : msg("Performance report");
}

Report reportOf(const ReportedCase& about, const ReportChoices& choices, Progress& progress)
{
    Report report{choices.title.empty() ? usualTitle(*about.source) : verbatim(choices.title), writtenNow(), {}, about};
    if (about.source->isSynthetic())
        report.subtitle = msg("%1 The data is synthetic: nothing here was measured on an NPU.").with(report.subtitle);
    if (choices.omitted.contains("notes")) // They would also show beside their subjects.
        std::erase_if(report.about.notes, [](const Note& note) { return !note.isExhibit(); });
    if (!choices.summary.empty())
        report.add(Paragraph{verbatim(choices.summary)});

    Composer composer(report, progress);
    for (const ReportSection& section : reportSections()) {
        if (choices.omitted.contains(section.key))
            continue;

        report.add(Heading{section.title});
        const std::size_t withHeading = report.blocks.size();
        composer.addSection(section.key);
        if (report.blocks.size() == withHeading)
            report.blocks.pop_back();
    }
    return report;
}

} // namespace faultline
