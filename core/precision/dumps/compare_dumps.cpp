#include "core/precision/dumps/compare_dumps.h"

#include "core/base/parallel.h"
#include "core/base/platform/file_facts.h"
#include "core/base/re2.h"
#include "core/base/result.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/precision/curves/training_run.h"
#include "core/precision/dumps/call_alignment.h"
#include "core/precision/dumps/call_errors.h"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <map>

namespace faultline::precision {

namespace {

/// Step and rank.
using DumpPlace = std::pair<std::int64_t, std::int64_t>;

/// Beside the folders of ranks, those named `proc` are of data loaders.
std::map<DumpPlace, Path> dumpFilesIn(const Path& root)
{
    static const RE2 step(R"(/step(\d{1,12})/[^/]+/dump\.json$)", RE2::Latin1);
    static const RE2 rank(R"(/rank(\d{1,9})/dump\.json$)", RE2::Latin1);
    if (!exists(root))
        throw Error(msg("%1: No such file or directory").with(root.string()));
    if (!is_directory(root))
        return {{{0, 0}, root}};

    std::map<DumpPlace, Path> files;
    const auto weightOf = [](const Path& file) {
        return std::pair(RE2::PartialMatch(file.string(), rank), std::filesystem::file_size(file));
    };
    for (const auto& entry : std::filesystem::recursive_directory_iterator(absolutePath(root))) {
        const Path file = entry.path();
        if (file.filename() != "dump.json")
            continue;
        DumpPlace place;
        RE2::PartialMatch(file.string(), step, &place.first);
        RE2::PartialMatch(file.string(), rank, &place.second);
        if (!files.contains(place) || weightOf(file) > weightOf(files.at(place)))
            files[place] = file;
    }
    if (files.empty())
        throw Error(msg("%1: the folder holds no dump.json of msprobe.").with(root.string()));
    return files;
}

/// By step and rank. If each side has one step, or one dump, they are partners whatever their numbers.
std::vector<std::array<Path, 2>> pairDumpFiles(const std::array<Path, 2>& roots, std::vector<Message>& remarks)
{
    const std::map<DumpPlace, Path> base = dumpFilesIn(roots[0]);
    const std::map<DumpPlace, Path> changed = dumpFilesIn(roots[1]);
    if (base.size() == 1 && changed.size() == 1)
        return {{base.begin()->second, changed.begin()->second}};

    const auto hasOneStep = [](const auto& files) { return files.begin()->first.first == files.rbegin()->first.first; };
    std::vector<std::array<Path, 2>> pairs;
    for (const auto& [place, file] : base) {
        const auto partner = changed.find(
            {hasOneStep(base) && hasOneStep(changed) ? changed.begin()->first.first : place.first, place.second});
        if (partner != changed.end())
            pairs.push_back({file, partner->second});
    }
    if (pairs.empty())
        throw Error(msg("There is no verdict: the dumps have no step and rank in common."));
    for (const auto& [side, files] : {std::pair(0U, &base), {1U, &changed}}) {
        for (const auto& [place, file] : *files) {
            constexpr std::size_t maxNamed = 8;
            if (remarks.size() < maxNamed &&
                std::ranges::count(pairs, file,
                                   [own = side](const std::array<Path, 2>& pair) { return pair.at(own); }) == 0)
                remarks.push_back(msg("%1 is left out, since the other side lacks that step or rank.")
                                      .with(file.parent_path().string()));
        }
    }
    return pairs;
}

Message describeValues(const ValueError& error)
{
    const DumpValue& base = *error.base;
    const DumpValue& changed = *error.changed;
    if (!base.isTensor())
        return msg("its %1 is %2, and was %3").with(base.place, changed.shape, base.shape);
    if (base.shape != changed.shape)
        return msg("its %1 has the shape %2, and had %3").with(base.place, changed.shape, base.shape);
    if (std::isfinite(error.error))
        return msg("its %1 differs by %2").with(base.place, metricText(error.error * 100) + '%');
    return (base.checksum != changed.checksum ? msg("its %1 has another checksum")
                                              : msg("its %1 is finite on one side only"))
        .with(base.place);
}

struct Cause {
    std::string id;
    Message words;
    Message advice;
};

bool takesWeights(const std::string& call)
{
    static const RE2 pattern(R"((?i)(?:linear|conv\w*|norm|embedding|addmm)\.\d+\.forward)", RE2::Latin1);
    return RE2::PartialMatch(call, pattern);
}

/// For a call whose output differs. Nothing if it only passes on a little more than the error that it was given.
std::optional<Cause> causeOf(const DumpedCall& call, const CallErrors& errors, bool hasDrifted)
{
    constexpr double leastJump = 4;
    const auto explains = [&errors](const ValueError& value) {
        return value.excess > 1 && (std::isinf(value.excess) || value.excess * 20 > errors.output.excess);
    };
    const auto cause = [](const char* id, const Message& pattern, const ValueError& value, const Message& advice) {
        return Cause{id, pattern.with(describeValues(value)), advice};
    };
    if (errors.setting.excess > 1)
        return cause("settings", msg("A setting differs: %1."), errors.setting,
                     msg("Give both runs the same configuration."));
    if (explains(errors.weight) || (explains(errors.other) && errors.data.excess <= 1 && takesWeights(call.name)))
        return cause("weights", msg("The weights differ: %1."), explains(errors.weight) ? errors.weight : errors.other,
                     msg("Check how the checkpoint was converted and loaded, or fix the seed of the initialisation."));

    const ValueError& input = errors.data.excess >= errors.other.excess ? errors.data : errors.other;
    if (explains(input) && !hasDrifted)
        return cause("inputs", msg("The inputs differ, and no dumped call before it does: %1."), input,
                     msg("Give both runs the same data in the same order, and the same seed. If they have that, dump "
                         "at the level mix, to see the calls before it."));
    if (errors.output.excess < leastJump * input.excess)
        return std::nullopt;
    if (contains(lowerCase(call.name), "dropout") || contains(call.name, ".rand"))
        return cause("settings", msg("It draws random numbers, which differ between devices: %1."), errors.output,
                     msg("Turn dropout off in both runs, and dump again."));
    if (errors.output.base->dtype != errors.output.changed->dtype)
        return Cause{
            "settings",
            msg("It computes in %1, and did in %2.").with(errors.output.changed->dtype, errors.output.base->dtype),
            msg("Give both runs the same configuration.")};
    return cause("operator", msg("Its inputs agree, and its output does not: %1."), errors.output,
                 msg("Run this call alone on the same inputs, against float32 on a CPU."));
}

/// The comparison of one step on one rank.
class DumpPairing {
public:
    DumpPairing(const std::array<Path, 2>& files, Progress& progress)
    {
        forEachInParallel(2, 2, [&](std::size_t side) {
            Result<LayerDump> dump = attempt([&] { return readLayerDump(files.at(side), progress); });
            progress.throwIfCancelled();
            if (!dump)
                throw Error(msg("%1: %2").with(files.at(side).string(), dump.error().message()));
            m_dumps.at(side) = std::move(*dump);
        });
        m_pairs = alignCalls(m_dumps[0], m_dumps[1], [](const DumpedCall& base, const DumpedCall& changed) {
            return errorsByFigures(base, changed).output.excess <= 1;
        });
        if (m_pairs.size() * 4 <= std::min(m_dumps[0].calls.size(), m_dumps[1].calls.size()))
            throw Error(msg("There is no verdict: of the %1 calls in %2 and the %3 in %4, only %5 are alike. Dump the "
                            "same model, with the same framework and at the same level, in both runs.")
                            .with(m_dumps[0].calls.size(), files[0].string(), m_dumps[1].calls.size(),
                                  files[1].string(), m_pairs.size()));
        measure(progress);
    }

