#pragma once

#include "app/cli/command.h"
#include "core/case/query/open_case.h"

namespace faultline {

/// What the commands on speed share: `PATH...`, the format, `--rank`, `--step` and `--top`.
struct AnalysisOptions : CaseOptions {
    Scope scope;
    std::optional<std::size_t> top;

    void declareWithScope(CLI::App& app);
    void declareTop(CLI::App& app, const std::string& description);

    /// Opens the case and runs an analysis. It is an error if the case lacks the rank or the step.
    Table analyse(const std::function<Table(const OpenCase&, Progress&)>& analysis) const;

    /// Prints the table, and its notes to standard error. As text it has only the columns with these keys, if any are
    /// given, that have a value.
    void print(const Table& table, const std::vector<std::string_view>& textKeys = {}) const;
};

/// Throws if the case has no such rank, capture or step, and says which it has.
void checkScope(const OpenCase& openCase, const Scope& scope, Progress& progress);

/// See `AnalysisOptions::print`.
void printAnalysis(const Table& table, OutputFormat format, const std::vector<std::string_view>& textKeys = {});

/// An option whose value is one of these words, in any letter case.
template<typename Value>
CLI::Option* addChoice(CLI::App& app, const std::string& name, Value& value,
                       const std::vector<std::pair<std::string, Value>>& choices, const std::string& description)
{
    std::vector<std::string> words;
    for (const auto& choice : choices)
        words.push_back(choice.first);

    const auto take = [&value, choices](const std::string& word) {
        value = std::ranges::find(choices, word, &std::pair<std::string, Value>::first)->second;
    };
    return app.add_option_function<std::string>(name, take, description)
        ->transform(CLI::IsMember(words, CLI::ignore_case));
}

} // namespace faultline
