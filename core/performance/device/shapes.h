#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace faultline::performance {

/// Empty for an input that is left out, for a scalar, and for a shape with an axis of unknown length.
using Shape = std::vector<std::int64_t>;

/// From a text such as `4096,1024;;6144,1024`.
std::vector<Shape> shapesIn(std::string_view text);

/// 0 for an empty shape.
double elementsOf(const Shape& shape);

/// Empty if the list has no such place.
Shape shapeAt(const std::vector<Shape>& shapes, std::size_t place);

} // namespace faultline::performance