    bool differs() const { return m_first.has_value(); }

    /// How early in its step the difference lies.
    std::pair<std::optional<std::int64_t>, std::size_t> order() const
    {
        return {m_dumps[0].step, m_first.value_or(SIZE_MAX)};
    }

    std::optional<std::int64_t> step() const { return m_dumps[0].step; }

    void describe(DumpComparison& comparison) const
    {
        comparison.result.table = table();
        comparison.step = m_dumps[0].step;
        comparison.rank = m_dumps[0].rank;
        if (m_first) {
            const DumpedCall& call = m_dumps[0].calls[m_replaced.value_or(m_pairs[*m_first].first)];
            comparison.firstDifference = call.name;
            comparison.cause = m_cause.id;
            comparison.module = modulePathOf(call);
            comparison.sourceLine = call.sourceLine;
            comparison.result.headline =
                msg("The first difference is in %1. %2").with(describeCall(call), m_cause.words);
            comparison.remarks.insert(comparison.remarks.begin(), m_cause.advice);
        } else {
            refuseIfIncomplete();
            comparison.result.headline =
                msg("The dumps agree in all %1 calls that both have.").with(formatCount(std::ssize(m_pairs)));
        }
        addCaveats(comparison);
    }

private:
    /// Payloads are large, so they are read only up to the first difference.
    void measure(Progress& progress)
    {
        std::optional<std::size_t> firstBeyond;
        for (const auto& [own, other] : m_pairs) {
            progress.throwIfCancelled();
            const DumpedCall& call = m_dumps[0].calls[own];
            const CallErrors& errors =
                m_errors.emplace_back(m_first ? errorsByFigures(call, m_dumps[1].calls[other])
                                              : errorsByPayloads(call, m_dumps[1].calls[other],
                                                                 {m_dumps[0].folder, m_dumps[1].folder}, progress));
            if (m_first || errors.output.excess <= 1)
                continue;
            if (const std::optional<Cause> cause = causeOf(call, errors, firstBeyond.has_value())) {
                m_first = m_errors.size() - 1;
                m_cause = *cause;
                blameReplacedCall(m_errors.size() - 1);
            }
            firstBeyond = firstBeyond.value_or(m_errors.size() - 1);
        }
        if (m_first || !firstBeyond)
            return;
        m_first = firstBeyond;
        m_cause = {"drift",
                   msg("No call stands out: small errors add up, and here %1.")
                       .with(describeValues(m_errors[*firstBeyond].output)),
                   msg("Run both in float32. If they then agree, the difference is rounding.")};
    }

