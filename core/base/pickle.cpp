#include "core/base/pickle.h"

#include "core/base/result.h"
#include "core/base/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>
#include <optional>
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
    BinUnicode8 = 0x8d,
    StackGlobal = 0x93,
    Memoize = 0x94,
    Frame = 0x95,
};

std::string nameOfOpcode(Opcode opcode)
{
    switch (opcode) {
    case Opcode::Global:
        return "GLOBAL";
    case Opcode::StackGlobal:
        return "STACK_GLOBAL";
    case Opcode::Reduce:
        return "REDUCE";
    case Opcode::Build:
        return "BUILD";
    default:
        return hexText(static_cast<std::uint8_t>(opcode));
    }
}

[[noreturn]] void refuseDamagedPickle()
{
    throw Error(msg("the pickle is damaged or cut short."));
}

} // namespace

/// Runs the stack machine that a pickle is a program for.
class Pickle::Reader {
public:
    Reader(Pickle& pickle, const Source& source, Calls calls, std::size_t maxValues)
        : m_pickle(pickle), m_source(source), m_calls(calls), m_maxValues(maxValues)
    {}

    Value read()
    {
        for (auto opcode = static_cast<Opcode>(number(1)); opcode != Opcode::Stop;
             opcode = static_cast<Opcode>(number(1))) {
            if (!readBookkeeping(opcode) && !readScalar(opcode) && !readContainer(opcode) &&
                (m_calls == Calls::Refused || !readCall(opcode)))
                throw Error(msg("the pickle holds more than plain data (opcode %1 at byte %2). Faultline never runs a "
                                "pickle's code.")
                                .with(nameOfOpcode(opcode), m_bytesRead - m_rest.size() - 1));
        }
        return top();
    }

