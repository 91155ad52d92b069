#pragma once

#include "core/case/model/kernel_files.h"
#include "core/case/model/tensor.h"

#include <span>

namespace faultline::inline cases {

/// The values of the enums in this file are stored in case files.
enum class CoreType : std::uint8_t { Aic, Aiv, Unknown };

std::string_view coreTypeName(CoreType type);

/// Which chips' registers a report shows: 310, 310P and 910; 910B and 910_93; 950.
enum class RegisterLayout : std::uint8_t { Early, Split, David };

/// The state of one core when it stopped.
struct CoreReport {
    CoreType type = CoreType::Aic;
    std::int64_t id = 0;
    RegisterLayout layout = RegisterLayout::Split;
    std::optional<std::uint64_t> errorCode; ///< As printed: the low 64 bits, or on the 950 the first index.
    std::vector<int> bits;                  ///< Ascending indexes into the table of error bits.
    bool hasAllBits = false;                ///< False if the higher error words were cut off.
    std::string reason;                     ///< The runtime's own wording.
    std::optional<std::uint64_t> pcStart;   ///< As printed, with any flag bits.
    std::optional<std::uint64_t> pcCurrent;
    std::optional<std::uint64_t> paraBase;
    std::optional<std::int64_t> block;
    std::map<std::string, std::uint64_t> registers; ///< By unit: `vec`, `mte`, `ifu`, `ccu`, `cube`, `fixp0`, ...
    LogLine line;

    /// How far into the kernel the core stopped. Unknown if its PC lies outside the kernel.
    std::optional<std::uint64_t> pcOffset() const;
};

/// One failing kernel launch on one device, with all the cores that report it.
struct Fault {
    std::string origin; ///< The folder that holds the logs of its host.
    std::optional<std::int64_t> pid;
    int namesake = 0;                ///< As in `Clue`.
    std::optional<std::string> time; ///< As logged: the host's local time, without a zone.
    std::optional<std::int64_t> device;
    std::optional<std::int64_t> chip;
    std::optional<std::int64_t> die;
    std::optional<std::int64_t> stream;
    std::optional<std::int64_t> task;
    std::optional<std::string> kernel;
    std::optional<std::string> op;
    std::optional<CoreType> coreType;     ///< Of the first core printed, else from the kernel line.
    std::optional<std::uint64_t> pcStart; ///< Likewise.
    std::optional<std::uint64_t> retCode; ///< The task's result, such as 0x31.
    std::optional<std::int64_t> status;   ///< What the API returned, such as 507035.
    std::vector<CoreReport> cores;        ///< In printed order.
    std::vector<Clue> clues;

    std::optional<std::int64_t> blockDim;
    std::vector<std::uint64_t> argsBefore; ///< The words of the argument block.
    std::vector<std::uint64_t> argsAfter;
    std::vector<Tensor> loggedTensors;
    std::vector<Tensor> dumpedTensors;
    std::string dumpFile; ///< Empty unless a dump was read.
    std::optional<KernelMetadata> metadata;
    SourceLocation source;
    std::vector<GraphNode> graphNodes;

    /// The first clue of a kind, or null.
    const Clue* clue(ClueKind kind) const;

    /// Whether a dump, a kernel file or a graph has added to it.
    bool hasEvidenceFromFiles() const;

    /// As `Clue::process`.
    std::string process() const;
};

/// The indexes of the bits set in `errcode:(W0, W1, W2)`, on all chips before the 950. Later words may be missing.
std::vector<int> bitsOfErrorWords(std::span<const std::uint64_t> words);

/// The part of a printed PC that is an address; the 910 prints flags above it.
constexpr std::uint64_t pcAddress(std::uint64_t printed)
{
    return printed & 0xffff'ffff'ffff;
}

} // namespace faultline::inline cases
