#include "widgets/performance/overview_document.h"

#include "core/case/query/case_summary.h"
#include "core/document/note_document.h"
#include "core/performance/findings/finding_document.h"

#include <algorithm>
#include <functional>
#include <vector>

namespace faultline::widgets {

namespace {

constexpr std::size_t maxOnOverview = 3;

document::Paragraph lineOfOverview(const Message& summary, const std::optional<std::string>& time,
                                   const Message& linkTitle, const Location& link)
{
    document::Text text = {document::Span{.words = summary}, document::Span{.words = verbatim("\n")}};
    if (time)
        text.add(document::dim(verbatim(*time + " \u00a0")));
    text.add(document::linkTo(link, linkTitle));
    return {.text = text};
}

void addFailuresToOverview(document::Document& document, const OverviewSources& sources)
{
    std::vector<document::Paragraph> lines;
    for (const failures::Failure& failure : sources.diagnosis.failures) {
        const Message title = failure.aiCore ? msg("Show the fault") : msg("Show the problem");
        lines.push_back(lineOfOverview(failure.verdict.summary, failure.time, title, {.failure = lines.size()}));
    }
    for (std::size_t index = 0; sources.findings && index < sources.findings->found.size(); ++index) {
        const performance::Finding& finding = sources.findings->found[index];
        if (finding.id == "retransmission")
            lines.push_back(lineOfOverview(finding.title, std::nullopt, msg("Show the finding"), {.finding = index}));
    }

    if (!lines.empty()) {
        document.add(document::Heading{
            .text = msg("Faults (%1)").with(lines.size()), .level = 3, .tone = document::Tone::Fault});
        for (const document::Paragraph& line : std::span(lines).first(std::min(lines.size(), maxOnOverview)))
            document.add(line);
    } else if (sources.diagnosis.fileCount > 0) {
        document.add(document::Heading{.text = msg("Faults"), .level = 3});
        document.add(document::Paragraph{sources.diagnosis.headline()});
    }
}

void addSpeedToOverview(document::Document& document, const OverviewSources& sources)
{
    const Location findingsPage{.page = "findings"};
    document.add(document::Heading{.text = msg("Speed"), .level = 3});
    document.add(document::Paragraph{sources.summary.describeStep()});
    if (!sources.findings) {
        const document::Span state = sources.areChecksRunning ? document::dim(msg("Running the checks…"))
                                                              : document::button(msg("Run the checks"), findingsPage);
        document.add(document::Paragraph{.text = {state}});
        return;
    }

    const performance::Findings& findings = *sources.findings;
    for (std::size_t index = 0; index < std::min(findings.found.size(), maxOnOverview); ++index)
        performance::addFinding(document, *sources.caseOfFindings, findings, index, sources.notes,
                                performance::FindingDetail::Brief);
    document.add(document::Paragraph{
        .text = {document::Span{.words = findings.headline()}, document::button(msg("Show all"), findingsPage)}});
}

/// "a, b, c, d and 3 more"
Message distinctValuesOf(const Case& source, const std::function<std::string(const Capture&)>& valueOf)
{
    constexpr std::size_t maxNamed = 4;
    std::vector<Message> values;
    for (const Capture& capture : source.captures()) {
        const Message value = verbatim(valueOf(capture));
        if (!value.empty() && std::ranges::count(values, value) == 0)
            values.push_back(value);
    }
    if (values.size() <= maxNamed)
        return joined(values, ", ");

    const Message more = msg(" and %1 more").with(values.size() - maxNamed);
    values.resize(maxNamed);
    return joined({joined(values, ", "), more}, "");
}

Message distinctPropertiesOf(const Case& source, const std::string& key)
{
    return distinctValuesOf(source, [&key](const Capture& capture) {
        const auto found = capture.properties.find(key);
        return found == capture.properties.end() ? std::string() : found->second;
    });
}

void addWhatRanToOverview(document::Document& document, const OverviewSources& sources)
{
    constexpr std::size_t longestStepList = 100;
    const Case& source = sources.source;
    std::vector<std::int64_t> ranks = ranksOf(source);
    for (const performance::StepRow& row : sources.summary.ranks) {
        if (row.jobRank.rank && !row.jobRank.capture)
            ranks.push_back(*row.jobRank.rank);
    }
    std::vector<std::int64_t> steps;
    for (const Capture& capture : source.captures())
        std::ranges::transform(capture.steps, std::back_inserter(steps), &Step::number);

    document.add(document::Heading{.text = msg("What ran"), .level = 3});
    document.add(document::FactList{{
        {msg("Recorded"), source.captures().empty() ? msg("No timeline") : describeCaptures(source)},
        {msg("Ranks"), verbatim(rankRanges(ranks))},
        {msg("Steps"), verbatim(rankRanges(steps).substr(0, longestStepList))},
        {msg("Hosts"), distinctValuesOf(source, [](const Capture& capture) { return capture.host.value_or(""); })},
        {msg("Chip"), distinctValuesOf(source, [](const Capture& capture) { return capture.chip.value_or(""); })},
        {msg("Level"), distinctPropertiesOf(source, "profiler_level")},
        {verbatim("CANN"), distinctPropertiesOf(source, "cann_version")},
        {verbatim("torch_npu"), distinctPropertiesOf(source, "torch_npu_version")},
    }});
}

} // namespace

document::Document overviewDocument(const OverviewSources& sources)
{
    document::Document document;
    for (const Note& note : sources.notes) {
        if (note.anchor.kind == NoteKind::Case)
            document.add(document::cardOfNote(note));
    }
    addFailuresToOverview(document, sources);
    addSpeedToOverview(document, sources);
    addWhatRanToOverview(document, sources);
    return document;
}

} // namespace faultline::widgets
