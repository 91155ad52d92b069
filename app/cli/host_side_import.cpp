#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/base/files/checksum.h"
#include "core/base/stopping.h"
#include "core/hosts/ssh/host_importer.h"
#include "importers/import.h"
#include "importers/pipeline/source_origins.h"

#include <fmt/format.h>

#include <iostream>

namespace faultline::app {

namespace {

void keepPrintingProgress(const Progress& progress, const std::stop_token& stop)
{
    while (!stop.stop_requested()) {
        std::cout << fmt::format("done={:.3f}\n", progress.fraction()) << std::flush;
        sleepUnlessStopped(stop, std::chrono::milliseconds(200));
    }
}

} // namespace

ExitStatus runHostSideImport(const std::vector<std::string>& arguments)
{
    if (arguments.size() != 5)
        return ExitStatus::WrongUsage;

    const Path casePath = arguments[0];
    const importers::GivenInput input{.root = {arguments[1], arguments[2]}};
    const auto plainText = arguments[3] == "text" ? importers::PlainText::Accept : importers::PlainText::Refuse;

    importers::setMachineOfOrigins(arguments[4]);

    TerminalProgress terminal;
    Progress& progress = terminal.progress();
    {
        const StoppableTask printer([&](const std::stop_token& stop) { keepPrintingProgress(progress, stop); });
        required(importers::importInto(casePath, {input}, importers::OtherSources::Remove, plainText, progress));
    }
    std::cout << "size=" << file_size(casePath) << "\nchecksum=" << checksumOf(casePath, progress) << '\n';
    return ExitStatus::Done;
}

} // namespace faultline::app
