#pragma once

#include "tests/support/rooms.h"

#include <cstdint>
#include <cstring>
#include <string>
#include <vector>

namespace faultline {

/// One tensor of a synthetic exception dump.
struct DumpEntry {
    enum Type : std::uint8_t { Untyped = 0, Float32 = 1, Float16 = 2, Int32 = 7, Bfloat16 = 27 };

    Type type = Untyped;
    std::vector<std::int64_t> shape;
    std::string data;
};

template<typename T>
std::string bytesOf(const std::vector<T>& values)
{
    const auto* first = reinterpret_cast<const char*>(values.data());
    return {first, first + values.size() * sizeof(T)};
}

/// The bytes of a dump file. `extraBytes` is added to the size that the last input claims.
std::string dumpOf(const std::vector<DumpEntry>& inputs, const std::vector<DumpEntry>& outputs = {},
                   std::uint64_t extraBytes = 0);

} // namespace faultline
