#include "core/case/blocks/arg_list.h"

#include <cmath>

namespace faultline::inline cases {

void ArgList::add(ArgKey key, std::int64_t value)
{
    m_out.number(argHead(key, IntegerValue));
    m_out.signedNumber(value);
}

void ArgList::add(ArgKey key, double value)
{
    m_out.number(argHead(key, RealValue));
    m_out.real(value);
}

void ArgList::add(ArgKey key, StringId value)
{
    m_out.number(argHead(key, TextValue));
    m_out.number(static_cast<std::uint32_t>(value));
}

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

} // namespace faultline::inline cases
