#include "core/precision/dumps/call_alignment.h"

#include "core/base/text.h"

#include <algorithm>
#include <unordered_map>

namespace faultline::precision {

namespace {

/// `Tensor.add.3.forward` and `Module.layers.0.Block.forward.3` both count their calls with the 3.
std::string withoutCallNumber(std::string name)
{
    const auto eraseNumberBefore = [&name](std::size_t end) {
        const std::size_t dot = end == 0 ? std::string::npos : name.rfind('.', end - 1);
        if (dot != std::string::npos && parseInteger(std::string_view(name).substr(dot + 1, end - dot - 1)))
            name.erase(dot, end - dot);
    };
    const bool isOfModule = name.starts_with("Module.") || name.starts_with("Cell.");
    eraseNumberBefore(isOfModule ? name.size() : std::min(name.rfind('.'), name.size()));
    return name;
}

std::vector<std::size_t> keysOfCalls(const LayerDump& dump, std::unordered_map<std::string, std::size_t>& numbers,
                                     bool usesParents)
{
    std::vector<std::size_t> keys;
    for (const DumpedCall& call : dump.calls) {
        std::string key = withoutCallNumber(call.name);
        if (modulePathOf(call.name).empty()) {
            key += usesParents ? withoutCallNumber(call.parent) : std::string();
            key += std::to_string(std::ranges::count_if(call.values, [](const DumpValue& value) {
                return value.isTensor() && value.role == DumpValue::Role::Input;
            }));
        }
        keys.push_back(numbers.try_emplace(key, numbers.size()).first->second);
    }
    return keys;
}

bool hasParents(const LayerDump& dump)
{
    return std::ranges::any_of(dump.calls, [](const DumpedCall& call) { return !call.parent.empty(); });
}

class CallAligner {
public:
    CallAligner(const LayerDump& base, const LayerDump& changed)
    {
        std::unordered_map<std::string, std::size_t> numbers;
        const bool usesParents = hasParents(base) && hasParents(changed);
        baseKeys = keysOfCalls(base, numbers, usesParents);
        changedKeys = keysOfCalls(changed, numbers, usesParents);
        m_placesOfKey.resize(numbers.size());
        for (std::size_t place = 0; place < changedKeys.size(); ++place)
            m_placesOfKey[changedKeys[place]].push_back(place);
    }

    /// The next two with equal keys for which the fewest calls are skipped.
    std::optional<CallPair> nextMatch(CallPair from) const
    {
        constexpr std::size_t widestSearch = 5000;
        std::optional<CallPair> best;
        std::size_t fewest = SIZE_MAX;
        for (std::size_t skipped = 0;
             from.first + skipped < baseKeys.size() && skipped < fewest && (!best || skipped <= widestSearch);
             ++skipped) {
            const std::vector<std::size_t>& places = m_placesOfKey[baseKeys[from.first + skipped]];
            const auto next = std::ranges::lower_bound(places, from.second);
            if (next != places.end() && skipped + (*next - from.second) < fewest) {
                fewest = skipped + (*next - from.second);
                best = {from.first + skipped, *next};
            }
        }
        return best;
    }

    std::vector<std::size_t> baseKeys;
    std::vector<std::size_t> changedKeys;

private:
    std::vector<std::vector<std::size_t>> m_placesOfKey;
};

} // namespace

std::vector<CallPair> alignCalls(const LayerDump& base, const LayerDump& changed,
                                 const std::function<bool(const DumpedCall&, const DumpedCall&)>& agree)
{
    const CallAligner aligner(base, changed);
    const auto fits = [&](std::size_t own, std::size_t other) {
        return own < base.calls.size() && other < changed.calls.size() &&
               aligner.baseKeys[own] == aligner.changedKeys[other] && agree(base.calls[own], changed.calls[other]);
    };

    std::vector<CallPair> pairs;
    for (std::optional<CallPair> match = aligner.nextMatch({0, 0}); match;
         match = aligner.nextMatch({pairs.back().first + 1, pairs.back().second + 1})) {
        const auto [own, other] = *match;
        if (fits(own, other + 1) && !fits(own, other))
            pairs.emplace_back(own, other + 1);
        else if (fits(own + 1, other) && !fits(own, other))
            pairs.emplace_back(own + 1, other);
        else
            pairs.push_back(*match);
    }
    return pairs;
}

} // namespace faultline::precision
