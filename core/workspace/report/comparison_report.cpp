#include "core/workspace/report/comparison_report.h"

#include "core/workspace/report/blocks.h"

namespace faultline::workspace {

namespace {

constexpr std::size_t maxRowsCompared = 100;

void addVerdicts(Report& report, const FileComparison& comparison)
{
    constexpr std::size_t maxNamed = 10;
    std::vector<Message> failures;
    for (const TestCase& verdict : comparison.cases) {
        if (verdict.failure)
            failures.push_back(msg("%1: %2").with(verdict.name, *verdict.failure));
    }
    if (const std::size_t count = failures.size(); count > maxNamed) {
        failures.resize(maxNamed);
        failures.push_back(msg("… and %1 more").with(count - maxNamed));
    }
    report.addList(msg("What did not pass"), failures);
}

} // namespace

Report reportOfComparison(const Message& title, const FileComparison& comparison,
                          const std::vector<std::string_view>& keys, const std::array<ComparedSide, 2>& sides)
{
    Report report(title);
    if (std::ranges::any_of(sides, [](const ComparedSide& side) { return side.run && side.run->isSynthetic(); }))
        report.subtitle = msg("%1 Synthetic data is compared, which no NPU measured.").with(report.subtitle);

    report.add(document::Heading{msg("Conclusion")});
    report.add(document::Card{.tone = comparison.hasPassed() ? document::Tone::Neutral : document::Tone::Fault,
                              .title = comparison.headline});
    report.add(
        document::FactList{{{sides[0].role, verbatim(sides[0].path)}, {sides[1].role, verbatim(sides[1].path)}}});
    addVerdicts(report, comparison);

    Table table = comparison.table;
    table.keepFirst(maxRowsCompared);
    if (!table.rows.empty())
        report.add(document::Heading{msg("Differences")});
    if (!table.rows.empty() && sides[0].run)
        report.add(document::Figure{document::BarChart{table, {"type"}, "difference_ns"},
                                    msg("The largest differences. Times are means for one step of one rank.")});
    report.addTable(gridOf(table, keys));

    for (const ComparedSide& side : sides) {
        if (!side.run)
            continue;
        report.add(document::Heading{side.role});
        addEnvironment(report, *side.run);
        addSources(report, *side.run);
    }
    return report;
}

} // namespace faultline::workspace
