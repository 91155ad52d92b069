#pragma once

#include "app/cli/command.h"
#include "app/output/report_file.h"

namespace faultline::app {

/// What the commands that write a report share.
struct ReportOptions {
    std::string output;
    bool isRedacted = false;
    std::vector<std::string> hiddenWords;

    /// The file goes by `name`, which is returned; the others are `--redact` and `--hide`.
    CLI::Option* declare(CLI::App& app, const std::string& name);

    /// `cases` are those that the report tells of.
    void write(workspace::Report report, const std::vector<CasePointer>& cases, Progress& progress) const;
};

} // namespace faultline::app
