#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/failures/codes/explain.h"

#include <fmt/format.h>

#include <iostream>

namespace faultline::app {
namespace {

struct ExplainOptions : FormatOptions {
    std::vector<std::string> words;
};

Message kindInWords(const std::string& kind)
{
    static const std::map<std::string, Message> names = {{"status", msg("status code")},
                                                         {"task_result", msg("task result of the status")},
                                                         {"health_event", msg("health event")},
                                                         {"hccl_status", msg("status of HCCL")},
                                                         {"driver_status", msg("status of the driver")},
                                                         {"dcmi_status", msg("status of DCMI")},
                                                         {"signal", msg("signal")},
                                                         {"error_bit", msg("error bit")},
                                                         {"error_bit_950", msg("error bit of the 950")},
                                                         {"error_word", msg("error bits")}};
    return names.at(kind);
}

Table explainOrRefuse(const std::string& code)
{
    Table table = failures::explainCode(code);
    if (table.rows.empty()) {
        throw Error(msg("%1 is not a known status code, error word, error bit or health event. Examples: 507035, "
                        "EI0002, 0x800000, \"(0, 0x800, 0)\", 0x80E01801.")
                        .with(code));
    }
    return table;
}

/// Words with commas between them are the parts of one error code; otherwise each is a code of its own.
Table explainWords(const std::vector<std::string>& words)
{
    if (const std::string all = fmt::to_string(fmt::join(words, " ")); contains(all, ","))
        return explainOrRefuse(all);

    Table table = explainOrRefuse(words.front());
    for (std::size_t i = 1; i < words.size(); ++i)
        std::ranges::copy(explainOrRefuse(words[i]).rows, std::back_inserter(table.rows));
    return table;
}

ExitStatus runExplain(const ExplainOptions& options)
{
    const Table table = explainWords(options.words);
    if (options.format != OutputFormat::Text) {
        printTable(table, options.format, std::cout);
        return ExitStatus::Done;
    }

    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const auto text = [&](std::string_view key) { return readable(table.at(row, key), ColumnType::Text); };
        std::cout << printable(msg("%1 %2: %3")
                                   .with(kindInWords(exactText(table.at(row, "kind"))), text("name"), text("meaning")))
                  << '\n';
        if (!exactText(table.at(row, "next_step")).empty())
            std::cout << "  " << printable(text("next_step")) << '\n';
    }
    return ExitStatus::Done;
}

} // namespace

Command explainCommand(CLI::App& app)
{
    const auto options = std::make_shared<ExplainOptions>();
    app.add_option("CODE", options->words,
                   "Such as 507035, EI0002, 0x800000, \"(0, 0x800, 0)\", 95 (on a 950) or 0x80E01801")
        ->required();
    options->declareFormat(app);
    return [options] { return runExplain(*options); };
}

} // namespace faultline::app
