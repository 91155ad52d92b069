#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <deque>
#include <functional>
#include <span>
#include <string>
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

    /// Fills the buffer as far as it can; 0 at the end.
    using Source = std::function<std::size_t(std::span<char> buffer)>;

    /// Throws if the bytes are damaged, or hold more than plain data.
    explicit Pickle(std::string_view bytes, Calls calls = Calls::Refused);

    /// For a large file, which is never held whole. Of a dict that is cut short, it keeps the fields before the cut.
    Pickle(const Source& source, std::size_t maxValues);

    Value root() const { return m_root; }

    Value none() const { return 0; }

    bool isCut() const { return m_isCut; }

    std::size_t valueCount() const { return m_values.size(); }

    Type typeOf(Value value) const { return m_values.at(value).type; }

    /// Empty unless it is a text.
    std::string_view textOf(Value value) const;

    /// 0 unless it is an integer or a bool.
    std::int64_t integerOf(Value value) const;

    /// Those of a list or a tuple; of a dict, its keys and values in turn. Lists of the same values mostly have the
    /// same span.
    std::span<const Value> itemsOf(Value value) const;

    /// For a dict that is a record: only its first 64 keys are looked at. `none()` if it lacks the key.
    Value field(Value record, std::string_view key) const;

    /// A copy. Each value and each byte of text costs one of `budget`. Throws if that runs out, or if the value is
    /// nested more than 32 deep.
    nlohmann::json toJson(Value value, std::size_t& budget) const;

private:
    struct Stored {
        Type type = Type::None;
        bool hasGrown = false; ///< Its items came in several batches, and are in `m_grownLists`.
        std::uint32_t itemCount = 0;
        std::int64_t content = 0; ///< An integer, the bits of a real, or the place of a text or of the items.
    };

    class Reader;

    nlohmann::json toJson(Value value, std::size_t& budget, int depth) const;

    std::deque<Stored> m_values = {Stored()};
    std::deque<std::string> m_texts;
    std::vector<Value> m_items;
    std::vector<std::vector<Value>> m_grownLists;
    Value m_root = 0;
    bool m_isCut = false;
};

} // namespace faultline::inline base
