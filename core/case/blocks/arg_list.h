#pragma once

#include "core/base/bytes.h"
#include "core/case/model/slice.h"

#include <optional>
#include <variant>

namespace faultline::inline cases {

/// The name of an argument, within one capture.
enum class ArgKey : std::uint32_t {};

using StoredValue = std::variant<std::int64_t, double, StringId>;

struct StoredArg {
    ArgKey key{};
    StoredValue value;
};

/// The arguments of one slice, encoded as they are stored. Unknown values are left out.
class ArgList {
public:
    void add(ArgKey key, std::int64_t value)
    {
        m_out.number(argHead(key, IntegerValue));
        m_out.signedNumber(value);
    }

    void add(ArgKey key, double value)
    {
        m_out.number(argHead(key, RealValue));
        m_out.real(value);
    }

    void add(ArgKey key, StringId value)
    {
        m_out.number(argHead(key, TextValue));
        m_out.number(static_cast<std::uint32_t>(value));
    }

    /// As an integer if it is whole, which takes less room.
    void addFigure(ArgKey key, double figure);
    void add(const StoredArg& arg);

    template<typename Value>
    void add(ArgKey key, const std::optional<Value>& value)
    {
        if (value)
            add(key, *value);
    }

    /// Takes over the `bytes` of another list.
    void append(std::string_view bytes) { m_out.raw(bytes); }

    /// The argument with this key among the `bytes` of a list, if it is a text.
    static std::optional<StringId> textIn(std::string_view bytes, ArgKey key);

    /// The same for a value of any type, and for an integer.
    static std::optional<StoredValue> valueIn(std::string_view bytes, ArgKey key);
    static std::optional<std::int64_t> integerIn(std::string_view bytes, ArgKey key);

    void clear() { m_out.clear(); }

    std::string_view bytes() const { return m_out.bytes(); }

    /// Analyses call this for every argument of millions of kernels.
    [[gnu::always_inline]] static StoredArg readNext(ByteReader& in)
    {
        const std::uint64_t head = in.number();
        const auto key = static_cast<ArgKey>(head / valueTypeCount);
        switch (head % valueTypeCount) {
        case IntegerValue:
            return {key, in.signedNumber()};
        case RealValue:
            return {key, in.real()};
        default:
            return {key, StringId{in.index()}};
        }
    }

private:
    /// Each argument starts with `key * valueTypeCount + type`.
    enum ValueType : std::uint8_t { IntegerValue, RealValue, TextValue };

    static constexpr std::uint64_t valueTypeCount = 3;

    static std::uint64_t argHead(ArgKey key, ValueType type)
    {
        return static_cast<std::uint64_t>(key) * valueTypeCount + type;
    }

    ByteWriter m_out;
};

} // namespace faultline::inline cases
