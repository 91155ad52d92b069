#pragma once

#include <string>
#include <vector>

namespace faultline::inline cases {

/// A piece of text in a drawing, and the box that it fills.
struct DrawnText {
    std::string text;
    double left = 0;
    double top = 0;
    double width = 0;
    double height = 0;

    bool operator==(const DrawnText&) const = default;
};

/// A picture that knows its words, so that a report can still hide them. Lengths are in logical pixels; the image
/// has more.
struct Drawing {
    std::string png;
    int width = 0;
    int height = 0;
    std::vector<DrawnText> texts;

    bool operator==(const Drawing&) const = default;
};

} // namespace faultline::inline cases
