#pragma once

#include "core/base/workers.h"
#include "core/case/blocks/block_buffer.h"
#include "core/case/building/string_pool.h"

#include <vector>

namespace faultline::inline cases {

/// What a text means for a slice that has it as its name.
struct NameTraits {
    std::uint8_t tint = 0;
    bool isStep = false;
};

struct EncodedStrings {
    std::vector<std::uint32_t> firstIds; ///< By block.
    std::vector<NameTraits> traits;      ///< By id.
};

/// Stores all texts, with secrets masked.
EncodedStrings encodeStrings(const StringPool& strings, BlockBuffer& blocks, const Workers& workers);

} // namespace faultline::inline cases