    /// Where one side has replaced the call before, as by a fused operator, that call has made the difference.
    void blameReplacedCall(std::size_t pair)
    {
        const auto [own, other] = m_pairs[pair];
        const CallPair next =
            pair == 0 ? CallPair(0, 0) : CallPair(m_pairs[pair - 1].first + 1, m_pairs[pair - 1].second + 1);
        if (next.second == other ||
            (m_cause.id != "inputs" && (m_cause.id != "operator" || modulePathOf(m_dumps[0].calls[own].name).empty())))
            return;

        if (next.first < own)
            m_replaced = own - 1;
        const Message words =
            m_replaced
                ? msg("The new run calls %1 in its place, and the values differ from there on.")
                : msg("The new run calls %1 before it, which the base does not, and the values differ from there on.");
        m_cause = {"operator", words.with(m_dumps[1].calls[other - 1].name),
                   msg("Run both forms alone on the same inputs, and compare their arguments.")};
    }

    /// What is missing may hold the difference.
    void refuseIfIncomplete() const
    {
        for (std::size_t side = 0; side < 2; ++side) {
            const LayerDump& other = m_dumps.at(1 - side);
            const std::size_t restOfOther =
                other.calls.size() - 1 - (side == 0 ? m_pairs.back().second : m_pairs.back().first);
            if (m_dumps.at(side).isCut || restOfOther * 4 > other.calls.size())
                throw Error(
                    msg("There is no verdict: the dump in %1 is cut short, or ends early. The first %2 calls agree.")
                        .with(m_dumps.at(side).folder.string(), m_pairs.size()));
        }
    }

    void addCaveats(DumpComparison& comparison) const
    {
        const auto hasValue = [this](const auto& holds) {
            return std::ranges::any_of(m_errors, [&](const CallErrors& errors) {
                return errors.output.base && holds(*errors.output.base) && holds(*errors.output.changed);
            });
        };
        const bool isExact =
            hasValue([](const DumpValue& value) { return !value.payload.empty() || !value.checksum.empty(); });
        if (!isExact && !hasValue([](const DumpValue& value) { return value.max.has_value(); }))
            throw Error(msg("There is no verdict: the dumps hold no values. Dump with the task statistics or tensor."));

        const std::string suspect =
            comparison.module.empty() ? comparison.firstDifference.value_or("") : comparison.module;
        if (!isExact)
            comparison.remarks.push_back(
                msg("These dumps hold statistics, which cannot show that elements have changed places."));
        if (!isExact && !suspect.empty())
            comparison.remarks.push_back(
                msg(R"(To see the elements there, dump with "task": "tensor" and "list": ["%1"].)").with(suspect));
        const auto hasOtherType = [](const CallErrors& errors) {
            return errors.output.base && errors.output.base->dtype != errors.output.changed->dtype;
        };
        if (const auto other = std::ranges::find_if(m_errors, hasOtherType); other != m_errors.end())
            comparison.remarks.push_back(
                msg("The new run has %1 where the base has %2, so the coarser type sets the tolerance.")
                    .with(other->output.changed->dtype, other->output.base->dtype));
        const std::size_t onlyInBase = m_dumps[0].calls.size() - m_pairs.size();
        const std::size_t onlyInNew = m_dumps[1].calls.size() - m_pairs.size();
        if (onlyInBase + onlyInNew > 0)
            comparison.remarks.push_back(msg("Calls without a partner: %1 in the base, and %2 in the new run. The "
                                             "modules around them are compared.")
                                             .with(onlyInBase, onlyInNew));
        for (const LayerDump& dump : m_dumps) {
            if (dump.isCut)
                comparison.remarks.push_back(
                    msg("%1: the dump is cut short, and was read up to the cut.").with(dump.folder.string()));
        }
    }