    /// After `read` has thrown. The outermost dict with its whole fields, if the pickle has just ended too early.
    std::optional<Value> rootBeforeCut()
    {
        const std::size_t end = m_marks.size() > 1 ? std::min(m_marks[1], m_stack.size()) : m_stack.size();
        if (!m_hasEndedEarly || m_marks.empty() || m_marks.front() != 1 || end == 0)
            return std::nullopt;

        // A field is whole once the key of the next one has come.
        std::size_t nextKey = 1;
        while (nextKey + 2 < end && m_pickle.typeOf(m_stack[nextKey + 2]) == Type::Text)
            nextKey += 2;
        if (nextKey == 1)
            return std::nullopt;

        m_stack.resize(nextKey);
        extend(Type::Dict, nextKey - 1);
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
            return push({.type = Type::Bool, .content = opcode == Opcode::NewTrue ? 1 : 0});
        case Opcode::BinInt1:
            return push({.type = Type::Integer, .content = static_cast<std::int64_t>(number(1))});
        case Opcode::BinInt2:
            return push({.type = Type::Integer, .content = static_cast<std::int64_t>(number(2))});
        case Opcode::BinInt:
            return push({.type = Type::Integer, .content = signedNumber(4)});
        case Opcode::Long1:
            return push({.type = Type::Integer, .content = signedNumber(number(1))});
        case Opcode::BinFloat:
            return push({.type = Type::Real, .content = bigEndianWord()});
        case Opcode::BinUnicode:
            return pushText(take(number(4)));
        case Opcode::BinUnicode8:
            return pushText(take(number(8)));
        case Opcode::ShortBinUnicode:
            return pushText(take(number(1)));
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
            return pushTuple(Type::List, 1);
        case Opcode::Tuple2:
            return pushTuple(Type::List, 2);
        case Opcode::Tuple3:
            return pushTuple(Type::List, 3);
        case Opcode::Tuple:
            return pushTuple(Type::List, countAboveMark());
        case Opcode::Append:
            return extend(Type::List, 1);
        case Opcode::Appends:
            return extend(Type::List, countAboveMark());
        case Opcode::SetItem:
            return extend(Type::Dict, 2);
        case Opcode::SetItems:
            return extend(Type::Dict, countAboveMark());
        default:
            return false;
        }
    }

    bool readCall(Opcode opcode)
    {
        switch (opcode) {
        case Opcode::Global: {
            constexpr std::size_t longestName = 1000;
            fill(longestName);
            pushText(take(m_rest.find('\n', m_rest.find('\n') + 1)));
            take(1);
            return true;
        }
        case Opcode::Reduce:
            if (m_pickle.textOf(last(2).front()) != "collections\nOrderedDict")
                return pushTuple(Type::Call, 2);
            drop(2);
            return push({.type = Type::Dict});
        case Opcode::Build:
            drop(1);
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
            remember(number(opcode == Opcode::BinPut ? 1 : 4));
            return true;
        case Opcode::Memoize:
            remember(m_memo.size());
            return true;
        case Opcode::BinGet:
        case Opcode::LongBinGet:
            pushRemembered(number(opcode == Opcode::BinGet ? 1 : 4));
            return true;
        default:
            return false;
        }
    }

    /// Until `count` bytes are at hand, or the source ends.
    void fill(std::size_t count)
    {
        constexpr std::size_t pieceSize = 16 << 10;
        while (m_rest.size() < count) {
            m_buffer.erase(0, m_buffer.size() - m_rest.size());
            const std::size_t kept = m_buffer.size();
            m_buffer.resize(kept + pieceSize);
            const std::size_t added = m_source(std::span(m_buffer).subspan(kept));
            m_buffer.resize(kept + added);
            m_rest = m_buffer;
            m_bytesRead += added;
            if (added == 0)
                return;
        }
    }

    /// Valid until the next call.
    std::string_view take(std::uint64_t count)
    {
        constexpr std::size_t longestText = std::size_t{64} << 20;
        if (count > m_rest.size()) {
            fill(std::min<std::uint64_t>(count, longestText));
            m_hasEndedEarly = count > m_rest.size();
            if (m_hasEndedEarly)
                refuseDamagedPickle();
        }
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
        if (m_pickle.m_values.size() >= m_maxValues)
            throw Error(msg("the pickle holds more than %1 values, which is the limit.").with(m_maxValues));
        m_stack.push_back(static_cast<Value>(m_pickle.m_values.size()));
        m_pickle.m_values.push_back(value);
        return true;
    }

    bool pushText(std::string_view text)
    {
        m_pickle.m_texts.emplace_back(text);
        return push({.type = Type::Text, .content = std::ssize(m_pickle.m_texts) - 1});
    }

    bool pushTuple(Type type, std::size_t count)
    {
        const Stored tuple = withItems(type, last(count));
        drop(count);
        return push(tuple);
    }

    /// Python numbers what it remembers from 0 or 1 upwards.
    void remember(std::uint64_t key)
    {
        constexpr std::size_t largestLeap = 256;
        if (key > m_pickle.m_values.size() + largestLeap)
            refuseDamagedPickle();
        if (key >= m_memo.size())
            m_memo.resize(key + 1, forgotten);
        m_memo[key] = top();
    }

    void pushRemembered(std::uint64_t key)
    {
        if (key >= m_memo.size() || m_memo[key] == forgotten)
            refuseDamagedPickle();
        m_stack.push_back(m_memo[key]);
    }

    Value top() const { return last(1).front(); }

    std::span<const Value> last(std::size_t count) const
    {
        if (count > m_stack.size())
            refuseDamagedPickle();
        return std::span(m_stack).last(count);
    }

    void drop(std::size_t count) { m_stack.resize(m_stack.size() - last(count).size()); }

    /// Removes the mark.
    std::size_t countAboveMark()
    {
        if (m_marks.empty() || m_marks.back() > m_stack.size())
            refuseDamagedPickle();
        const std::size_t mark = m_marks.back();
        m_marks.pop_back();
        return m_stack.size() - mark;
    }

    /// A memory snapshot repeats a few thousand call stacks a million times, so equal lists share their items.
    Stored withItems(Type type, std::span<const Value> items)
    {
        constexpr std::size_t fewestToShare = 3;
        std::vector<Value>& all = m_pickle.m_items;
        const Stored fresh{
            .type = type, .itemCount = static_cast<std::uint32_t>(items.size()), .content = std::ssize(all)};
        if (type == Type::List && items.size() >= fewestToShare) {
            const std::string_view bytes(reinterpret_cast<const char*>(items.data()), items.size_bytes());
            const auto [earlier, isNew] = m_listsByHash.try_emplace(std::hash<std::string_view>()(bytes), fresh);
            const Stored& twin = earlier->second;
            if (!isNew && std::ranges::equal(
                              items, std::span(all).subspan(static_cast<std::size_t>(twin.content), twin.itemCount)))
                return twin;
        }
        all.insert(all.end(), items.begin(), items.end());
        return fresh;
    }

    bool extend(Type type, std::size_t count)
    {
        const Value value = last(count + 1).front();
        const std::span<const Value> items = last(count);
        Stored& container = m_pickle.m_values[value];
        if (container.type != type || (type == Type::Dict && count % 2 != 0))
            refuseDamagedPickle();

        if (container.itemCount > 0 && !container.hasGrown) {
            const std::span<const Value> earlier = m_pickle.itemsOf(value);
            m_pickle.m_grownLists.emplace_back(earlier.begin(), earlier.end());
            container = {.type = type, .hasGrown = true, .content = std::ssize(m_pickle.m_grownLists) - 1};
        }
        if (container.hasGrown) {
            std::vector<Value>& list = m_pickle.m_grownLists[static_cast<std::size_t>(container.content)];
            list.insert(list.end(), items.begin(), items.end());
        } else {
            container = withItems(type, items);
        }
        drop(count);
        return true;
    }

    static constexpr Value forgotten = UINT32_MAX;

    Pickle& m_pickle;
    const Source& m_source;
    Calls m_calls;
    std::size_t m_maxValues;
    std::string m_buffer;
    std::string_view m_rest; ///< The end of the buffer.
    std::uint64_t m_bytesRead = 0;
    bool m_hasEndedEarly = false;
    std::vector<Value> m_stack;
    std::vector<std::size_t> m_marks;
    std::vector<Value> m_memo;
    std::unordered_map<std::size_t, Stored> m_listsByHash;
};

