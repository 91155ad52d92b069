#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace faultline::inline base {

/// A Python pickle of plain data. Nothing in it is ever run: an opcode that names a class or a function is refused, or
/// kept as data.
///
/// A pickle may use one value in many places, or inside itself. Values are therefore shared, and not copied.
class Pickle {
public:
    enum class Type : std::uint8_t { None, Bool, Integer, Real, Text, List, Dict, Call };

    /// With `AsData`, a name is a text of two lines, its module and itself, and a call has the items callee and
    /// arguments.
    enum class Calls : std::uint8_t { Refused, AsData };

    /// Its place among all values.
    using Value = std::uint32_t;

    /// The bytes must outlive it. Throws if they are damaged, or hold more than plain data.
    explicit Pickle(std::string_view bytes, Calls calls = Calls::Refused);

    Value root() const { return m_root; }

    Value none() const { return 0; }

    Type typeOf(Value value) const { return m_values.at(value).type; }

    /// Empty unless it is a text.
    std::string_view textOf(Value value) const { return m_values.at(value).text; }

    /// 0 unless it is an integer or a bool.
    std::int64_t integerOf(Value value) const { return m_values.at(value).integer; }

    /// Those of a list or a tuple; of a dict, its keys and values in turn.
    std::span<const Value> itemsOf(Value value) const { return m_values.at(value).items; }

    /// For a dict that is a record: only its first 64 keys are looked at. `none()` if it lacks the key.
    Value field(Value record, std::string_view key) const;

    /// A copy. Each value and each byte of text costs one of `budget`. Throws if that runs out, or if the value is
    /// nested more than 32 deep.
    nlohmann::json toJson(Value value, std::size_t& budget) const;

private:
    struct Stored {
        Type type = Type::None;
        std::int64_t integer = 0; ///< Of a real, its bits.
        std::string_view text;
        std::vector<Value> items;
    };

    class Reader;

    nlohmann::json toJson(Value value, std::size_t& budget, int depth) const;

    std::vector<Stored> m_values;
    Value m_root = 0;
};

} // namespace faultline::inline base
