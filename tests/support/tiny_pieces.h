#pragma once

#include "core/base/spill/piece_sizes.h"

#include <utility>

namespace faultline {

/// While it lives, small input is cut as finely as huge input is, and all of it goes through temporary files.
class TinyPieces {
public:
    TinyPieces() = default;

    ~TinyPieces() { PieceSizes::current() = m_usual; }

    TinyPieces(const TinyPieces&) = delete;
    TinyPieces& operator=(const TinyPieces&) = delete;

private:
    PieceSizes m_usual = std::exchange(
        PieceSizes::current(), {.rows = 97, .textBytes = 3000, .rangeBytes = 4000, .pageRecords = 4, .memoryBytes = 0});
};

} // namespace faultline
