#include "core/performance/device/kernels.h"

#include "core/base/text.h"
#include "core/performance/device/kernel_roles.h"

#include <mutex>

namespace faultline::performance {

namespace {

/// The first values are those of `Pipe`.
enum class KernelField : std::uint8_t {
    Cube,
    Vector,
    Scalar,
    Memory,
    Type,
    Core,
    Shapes,
    DataTypes,
    OutputShapes,
    OutputTypes,
    State,
    Blocks,
    MixBlocks,
    CoreTime,
    Unused
};

KernelField kernelFieldOf(std::string_view key)
{
    using enum KernelField;
    static const std::map<std::string_view, KernelField> fields = {{"mac_ratio", Cube},
                                                                   {"vec_ratio", Vector},
                                                                   {"scalar_ratio", Scalar},
                                                                   {"mte1_ratio", Memory},
                                                                   {"mte2_ratio", Memory},
                                                                   {"mte3_ratio", Memory},
                                                                   {"fixpipe_ratio", Memory},
                                                                   {argKey::opType, Type},
                                                                   {argKey::core, Core},
                                                                   {"Input Shapes", Shapes},
                                                                   {"Input Data Types", DataTypes},
                                                                   {"Output Shapes", OutputShapes},
                                                                   {"Output Data Types", OutputTypes},
                                                                   {"OP State", State},
                                                                   {"Block Num", Blocks},
                                                                   {"Mix Block Num", MixBlocks},
                                                                   {"total_time", CoreTime}};

    const auto found = fields.find(key.starts_with("aic_") || key.starts_with("aiv_") ? key.substr(4) : key);
    return found == fields.end() ? Unused : found->second;
}

void setKernelText(Kernel& kernel, KernelField field, StringId text)
{
    switch (field) {
    case KernelField::Type:
        kernel.type = text;
        break;
    case KernelField::Core:
        kernel.core = text;
        break;
    case KernelField::Shapes:
        kernel.shapes = text;
        break;
    case KernelField::DataTypes:
        kernel.dataTypes = text;
        break;
    case KernelField::OutputShapes:
        kernel.outputShapes = text;
        break;
    case KernelField::OutputTypes:
        kernel.outputTypes = text;
        break;
    case KernelField::State:
        kernel.state = text;
        break;
    default:
        break;
    }
}

inline void setKernelFigure(Kernel& kernel, KernelField field, double figure)
{
    if (field <= KernelField::Memory && figure > 0) { // A kernel that was not measured has 0 everywhere.
        float& ratio = kernel.ratios[static_cast<std::size_t>(field)];
        ratio = std::max(ratio, static_cast<float>(std::min(figure, 1.0)));
        kernel.hasPmu = true;
    } else if (figure > 0 && figure <= UINT16_MAX) {
        if (field == KernelField::Blocks)
            kernel.blocks = static_cast<std::uint16_t>(figure);
        else if (field == KernelField::MixBlocks)
            kernel.mixBlocks = static_cast<std::uint16_t>(figure);
    }
}

/// Counters that ran for far longer than the kernel have measured something else.
bool isCredibleCoreTime(double coreTime, const Kernel& kernel)
{
    constexpr double startUpNanos = 5000;
    return coreTime <= 2 * static_cast<double>(kernel.time.length()) + startUpNanos;
}

void readKernelArgs(Kernel& kernel, ByteReader args, const std::vector<KernelField>& fields)
{
    double coreTime = 0;
    while (!args.atEnd()) {
        const StoredArg arg = ArgList::readNext(args);
        const KernelField field = fields.at(static_cast<std::size_t>(arg.key));
        if (field == KernelField::Unused)
            continue;
        if (const auto* text = std::get_if<StringId>(&arg.value)) {
            setKernelText(kernel, field, *text);
            continue;
        }

        const auto* real = std::get_if<double>(&arg.value);
        const double figure = real ? *real : static_cast<double>(std::get<std::int64_t>(arg.value));
        if (field == KernelField::CoreTime)
            coreTime = std::max(coreTime, figure);
        else
            setKernelFigure(kernel, field, figure);
    }

    if (!isCredibleCoreTime(coreTime, kernel)) {
        kernel.hasPmu = false;
        kernel.ratios = {};
    }
}

} // namespace

Message nameOf(Pipe pipe)
{
    switch (pipe) {
    case Pipe::Cube:
        return msg("cube");
    case Pipe::Vector:
        return msg("vector");
    case Pipe::Scalar:
        return msg("scalar");
    case Pipe::Memory:
        return msg("memory");
    }
    return {};
}

void forEachKernelBlock(const CaptureScan& scan, TimeRange range,
                        const std::function<void(std::span<const Kernel>)>& visit)
{
    std::vector<KernelField> fields;
    std::ranges::transform(scan.capture().index.argKeys, std::back_inserter(fields), kernelFieldOf);

    const std::vector<BlockPlace> places = scan.blocksOf(isStreamLane, range);
    KernelRoles roles(scan);
    std::mutex visiting;
    forEachInParallel(places.size(), scan.threads(), [&](std::size_t number) {
        ScannedBlock block = scan.open(places[number]);
        std::vector<Kernel> kernels;
        kernels.reserve(block.bars().size());
        for (const Bar& bar : block.bars()) {
            if (bar.kind != SliceKind::Kernel || !range.contains({bar.start, bar.start}))
                continue;
            kernels.push_back({.time = {bar.start, bar.end},
                               .index = block.indexOf(bar),
                               .track = block.place().track,
                               .name = bar.name});
            readKernelArgs(kernels.back(), block.argsOf(bar), fields);
        }

        const std::scoped_lock lock(visiting);
        for (Kernel& kernel : kernels)
            kernel.role = roles.of(kernel.name, kernel.index);
        std::erase_if(kernels, [](const Kernel& kernel) { return kernel.role == KernelRole::Collective; });
        visit(kernels);
    });
}

std::vector<Kernel> readKernels(const CaptureScan& scan)
{
    std::size_t maxKernels = 0;
    for (const BlockPlace& place : scan.blocksOf(isStreamLane))
        maxKernels += place.count;

    std::vector<Kernel> kernels;
    kernels.reserve(maxKernels);
    forEachKernelBlock(scan, TimeRange::everything(), [&](std::span<const Kernel> more) {
        std::ranges::copy_if(more, std::back_inserter(kernels),
                             [](const Kernel& kernel) { return kernel.role == KernelRole::Computing; });
    });
    std::ranges::sort(kernels, {}, [](const Kernel& kernel) { return std::pair(kernel.time.begin, kernel.index); });
    return kernels;
}

} // namespace faultline::performance
