#pragma once

#include "core/case/query/open_case.h"

namespace faultline::performance {

/// One figure of one core of one block.
struct KernelCounter {
    std::int64_t block = 0;
    std::string core; ///< `cube0`, `vector0` or `vector1`. Empty if it is of the whole block.
    std::string name;
    double value = 0;
    std::optional<double> shareOfPeak; ///< Of a memory path.
};

/// What `KernelCounter::value` is. The names are stored in case files.
namespace counterKind {
constexpr const char* time = "time"; ///< Nanoseconds.
constexpr const char* pipe =
    "pipe"; ///< The share of the core's time in which the pipe is busy. `name` is a `pipeName`.
constexpr const char* path = "path";   ///< 2^30 bytes a second. `name` is such as `L2>L1`.
constexpr const char* cache = "cache"; ///< The L2 cache's share of hits.
constexpr const char* other = "other"; ///< As the profiler gives it.
} // namespace counterKind

struct Roofline {
    std::string chart;
    std::string path;
    double intensity = 0; ///< Operations for each byte on the path.
    double teraflops = 0;
    double peakTeraflops = 0;
    double terabytesPerSecond = 0;

    bool isUnderSlope() const { return intensity * terabytesPerSecond < peakTeraflops; }

    double shareOfRoof() const { return teraflops / std::min(peakTeraflops, intensity * terabytesPerSecond); }
};

/// A line of source code or an instruction, summed over the cores.
struct KernelHotSpot {
    std::string file;
    std::int64_t line = 0; ///< 0 if it is not known.
    double cycles = 0;
    double calls = 0;
    std::string address; ///< This and the next two are those of an instruction.
    std::string pipe;
    std::string text;
};

/// One launch of a kernel under `msprof op`. Any part may be missing.
struct KernelProfile {
    std::int64_t id = 0; ///< Set on reading, as are the next two.
    CaptureId source = 0;
    std::string folder;

    std::string name;
    std::string type; ///< `cube`, `vector` or `mix`.
    std::string chip;
    std::optional<Nanos> duration;
    std::optional<std::int64_t> blocks;
    std::optional<std::int64_t> device;
    std::optional<std::int64_t> megahertz;
    std::optional<std::int64_t> ratedMegahertz;
    bool isSimulated = false;
    std::string vendorAdvice;

    std::map<std::string, std::vector<KernelCounter>> counters; ///< By `counterKind`.
    std::vector<Roofline> rooflines;
    std::vector<KernelHotSpot> lines;
    std::vector<KernelHotSpot> instructions;
    std::map<std::string, std::string> sources; ///< By their paths.

    std::span<const KernelCounter> countersOf(const std::string& kind) const;

    /// Without the hash and the tiling key that the compiler appends.
    std::string shortName() const;
};

/// One spelling for `aic_mac`, `CUBE` and `Cube`: `Cube`, `Vector`, `Scalar`, `MTE1` to `MTE3`, or `Fixpipe`. Empty for
/// anything else.
std::string pipeName(std::string_view spelling);

std::vector<EncodedDataset> datasetsOfKernelProfile(const KernelProfile& profile);

bool hasKernelProfiles(const Case& source);

/// Computed once.
const std::vector<KernelProfile>& kernelProfilesOf(const OpenCase& openCase, Progress& progress);

} // namespace faultline::performance
