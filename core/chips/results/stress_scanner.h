#pragma once

#include "core/case/logs/line_prefixes.h"
#include "core/chips/results/asys_tables.h"
#include "core/chips/results/dmi_reports.h"
#include "core/chips/results/record_lines.h"
#include "core/chips/results/torch_messages.h"

#include <map>
#include <set>

namespace faultline::chips {

/// What the user knows of a text. It fills gaps, and never overrules the text.
struct SuppliedFacts {
    std::string host;
    std::optional<Moment> time;
    std::optional<Nanos> utcOffset;
    std::optional<std::int64_t> device;
    std::vector<std::int64_t> physicalIds; ///< Of the devices that the tool or the job saw, in its order.
};

/// Finds the stress tests of all tools in one text, which it takes in pieces of whole lines.
class StressScanner {
public:
    StressScanner(std::string file, SuppliedFacts supplied);

    void addLines(std::string_view lines);
    void finish();

    /// The runs that are complete by now.
    std::vector<StressRun> takeRuns();

    /// For a text without results. Nothing if it is a log or another table of asys, where silence is no result.
    std::optional<StressRun> asUnknownOutput() const;

    const std::vector<std::size_t>& damagedLines() const { return m_damagedLines; }

private:
    /// The readers for the lines of one host or rank. pdsh and mpirun mix those of several.
    struct Readers {
        Readers(const std::string& file, std::string host) : host(std::move(host)), asys(file, found) {}

        std::string host;
        FoundRuns found;
        AsysTableReader asys;
        DmiReportReader dmi{found};
        RecordLineReader records{found};
        TorchMessageReader torch{found};
    };

    void addLine(std::string_view line, Readers& readers);
    std::string hostOf(const Readers& readers) const;
    StressRun completed(FoundRun found, const std::string& host) const;

    std::string m_file;
    SuppliedFacts m_supplied;
    std::optional<LinePrefixes> m_prefixes;
    std::map<std::string, Readers> m_readers; ///< By the prefix of their lines.
    std::set<std::string> m_hosts;            ///< That prefixes have named.
    std::string m_start;                      ///< Of the text.
    bool m_hasClock = false;
    std::size_t m_lineNumber = 0;
    std::vector<std::size_t> m_damagedLines;
};

std::vector<StressRun> stressRunsIn(std::string_view text, const SuppliedFacts& supplied = {});

/// As it is stored: without secrets or asys's spinner, and with its middle cut out if it is longer than 64 KiB.
std::string outputToKeep(std::string output);

} // namespace faultline::chips
