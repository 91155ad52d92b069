#include "core/base/pickle.h"

#include "core/base/result.h"
#include "core/base/text.h"

#include <nlohmann/json.hpp>

#include <bit>
#include <unordered_map>

namespace faultline::inline base {

namespace {

/// The names are those of Python's `pickletools`.
enum class Opcode : std::uint8_t {
    Mark = '(',
    Stop = '.',
    BinPersId = 'Q',
    Reduce = 'R',
    Build = 'b',
    Global = 'c',
    BinFloat = 'G',
    BinInt = 'J',
    BinInt1 = 'K',
    BinInt2 = 'M',
    None = 'N',
    BinUnicode = 'X',
    EmptyList = ']',
    Append = 'a',
    Appends = 'e',
    BinGet = 'h',
    LongBinGet = 'j',
    BinPut = 'q',
    LongBinPut = 'r',
    SetItem = 's',
    Tuple = 't',
    SetItems = 'u',
    EmptyDict = '}',
    EmptyTuple = ')',
    Proto = 0x80,
    Tuple1 = 0x85,
    Tuple2 = 0x86,
    Tuple3 = 0x87,
    NewTrue = 0x88,
    NewFalse = 0x89,
    Long1 = 0x8a,
    ShortBinUnicode = 0x8c,
    Memoize = 0x94,
    Frame = 0x95,
};

constexpr std::size_t maxPickleValues = 8'000'000;

[[noreturn]] void refuseDamagedPickle()
{
    throw Error(msg("the pickle is damaged or cut short."));
}

} // namespace

/// Runs the stack machine that a pickle is a program for.
class Pickle::Reader {
public:
    Reader(std::string_view bytes, Calls calls, std::vector<Stored>& values)
        : m_rest(bytes), m_calls(calls), m_values(values)
    {}

    Value read()
    {
        for (auto opcode = static_cast<Opcode>(number(1)); opcode != Opcode::Stop;
             opcode = static_cast<Opcode>(number(1))) {
            if (!readScalar(opcode) && !readContainer(opcode) && !readBookkeeping(opcode) &&
                (m_calls == Calls::Refused || !readCall(opcode)))
                throw Error(
                    msg("the pickle holds more than plain data (opcode %1). Faultline never runs a pickle's code.")
                        .with(hexText(static_cast<std::uint8_t>(opcode))));
        }
        return top();
    }

private:
    bool readScalar(Opcode opcode)
    {
        switch (opcode) {
        case Opcode::None:
            m_stack.push_back(0);
            return true;
        case Opcode::NewTrue:
        case Opcode::NewFalse:
            return push({.type = Type::Bool, .integer = opcode == Opcode::NewTrue ? 1 : 0});
        case Opcode::BinInt1:
            return push({.type = Type::Integer, .integer = static_cast<std::int64_t>(number(1))});
        case Opcode::BinInt2:
            return push({.type = Type::Integer, .integer = static_cast<std::int64_t>(number(2))});
        case Opcode::BinInt:
            return push({.type = Type::Integer, .integer = signedNumber(4)});
        case Opcode::Long1:
            return push({.type = Type::Integer, .integer = signedNumber(number(1))});
        case Opcode::BinFloat:
            return push({.type = Type::Real, .integer = bigEndianWord()});
        case Opcode::BinUnicode:
            return push({.type = Type::Text, .text = take(number(4))});
        case Opcode::ShortBinUnicode:
            return push({.type = Type::Text, .text = take(number(1))});
        default:
            return false;
        }
    }

    bool readContainer(Opcode opcode)
    {
        switch (opcode) {
        case Opcode::EmptyDict:
            return push({.type = Type::Dict});
        case Opcode::EmptyList:
        case Opcode::EmptyTuple:
            return push({.type = Type::List});
        case Opcode::Tuple1:
            return push({.type = Type::List, .items = pop(1)});
        case Opcode::Tuple2:
            return push({.type = Type::List, .items = pop(2)});
        case Opcode::Tuple3:
            return push({.type = Type::List, .items = pop(3)});
        case Opcode::Tuple:
            return push({.type = Type::List, .items = popToMark()});
        case Opcode::Append:
            return extend(Type::List, pop(1));
        case Opcode::Appends:
            return extend(Type::List, popToMark());
        case Opcode::SetItem:
            return extend(Type::Dict, pop(2));
        case Opcode::SetItems:
            return extend(Type::Dict, popToMark());
        default:
            return false;
        }
    }

    bool readCall(Opcode opcode)
    {
        switch (opcode) {
        case Opcode::Global: {
            const std::string_view lines = take(m_rest.find('\n', m_rest.find('\n') + 1));
            take(1);
            return push({.type = Type::Text, .text = lines});
        }
        case Opcode::Reduce: {
            std::vector<Value> call = pop(2);
            return m_values[call.front()].text == "collections\nOrderedDict"
                       ? push({.type = Type::Dict})
                       : push({.type = Type::Call, .items = std::move(call)});
        }
        case Opcode::Build:
            pop(1);
            return true;
        case Opcode::BinPersId:
            return true; // The id stands for its object.
        default:
            return false;
        }
    }

