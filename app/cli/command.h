#pragma once

#include "app/cli/table_writer.h"
#include "app/opening/case_history.h"
#include "app/opening/workspace.h"
#include "core/document/analysis.h"
#include "core/failures/failure_document.h"
#include "core/hosts/ssh/host.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <functional>

namespace faultline::app {

enum class ExitStatus : std::uint8_t { Done = 0, Failed = 1, WrongUsage = 2, CheckFailed = 3 };

/// Runs after the arguments are parsed. It reports an error by throwing an `Error`.
using Command = std::function<ExitStatus()>;

struct CommandEntry {
    const char* name;
    const char* purpose;
    Command (*declare)(CLI::App&);
};

/// For a command that consists of several. It returns a command that runs the one that the user named.
Command declareSubcommands(CLI::App& app, const std::vector<CommandEntry>& entries);

/// Each declares its options on `app` and returns what to run.
Command analysisCommand(CLI::App& app, const document::Analysis& analysis);
Command captureCommand(CLI::App& app, std::vector<std::string> jobCommand);
Command compareCommand(CLI::App& app);
Command demoCommand(CLI::App& app);
Command devicesCommand(CLI::App& app);
Command diagnoseCommand(CLI::App& app);
Command doctorCommand(CLI::App& app);
Command explainCommand(CLI::App& app);
Command catalogueCommand(CLI::App& app);
Command exportCommand(CLI::App& app);
Command hostCommand(CLI::App& app);
Command importCommand(CLI::App& app);
Command infoCommand(CLI::App& app);
Command noteCommand(CLI::App& app);
Command queryCommand(CLI::App& app);
Command rankTableCommand(CLI::App& app);
Command reportCommand(CLI::App& app);
Command saveCommand(CLI::App& app);
Command screenshotCommand(CLI::App& app);
Command stressCommand(CLI::App& app);
Command tensorsCommand(CLI::App& app);
Command windowCommand(CLI::App& app);

/// `--format` and `--json`.
struct FormatOptions {
    OutputFormat format = OutputFormat::Text;

    void declareFormat(CLI::App& app);
};

/// What most commands share: those, and `PATH...`.
struct CaseOptions : FormatOptions {
    std::vector<std::string> paths;

    void declare(CLI::App& app);

    /// Shows progress, and prints the import's warnings.
    CasePointer open(importers::PlainText plainText = importers::PlainText::Refuse) const;
};

/// `--host` and `--container`, which is the kept one unless it is given.
void declareHost(CLI::App& app, hosts::Host& host);

/// Throws if the case has no such rank, capture or step, and says which it has.
void checkScope(const OpenCase& openCase, const Scope& scope, Progress& progress);

void printWarnings(const Case& source);

/// With the history of the standard data folder. Prints why, if that cannot be used.
DiagnosedCase diagnoseAndWarn(const Case& source, const Progress& progress, HistoryUse use = {},
                              std::optional<Nanos> utcOffset = {});

/// What `diagnose` prints as text. `withDetails` adds cores, registers, arguments, tensors, graph and checks.
void printDiagnosis(const failures::FailureSources& sources, bool withDetails);

/// The result of a command that writes one file. As JSON it is `{"file": ...}`.
void printWritten(const std::string& file, OutputFormat format);

/// What `info` prints as text, less the import report.
void printSummary(const Case& source);

/// What runs on a host for `hosts::importOnHost`.
ExitStatus runHostSideImport(const std::vector<std::string>& arguments);

/// Opens the window; without a display, prints the summary and saves a screenshot.
ExitStatus showInWindow(const std::vector<std::string>& paths);

} // namespace faultline::app
