#include "core/performance/findings/finding_document.h"

#include "core/base/units.h"
#include "core/document/note_document.h"
#include "core/performance/findings/causes.h"
#include "core/performance/findings/finding_notes.h"

#include <algorithm>

namespace faultline::performance {

namespace {

/// A finding without a place in time is about the steps or the communication as a whole.
document::Span evidenceButton(const Finding& finding)
{
    if (finding.slice)
        return document::button(msg("Show in Timeline"), Location{.slice = finding.slice, .isEvidence = true});
    if (finding.time)
        return document::button(msg("Show in Timeline"), Location{.time = finding.time, .isEvidence = true});
    const bool isUnevenStep = finding.id.starts_with("uneven_") && finding.id != "uneven_bandwidth";
    if (isUnevenStep || finding.id == "host_bound")
        return document::button(msg("Show the steps"), Location{.page = "steps"});
    return document::button(msg("Show the communication"), Location{.page = "comm"});
}

document::Span idInTerminal(const Finding& finding)
{
    return document::onlyIn(document::Medium::Terminal, verbatim("  [" + finding.key + "]"));
}

document::KeyFigure gainOfFinding(const Finding& finding)
{
    document::KeyFigure gain{.name = msg("Can save"), .value = msg("unknown"), .definition = definitionOfGain()};
    if (finding.gain) {
        gain.value = verbatim(formatDuration(*finding.gain));
        gain.caption = finding.hasSteps ? msg("in a step, at most") : msg("in all, at most");
    }
    if (finding.oneOffCost > 0) {
        gain.value = verbatim(formatDuration(finding.oneOffCost));
        gain.caption = msg("only once");
    }
    if (finding.isFromCutData)
        gain.caveat = msg("from cut data");
    return gain;
}

document::Text textOfSymptom(const Finding& symptom, FindingDetail detail)
{
    if (detail == FindingDetail::Brief)
        return symptom.title;
    return {document::Span{.words = msg("%1. %2").with(symptom.title, symptom.measured)}, idInTerminal(symptom),
            evidenceButton(symptom)};
}

bool isOfSlowRank(const Findings& findings, std::size_t cause)
{
    return std::ranges::any_of(findings.symptomsOf(cause),
                               [&](std::size_t symptom) { return findings.found[symptom].id == "slow_rank"; });
}

std::vector<document::Span> buttonsOfCause(const Findings& findings, std::size_t cause, FindingDetail detail)
{
    using Type = document::Action::Type;
    const Finding& finding = findings.found[cause];
    const Location subject{.finding = cause};
    std::vector<document::Span> buttons = {evidenceButton(finding)};
    if (finding.details)
        buttons.push_back(document::button(msg("Show the details"), *finding.details));
    if (finding.id == "slow_kernel") {
        const std::string type = finding.subject.substr(0, finding.subject.find(' '));
        buttons.push_back(
            document::button(msg("Profile this kernel"), Location{.page = "capture", .choices = {{"kernel", type}}}));
    }
    if ((finding.id == "slow_rank" || isOfSlowRank(findings, cause)) && finding.jobRank.rank) {
        const Location comparison{.page = "cluster", .choices = {{"compare", std::to_string(*finding.jobRank.rank)}}};
        buttons.push_back(document::button(msg("Compare with a normal rank"), comparison));
    }
    buttons.push_back(
        document::button(msg("Add a note"), document::Action{.type = Type::WriteNote, .subject = subject}));
    if (detail == FindingDetail::Full)
        buttons.push_back(document::button(msg("Copy as Markdown"),
                                           document::Action{.type = Type::CopyAsMarkdown, .subject = subject}));
    buttons.push_back(document::button(msg("Dismiss"), document::Action{.type = Type::Dismiss, .subject = subject}));
    return buttons;
}

Message verdictWithoutCause(const Findings& findings)
{
    if (findings.skippedCount() == findings.checks.size())
        return findings.headline();
    if (!causesToShow(findings, {}).empty())
        return msg("All findings on speed are dismissed.");
    if (!findings.found.empty())
        return msg("Nothing was found that would win 1% of a step.");
    if (findings.skippedCount() == 0)
        return msg("No check found anything that slows the job.");
    return msg("The checks that could run (%1 of %2) found nothing that slows the job.")
        .with(findings.checks.size() - findings.skippedCount(), findings.checks.size());
}

} // namespace

document::Card cardOfCause(const Case& source, const Findings& findings, std::size_t cause, FindingDetail detail)
{
    const Finding& finding = findings.found.at(cause);
    document::Card card{.type = document::Card::Type::Item,
                        .tone = finding.priority == Priority::Low ? document::Tone::Quiet : document::Tone::Neutral,
                        .title = {document::Span{.words = finding.title}, idInTerminal(finding)},
                        .text = finding.measured,
                        .footer = msg("%1 · %2 priority").with(finding.describePlace(source), nameOf(finding.priority)),
                        .subject = {.finding = cause},
                        .gain = gainOfFinding(finding),
                        .bars = finding.bars,
                        .fix = finding.advice,
                        .buttons = buttonsOfCause(findings, cause, detail)};
    if (detail == FindingDetail::Full)
        card.facts = {{msg("Threshold"), finding.threshold}};
    for (const std::size_t symptom : findings.symptomsOf(cause))
        card.symptoms.push_back(textOfSymptom(findings.found[symptom], detail));
    return card;
}

std::vector<Note> notesOnCause(std::span<const Note> notes, const Findings& findings, std::size_t cause)
{
    std::vector<Note> all = notesOnFinding(notes, findings, cause);
    for (const std::size_t symptom : findings.symptomsOf(cause))
        std::ranges::move(notesOnFinding(notes, findings, symptom), std::back_inserter(all));
    return all;
}

std::vector<std::size_t> causesToShow(const Findings& findings, const std::set<std::string>& dismissed)
{
    std::vector<std::size_t> causes = findings.causes();
    std::erase_if(causes, [&](std::size_t cause) {
        return dismissed.contains(findings.found[cause].key) || findings.isFolded(cause);
    });
    return causes;
}

Message speedVerdict(const Case& source, const Findings& findings, const std::set<std::string>& dismissed)
{
    const std::vector<std::size_t> causes = causesToShow(findings, dismissed);
    if (causes.empty())
        return verdictWithoutCause(findings);

    const Finding& first = findings.found[causes.front()];
    if (isOfSlowRank(findings, causes.front()))
        return msg("%1 is a slow rank: %2.").with(first.jobRank.title(source), first.title);
    if (first.priority == Priority::Low && first.share)
        return msg("Only small causes were found; the largest costs %1 of the time.").with(shareText(*first.share));
    const bool isOneOfSeveralRuns =
        first.jobRank.rank && std::ranges::count(source.captures(), first.jobRank.rank, &Capture::rank) > 1;
    if (isOneOfSeveralRuns)
        return msg("%1 (%2).").with(first.title, first.jobRank.title(source));
    return msg("%1.").with(first.title);
}

void addFindings(document::Document& document, const Case& source, const Findings& findings,
                 const document::SectionRequest& request, std::size_t most)
{
    const std::vector<std::size_t> causes = causesToShow(findings, request.dismissed);
    document.add(document::Heading{.text = findings.headline(), .level = 3});
    if (causes.size() > 1)
        document.add(document::Paragraph{.text = msg("The gains may overlap, so they do not add up."), .isDim = true});
    if (const std::size_t leftOut = causesToShow(findings, {}).size() - causes.size(); leftOut > 0)
        document.add(document::Paragraph{.text = msg("Dismissed, and so left out: %1.").with(leftOut), .isDim = true});

    for (const std::size_t cause : std::span(causes).first(std::min(causes.size(), most))) {
        document.add(cardOfCause(source, findings, cause));
        document::addNoteCards(document, notesOnCause(request.notes, findings, cause));
    }
    if (causes.size() > most)
        document.add(
            document::Paragraph{.text = msg("These are the %1 with the largest gain.").with(most), .isDim = true});
    if (const Message folded = describeFolded(findings); !folded.empty())
        document.add(document::Paragraph{.text = folded, .isDim = true});
}

void addLackingChecks(document::Document& document, const Findings& findings)
{
    document::BulletList list;
    for (const auto& [needs, checks] : findings.lackingChecks()) {
        std::vector<Message> subjects;
        std::vector<Message> ids;
        for (const CheckOutcome* check : checks) {
            subjects.push_back(check->subject);
            ids.push_back(verbatim(check->id));
        }
        const Message what = joined(subjects, "; ");
        const document::Span neededInWindow{.words = msg("Skipped: needs %1.").with(needs),
                                            .style = document::Span::Style::Dim,
                                            .only = document::Medium::Window};
        list.items.push_back(
            {document::onlyIn(document::Medium::Window, joined({what, verbatim("\n")}, "")), neededInWindow,
             document::onlyIn(document::Medium::Report, msg("%1. Skipped: needs %2.").with(what, needs)),
             document::onlyIn(document::Medium::Terminal,
                              msg("Skipped: needs %1  [%2]").with(needs, joined(ids, ", ")))});
    }
    if (list.items.empty())
        return;
    document.add(document::Heading{.text = msg("Skipped checks"), .level = 3});
    document.add(std::move(list));
}

void addPassedChecks(document::Document& document, const Findings& findings)
{
    std::vector<Message> subjects;
    for (const CheckOutcome& check : findings.checks) {
        if (check.status == CheckOutcome::Passed)
            subjects.push_back(check.subject);
    }
    document.addList(msg("Passed checks"), subjects);
}

Message describeFolded(const Findings& findings)
{
    std::vector<Message> titles;
    for (const std::size_t cause : findings.causes()) {
        if (findings.isFolded(cause))
            titles.push_back(findings.found[cause].title);
    }
    return titles.empty() ? Message() : msg("These would each win under 1% of a step: %1.").with(joined(titles, "; "));
}

} // namespace faultline::performance
