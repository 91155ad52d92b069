#pragma once

#include <cstddef>

namespace faultline::inline base {

/// How large input is cut into pieces of work. None of it depends on the number of threads, so the result does not
/// either. Only tests and fuzzers change it, so that small input has seams too.
struct PieceSizes {
    std::size_t rows = std::size_t{16} << 10;         ///< Of a table, in one piece.
    std::size_t textBytes = std::size_t{1} << 20;     ///< Of a trace, in one piece.
    std::size_t rangeBytes = std::size_t{2} << 20;    ///< Of sorted records, loaded together.
    std::size_t pageRecords = 256;                    ///< The index of a sorted run has one key for so many.
    std::size_t memoryBytes = std::size_t{128} << 20; ///< What is set aside beyond this goes into temporary files.

    static PieceSizes& current()
    {
        static PieceSizes sizes;
        return sizes;
    }
};

} // namespace faultline::inline base