Pickle::Pickle(std::string_view bytes, Calls calls)
{
    constexpr std::size_t maxValues = 8'000'000;
    const Source source = [&bytes](std::span<char> buffer) {
        const std::size_t count = bytes.copy(buffer.data(), buffer.size());
        bytes.remove_prefix(count);
        return count;
    };
    m_root = Reader(*this, source, calls, maxValues).read();
}

Pickle::Pickle(const Source& source, std::size_t maxValues)
{
    Reader reader(*this, source, Calls::Refused, maxValues);
    const Result<Value> whole = attempt([&] { return reader.read(); });
    const std::optional<Value> part = whole ? std::nullopt : reader.rootBeforeCut();
    m_isCut = part.has_value();
    m_root = part ? *part : required(whole);
}

std::string_view Pickle::textOf(Value value) const
{
    const Stored& stored = m_values.at(value);
    return stored.type == Type::Text ? m_texts[static_cast<std::size_t>(stored.content)] : std::string_view();
}

std::int64_t Pickle::integerOf(Value value) const
{
    const Stored& stored = m_values.at(value);
    return stored.type == Type::Integer || stored.type == Type::Bool ? stored.content : 0;
}

std::span<const Pickle::Value> Pickle::itemsOf(Value value) const
{
    const Stored& stored = m_values.at(value);
    const auto place = static_cast<std::size_t>(stored.content);
    if (stored.hasGrown)
        return m_grownLists[place];
    return stored.itemCount > 0 ? std::span(m_items).subspan(place, stored.itemCount) : std::span<const Value>();
}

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
    const std::span<const Value> items = itemsOf(value);
    if (depth > maxDepth || textOf(value).size() >= budget)
        throw Error(msg("the pickle is nested too deeply, or repeats its values too often."));
    budget -= textOf(value).size() + 1;

    nlohmann::json json;
    switch (stored.type) {
    case Type::None:
        break;
    case Type::Bool:
        return stored.content != 0;
    case Type::Integer:
        return stored.content;
    case Type::Real:
        return std::bit_cast<double>(stored.content);
    case Type::Text:
        return textOf(value);
    case Type::List:
    case Type::Call:
        json = nlohmann::json::array();
        for (const Value item : items)
            json.push_back(toJson(item, budget, depth + 1));
        break;
    case Type::Dict:
        json = nlohmann::json::object();
        for (std::size_t index = 0; index < items.size(); index += 2) {
            const nlohmann::json key = toJson(items[index], budget, maxDepth);
            json[key.is_string() ? key.get<std::string>() : key.dump()] = toJson(items[index + 1], budget, depth + 1);
        }
        break;
    }
    return json;
}

} // namespace faultline::inline base
