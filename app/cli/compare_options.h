#pragma once

#include "app/cli/choice_option.h"
#include "app/cli/command.h"
#include "app/cli/junit.h"
#include "app/cli/report_options.h"
#include "app/cli/terminal.h"
#include "app/output/output_file.h"
#include "core/base/text.h"
#include "core/workspace/report/comparison_report.h"

#include <iostream>

namespace faultline::app {

/// What all comparisons of two things share.
struct CompareOptions : FormatOptions {
    std::array<std::string, 2> paths;
    std::string junit;
    std::string suite;
    ReportOptions document;

    void declare(CLI::App& app, const std::array<std::pair<const char*, const char*>, 2>& sides)
    {
        suite = app.get_name();
        for (std::size_t side = 0; side < 2; ++side)
            app.add_option(sides[side].first, paths[side], sides[side].second)->required();
        app.add_option("--junit", junit, "Also write the verdicts as JUnit XML, for a CI server")->type_name("FILE");
        document.declare(app, "--report");
        declareFormat(app);
    }

    void writeDocument(const Message& title, const FileComparison& result, const std::vector<std::string_view>& keys,
                       const std::vector<CasePointer>& runs = {},
                       const std::vector<document::Block>& further = {}) const
    {
        if (document.output.empty())
            return;

        std::array<workspace::ComparedSide, 2> sides = {
            workspace::ComparedSide{.role = msg("First"), .path = paths[0]},
            workspace::ComparedSide{.role = msg("Second"), .path = paths[1]}};
        if (!runs.empty())
            sides = {workspace::ComparedSide{.role = msg("Base"), .path = paths[0], .run = runs[0]},
                     workspace::ComparedSide{.role = msg("New"), .path = paths[1], .run = runs[1]}};
        workspace::Report composed = workspace::reportOfComparison(title, result, keys, sides);
        std::ranges::copy(further, std::back_inserter(composed.blocks));
        document.write(std::move(composed), runs, TerminalProgress().progress());
    }

    /// A CI server reads the JUnit file whatever happens here, so that of an earlier run must never stay.
    ExitStatus run(const std::function<ExitStatus()>& compare) const
    {
        refuseToReplaceInput({paths[0], paths[1]}, document.output);
        refuseToReplaceInput({paths[0], paths[1]}, junit);
        std::error_code error;
        if (std::filesystem::is_regular_file(Path(junit), error))
            writeVerdicts({{"comparable", msg("There is no verdict, since the comparison did not finish.")}});

        const Result<ExitStatus> status = attempt(compare);
        if (!status && !junit.empty())
            std::ignore = attempt([&] { writeVerdicts({{"comparable", status.error().message()}}); });
        return required(status);
    }

    ExitStatus report(const FileComparison& result, const std::vector<std::string_view>& textKeys) const
    {
        if (format == OutputFormat::Text)
            std::cout << printable(result.headline) << (result.table.rows.empty() ? "\n" : "\n\n");
        printBrief(result.table, format, {textKeys.begin(), textKeys.end()});
        if (!junit.empty())
            writeVerdicts(result.cases);
        return result.hasPassed() ? ExitStatus::Done : ExitStatus::CheckFailed;
    }

    void writeVerdicts(const std::vector<TestCase>& cases) const
    {
        writeJunit(junit, "faultline.compare." + suite, cases);
    }
};

Command compareCurvesCommand(CLI::App& app);
Command compareDumpsCommand(CLI::App& app);

Command compareKernelsCommand(CLI::App& app);

} // namespace faultline::app
