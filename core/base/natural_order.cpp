#include "core/base/natural_order.h"

#include "core/base/text.h"

#include <algorithm>
#include <utility>

namespace faultline::inline base {

namespace {

/// Takes the digits off the start of a text. The result orders as their number does, however large.
std::pair<std::size_t, std::string_view> takeNumber(std::string_view& text)
{
    std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
    return {digits.size(), digits};
}

} // namespace

bool precedesNaturally(std::string_view left, std::string_view right)
{
    const bool winsTie = left < right;
    while (!left.empty() && !right.empty()) {
        if (isDigit(left.front()) && isDigit(right.front())) {
            const auto leftNumber = takeNumber(left);
            const auto rightNumber = takeNumber(right);
            if (leftNumber != rightNumber)
                return leftNumber < rightNumber;
        } else if (left.front() != right.front()) {
            return left < right;
        } else {
            left.remove_prefix(1);
            right.remove_prefix(1);
        }
    }
    return left.empty() && right.empty() ? winsTie : left.empty();
}

} // namespace faultline::inline base
