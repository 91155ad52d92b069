#include "core/hosts/ssh/host_importer.h"

#include "core/base/bytes.h"
#include "core/base/files/input_file.h"
#include "core/base/platform/system.h"
#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/hosts/ssh/host_process.h"
#include "core/hosts/ssh/line_cutter.h"
#include "core/hosts/ssh/printed_facts.h"
#include "resources/resource_text.h"

#include <algorithm>

namespace faultline::hosts {

namespace {

constexpr std::size_t pieceOfFile = 1 << 20;

std::string_view importerScript()
{
    return resourceText("host/importer.sh");
}

/// Returns what it has printed beside its progress.
std::string followImport(HostProcess& process, std::uint64_t bytes, Progress& progress)
{
    constexpr std::string_view doneMark = "done=";
    constexpr std::size_t mostPrinted = 1 << 20;

    progress.expect(bytes);
    std::uint64_t counted = 0;
    std::string facts;
    LineCutter cutter;
    const auto take = [&](std::string_view line) {
        if (!line.starts_with(doneMark)) {
            facts.append(line) += '\n';
            return;
        }
        const double fraction = parseReal(line.substr(doneMark.size())).value_or(0);
        const auto done =
            static_cast<std::uint64_t>(static_cast<double>(bytes) * (fraction > 0 ? std::min(fraction, 1.0) : 0));
        progress.advance(std::max(done, counted) - counted);
        counted = std::max(done, counted);
    };
    while (!process.isAtEnd() && facts.size() < mostPrinted) {
        progress.throwIfCancelled();
        forEachLine(cutter.add(process.readSome()), take);
    }
    progress.advance(bytes - std::min(bytes, counted));
    return facts;
}

} // namespace

HostPrograms faultlinesOn(const Host& host, const Progress& progress)
{
    const PrintedFacts facts(
        askHost(host, importerScript(), {"find_programs"}, std::chrono::minutes(2), progress).output);
    return {.machine = facts["machine"], .found = installationsIn(facts, "program")};
}

std::string placePackage(const Host& host, const Path& package, const std::string& name, const Progress& progress)
{
    InputFile file = InputFile::open(package, package.string());
    std::string bytes;
    for (std::string_view piece; !(piece = file.read(pieceOfFile)).empty();)
        bytes += piece;

    HostProcess process(host, importerScript(), {"place_program", name}, progress);
    process.sendAll(bytes);
    std::string program = PrintedFacts(process.readToEnd(progress))["program"];
    if (program.empty())
        throw Error(verbatim(lastLinesOf(process.errors(), 2)));
    return program;
}

HostCase importOnHost(const HostImport& import, const std::string& program, bool acceptsPlainText, Progress& progress)
{
    static const RE2 checksumForm("[0-9a-f]{32}"); // It becomes the name of a file here.

    const std::string text = acceptsPlainText ? "text" : "no-text";
    HostProcess process(import.place.host, supervised(importerScript()),
                        {"run_import", program, fingerprintOf(hostName() + ':' + import.name), hostSideCommand,
                         import.place.path, import.name, text, hostName()},
                        progress);
    const PrintedFacts facts(followImport(process, import.bytes, progress));
    const std::optional<std::uint64_t> size = parseUnsigned(facts["size"]);
    if (!process.isAtEnd() || process.exitStatus() != 0 || !size || !RE2::FullMatch(facts["checksum"], checksumForm)) {
        const std::string cause = lastLinesOf(process.errors(), 2);
        throw Error(cause.empty() ? msg("It ended without a result.") : verbatim(cause));
    }
    return {.file = {.path = facts["case"], .size = *size}, .checksum = facts["checksum"]};
}

} // namespace faultline::hosts
