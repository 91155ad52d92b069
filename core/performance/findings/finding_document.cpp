#include "core/performance/findings/finding_document.h"

#include "core/document/note_document.h"
#include "core/performance/findings/finding_notes.h"

#include <algorithm>

namespace faultline {

namespace {

/// A finding without a place in time is about the steps or the communication as a whole.
Span evidenceButton(const Finding& finding)
{
    if (finding.slice)
        return button(msg("Show in Timeline"), Location{.slice = finding.slice});
    if (finding.time)
        return button(msg("Show in Timeline"), Location{.time = finding.time});
    const bool isUnevenStep = finding.id.starts_with("uneven_") && finding.id != "uneven_bandwidth";
    if (isUnevenStep || finding.id == "host_bound")
        return button(msg("Show the steps"), Location{.page = "steps"});
    return button(msg("Show the communication"), Location{.page = "comm"});
}

Text titleOfFinding(const Finding& finding, std::size_t index, FindingDetail detail)
{
    const Span priority{.words = joined({verbatim(" \u00a0"), nameOf(finding.priority)}, ""),
                        .style = Span::Style::Dim,
                        .only = Medium::Window};
    Text title = {onlyIn(Medium::Terminal, verbatim(std::to_string(index + 1) + ". ")), Span{.words = finding.title},
                  onlyIn(Medium::Terminal, verbatim("  [" + finding.id + "]")), priority, evidenceButton(finding)};
    if (detail == FindingDetail::Full) {
        const Location subject{.finding = index};
        title.add(button(msg("Write a Note"), Action{.type = Action::Type::WriteNote, .subject = subject}));
        title.add(button(msg("Copy as Markdown"), Action{.type = Action::Type::CopyAsMarkdown, .subject = subject}));
    }
    return title;
}

} // namespace

Tone toneOf(Priority priority)
{
    switch (priority) {
    case Priority::High:
        return Tone::High;
    case Priority::Medium:
        return Tone::Medium;
    case Priority::Low:
        break;
    }
    return Tone::Low;
}

void addFinding(Document& document, const Case& source, const Findings& findings, std::size_t index,
                std::span<const Note> notes, FindingDetail detail)
{
    const Finding& finding = findings.found.at(index);
    const Text cost = {Span{.words = finding.describeCost(source)},
                       onlyIn(Medium::Report, msg("; %1 priority").with(nameOf(finding.priority)))};
    std::vector<Fact> facts = {{msg("Cost"), cost}, {msg("Measured"), finding.measured}};
    if (detail == FindingDetail::Full)
        facts.push_back({msg("Threshold"), finding.threshold});
    facts.push_back({msg("Advice"), finding.advice});

    document.add(Card{.type = Card::Type::Item,
                      .tone = toneOf(finding.priority),
                      .title = titleOfFinding(finding, index, detail),
                      .facts = facts,
                      .subject = {.finding = index}});
    addNoteCards(document, notesOnFinding(notes, findings, index));
}

void addFindings(Document& document, const Case& source, const Findings& findings, std::span<const Note> notes,
                 std::size_t most)
{
    document.add(Heading{.text = findings.headline(), .level = 3});
    if (findings.found.size() > 1)
        document.add(Paragraph{.text = msg("Costs may overlap, so they do not add up."), .isDim = true});
    for (std::size_t index = 0; index < std::min(findings.found.size(), most); ++index)
        addFinding(document, source, findings, index, notes);
    if (findings.found.size() > most)
        document.add(Paragraph{.text = msg("These are the %1 that cost most.").with(most), .isDim = true});
}

void addLackingChecks(Document& document, const Findings& findings)
{
    BulletList list;
    for (const auto& [needs, checks] : findings.lackingChecks()) {
        std::vector<Message> subjects;
        std::vector<Message> ids;
        for (const CheckOutcome* check : checks) {
            subjects.push_back(check->subject);
            ids.push_back(verbatim(check->id));
        }
        const Message what = joined(subjects, "; ");
        const Span neededInWindow{
            .words = msg("Needs %1.").with(needs), .style = Span::Style::Dim, .only = Medium::Window};
        list.items.push_back({onlyIn(Medium::Window, joined({what, verbatim("\n")}, "")), neededInWindow,
                              onlyIn(Medium::Report, msg("%1. Needs %2.").with(what, needs)),
                              onlyIn(Medium::Terminal, msg("%1  [%2]").with(needs, joined(ids, ", ")))});
    }
    if (list.items.empty())
        return;
    document.add(Heading{.text = {Span{.words = msg("Not checked")}, onlyIn(Medium::Terminal, msg(", for want of:"))},
                         .level = 3});
    document.add(std::move(list));
}

void addPassedChecks(Document& document, const Findings& findings)
{
    std::vector<Message> subjects;
    for (const CheckOutcome& check : findings.checks) {
        if (check.status == CheckOutcome::Passed)
            subjects.push_back(check.subject);
    }
    document.addList(msg("Checked, and in order"), subjects);
}

} // namespace faultline
