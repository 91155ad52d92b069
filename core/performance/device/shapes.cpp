#include "core/performance/device/shapes.h"

#include "core/base/text.h"

#include <algorithm>

namespace faultline::performance {

std::vector<Shape> shapesIn(std::string_view text)
{
    std::vector<Shape> shapes;
    for (const std::string_view part : split(text, ';')) {
        Shape shape;
        for (const std::string_view extent : split(part, ','))
            shape.push_back(parseInteger(trimmed(extent)).value_or(0));
        if (std::ranges::any_of(shape, [](std::int64_t extent) { return extent <= 0; }))
            shape.clear();
        shapes.push_back(std::move(shape));
    }
    return shapes;
}

double elementsOf(const Shape& shape)
{
    double elements = shape.empty() ? 0 : 1;
    for (const std::int64_t extent : shape)
        elements *= static_cast<double>(extent);
    return elements;
}

Shape shapeAt(const std::vector<Shape>& shapes, std::size_t place)
{
    return place < shapes.size() ? shapes[place] : Shape();
}

} // namespace faultline::performance
