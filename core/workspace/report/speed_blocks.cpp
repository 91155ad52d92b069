#include "core/performance/findings/findings.h"
#include "core/performance/ranges/ranges.h"
#include "core/performance/steps/steps.h"
#include "core/workspace/notes/anchors.h"
#include "core/workspace/report/blocks.h"

namespace faultline {

namespace {

constexpr std::size_t maxFindings = 20;
constexpr std::size_t maxRanksListed = 16;
constexpr std::size_t maxOperators = 15;
constexpr std::size_t maxRanges = 20;

/// Half of them are those that wait least and half those that wait most, since a late rank waits for nobody.
std::vector<StepRow> mostUnusual(std::vector<StepRow> ranks)
{
    std::ranges::stable_sort(ranks, {}, &StepRow::notOverlapped);
    ranks.erase(ranks.begin() + maxRanksListed / 2, ranks.end() - maxRanksListed / 2);
    std::ranges::stable_sort(ranks, {}, &StepRow::member);
    return ranks;
}

} // namespace

Card cardOfFinding(const Case& source, const Finding& finding)
{
    constexpr std::array colours = {tone::low, tone::medium, tone::high};
    return {
        .colour = colours.at(static_cast<std::size_t>(finding.priority)),
        .title = finding.title,
        .facts = {{msg("Cost"), msg("%1; %2 priority").with(finding.describeCost(source), nameOf(finding.priority))},
                  {msg("Measured"), finding.measured},
                  {msg("Threshold"), finding.threshold},
                  {msg("Advice"), finding.advice}}};
}

void addFindings(Report& report, const Findings& findings)
{
    report.add(Paragraph{findings.found.size() > 1
                             ? msg("%1 Costs may overlap, so they do not add up.").with(findings.headline())
                             : findings.headline()});
    for (std::size_t index = 0; index < std::min(findings.found.size(), maxFindings); ++index) {
        report.add(cardOfFinding(*report.about.source, findings.found[index]));
        for (const Note& note : notesOnFinding(report.about.notes, findings, index))
            report.add(cardOfNote(note));
    }
    if (findings.found.size() > maxFindings)
        report.add(Paragraph{msg("These are the %1 that cost most.").with(maxFindings), true});

    std::vector<Message> lacking;
    for (const auto& [needs, checks] : findings.lackingChecks()) {
        std::vector<Message> subjects;
        for (const CheckOutcome* check : checks)
            subjects.push_back(check->subject);
        lacking.push_back(msg("%1. Needs %2.").with(joined(subjects, "; "), needs));
    }
    report.addList(msg("Not checked"), lacking);
}

void addSteps(Report& report, const JobSummary& summary)
{
    if (!summary.mean)
        return;
    report.add(Paragraph{summary.describeStep()});
    report.add(Figure{StepChart{summary.ranks}, msg("The mean step on each rank.")});

    const bool areMany = summary.ranks.size() > maxRanksListed;
    Table table = stepTable({.rows = areMany ? mostUnusual(summary.ranks) : summary.ranks}, {});
    std::ranges::find(table.columns, "not_overlapped_ns", &Column::key)->title = msg("Not Overlapped");
    table.notes = {areMany ? msg("Means over the steps. Of %1 ranks, those with the least and the most communication "
                                 "that is not overlapped.")
                                 .with(summary.ranks.size())
                           : msg("Means over the steps.")};

    Progress done;
    std::ranges::copy(stepsOf(*report.about.openCase, done).notes, std::back_inserter(table.notes));
    report.addTable(gridOf(table, {"rank", "device", "host_ns", "computing_ns", "not_overlapped_ns", "overlapped_ns",
                                   "free_ns", "bubble_ns", "preparing_ns"}));
}

void addOperators(Report& report, const JobSummary& summary)
{
    Table table = summary.kernels;
    if (table.rows.empty())
        return;

    table.keepFirst(maxOperators);
    const Message caption =
        summary.mean
            ? msg("The kernels that take most time (%1).").with(summary.mean->member.title(*report.about.source))
            : msg("The kernels that take most time.");
    report.add(Figure{BarChart{table, {"type", "name"}, "total_ns"}, caption});
    report.addTable(
        gridOf(table, {"type", "name", "core", "count", "total_ns", "share", "mean_ns", "max_ns", "bound"}));
}

/// Each range once, on the rank where it takes longest.
void addRanges(Report& report, const Progress& progress)
{
    const Case& source = *report.about.source;
    std::vector<RangeGroup> groups = collectRanges(source, {}, progress);
    std::multimap<Nanos, std::size_t, std::greater<>> byTotal;
    for (std::size_t index = 0; index < groups.size(); ++index) {
        Nanos total = 0;
        for (const RangeInstance& instance : groups[index].instances)
            total += instance.host.length();
        byTotal.emplace(total, index);
    }

    std::set<std::pair<std::string, std::string>> names;
    std::vector<RangeGroup> longest;
    for (const auto& [total, index] : byTotal) {
        if (names.emplace(groups[index].domain, groups[index].readableName()).second && longest.size() < maxRanges)
            longest.push_back(std::move(groups[index]));
    }

    Table table = rangeTable(source, longest, RangeNames::Readable);
    if (source.captures().size() > 1)
        table.notes.push_back(msg("Each range is given for the rank on which it takes longest."));
    if (names.size() > longest.size())
        table.notes.push_back(msg("The longest %1 of %2 are listed.").with(longest.size(), names.size()));
    report.addTable(gridOf(
        table, {"name", "domain", "rank", "count", "host_total_ns", "host_p50_ns", "host_p99_ns", "device_total_ns"}));
}

} // namespace faultline
