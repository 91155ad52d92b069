#include "core/performance/code/module_calls.h"

#include "core/base/re2.h"
#include "core/base/text.h"

namespace faultline::performance {

namespace {

constexpr std::string_view modulePrefix = "nn.Module: ";

std::vector<std::pair<TimeRange, StringId>> moduleSlicesOf(CaptureScan& scan)
{
    NameMeanings<bool> isModule(scan, [](const std::string& name) { return name.starts_with(modulePrefix); });
    const auto isWanted = [](const Track& track) {
        return track.layer == Layer::Python || (track.layer == Layer::Mstx && track.domain == "Module");
    };
    std::vector<std::pair<TimeRange, StringId>> slices;
    scan.forEachBar(isWanted, TimeRange::everything(), [&](ScannedBlock&, const Bar& bar) {
        if (bar.end > bar.start && (bar.kind == SliceKind::Mstx || isModule(bar.name)))
            slices.emplace_back(TimeRange{bar.start, bar.end}, bar.name);
    });
    std::ranges::stable_sort(slices, opensBefore, &std::pair<TimeRange, StringId>::first);
    return slices;
}

bool isRepeatedLayer(const std::string& name)
{
    static const RE2 pattern(R"((?:Layer|DecoderBlock|EncoderBlock|^Block|GPT2Block|BasicBlock|Bottleneck)(?:_\d+)?$)",
                             RE2::Latin1);
    return RE2::PartialMatch(name, pattern);
}

} // namespace

ModuleCalls::ModuleCalls(CaptureScan& scan)
{
    constexpr std::size_t longestPath = 2000; // Recursion would make ever longer ones.
    std::int64_t layersInPass = 0;
    std::map<std::size_t, std::int64_t> layerOfModule;
    for (const auto& [time, nameId] : moduleSlicesOf(scan)) {
        const std::string& text = scan.text(nameId);
        const std::string name = text.substr(text.starts_with(modulePrefix) ? modulePrefix.size() : 0);
        Call call{.time = time,
                  .outer = openCallAt(m_calls.empty() ? std::nullopt : std::optional(m_calls.size() - 1), time.begin)};
        const Call* outer = call.outer ? &m_calls[*call.outer] : nullptr;
        if (outer && m_modules[outer->module].path.size() > longestPath)
            continue;
        call.module = moduleNamed(name, outer ? std::optional(outer->module) : std::nullopt);

        // PyTorch numbers the instances of a class. Ranges without numbers count in their order within a pass.
        if (outer && outer->layer) {
            call.layer = outer->layer;
        } else if (isRepeatedLayer(name)) {
            call.layer = isDigit(name.back())
                             ? layerOfModule.try_emplace(call.module, std::ssize(layerOfModule)).first->second
                             : layersInPass++;
        } else {
            layersInPass = 0;
        }
        m_calls.push_back(call);
    }
}

std::size_t ModuleCalls::moduleNamed(const std::string& name, std::optional<std::size_t> parent)
{
    const auto [known, isNew] = m_moduleOfName.try_emplace({parent, name}, m_modules.size());
    if (isNew)
        m_modules.push_back({.path = parent ? m_modules[*parent].path + '/' + name : name, .parent = parent});
    return known->second;
}

/// `latest` is the last call that has begun by then.
std::optional<std::size_t> ModuleCalls::openCallAt(std::optional<std::size_t> latest, Nanos time) const
{
    while (latest && m_calls[*latest].time.end <= time)
        latest = m_calls[*latest].outer;
    return latest;
}

const ModuleCalls::Call* ModuleCalls::callAt(Nanos time) const
{
    const auto next = std::ranges::upper_bound(m_calls, time, {}, [](const Call& call) { return call.time.begin; });
    if (next == m_calls.begin())
        return nullptr;
    const std::optional<std::size_t> open = openCallAt(static_cast<std::size_t>(next - m_calls.begin()) - 1, time);
    return open ? &m_calls[*open] : nullptr;
}

Message noModulesAdvice()
{
    return msg(
        "No modules are recorded. Profile with with_modules=True or with_stack=True, and open the trace or database.");
}

} // namespace faultline::performance
