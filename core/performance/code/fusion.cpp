#include "core/performance/code/fusion.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/performance/device/shapes.h"

#include <numeric>

namespace faultline::performance {

namespace {

// An unfused formula shows as its operators in order, with casts and copies between them:
//
//     Cast  Pow  ReduceMean  Add  Rsqrt  Mul  Cast      RMSNorm: Power, Mean, Add, Root, Multiply
//
// A pattern matches if its operators follow each other within a few kernels.

enum class Operation : std::uint8_t {
    Other,
    Matmul,
    Heavy,
    Copy,
    Max,
    Subtract,
    Exp,
    Sum,
    Log,
    Power,
    Mean,
    Add,
    Root,
    Multiply,
    Silu,
    Negate,
    Concat,
    Softmax,
    LogSoftmax,
    Nll,
    Addcmul,
    Addcdiv
};

Operation operationNamed(const std::string& label)
{
    using enum Operation;
    static const RE2 versions(R"((?:v\d+|d|s|op|aicore)*$)", RE2::Latin1);
    static const std::map<std::string, Operation> operations = {{"cast", Copy},           {"slice", Copy},
                                                                {"stridedslice", Copy},   {"tensormove", Copy},
                                                                {"transpose", Copy},      {"broadcastto", Copy},
                                                                {"argmaxwithvalue", Max}, {"reducemax", Max},
                                                                {"sub", Subtract},        {"exp", Exp},
                                                                {"reducesum", Sum},       {"log", Log},
                                                                {"pow", Power},           {"square", Power},
                                                                {"reducemean", Mean},     {"add", Add},
                                                                {"rsqrt", Root},          {"sqrt", Root},
                                                                {"foreachsqrt", Root},    {"mul", Multiply},
                                                                {"swish", Silu},          {"silu", Silu},
                                                                {"neg", Negate},          {"concat", Concat},
                                                                {"softmax", Softmax},     {"logsoftmax", LogSoftmax},
                                                                {"nllloss", Nll}};

    // At Level0 there is only the name, which ends in the type.
    std::string type = lowerCase(label.substr(label.rfind('_') + 1));
    if (contains(type, "matmul"))
        return Matmul;
    if (contains(type, "attention") || type.starts_with("conv"))
        return Heavy;
    if (contains(type, "addcmul"))
        return Addcmul;
    if (contains(type, "addcdiv"))
        return Addcdiv;
    for (const auto& [stem, operation] : operations) {
        if (type.starts_with(stem) && RE2::FullMatch(std::string_view(type).substr(stem.size()), versions))
            return operation;
    }
    return Other;
}

struct FusionPattern {
    std::string id;
    Message name;
    std::string fusedCall;
    std::vector<Operation> operations;
    std::size_t reach = 0; ///< In kernels.
};

std::vector<FusionPattern> fusionPatterns()
{
    using enum Operation;
    return {
        {"cross_entropy", msg("cross-entropy"), "torch_npu.npu_cross_entropy_loss", {Max, Subtract, Exp, Sum, Log}, 40},
        {"cross_entropy", msg("cross-entropy"), "torch_npu.npu_cross_entropy_loss", {LogSoftmax, Nll}, 4},
        {"rms_norm", verbatim("RMSNorm"), "torch_npu.npu_rms_norm", {Power, Mean, Add, Root, Multiply}, 8},
        {"swiglu", verbatim("SwiGLU"), "torch_npu.npu_swiglu", {Silu, Multiply}, 3},
        {"rotary", msg("rotary embedding"), "torch_npu.npu_rotary_mul", {Negate, Concat, Multiply, Add}, 7},
        {"attention", msg("attention"), "torch_npu.npu_fusion_attention", {Matmul, Softmax, Matmul}, 10},
        {"optimizer", msg("Adam optimizer"), "torch_npu.optim.NpuFusedAdamW", {Addcmul, Root, Addcdiv}, 8}};
}

class ChainFinder {
public:
    ChainFinder(CaptureScan& scan, std::span<const Kernel> kernels)
        : m_scan(scan), m_kernels(kernels), m_isTaken(kernels.size())
    {
        NameMeanings<Operation> operationOf(scan, operationNamed);
        m_operations.reserve(kernels.size());
        for (const Kernel& kernel : kernels)
            m_operations.push_back(operationOf(kernel.typeOrName()));
    }

    void findPattern(const FusionPattern& pattern)
    {
        for (std::size_t first = 0; first < m_kernels.size(); ++first) {
            if (m_operations[first] != pattern.operations.front() || m_isTaken[first])
                continue;
            std::vector<std::size_t> members = matchAt(first, pattern);
            if (!members.empty() && pattern.id == "cross_entropy")
                members = kernelsOnLogits(first);
            if (members.empty() || (pattern.id == "attention" && !isAttention(members)))
                continue;

            FusibleChain& chain =
                m_chains
                    .try_emplace(pattern.id,
                                 FusibleChain{.id = pattern.id, .name = pattern.name, .fusedCall = pattern.fusedCall})
                    .first->second;
            addOccurrence(chain, members, pattern.id == "cross_entropy" || pattern.id == "attention" ? 2 : 1);
        }
    }

    /// A stretch of small kernels that repeats itself counts by its period.
    void findSmallChains()
    {
        constexpr std::size_t shortestChain = 3;
        for (std::size_t first = 0; first < m_kernels.size(); ++first) {
            std::size_t end = first;
            while (end < m_kernels.size() && isSmall(end))
                ++end;
            for (std::size_t length = 0; end - first >= shortestChain; first += length) {
                length = std::max(shortestChain, periodAt(first, end));
                addSmallChain(first, length);
            }
            first = end;
        }
    }

