#include "core/performance/findings/finding_document.h"

#include "core/document/note_document.h"
#include "core/performance/findings/finding_notes.h"

#include <algorithm>

namespace faultline::performance {

namespace {

/// A finding without a place in time is about the steps or the communication as a whole.
document::Span evidenceButton(const Finding& finding)
{
    if (finding.slice)
        return document::button(msg("Show in Timeline"), Location{.slice = finding.slice});
    if (finding.time)
        return document::button(msg("Show in Timeline"), Location{.time = finding.time});
    const bool isUnevenStep = finding.id.starts_with("uneven_") && finding.id != "uneven_bandwidth";
    if (isUnevenStep || finding.id == "host_bound")
        return document::button(msg("Show the steps"), Location{.page = "steps"});
    return document::button(msg("Show the communication"), Location{.page = "comm"});
}

document::Text titleOfFinding(const Finding& finding, std::size_t index, FindingDetail detail)
{
    const document::Span priority{.words = joined({verbatim(" \u00a0"), nameOf(finding.priority)}, ""),
                                  .style = document::Span::Style::Dim,
                                  .only = document::Medium::Window};
    document::Text title = {document::onlyIn(document::Medium::Terminal, verbatim(std::to_string(index + 1) + ". ")),
                            document::Span{.words = finding.title},
                            document::onlyIn(document::Medium::Terminal, verbatim("  [" + finding.id + "]")), priority,
                            evidenceButton(finding)};
    if (detail == FindingDetail::Full) {
        const Location subject{.finding = index};
        title.add(document::button(msg("Write a Note"),
                                   document::Action{.type = document::Action::Type::WriteNote, .subject = subject}));
        title.add(
            document::button(msg("Copy as Markdown"),
                             document::Action{.type = document::Action::Type::CopyAsMarkdown, .subject = subject}));
    }
    return title;
}

} // namespace

document::Tone toneOf(Priority priority)
{
    switch (priority) {
    case Priority::High:
        return document::Tone::High;
    case Priority::Medium:
        return document::Tone::Medium;
    case Priority::Low:
        break;
    }
    return document::Tone::Low;
}

void addFinding(document::Document& document, const Case& source, const Findings& findings, std::size_t index,
                std::span<const Note> notes, FindingDetail detail)
{
    const Finding& finding = findings.found.at(index);
    const document::Text cost = {
        document::Span{.words = finding.describeCost(source)},
        document::onlyIn(document::Medium::Report, msg("; %1 priority").with(nameOf(finding.priority)))};
    std::vector<document::Fact> facts = {{msg("Cost"), cost}, {msg("Measured"), finding.measured}};
    if (detail == FindingDetail::Full)
        facts.push_back({msg("Threshold"), finding.threshold});
    facts.push_back({msg("Advice"), finding.advice});

    document.add(document::Card{.type = document::Card::Type::Item,
                                .tone = toneOf(finding.priority),
                                .title = titleOfFinding(finding, index, detail),
                                .facts = facts,
                                .subject = {.finding = index}});
    document::addNoteCards(document, notesOnFinding(notes, findings, index));
}

void addFindings(document::Document& document, const Case& source, const Findings& findings,
                 std::span<const Note> notes, std::size_t most)
{
    document.add(document::Heading{.text = findings.headline(), .level = 3});
    if (findings.found.size() > 1)
        document.add(document::Paragraph{.text = msg("Costs may overlap, so they do not add up."), .isDim = true});
    for (std::size_t index = 0; index < std::min(findings.found.size(), most); ++index)
        addFinding(document, source, findings, index, notes);
    if (findings.found.size() > most)
        document.add(document::Paragraph{.text = msg("These are the %1 that cost most.").with(most), .isDim = true});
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
        const document::Span neededInWindow{.words = msg("Needs %1.").with(needs),
                                            .style = document::Span::Style::Dim,
                                            .only = document::Medium::Window};
        list.items.push_back(
            {document::onlyIn(document::Medium::Window, joined({what, verbatim("\n")}, "")), neededInWindow,
             document::onlyIn(document::Medium::Report, msg("%1. Needs %2.").with(what, needs)),
             document::onlyIn(document::Medium::Terminal, msg("%1  [%2]").with(needs, joined(ids, ", ")))});
    }
    if (list.items.empty())
        return;
    document.add(document::Heading{.text = {document::Span{.words = msg("Not checked")},
                                            document::onlyIn(document::Medium::Terminal, msg(", for want of:"))},
                                   .level = 3});
    document.add(std::move(list));
}

void addPassedChecks(document::Document& document, const Findings& findings)
{
    std::vector<Message> subjects;
    for (const CheckOutcome& check : findings.checks) {
        if (check.status == CheckOutcome::Passed)
            subjects.push_back(check.subject);
    }
    document.addList(msg("Checked, and in order"), subjects);
}

} // namespace faultline::performance
