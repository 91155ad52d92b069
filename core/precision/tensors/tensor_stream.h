#pragma once

#include "core/base/path.h"
#include "core/case/model/element_types.h"
#include "core/precision/tensors/exception_dump.h"

namespace faultline::precision {

/// The values of the tensors of one file, a piece at a time.
class TensorStream {
public:
    TensorStream(Path path, Progress& progress);

    const TensorHeader& header() const { return m_header; }

    /// Goes to a tensor. Its elements come in C order. With `asBytes`, each byte is an element.
    void start(std::size_t tensor, bool asBytes);

    /// The next `count` elements. Throws if the file ends before them.
    std::span<const double> read(std::size_t count);

private:
    void reopen();
    std::string_view readBytes(std::size_t size);
    void appendElements(std::size_t count, std::vector<double>& values);
    void reorder(const Tensor& tensor);

    Path m_path;
    Progress& m_progress;
    std::optional<InputFile> m_file;
    TensorHeader m_header;
    std::uint64_t m_offset = 0; ///< From the start of the first tensor.
    const ElementType* m_type = nullptr;
    std::vector<double> m_piece;
    std::vector<double> m_reordered;
    std::size_t m_nextReordered = 0;
};

} // namespace faultline::precision
