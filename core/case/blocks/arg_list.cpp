#include "core/case/blocks/arg_list.h"

#include <cmath>

namespace faultline::inline cases {

void ArgList::addFigure(ArgKey key, double figure)
{
    if (std::abs(figure) < 0x1p53 && figure == std::floor(figure))
        add(key, static_cast<std::int64_t>(figure));
    else
        add(key, figure);
}

void ArgList::add(const StoredArg& arg)
{
    std::visit([&](auto value) { add(arg.key, value); }, arg.value);
}

std::optional<StringId> ArgList::textIn(std::string_view bytes, ArgKey key)
{
    for (ByteReader in(bytes); !in.atEnd();) {
        const StoredArg arg = readNext(in);
        if (const auto* text = std::get_if<StringId>(&arg.value); text && arg.key == key)
            return *text;
    }
    return std::nullopt;
}

std::optional<StoredValue> ArgList::valueIn(std::string_view bytes, ArgKey key)
{
    for (ByteReader in(bytes); !in.atEnd();) {
        if (const StoredArg arg = readNext(in); arg.key == key)
            return arg.value;
    }
    return std::nullopt;
}

std::optional<std::int64_t> ArgList::integerIn(std::string_view bytes, ArgKey key)
{
    const std::optional<StoredValue> value = valueIn(bytes, key);
    const auto* integer = value ? std::get_if<std::int64_t>(&*value) : nullptr;
    return integer ? std::optional(*integer) : std::nullopt;
}

} // namespace faultline::inline cases
