#include "core/base/platform/whole_file.h"
#include "tests/bench/measure.h"

#include <QByteArray>
#include <QtGlobal>

namespace faultline {

namespace {

/// Stands in for ssh. It runs the command here, and keeps a copy of all that would cross the link.
constexpr const char* countingSsh = R"(#!/bin/bash
folder=${0%/*}
exec bash -c "${*: -1}" < <(tee -a "$folder/crossed") > >(tee -a "$folder/crossed")
)";

double megabytesUnder(const Path& folder)
{
    std::uint64_t bytes = 0;
    for (const std::filesystem::directory_entry& entry : std::filesystem::recursive_directory_iterator(folder))
        bytes += entry.is_regular_file() ? entry.file_size() : 0;
    return static_cast<double>(bytes) / 1e6;
}

void benchLinkOn(const Path& exports, const Path& work)
{
    Figures runs;
    for (int run = 0; run < runCount; ++run) {
        std::filesystem::remove_all(work);
        std::filesystem::create_directories(work);
        writeWholeFile(work / "ssh", countingSsh);
        std::filesystem::permissions(work / "ssh", std::filesystem::perms::owner_all);
        std::filesystem::create_symlink(FAULTLINE_PROGRAM, work / "faultline");

        for (const char* opening : {"first", "second"}) {
            writeWholeFile(work / "crossed", "");
            runProgram({"env", "PATH=" + work.string() + ':' + qgetenv("PATH").toStdString(),
                        "XDG_CACHE_HOME=" + (work / "cache").string(), "FAULTLINE_HOME=" + (work / "home").string(),
                        FAULTLINE_PROGRAM, "info", "npu7:" + exports.string()});
            runs.add(opening, static_cast<double>(file_size(work / "crossed")) / 1e6);
        }
    }
    std::filesystem::remove_all(work);

    printHeading("link: HOST:PATH on " + exports.filename().string());
    printRow("Crosses the link / the exports", runs["first"], megabytesUnder(exports), "MB", 0.2);
    printRow("The same on a second opening", runs["second"], megabytesUnder(exports), "MB", 0.2);
}

} // namespace

void benchLink(const Path& folder)
{
    for (const std::string type : {"db", "text"}) {
        const Path demo = folder / ("link-" + type);
        if (!std::filesystem::exists(demo))
            runProgram({FAULTLINE_PROGRAM, "demo", "-o", demo, "--steps", "100", "--export-type", type});
        benchLinkOn(std::filesystem::absolute(demo), std::filesystem::absolute(folder / "link"));
    }
}

} // namespace faultline
