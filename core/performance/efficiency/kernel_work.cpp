#include "core/performance/efficiency/kernel_work.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/performance/device/shapes.h"

#include <fmt/format.h>

#include <cmath>

namespace faultline::performance {

namespace {

using Shapes = std::vector<Shape>;

/// In the layout NZ, a matrix is cut into tiles, and has four axes.
bool isTiled(const Shape& shape)
{
    return shape.size() >= 4 && shape[shape.size() - 2] == 16 && (shape.back() == 16 || shape.back() == 32);
}

/// The elements of one matrix of a batch.
double matrixElementsOf(const Shape& shape)
{
    const auto axes = static_cast<std::ptrdiff_t>(std::min<std::size_t>(shape.size(), isTiled(shape) ? 4 : 2));
    return elementsOf({shape.end() - axes, shape.end()});
}

/// Transposition is not recorded, so this goes by counts of elements. Where a collective is fused with the matmul,
/// either the first input or the output is only one rank's part.
double flopsOfMatmul(const Shapes& inputs, const Shapes& outputs, bool isGrouped)
{
    const Shape left = shapeAt(inputs, 0);
    const Shape right = shapeAt(inputs, 1);
    const Shape result = shapeAt(outputs, 0);
    if (left.empty() || right.empty() || result.empty())
        return 0;

    const auto columns =
        static_cast<double>(isTiled(result) ? result[result.size() - 4] * result.back() : result.back());
    const double byInput = elementsOf(left) * columns;
    const double byOutput = elementsOf(result) * matrixElementsOf(right) / columns;
    return 2 * (isGrouped ? byInput : std::max(byInput, byOutput));
}

/// Each element of the output, or of its gradient, takes one filter.
double flopsOfConvolution(const std::string& type, const Shapes& inputs, const Shapes& outputs)
{
    if (inputs.size() < 2)
        return 0;
    Shape result = shapeAt(outputs, 0);
    Shape filters = inputs[1];
    if (contains(type, "backpropfilter"))
        filters = std::exchange(result, inputs.back());
    if (contains(type, "backpropinput")) {
        result = inputs.back();
        filters = inputs[inputs.size() - 2];
    }
    if (result.size() < 4)
        return 0;
    const std::int64_t channels = result.size() == 5 ? result[1] * result[4] : result[1]; // NC1HWC0, or else NCHW.
    return 2 * elementsOf(result) * elementsOf(filters) / static_cast<double>(channels);
}

/// Its softmax statistics have the shape `batch,heads,length,8`. Packed sequences have three axes there, and lengths
/// that no profile records. 0 if it is not known.
std::int64_t queryLengthOf(const Shapes& inputs, const Shapes& outputs)
{
    for (const Shapes* shapes : {&outputs, &inputs}) {
        for (const Shape& shape : *shapes) {
            if (shape.size() == 4 && shape.back() == 8)
                return shape[2];
        }
    }
    const Shape query = shapeAt(inputs, 0);
    return query.size() == 4 ? std::max(query[1], query[2]) : 0;
}

void addAttention(KernelWork& work, bool isBackward, const Shapes& inputs, const Shapes& outputs)
{
    constexpr double costOfBackward = 2.5;
    const Shape query = shapeAt(inputs, 0);
    const Shape key = shapeAt(inputs, 1);
    const auto axis =
        static_cast<std::size_t>(std::ranges::find(query, queryLengthOf(inputs, outputs)) - query.begin());
    if (axis >= query.size() || key.size() != query.size())
        return;

    const auto queries = static_cast<double>(query[axis]);
    const auto keys = static_cast<double>(key[axis]);
    work.isCausal = std::ranges::count(inputs, Shape{2048, 2048}) > 0; // The compressed mask of the causal modes.
    const double masked = work.isCausal ? std::pow(std::min(queries, keys), 2) / 2 : 0;
    const double valueWidth = std::max(1.0, elementsOf(shapeAt(inputs, 2))) / elementsOf(key);
    work.flops = 2 * (queries * keys - masked) * elementsOf(query) / queries * (1 + valueWidth) *
                 (isBackward ? costOfBackward : 1);
}

/// 0 if the type is not known.
double bytesOfElement(std::string_view type)
{
    static const RE2 bits(R"((\d+))", RE2::Latin1);
    if (int count = 0; RE2::PartialMatch(type, bits, &count))
        return count / 8.0;
    if (contains(type, "FLOAT"))
        return 4;
    if (contains(type, "DOUBLE"))
        return 8;
    return contains(type, "BOOL") ? 1 : 0;
}

/// Nothing if a type is not known.
std::optional<double> bytesOfTensors(const Shapes& shapes, std::string_view typeList)
{
    const std::vector<std::string_view> types = split(typeList, ';');
    double bytes = 0;
    for (std::size_t place = 0; place < shapes.size(); ++place) {
        const double width = place < types.size() ? bytesOfElement(types[place]) : 0;
        if (width == 0 && !shapes[place].empty())
            return std::nullopt;
        bytes += elementsOf(shapes[place]) * width;
    }
    return bytes;
}

/// To four digits, since counts from shapes are no better.
std::optional<double> roundedFigure(std::optional<double> figure)
{
    return figure ? parseReal(fmt::format("{:.4g}", *figure)) : std::nullopt;
}

} // namespace

KernelWork workOfKernel(const KernelTensors& kernel)
{
    static const RE2 touchesAPart(
        "gather|index|slice|scatter|embedding|strided|cache|inferattention|pagedattention|grouped|nllloss",
        RE2::Latin1);
    const std::string type = lowerCase(kernel.type);
    const Shapes inputs = shapesIn(kernel.inputShapes);
    const Shapes outputs = shapesIn(kernel.outputShapes);

    KernelWork work;
    if (contains(type, "matmul"))
        work.flops = flopsOfMatmul(inputs, outputs, contains(type, "grouped"));
    else if (type.starts_with("conv2d"))
        work.flops = flopsOfConvolution(type, inputs, outputs);
    else if (type.starts_with("flashattentionscore"))
        addAttention(work, contains(type, "grad"), inputs, outputs);

    // A cube is twice as fast with 8 bits as with 16, and about a quarter as fast with 32.
    const double width = bytesOfElement(std::string_view(kernel.inputTypes).substr(0, kernel.inputTypes.find(';')));
    work.cubeFlops = width >= 4 ? work.flops * 4 : work.flops;
    if (width > 0 && width <= 1)
        work.cubeFlops /= 2;

    const std::optional<double> read = bytesOfTensors(inputs, kernel.inputTypes);
    const std::optional<double> written = bytesOfTensors(outputs, kernel.outputTypes);
    if (read && written && !RE2::PartialMatch(type, touchesAPart))
        work.bytes = *read + *written;
    return work;
}

const KernelWork& KernelWorks::of(const Kernel& kernel)
{
    const auto [known, isNew] =
        m_known.try_emplace({kernel.type, kernel.shapes, kernel.dataTypes, kernel.outputShapes});
    if (isNew && kernel.shapes != StringId::Empty) {
        const auto text = [this](StringId id) { return m_reader.text(m_capture, id); };
        known->second = workOfKernel({text(kernel.type), text(kernel.shapes), text(kernel.dataTypes),
                                      text(kernel.outputShapes), text(kernel.outputTypes)});
    }
    return known->second;
}

void WorkSum::add(const KernelWork& work, Nanos duration)
{
    add({.flops = work.flops,
         .cubeFlops = work.cubeFlops,
         .flopsTime = work.flops > 0 ? duration : 0,
         .bytes = work.bytes,
         .bytesTime = work.bytes > 0 ? duration : 0,
         .isCausal = work.isCausal});
}

void WorkSum::add(const WorkSum& other)
{
    flops += other.flops;
    cubeFlops += other.cubeFlops;
    flopsTime += other.flopsTime;
    bytes += other.bytes;
    bytesTime += other.bytesTime;
    isCausal = isCausal || other.isCausal;
}

std::optional<double> WorkSum::teraflops() const
{
    return roundedFigure(flopsTime > 0 ? std::optional(flops / static_cast<double>(flopsTime) / 1000) : std::nullopt);
}

std::optional<double> WorkSum::gigabytesPerSecond() const
{
    return roundedFigure(bytesTime > 0 ? std::optional(bytes / static_cast<double>(bytesTime)) : std::nullopt);
}

std::optional<double> WorkSum::shareOfPeak(std::optional<double> peak, Nanos time) const
{
    if (!peak || flopsTime <= 0 || time <= 0)
        return std::nullopt;
    const double share = cubeFlops / static_cast<double>(time) / 1000 / *peak;
    return share <= 1 ? roundedFigure(share) : std::nullopt;
}

std::vector<Column> WorkSum::columns()
{
    return {{"tflops", verbatim("TFLOPS"), ColumnType::Real,
             msg("The operations of matmuls, convolutions and attention, counted from their shapes, over their time.")},
            {"gb_per_s", verbatim("GB/s"), ColumnType::Real,
             msg("The bytes of the inputs and outputs over the time. Data in a cache counts too.")},
            {"mfu", verbatim("MFU"), ColumnType::Share,
             msg("Model FLOPs utilization: the operations per second, as a share of the chip's peak. Recomputed "
                 "operations count too.")}};
}

void WorkSum::appendTo(std::vector<Cell>& cells, std::optional<double> peak) const
{
    cells.insert(cells.end(),
                 {cellOf(teraflops()), cellOf(gigabytesPerSecond()), cellOf(shareOfPeak(peak, flopsTime))});
}

} // namespace faultline::performance
