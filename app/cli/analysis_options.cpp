#include "app/cli/analysis_options.h"

#include "app/cli/terminal.h"
#include "core/performance/steps/steps.h"

#include <iostream>
#include <set>

namespace faultline {

namespace {

/// The capture says nothing new where each rank has one.
bool areRanksEnough(const Table& table)
{
    if (std::ranges::count_if(table.columns,
                              [](const Column& column) { return column.key == "rank" || column.key == "capture"; }) < 2)
        return true;

    std::map<MaybeNumber, MaybeNumber> captures;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        if (!table.integerAt(row, "rank") && !table.integerAt(row, "capture"))
            continue;
        if (captures.try_emplace(table.integerAt(row, "rank"), table.integerAt(row, "capture")).first->second !=
            table.integerAt(row, "capture"))
            return false;
    }
    return true;
}

} // namespace

void AnalysisOptions::declareWithScope(CLI::App& app)
{
    declare(app);
    app.add_option("--rank", scope.rank, "Only this rank");
    app.add_option("--capture", scope.capture, "Only the capture with this id; info lists them");
    app.add_option("--step", scope.step, "Only this step");
}

void AnalysisOptions::declareTop(CLI::App& app, const std::string& description)
{
    app.add_option("--top", top, description)->type_name("N")->check(CLI::Range(0, INT_MAX).description(""));
}

Table AnalysisOptions::analyse(const std::function<Table(const OpenCase&, Progress&)>& analysis) const
{
    const OpenCase openCase(open());
    TerminalProgress terminal;
    checkScope(openCase, scope, terminal.progress());
    return analysis(openCase, terminal.progress());
}

void AnalysisOptions::print(const Table& table, const std::vector<std::string_view>& textKeys) const
{
    printAnalysis(table, format, textKeys);
}

void checkScope(const OpenCase& openCase, const Scope& scope, Progress& progress)
{
    if (!scope.step && (scope == Scope() || !scope.capturesOf(openCase.source()).empty()))
        return;

    std::set<JobRank> members;
    std::set<std::int64_t> steps;
    for (const Capture& capture : openCase.source().captures())
        members.insert(JobRank::of(capture));
    for (const StepRow& row : stepsOf(openCase, progress).rows) {
        members.insert(row.member);
        if (row.step && scope.has(row.member))
            steps.insert(*row.step);
    }

    std::vector<std::int64_t> ranks;
    for (const JobRank& member : members) {
        if (member.rank)
            ranks.push_back(*member.rank);
    }
    const auto listed = [](const std::vector<std::int64_t>& numbers) {
        return numbers.empty() ? msg("none") : verbatim(rankRanges(numbers));
    };
    if (std::ranges::none_of(members, [&](const JobRank& member) { return scope.has(member); }))
        throw Error(scope.capture ? msg("There is no such capture. The command info lists them.")
                                  : msg("There is no such rank. The case has: %1.").with(listed(ranks)));
    if (scope.step && !steps.contains(*scope.step))
        throw Error(
            msg("There is no step %1. The case has: %2.").with(*scope.step, listed({steps.begin(), steps.end()})));
}

void printAnalysis(const Table& table, OutputFormat format, const std::vector<std::string_view>& textKeys)
{
    if (format != OutputFormat::Text) {
        printTable(table, format, std::cout);
    } else if (!table.rows.empty()) {
        const bool hidesCapture = areRanksEnough(table);
        printTable(table.withColumns([&](const Column& column) {
            if (column.key == "capture" || column.key == "rank")
                return column.key == "rank" || !hidesCapture;
            return textKeys.empty() || std::ranges::count(textKeys, column.key) > 0;
        }),
                   format, std::cout);
    }

    std::cout.flush();
    for (const Message& note : table.notes)
        printDiagnostic("note", note);
}

} // namespace faultline
