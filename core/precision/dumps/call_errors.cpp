#include "core/precision/dumps/call_errors.h"

#include "core/base/result.h"
#include "core/base/text.h"
#include "core/case/model/element_types.h"
#include "core/precision/tensors/tensor_stream.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace faultline::precision {

namespace {

/// A few steps of rounding, since msprobe computes its figures in the tensor's own type.
double toleranceOfType(const std::string& dtype)
{
    if (dtype.starts_with("float8"))
        return 0.2;
    if (dtype == "bfloat16")
        return 0.02;
    if (dtype == "float16")
        return 0.005;
    return dtype.starts_with("float") || dtype.starts_with("complex") ? 0.001 : 1e-9;
}

double errorOfFigure(std::optional<double> base, std::optional<double> changed, double scale)
{
    if (!base || !changed || *base == *changed || (std::isnan(*base) && std::isnan(*changed)))
        return 0;
    if (!std::isfinite(*base) || !std::isfinite(*changed))
        return HUGE_VAL;
    return std::abs(*changed - *base) / std::max(scale, 1e-12);
}

/// Each figure counts against the size of the tensor's values, so one near 0 raises no alarm.
double errorOfStatistics(const DumpValue& base, const DumpValue& changed)
{
    double largest = 0;
    for (const std::optional<double> figure : {base.max, base.min, changed.max, changed.min})
        largest = std::isfinite(figure.value_or(0)) ? std::max(largest, std::abs(figure.value_or(0))) : largest;
    const double ofRange =
        std::max(errorOfFigure(base.max, changed.max, largest), errorOfFigure(base.min, changed.min, largest));

    // In float16 a norm can overflow though every element is finite.
    const double norm = std::max(base.norm.value_or(0), changed.norm.value_or(0));
    if (!std::isfinite(base.norm.value_or(0)) || !std::isfinite(changed.norm.value_or(0)))
        return ofRange;
    const double typical = norm > 0 ? norm / std::sqrt(std::max(1.0, base.count)) : largest;
    return std::max(
        {ofRange, errorOfFigure(base.norm, changed.norm, norm), errorOfFigure(base.mean, changed.mean, typical)});
}

double errorOfValue(const DumpValue& base, const DumpValue& changed)
{
    if (base.shape != changed.shape || base.isTensor() != changed.isTensor())
        return HUGE_VAL;
    const bool hasChecksums = !base.checksum.empty() && !changed.checksum.empty() && base.dtype == changed.dtype;
    if (hasChecksums)
        return base.checksum == changed.checksum ? 0 : HUGE_VAL;
    return errorOfStatistics(base, changed);
}

/// `norm(new - base) / norm(base)`. Nothing if a file cannot be read.
std::optional<double> errorOfPayloads(const std::array<Path, 2>& files, Progress& progress)
{
    constexpr std::uint64_t pieceSize = 1 << 18;
    const Result<double> error = attempt([&] {
        TensorStream base(files[0], progress);
        TensorStream changed(files[1], progress);
        const std::uint64_t count = elementCountOf(base.header().tensors.at(0)).value_or(0);
        if (elementCountOf(changed.header().tensors.at(0)) != count)
            return HUGE_VAL;
        base.start(0, false);
        changed.start(0, false);

        double differences = 0;
        double squares = 0;
        for (std::uint64_t done = 0; done < count; done += pieceSize) {
            const std::span<const double> expected = base.read(std::min(pieceSize, count - done));
            const std::span<const double> actual = changed.read(expected.size());
            for (std::size_t index = 0; index < expected.size(); ++index) {
                differences += std::pow(errorOfFigure(expected[index], actual[index], 1), 2);
                squares += std::isfinite(expected[index]) ? expected[index] * expected[index] : 0;
            }
        }
        return std::sqrt(differences) / std::max(std::sqrt(squares), 1e-12);
    });
    progress.throwIfCancelled();
    return error ? std::optional(*error) : std::nullopt;
}

/// Receive buffers hold anything, and so do the seeds that fused attention returns.
bool isMeaningless(const DumpedCall& call, const DumpValue& value)
{
    if (value.role == DumpValue::Role::Output)
        return isUninitialised(call.name) ||
               (contains(call.name, "fusion_attention") && (value.place == "output.4" || value.place == "output.5"));
    return call.name.starts_with("Distributed.") && !contains(call.name, "all_reduce");
}

template<typename Measure>
CallErrors errorsOfCall(const DumpedCall& base, const DumpedCall& changed, const Measure& measure)
{
    CallErrors errors;
    bool hasSeenData = false;
    for (std::size_t index = 0; index < base.values.size(); ++index) {
        const DumpValue& value = base.values[index];
        const bool isAtSamePlace = index < changed.values.size() && changed.values[index].place == value.place;
        const auto partner = isAtSamePlace ? changed.values.begin() + static_cast<std::ptrdiff_t>(index)
                                           : std::ranges::find(changed.values, value.place, &DumpValue::place);
        if (partner == changed.values.end() || isMeaningless(base, value))
            continue;

        ValueError* worst = &errors.setting;
        if (value.role == DumpValue::Role::Output)
            worst = &errors.output;
        else if (value.role == DumpValue::Role::Parameter)
            worst = &errors.weight;
        else if (value.isTensor())
            worst = std::exchange(hasSeenData, true) ? &errors.other : &errors.data;

        const double error = measure(value, *partner);
        const double excess = error / std::max(toleranceOfType(value.dtype), toleranceOfType(partner->dtype));
        if (!worst->base || excess > worst->excess)
            *worst = {.base = &value, .changed = &*partner, .error = error, .excess = excess};
    }
    return errors;
}

} // namespace

CallErrors errorsByFigures(const DumpedCall& base, const DumpedCall& changed)
{
    return errorsOfCall(base, changed, errorOfValue);
}

CallErrors errorsByPayloads(const DumpedCall& base, const DumpedCall& changed, const std::array<Path, 2>& folders,
                            Progress& progress)
{
    return errorsOfCall(base, changed, [&](const DumpValue& own, const DumpValue& other) {
        const double byFigures = errorOfValue(own, other);
        if (own.payload.empty() || other.payload.empty() || own.shape != other.shape)
            return byFigures;
        return errorOfPayloads({payloadOf(own, folders[0]), payloadOf(other, folders[1])}, progress)
            .value_or(byFigures);
    });
}

Path payloadOf(const DumpValue& value, const Path& folder)
{
    return value.payload.empty() ? Path() : Path(folder / "dump_tensor_data" / value.payload);
}

} // namespace faultline::precision
