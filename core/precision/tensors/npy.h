#pragma once

#include "core/base/path.h"
#include "core/precision/tensors/exception_dump.h"

#include <fstream>

namespace faultline::precision {

/// Reads up to the array's data. Throws if the file is no `.npy` of plain numbers.
TensorHeader readNpyHeader(InputFile& file);

/// Writes one tensor as `.npy`. NumPy lacks bfloat16, which becomes float32; other types that it lacks become bytes.
class NpyWriter {
public:
    /// `bytes` is how much data will follow.
    NpyWriter(Path path, const Tensor& tensor, std::uint64_t bytes, bool isFortranOrder);

    /// Removes the file unless it was finished.
    ~NpyWriter();
    NpyWriter(const NpyWriter&) = delete;
    NpyWriter& operator=(const NpyWriter&) = delete;

    /// Whole little-endian elements.
    void add(std::string_view bytes);
    void finish();

private:
    Path m_path;
    Path m_partial;
    std::ofstream m_out;
    bool m_isBfloat;
};

} // namespace faultline::precision
