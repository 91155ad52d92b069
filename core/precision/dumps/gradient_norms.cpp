#include "core/precision/dumps/gradient_norms.h"

#include "core/case/file/datasets.h"
#include "core/precision/curves/training_run.h"

#include <algorithm>
#include <cmath>

namespace faultline::precision {

namespace {

struct RankNorm {
    double norm = 0; ///< Infinite for NaN too, so that it sorts.
    std::optional<std::int64_t> rank;
};

struct LayerNorms {
    std::string name;
    std::map<std::int64_t, std::vector<RankNorm>> steps; ///< The highest rank first.

    std::vector<double> highest() const
    {
        std::vector<double> norms;
        for (const auto& [step, ranks] : steps)
            norms.push_back(ranks.front().norm);
        return norms;
    }
};

/// In the order of the files.
std::vector<LayerNorms> readLayerNorms(const Case& source, const Progress& progress)
{
    const DatasetSchema schema = layerStatisticSchema();
    std::map<std::string, std::vector<LayerNorms>> ofKinds;
    std::map<std::pair<std::string, std::string>, std::size_t> places;
    forEachDatasetRow(source, schema.kind, schema.columns, [&](CaptureId, const std::vector<Cell>& cells) {
        progress.throwIfCancelled();
        const std::string kind = exactText(cells[0]);
        const auto* rank = std::get_if<std::int64_t>(&cells[1]);
        const auto* step = std::get_if<std::int64_t>(&cells[3]);
        const auto* norm = std::get_if<double>(&cells[4]);
        if (!kind.starts_with("grad") || !step || !norm)
            return;

        std::vector<LayerNorms>& layers = ofKinds[kind];
        const auto [place, isNew] = places.try_emplace({kind, exactText(cells[2])}, layers.size());
        if (isNew)
            layers.push_back({.name = place->first.second});
        std::vector<RankNorm>& ranks = layers[place->second].steps[*step];
        ranks.push_back(
            {.norm = std::isnan(*norm) ? HUGE_VAL : *norm, .rank = rank ? std::optional(*rank) : std::nullopt});
        if (ranks.back().norm > ranks.front().norm)
            std::swap(ranks.front(), ranks.back());
    });
    return ofKinds.empty() ? std::vector<LayerNorms>()
                           : std::move(ofKinds.rbegin()->second); // `grad_unreduced` sorts last.
}

std::optional<NumberFinding> explodingGradient(const std::vector<LayerNorms>& layers)
{
    constexpr double explosion = 10;
    constexpr std::size_t leastSteps = 5;
    std::tuple<std::int64_t, double, const LayerNorms*> first = {INT64_MAX, 0, nullptr};
    for (const LayerNorms& layer : layers) {
        const double usual = medianOfValues(layer.highest());
        for (const auto& [step, ranks] : layer.steps) {
            const double norm = ranks.front().norm;
            const bool isHigh = std::isinf(norm) || (layer.steps.size() >= leastSteps && usual > 0 &&
                                                     norm > explosion * usual && step != layer.steps.begin()->first);
            const double ratio = std::isinf(norm) ? norm : norm / usual;
            if (isHigh && std::pair(step, -ratio) < std::pair(std::get<0>(first), -std::get<1>(first)))
                first = {step, ratio, &layer};
        }
    }
    const auto [step, ratio, layer] = first;
    if (!layer)
        return std::nullopt;

    const std::vector<RankNorm>& ranks = layer->steps.at(step);
    const auto isFarBelow = [&ranks](const RankNorm& other) { return other.norm * explosion / 2 < ranks.front().norm; };
    NumberFinding finding{.id = "gradient_explodes",
                          .urgency = std::isinf(ratio) ? Urgency::High : Urgency::Medium,
                          .step = step,
                          .title = msg("The gradient of %1 explodes at step %2").with(layer->name, step),
                          .measured = std::isinf(ratio) ? msg("Its norm is not finite.")
                                                        : msg("Its norm is %1, which is %2 times its median.")
                                                              .with(metricText(ranks.front().norm), metricText(ratio)),
                          .advice = msg("Look at the batch of that step, and clip the gradients."),
                          .entry = layer->name};
    if (std::isinf(ratio)) {
        finding.title = msg("The gradient of %1 is not finite at step %2").with(layer->name, step);
        finding.advice = msg("Dump this step on all ranks.");
    }
    if (ranks.size() > 1 && ranks.front().rank != ranks.back().rank &&
        std::all_of(ranks.begin() + 1, ranks.end(), isFarBelow)) {
        finding.rank = ranks.front().rank;
        finding.suspectsChip = true;
        finding.advice = joined({msg("Only Rank %1 has it, so look at its batch.").with(ranks.front().rank.value_or(0)),
                                 adviceOnSuspectChip()},
                                " ");
    }
    return finding;
}

/// A layer's last norms are a thousandth of its first, or of those of the other layers, while theirs are not.
std::optional<NumberFinding> vanishingGradient(const std::vector<LayerNorms>& layers)
{
    constexpr double vanished = 1e-3;
    constexpr std::ptrdiff_t stepsAtEnd = 3;
    std::vector<double> firsts;
    std::vector<double> lasts;
    for (const LayerNorms& layer : layers) {
        const std::vector<double> norms = layer.highest();
        const std::ptrdiff_t count = std::min(stepsAtEnd, std::ssize(norms));
        firsts.push_back(medianOfValues({norms.begin(), norms.begin() + count}));
        lasts.push_back(medianOfValues({norms.end() - count, norms.end()}));
    }

    const double usual = medianOfValues(lasts);
    std::vector<std::size_t> small;
    for (std::size_t layer = 0; layer < layers.size() && std::isfinite(usual); ++layer) {
        if (lasts[layer] < vanished * usual &&
            (lasts[layer] < vanished * firsts[layer] || lasts[layer] < vanished * vanished * usual))
            small.push_back(layer);
    }
    if (small.empty())
        return std::nullopt;

    const LayerNorms& layer = layers[small.front()];
    const bool hasFallen = lasts[small.front()] < vanished * firsts[small.front()];
    return NumberFinding{
        .id = "gradient_vanishes",
        .urgency = hasFallen ? Urgency::Medium : Urgency::Low,
        .step = layer.steps.rbegin()->first,
        .title = msg("The gradient of %1 vanishes").with(layer.name),
        .measured = msg("Its norm ends at %1, against %2 for the median layer. Such layers: %3. The monitor rounds "
                        "small values to 0.")
                        .with(metricText(lasts[small.front()]), metricText(usual), small.size()),
        .advice =
            msg("Unless that layer is frozen, look for a saturated activation or an underflow in the layers after it."),
        .entry = layer.name};
}

} // namespace

DatasetSchema layerStatisticSchema()
{
    using enum ColumnType;
    return {.kind = "layer_statistic",
            .columns = {{"kind", msg("Kind")},
                        {"rank", msg("Rank"), Identifier},
                        {"name", msg("Layer")},
                        {"step", msg("Step"), Identifier},
                        {"norm", msg("Norm"), Real},
                        {"min", msg("Min"), Real},
                        {"max", msg("Max"), Real},
                        {"nans", msg("NaN"), Real}}};
}

Table gradientNormTable(const Case& source, const Progress& progress)
{
    using enum ColumnType;
    Table table{{{"name", msg("Layer")},
                 {"step", msg("Step"), Identifier},
                 {"rank", msg("Rank"), Identifier, msg("The rank with the highest norm.")},
                 {"norm", msg("Gradient norm"), Real, msg("It has no value if it is not finite.")},
                 {"ratio", msg("Against its median"), Real}}};
    for (const LayerNorms& layer : readLayerNorms(source, progress)) {
        const double usual = medianOfValues(layer.highest());
        for (const auto& [step, ranks] : layer.steps) {
            const double norm = ranks.front().norm;
            const bool hasRatio = std::isfinite(norm) && std::isfinite(usual) && usual > 0;
            table.rows.push_back({{layer.name, step, cellOf(ranks.front().rank),
                                   std::isfinite(norm) ? Cell(norm) : Cell(), hasRatio ? Cell(norm / usual) : Cell()}});
        }
    }
    return table;
}

std::vector<NumberFinding> checkGradients(const Case& source, const Progress& progress)
{
    const std::vector<LayerNorms> layers = readLayerNorms(source, progress);
    std::vector<NumberFinding> found;
    for (const std::optional<NumberFinding>& finding : {explodingGradient(layers), vanishingGradient(layers)}) {
        if (finding)
            found.push_back(*finding);
    }
    return found;
}

} // namespace faultline::precision
