#include "importers/logs/flight_recorder.h"

#include "core/base/pickle.h"
#include "core/base/result.h"
#include "core/base/text.h"

#include <nlohmann/json.hpp>

#include <map>
#include <set>
#include <tuple>

namespace faultline::importers {

namespace {

using Json = nlohmann::json;

/// Picks the entries that are kept. They are offered in the order of the dump, the oldest first.
class EntryChoice {
public:
    void offer(std::size_t entry, const std::string& group, bool isPointToPoint, bool isPending)
    {
        if (isPending)
            m_entries.try_emplace({group, isPointToPoint, true}, entry);
        else
            m_entries[{group, isPointToPoint, false}] = entry;
    }

    std::set<std::size_t> chosen() const
    {
        std::set<std::size_t> entries;
        for (const auto& [key, entry] : m_entries)
            entries.insert(entry);
        return entries;
    }

private:
    std::map<std::tuple<std::string, bool, bool>, std::size_t> m_entries;
};

std::string lineOfJson(const Json& value)
{
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string digestOfParts(const std::vector<Json>& entries, const Json& groups)
{
    std::string digest = "{\"entries\":[";
    for (const Json& entry : entries)
        digest += (&entry == entries.data() ? "\n" : ",\n") + lineOfJson(entry);
    return digest + "\n],\"pg_config\":" + lineOfJson(groups) + "}\n";
}

std::string digestOfPickle(std::string_view bytes)
{
    constexpr std::size_t longestName = 200;
    const Pickle pickle(bytes);
    const std::span<const Pickle::Value> entries = pickle.itemsOf(pickle.field(pickle.root(), "entries"));

    EntryChoice choice;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const auto field = [&](std::string_view key) { return pickle.field(entries[index], key); };
        const std::span<const Pickle::Value> group = pickle.itemsOf(field("process_group"));
        const bool isPending = pickle.textOf(field("state")) != "completed" && pickle.integerOf(field("retired")) == 0;
        if (!group.empty())
            choice.offer(index, std::string(pickle.textOf(group.front()).substr(0, longestName)),
                         pickle.integerOf(field("is_p2p")) != 0, isPending);
    }

    std::size_t budget = 16 << 20;
    std::vector<Json> kept;
    for (const std::size_t index : choice.chosen())
        kept.push_back(pickle.toJson(entries[index], budget));
    return digestOfParts(kept, pickle.toJson(pickle.field(pickle.root(), "pg_config"), budget));
}

std::string digestOfJson(std::string_view text)
{
    // The library writes nested values by recursion.
    const auto refuseDepth = [](int depth, Json::parse_event_t, const Json&) {
        constexpr int maxDepth = 32;
        if (depth > maxDepth)
            throw Error(msg("the flight recorder's dump is damaged or cut short."));
        return true;
    };
    const Json dump = Json::parse(text, refuseDepth);
    const Json entries = dump.value("entries", Json::array());

    EntryChoice choice;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const Json& entry = entries.at(index);
        choice.offer(index, entry.at("process_group").at(0).get<std::string>(), entry.value("is_p2p", false),
                     entry.value("state", "") != "completed" && !entry.value("retired", false));
    }

    std::vector<Json> kept;
    for (const std::size_t index : choice.chosen())
        kept.push_back(entries.at(index));
    return digestOfParts(kept, dump.value("pg_config", Json::object()));
}

} // namespace

bool isFlightRecorderPickle(std::string_view head)
{
    return head.size() > 2 && head.front() == '\x80' && head[1] <= 5 && contains(head.substr(0, 16), "}") &&
           (contains(head, "pg_config") || contains(head, "collective_seq_id"));
}

std::string digestOfFlightRecorder(std::string_view dump)
{
    try {
        return dump.starts_with('\x80') ? digestOfPickle(dump) : digestOfJson(dump);
    } catch (const Json::exception&) {
        throw Error(msg("the flight recorder's dump is damaged or cut short."));
    }
}

} // namespace faultline::importers
