#pragma once

#include "tests/support/dump_fixture.h"
#include "tests/support/rooms.h"

#include <fmt/format.h>

namespace faultline {

/// The bytes of a `.npy` file. `shape` is as NumPy writes it, without the brackets.
template<typename T = float>
std::string npyOf(const std::vector<T>& values, const std::string& shape, const std::string& type = "<f4",
                  bool isFortran = false)
{
    const std::string header = fmt::format("{{'descr': '{}', 'fortran_order': {}, 'shape': ({}), }}\n", type,
                                           isFortran ? "True" : "False", shape);
    return std::string("\223NUMPY\1\0", 8) + static_cast<char>(header.size()) + '\0' + header + bytesOf(values);
}

struct SketchedNode {
    std::string name;
    std::string type;
    std::vector<std::string> inputs;
    std::string more; ///< Further fields, as text.
};

/// A GE graph dump.
inline std::string graphOf(const std::vector<SketchedNode>& nodes)
{
    std::string text = "graph {\n";
    for (const SketchedNode& node : nodes) {
        text +=
            fmt::format("  op {{\n    name: \"{}\"\n    type: \"{}\"\n    id: {}\n", node.name, node.type, text.size());
        for (const std::string& input : node.inputs)
            text += fmt::format("    input: \"{}:0\"\n", input);
        text += node.more + "\n  }\n";
    }
    return text + "}\n";
}

} // namespace faultline