    static Cell errorCell(const ValueError& error)
    {
        return error.base && std::isfinite(error.error) ? Cell(error.error) : Cell();
    }

    TableRow rowOfPair(std::size_t pair) const
    {
        const DumpedCall& call = m_dumps[0].calls[m_pairs[pair].first];
        const CallErrors& errors = m_errors[pair];
        Message state = errors.output.excess > 1 ? msg("differs") : msg("agrees");
        if (pair == m_first)
            state = msg("first difference");
        const auto fileOf = [this](const DumpValue* value, std::size_t side) {
            return value ? cellUnlessEmpty(payloadOf(*value, m_dumps.at(side).folder).string()) : Cell();
        };
        return {{call.name, cellUnlessEmpty(modulePathOf(call)), state, errorCell(errors.data),
                 errorCell(errors.output), cellUnlessEmpty(call.sourceLine), fileOf(errors.output.base, 0),
                 fileOf(errors.output.changed, 1)}};
    }

    Table table() const
    {
        using enum ColumnType;
        const Message definition =
            msg("Relative to the size of the tensor's values. It has no value where shapes or checksums differ.");
        Table table{{{"entry", msg("Call")},
                     {"module", msg("Module")},
                     {"state", msg("State")},
                     {"input_error", msg("Error of the input"), Real, definition},
                     {"output_error", msg("Error of the output"), Real, definition},
                     {"source_line", msg("Python line")},
                     {"base_file", msg("Base")},
                     {"new_file", msg("New")}}};
        std::array<std::size_t, 2> next = {0, 0};
        const auto addLoneCalls = [&](std::size_t side, std::size_t end, const Message& state) {
            for (; next.at(side) < end; ++next.at(side)) {
                const DumpedCall& call = m_dumps.at(side).calls[next.at(side)];
                table.rows.push_back({{call.name,
                                       cellUnlessEmpty(modulePathOf(call)),
                                       state,
                                       {},
                                       {},
                                       cellUnlessEmpty(call.sourceLine),
                                       {},
                                       {}}});
            }
            ++next.at(side);
        };
        for (std::size_t pair = 0; pair <= m_pairs.size(); ++pair) {
            const auto [own, other] =
                pair < m_pairs.size() ? m_pairs[pair] : CallPair(m_dumps[0].calls.size(), m_dumps[1].calls.size());
            addLoneCalls(0, own, msg("only in the base"));
            addLoneCalls(1, other, msg("only in the new run"));
            if (pair < m_pairs.size())
                table.rows.push_back(rowOfPair(pair));
        }
        return table;
    }

    std::array<LayerDump, 2> m_dumps;
    std::vector<CallPair> m_pairs;
    std::vector<CallErrors> m_errors; ///< One for each pair. They point into the dumps.
    std::optional<std::size_t> m_first;
    std::optional<std::size_t> m_replaced; ///< The call of the base that is to blame, if it has no partner.
    Cause m_cause;
};

} // namespace

DumpComparison compareDumps(const std::array<Path, 2>& paths, Progress& progress)
{
    progress.setActivity(msg("Comparing the dumps"));
    DumpComparison comparison;
    const std::vector<std::array<Path, 2>> files = pairDumpFiles(paths, comparison.remarks);

    // A collective hands a difference on, so of a step's ranks the one that differs earliest counts.
    std::unique_ptr<DumpPairing> earliest;
    for (const std::array<Path, 2>& pair : files) {
        auto pairing = std::make_unique<DumpPairing>(pair, progress);
        if (earliest && earliest->differs() && pairing->step() != earliest->step())
            break;
        if (!earliest || (pairing->differs() && (!earliest->differs() || pairing->order() < earliest->order())))
            earliest = std::move(pairing);
    }
    earliest->describe(comparison);

    FileComparison& result = comparison.result;
    if (files.size() > 1 && comparison.firstDifference)
        result.headline = msg("Step %1 of the dumps, Rank %2: %3")
                              .with(comparison.step.value_or(0), comparison.rank.value_or(0), result.headline);
    else if (files.size() > 1)
        result.headline = msg("All %1 pairs of dumps agree.").with(files.size());
    result.cases = {{"first_difference", comparison.firstDifference ? std::optional(result.headline) : std::nullopt}};
    return comparison;
}

} // namespace faultline::precision
