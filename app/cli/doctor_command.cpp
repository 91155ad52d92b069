#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/hosts/doctor/doctor.h"

#include <fmt/format.h>

#include <iostream>

namespace faultline::app {

namespace {

struct DoctorOptions : FormatOptions {
    hosts::DeviceReader reader;
    bool trains = false;
};

void printCheckup(const hosts::Checkup& checkup, const hosts::Host& host)
{
    const Table table = checkup.table();
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const auto text = [&](std::string_view key) { return readable(table.at(row, key), ColumnType::Text); };
        std::cout << padded(printable(text("status")), 9) << padded(printable(text("check")), 13)
                  << printable(text("found")) << '\n';
        if (!exactText(table.at(row, "fix")).empty())
            std::cout << padded({}, 22) << printable(msg("Fix: %1").with(text("fix"))) << '\n';
    }
    std::cout << '\n' << printable(checkup.headline(host)) << '\n';
}

} // namespace

Command doctorCommand(CLI::App& app)
{
    const auto options = std::make_shared<DoctorOptions>();
    declareHost(app, options->reader.host);
    app.add_flag("--smoke", options->trains,
                 "Also train a tiny network on the first visible NPU, with torch_npu or MindSpore");
    options->declareFormat(app);
    app.footer("Exits with 3 if a check fails.");

    return [options] {
        const hosts::Checkup checkup =
            hosts::checkHost(options->reader, options->trains, TerminalProgress().progress());
        if (options->format == OutputFormat::Text)
            printCheckup(checkup, options->reader.host);
        else
            printTable(checkup.table(), options->format, std::cout);
        return checkup.hasFailed() ? ExitStatus::CheckFailed : ExitStatus::Done;
    };
}

} // namespace faultline::app