    bool readBookkeeping(Opcode opcode)
    {
        switch (opcode) {
        case Opcode::Proto:
        case Opcode::Frame:
            take(opcode == Opcode::Proto ? 1 : 8);
            return true;
        case Opcode::Mark:
            m_marks.push_back(m_stack.size());
            return true;
        case Opcode::BinPut:
        case Opcode::LongBinPut:
            m_memo.insert_or_assign(number(opcode == Opcode::BinPut ? 1 : 4), top());
            return true;
        case Opcode::Memoize:
            m_memo.insert_or_assign(m_memo.size(), top());
            return true;
        case Opcode::BinGet:
        case Opcode::LongBinGet:
            pushRemembered(number(opcode == Opcode::BinGet ? 1 : 4));
            return true;
        default:
            return false;
        }
    }

    std::string_view take(std::uint64_t count)
    {
        if (count > m_rest.size())
            refuseDamagedPickle();
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(count);
        return taken;
    }

    /// Little-endian. Of more than eight bytes, the lowest count.
    std::uint64_t number(std::uint64_t length)
    {
        std::uint64_t value = 0;
        int shift = 0;
        for (const char byte : take(length).substr(0, sizeof value)) {
            value |= std::uint64_t{static_cast<unsigned char>(byte)} << shift;
            shift += 8;
        }
        return value;
    }

    std::int64_t signedNumber(std::uint64_t length)
    {
        const std::uint64_t value = number(length);
        const std::uint64_t unusedBits = length == 0 || length >= 8 ? 0 : 64 - 8 * length;
        return static_cast<std::int64_t>(value << unusedBits) >> unusedBits;
    }

    std::int64_t bigEndianWord()
    {
        std::uint64_t word = 0;
        for (const char byte : take(8))
            word = word << 8 | static_cast<unsigned char>(byte);
        return static_cast<std::int64_t>(word);
    }

    bool push(Stored value)
    {
        if (m_values.size() >= maxPickleValues)
            throw Error(msg("the pickle holds more than %1 values, which is the limit.").with(maxPickleValues));
        m_stack.push_back(static_cast<Value>(m_values.size()));
        m_values.push_back(std::move(value));
        return true;
    }

    void pushRemembered(std::uint64_t key)
    {
        const auto found = m_memo.find(key);
        if (found == m_memo.end())
            refuseDamagedPickle();
        m_stack.push_back(found->second);
    }

    Value top() const
    {
        if (m_stack.empty())
            refuseDamagedPickle();
        return m_stack.back();
    }

    std::vector<Value> pop(std::size_t count)
    {
        if (count > m_stack.size())
            refuseDamagedPickle();
        std::vector<Value> popped(m_stack.end() - static_cast<std::ptrdiff_t>(count), m_stack.end());
        m_stack.resize(m_stack.size() - count);
        return popped;
    }

    std::vector<Value> popToMark()
    {
        if (m_marks.empty() || m_marks.back() > m_stack.size())
            refuseDamagedPickle();
        const std::size_t mark = m_marks.back();
        m_marks.pop_back();
        return pop(m_stack.size() - mark);
    }

    bool extend(Type type, const std::vector<Value>& items)
    {
        Stored& container = m_values[top()];
        if (container.type != type || (type == Type::Dict && items.size() % 2 != 0))
            refuseDamagedPickle();
        container.items.insert(container.items.end(), items.begin(), items.end());
        return true;
    }

    std::string_view m_rest;
    Calls m_calls;
    std::vector<Stored>& m_values;
    std::vector<Value> m_stack;
    std::vector<std::size_t> m_marks;
    std::unordered_map<std::uint64_t, Value> m_memo;
};

Pickle::Pickle(std::string_view bytes, Calls calls) : m_values(1), m_root(Reader(bytes, calls, m_values).read()) {}

Pickle::Value Pickle::field(Value record, std::string_view key) const
{
    constexpr std::size_t maxKeys = 64;
    const std::span<const Value> items = typeOf(record) == Type::Dict ? itemsOf(record) : std::span<const Value>();
    for (std::size_t index = 0; index < std::min(items.size(), 2 * maxKeys); index += 2) {
        if (textOf(items[index]) == key)
            return items[index + 1];
    }
    return none();
}

nlohmann::json Pickle::toJson(Value value, std::size_t& budget) const
{
    return toJson(value, budget, 0);
}

nlohmann::json Pickle::toJson(Value value, std::size_t& budget, int depth) const
{
    constexpr int maxDepth = 32;
    const Stored& stored = m_values.at(value);
    if (depth > maxDepth || stored.text.size() >= budget)
        throw Error(msg("the pickle is nested too deeply, or repeats its values too often."));
    budget -= stored.text.size() + 1;

    nlohmann::json json;
    switch (stored.type) {
    case Type::None:
        break;
    case Type::Bool:
        return stored.integer != 0;
    case Type::Integer:
        return stored.integer;
    case Type::Real:
        return std::bit_cast<double>(stored.integer);
    case Type::Text:
        return stored.text;
    case Type::List:
    case Type::Call:
        json = nlohmann::json::array();
        for (const Value item : stored.items)
            json.push_back(toJson(item, budget, depth + 1));
        break;
    case Type::Dict:
        json = nlohmann::json::object();
        for (std::size_t index = 0; index < stored.items.size(); index += 2) {
            const nlohmann::json key = toJson(stored.items[index], budget, maxDepth);
            json[key.is_string() ? key.get<std::string>() : key.dump()] =
                toJson(stored.items[index + 1], budget, depth + 1);
        }
        break;
    }
    return json;
}

} // namespace faultline::inline base
