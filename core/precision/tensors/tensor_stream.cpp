#include "core/precision/tensors/tensor_stream.h"

#include "core/base/result.h"
#include "core/base/units.h"
#include "core/precision/tensors/tensor_file.h"

#include <numeric>
#include <utility>

namespace faultline::precision {

namespace {

constexpr std::size_t streamPieceSize = std::size_t{1} << 20;
constexpr std::int64_t maxReordered = std::int64_t{1} << 27;

} // namespace

TensorStream::TensorStream(Path path, Progress& progress) : m_path(std::move(path)), m_progress(progress)
{
    reopen();
}

void TensorStream::reopen()
{
    const Result<void> opened =
        attempt([&] { m_header = readTensorHeader(m_file.emplace(InputFile::open(m_path, m_path.string()))); });
    if (!opened)
        throw Error(msg("%1: %2").with(m_path.string(), opened.error().message()));
    m_offset = 0;
}

std::string_view TensorStream::readBytes(std::size_t size)
{
    const std::string_view bytes = m_file->read(size);
    if (bytes.size() < size)
        throw Error(msg("%1: the file is truncated.").with(m_path.string()));
    m_offset += size;
    m_progress.advance(size);
    return bytes;
}

void TensorStream::start(std::size_t tensor, bool asBytes)
{
    std::uint64_t offset = 0;
    for (const Tensor& earlier : std::span(m_header.tensors).first(tensor))
        offset += earlier.bytes.value_or(0);
    if (offset < m_offset)
        reopen();
    while (m_offset < offset)
        readBytes(std::min<std::uint64_t>(offset - m_offset, streamPieceSize));

    m_type = elementTypeNamed(asBytes ? "uint8" : m_header.tensors.at(tensor).dtype);
    m_reordered = {};
    if (m_header.isFortranOrder && !asBytes)
        reorder(m_header.tensors[tensor]);
}

void TensorStream::appendElements(std::size_t count, std::vector<double>& values)
{
    const std::string_view bytes = readBytes(count * m_type->width);
    if (m_header.isBigEndian)
        appendValues(*m_type, swappedBytes(bytes, *m_type), values);
    else
        appendValues(*m_type, bytes, values);
}

/// In Fortran order the first axis runs fastest.
void TensorStream::reorder(const Tensor& tensor)
{
    const std::uint64_t count = elementCountOf(tensor).value_or(0);
    if (count > maxReordered)
        throw Error(
            msg("%1: an array in Fortran order may have %2 elements at most. Save it with numpy.ascontiguousarray.")
                .with(m_path.string(), formatCount(maxReordered)));

    const std::vector<std::size_t> lengths(tensor.shape->begin(), tensor.shape->end());
    std::vector<std::size_t> strides(lengths.size()); // In C order.
    std::exclusive_scan(lengths.rbegin(), lengths.rend(), strides.rbegin(), std::size_t{1}, std::multiplies());

    m_reordered.resize(count);
    m_nextReordered = 0;
    std::size_t done = 0;
    while (done < count) {
        m_piece.clear();
        appendElements(std::min(streamPieceSize, count - done), m_piece);
        for (const double value : m_piece) {
            std::size_t place = 0;
            std::size_t rest = done;
            for (std::size_t axis = 0; axis < lengths.size(); ++axis) {
                place += rest % lengths[axis] * strides[axis];
                rest /= lengths[axis];
            }
            m_reordered[place] = value;
            ++done;
        }
    }
}

std::span<const double> TensorStream::read(std::size_t count)
{
    if (!m_reordered.empty()) {
        const std::span<const double> piece = std::span(m_reordered).subspan(m_nextReordered, count);
        m_nextReordered += count;
        return piece;
    }

    m_piece.clear();
    appendElements(count, m_piece);
    return m_piece;
}

} // namespace faultline::precision