    std::vector<FusibleChain> chains() const
    {
        constexpr std::int64_t leastRepeats = 8;
        std::vector<FusibleChain> found;
        for (const auto& [key, chain] : m_chains) {
            if (chain.gain > 0 && (!chain.id.empty() || chain.count >= leastRepeats))
                found.push_back(chain);
        }
        std::ranges::stable_sort(found, std::greater(), &FusibleChain::gain);
        return found;
    }

private:
    /// The kernels of the formula, with the copies among them. Empty if it does not match.
    std::vector<std::size_t> matchAt(std::size_t first, const FusionPattern& pattern) const
    {
        std::vector<std::size_t> members;
        std::size_t matched = 0;
        const bool takesAll = pattern.id == "attention" || pattern.id == "optimizer";
        for (std::size_t place = first; place < std::min(m_kernels.size(), first + pattern.reach) && !m_isTaken[place];
             ++place) {
            const bool isNext = m_operations[place] == pattern.operations[matched];
            if (!isNext && takesAll && m_operations[place] == Operation::Matmul)
                break;
            if (isNext || takesAll || m_operations[place] == Operation::Copy)
                members.push_back(place);
            matched += isNext ? 1 : 0;
            if (matched == pattern.operations.size())
                return members;
        }
        return {};
    }

    /// A router's softmax also lies between two matmuls, but of plain matrices.
    bool isAttention(const std::vector<std::size_t>& members)
    {
        const auto isBatched = [this](std::size_t place) {
            return contains(m_scan.text(m_kernels[place].typeOrName()), "Batch");
        };
        return isBatched(members.front()) && isBatched(members.back());
    }

    double elementsAt(std::size_t place)
    {
        return elementsOf(shapeAt(shapesIn(m_scan.text(m_kernels[place].shapes)), 0));
    }

    /// All kernels between the two matmuls around it that go over the logits, which includes its backward pass.
    std::vector<std::size_t> kernelsOnLogits(std::size_t inside)
    {
        constexpr std::size_t reach = 100;
        std::size_t first = inside;
        while (first > 0 && inside - first < reach && !isOnCubes(first - 1))
            --first;

        const double logits = elementsAt(inside);
        const Nanos shortest = logits > 0 ? 0 : m_kernels[inside].time.length() / 2; // Without shapes, the time tells.
        std::vector<std::size_t> members;
        for (std::size_t place = first; place < std::min(m_kernels.size(), inside + reach) && !isOnCubes(place);
             ++place) {
            if (elementsAt(place) == logits && m_kernels[place].time.length() >= shortest && !m_isTaken[place])
                members.push_back(place);
        }
        return members;
    }

    bool isOnCubes(std::size_t place) const
    {
        return m_operations[place] == Operation::Matmul || m_operations[place] == Operation::Heavy;
    }

    bool isSmall(std::size_t place) const
    {
        constexpr Nanos longestSmallKernel = 50'000;
        return !m_isTaken[place] && !isOnCubes(place) && m_kernels[place].time.length() < longestSmallKernel;
    }

    /// Without one, all that is left, up to the longest chain.
    std::size_t periodAt(std::size_t first, std::size_t end) const
    {
        constexpr std::size_t longestChain = 16;
        for (std::size_t period = 3; period <= longestChain && first + 2 * period <= end; ++period) {
            if (std::ranges::equal(m_kernels.subspan(first, period), m_kernels.subspan(first + period, period), {},
                                   &Kernel::typeOrName, &Kernel::typeOrName))
                return period;
        }
        return std::min(longestChain, end - first);
    }

    void addSmallChain(std::size_t first, std::size_t length)
    {
        constexpr std::size_t maxChains = 10'000;
        std::vector<std::size_t> members(length);
        std::iota(members.begin(), members.end(), first);
        std::string key = " ";
        for (const std::size_t place : members)
            key += m_scan.text(m_kernels[place].typeOrName());
        if (m_chains.size() < maxChains || m_chains.contains(key))
            addOccurrence(m_chains.try_emplace(key, FusibleChain{.name = msg("small kernels")}).first->second, members,
                          1);
    }

    void addOccurrence(FusibleChain& chain, const std::vector<std::size_t>& members, std::size_t keptCount)
    {
        std::vector<Nanos> durations;
        for (const std::size_t place : members) {
            const Kernel& kernel = m_kernels[place];
            m_isTaken[place] = true;
            durations.push_back(kernel.time.length());
            if (chain.count == 0)
                chain.kernels += (chain.kernels.empty() ? "" : ", ") + m_scan.text(kernel.typeOrName());
            if (kernel.time.length() > chain.longest.first) {
                chain.longest = {kernel.time.length(), kernel.index};
                chain.shapes = m_scan.text(kernel.shapes);
            }
        }
        std::ranges::sort(durations, std::greater());
        ++chain.count;
        chain.time += std::reduce(durations.begin(), durations.end());
        chain.gain += std::reduce(
            durations.begin() + static_cast<std::ptrdiff_t>(std::min(keptCount, durations.size())), durations.end());
    }

    CaptureScan& m_scan;
    std::span<const Kernel> m_kernels;
    std::vector<Operation> m_operations;
    std::vector<bool> m_isTaken;
    std::map<std::string, FusibleChain> m_chains;
};

} // namespace

std::vector<FusibleChain> findFusibleChains(CaptureScan& scan, std::span<const Kernel> kernels)
{
    ChainFinder finder(scan, kernels);
    for (const FusionPattern& pattern : fusionPatterns())
        finder.findPattern(pattern);
    finder.findSmallChains();
    return finder.chains();
}

} // namespace faultline::performance
