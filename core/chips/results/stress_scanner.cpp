#include "core/chips/results/stress_scanner.h"

#include "core/base/bytes.h"
#include "core/base/re2.h"
#include "core/base/result.h"
#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/case/logs/log_head.h"
#include "core/chips/results/raw_values.h"

#include <fmt/core.h>

#include <algorithm>

namespace faultline::chips {

// A text may hold the output of any tool, and that of several hosts mixed:
//
//     npu7: | Device ID: 0  | Diagnostic Result |
//     npu8: | Device ID: 0  | Diagnostic Result |
//     npu7: | Stress Detect | Pass              |
//
// The scanner takes off the prefix, and keeps one set of readers for each host or rank. Every line goes to all the
// readers of its set, and each ignores what is not its own. What they find is completed from the user's facts, and gets
// the keys by which the history knows a second import of it.

namespace {

constexpr std::size_t longestOutput = 64 << 10;

/// asys draws one while a test runs.
void removeSpinner(std::string& text)
{
    static const RE2 spinner(R"(\r[-\\|/]\r)", RE2::Latin1);
    RE2::GlobalReplace(&text, spinner, "");
}

/// The day and time of `clock` in the year of `other`.
std::optional<Moment> inYearOf(Nanos clock, const Moment& other)
{
    const std::optional<Nanos> moved = parseClock(formatClock(other.clock).substr(0, 4) + formatClock(clock).substr(4));
    return moved ? std::optional(Moment{*moved, other.utcOffset}) : std::nullopt;
}

/// asys and ascend-dmi count the chips of the host. A job counts only those that it was given.
std::optional<std::int64_t> slotOfDevice(const StressRun& run, const std::vector<std::int64_t>& physicalIds)
{
    if (physicalIds.empty())
        return run.tool == torchTool ? std::nullopt : run.device;
    if (!run.device && physicalIds.size() == 1)
        return physicalIds.front();
    const bool isListed = run.device >= 0 && run.device < std::ssize(physicalIds);
    return isListed ? std::optional(physicalIds[static_cast<std::size_t>(*run.device)]) : std::nullopt;
}

} // namespace

StressScanner::StressScanner(std::string file, SuppliedFacts supplied)
    : m_file(std::move(file)), m_supplied(std::move(supplied))
{}

void StressScanner::addLines(std::string_view lines)
{
    constexpr std::size_t maxPrefixes = 100'000;
    if (!m_prefixes)
        m_prefixes.emplace(lines);

    forEachLine(lines, [&](std::string_view line) {
        ++m_lineNumber;
        BareLine bare = RecordLineReader::isRecord(line) ? BareLine{std::string(line)} : m_prefixes->strip(line);
        removeSpinner(bare.text);
        bare.text.erase(bare.text.find_last_not_of('\r') + 1);
        std::ranges::replace(bare.text, '\r', '\n');
        bare.text += '\n';
        m_start += bare.text.substr(0, longestOutput + 1 - m_start.size());
        if (!m_hasClock && m_start.size() <= longestOutput)
            m_hasClock = parseLogHead(line, 2000).clock.has_value();

        if (m_readers.size() >= maxPrefixes)
            throw Error(msg("its prefixes name more than %1 hosts or ranks, which is the limit.").with(maxPrefixes));
        if (!bare.host.empty())
            m_hosts.insert(bare.host);
        Readers& readers = m_readers.try_emplace(bare.speaker, m_file, bare.host).first->second;
        forEachLine(bare.text, [&](std::string_view part) { addLine(part, readers); });
    });
}

void StressScanner::addLine(std::string_view line, Readers& readers)
{
    if (RecordLineReader::isRecord(line)) {
        const bool isWhole = readers.records.addLine(line);
        if (!isWhole)
            m_damagedLines.push_back(m_lineNumber);
        return;
    }

    readers.asys.addLine(line);
    readers.dmi.addLine(line);
    readers.torch.addLine(line);
}

void StressScanner::finish()
{
    for (auto& [name, readers] : m_readers) {
        readers.asys.finish();
        readers.dmi.finish();
        readers.records.finish();
        readers.torch.finish();
    }
}

std::vector<StressRun> StressScanner::takeRuns()
{
    std::vector<StressRun> runs;
    for (auto& [name, readers] : m_readers) {
        for (FoundRun& found : std::exchange(readers.found, {})) {
            if (m_readers.size() > 1 && !found.isUnique) // Equal texts of two hosts are two runs.
                found.digest += name;
            runs.push_back(completed(std::move(found), hostOf(readers)));
        }
    }
    return runs;
}

/// The user's word is about the text as a whole, and so cannot hold if that is of several hosts.
std::string StressScanner::hostOf(const Readers& readers) const
{
    return m_hosts.size() > 1 || m_supplied.host.empty() ? readers.host : m_supplied.host;
}

std::optional<StressRun> StressScanner::asUnknownOutput() const
{
    const bool isLog = m_start.size() > longestOutput || m_hasClock;
    const bool hasOtherTable =
        std::ranges::any_of(m_readers, [](const auto& entry) { return entry.second.asys.hasSeenOtherTable(); });
    if (isLog || hasOtherTable || !m_damagedLines.empty() || trimmed(m_start).empty())
        return std::nullopt;

    FoundRun found{.run = {.output = m_start}, .digest = m_start};
    unknownOutput().applyTo(found.run);
    return completed(std::move(found), m_supplied.host);
}

/// Equal texts are other runs if they are of other hosts or times. Where those are not known, the file stands in.
StressRun StressScanner::completed(FoundRun found, const std::string& host) const
{
    StressRun run = std::move(found.run);
    if (!run.time && m_supplied.time)
        run.time = found.clockInLeapYear ? inYearOf(*found.clockInLeapYear, *m_supplied.time) : m_supplied.time;
    if (run.time && !run.time->utcOffset)
        run.time->utcOffset = m_supplied.utcOffset;
    run.completeFrom({.where = {.host = host}, .device = m_supplied.device, .source = m_file});
    run.where.completeFrom({.slot = slotOfDevice(run, m_supplied.physicalIds)});
    run.where.host = plainHostName(run.where.host);
    run.output = outputToKeep(std::move(run.output));
    maskSecrets(run.raw);

    run.keys = {fingerprintOf(found.isUnique ? found.digest : found.digest + m_file)};
    if (!found.isUnique && run.time && !run.where.host.empty())
        run.keys.push_back(fingerprintOf(fmt::format("{} {} {}", found.digest, run.where.host, run.time->clock)));
    return run;
}

std::vector<StressRun> stressRunsIn(std::string_view text, const SuppliedFacts& supplied)
{
    StressScanner scanner({}, supplied);
    scanner.addLines(text);
    scanner.finish();
    return scanner.takeRuns();
}

std::string outputToKeep(std::string output)
{
    removeSpinner(output);
    maskSecrets(output);
    if (output.size() > longestOutput)
        output.replace(longestOutput / 2, output.size() - longestOutput, "\n[…]\n");
    return output;
}

} // namespace faultline::chips
