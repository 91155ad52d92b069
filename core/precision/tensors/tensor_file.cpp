#include "core/precision/tensors/tensor_file.h"

#include "core/base/result.h"
#include "core/case/model/element_types.h"
#include "core/precision/tensors/npy.h"
#include "core/precision/tensors/safetensors.h"
#include "core/precision/tensors/torch_file.h"

#include <fmt/core.h>

#include <algorithm>

namespace faultline::precision {
namespace {

constexpr std::size_t tensorPieceSize = std::size_t{1} << 20; ///< A multiple of every element's width.
constexpr std::uint64_t largestKeptTensor = 2048;

/// A tensor's size may include padding, which holds anything.
std::uint64_t meaningfulBytes(const Tensor& tensor, const ElementType* type)
{
    const std::uint64_t size = tensor.bytes.value_or(0);
    if (!type || type->width == 0)
        return size;
    return std::min(size / type->width, elementCountOf(tensor).value_or(size)) * type->width;
}

/// A tensor's name comes from its file, and must not lead an export out of its folder.
std::string withoutSlashes(std::string name)
{
    std::ranges::replace_if(
        name, [](char character) { return character == '/' || character == '\\' || character == '\0'; }, '_');
    return name;
}

/// False if the file ends inside the tensor.
bool readOneTensor(InputFile& file, const TensorHeader& header, Tensor& tensor, const Path& exportStem)
{
    const ElementType* type = elementTypeNamed(tensor.dtype);
    std::uint64_t meaningful = meaningfulBytes(tensor, type);
    std::optional<StatisticsBuilder> statistics;
    if (type && type->kind != ElementType::Opaque)
        statistics.emplace(*type);
    std::optional<NpyWriter> exported;
    if (!exportStem.empty())
        exported.emplace(fmt::format("{}.{}.{}.npy", exportStem.string(), withoutSlashes(tensor.role), tensor.index),
                         tensor, meaningful, header.isFortranOrder);

    for (std::uint64_t left = tensor.bytes.value_or(0); left > 0;) {
        const std::size_t wanted = std::min<std::uint64_t>(left, tensorPieceSize);
        std::string_view piece = file.read(wanted);
        if (piece.size() < wanted)
            return false;
        left -= wanted;
        if (tensor.bytes <= largestKeptTensor)
            tensor.content.assign(piece.begin(), piece.end());

        const std::string swapped = header.isBigEndian && type ? swappedBytes(piece, *type) : std::string();
        piece = (swapped.empty() ? piece : swapped).substr(0, meaningful);
        meaningful -= piece.size();
        if (statistics)
            statistics->add(piece);
        if (exported)
            exported->add(piece);
    }

    if (statistics)
        tensor.statistics = statistics->result();
    if (exported)
        exported->finish();
    return true;
}

} // namespace

TensorHeader readTensorHeader(InputFile& file)
{
    const std::string_view start = file.peek(16);
    if (start.starts_with("\223NUMPY"))
        return readNpyHeader(file);
    if (start.starts_with("PK\3\4"))
        return openTorchFile(file);
    if (start.starts_with("\x80\x02\x8a\x0a"))
        throw Error(
            msg("this is the format of torch.save before PyTorch 1.6. Load it with PyTorch, and save it again."));
    return isSafetensors(start) ? readSafetensorsHeader(file) : readDumpHeader(file);
}

std::optional<Message> readTensorData(InputFile& file, TensorHeader& header, const Path& exportStem)
{
    for (Tensor& tensor : header.tensors) {
        if (!readOneTensor(file, header, tensor, exportStem))
            return msg("the file is truncated inside %1 %2; that tensor and those after it have no values.")
                .with(tensor.role, tensor.index);
    }
    return std::nullopt;
}

} // namespace faultline::precision
