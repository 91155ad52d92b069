#include "importers/profile/database/pmu_figures.h"

#include "core/base/units.h"

#include <algorithm>
#include <cmath>

namespace faultline::importers {

namespace {

constexpr std::size_t maxPmuMetrics = 256;

} // namespace

TableJob PmuFigures::job()
{
    return {.table = "TASK_PMU_INFO",
            .read = [this](TableScan& rows, SliceWriter&) { read(rows); },
            .finish =
                [this](const VendorTable& table) {
                    m_table.emplace(table);
                    std::ranges::sort(m_metrics, {}, &Metric::firstRow);
                }};
}

void PmuFigures::read(TableScan& rows)
{
    const Field id = rows.require("globalTaskId");
    const Field name = rows.require("name");
    const Field value = rows.require("value");
    const auto rowNumber = [&] { return static_cast<std::uint32_t>(rows.rowNumber()); };
    Memo<StringId, std::uint32_t> metrics([&](StringId metric) { return numberOfMetric(metric, rowNumber()); });

    Batch<Figure> batch;
    rows.forEachRow([&] {
        const std::optional<std::int64_t> task = id.integer();
        const std::optional<double> figure = value.real();
        if (!task)
            rows.skip(msg("no kernel has this task id"));
        else
            batch.add({.id = *task,
                       .value = figure.value_or(NAN),
                       .row = rowNumber(),
                       .metric = figure ? metrics(m_context.strings.name(name)) : 0});
    });
    m_figures.add(rows.piece(), batch);
}

std::uint32_t PmuFigures::numberOfMetric(StringId name, std::uint32_t row)
{
    const ArgKey key = m_context.builder.key(m_context.strings.text(name));
    const std::scoped_lock lock(m_mutex);
    if (const auto known = std::ranges::find(m_metrics, key, &Metric::key); known != m_metrics.end()) {
        known->firstRow = std::min(known->firstRow, row);
        return known->number;
    }

    if (m_metrics.size() == maxPmuMetrics)
        throw Error(msg("table TASK_PMU_INFO has more than %1 metrics, which is the limit").with(maxPmuMetrics));
    const auto number = static_cast<std::uint32_t>(m_metrics.size());
    m_metrics.push_back({.key = key, .number = number, .firstRow = row});
    return number;
}

void PmuFigures::report() const
{
    m_table->report(m_skipped);
    if (m_ambiguous > 0) {
        m_context.file.report(Severity::Warning, msg("some PMU figures (%1) were left out: their kernel ran more often "
                                                     "than it was measured, and the file does not say which runs.")
                                                     .with(formatCount(m_ambiguous)));
    }
}

PmuFigures::Range::Range(PmuFigures& all, KeyRange ids) : m_all(all), m_figures(all.m_figures.load(ids)) {}

void PmuFigures::Range::moveTo(std::int64_t id, std::size_t runCount)
{
    skipBefore(id);
    m_runCount = runCount;
    m_counts.assign(m_all.m_metrics.size(), 0);
    m_values.resize(m_counts.size() * runCount);

    const std::vector<Figure>& figures = m_figures.records;
    for (; m_next < figures.size() && figures[m_next].id == id; ++m_next) {
        const Figure& figure = figures[m_next];
        if (std::isnan(figure.value))
            continue;
        if (m_counts[figure.metric] == runCount)
            m_skipped.skip(msg("the kernel already has this figure"), figure.row);
        else
            m_values[figure.metric * runCount + m_counts[figure.metric]++] = figure.value;
    }
}

void PmuFigures::Range::addTo(ArgList& args, std::size_t run)
{
    for (const Metric& metric : m_all.m_metrics) {
        const std::size_t count = m_counts[metric.number];
        if (count == m_runCount)
            args.addFigure(metric.key, m_values[metric.number * m_runCount + run]);
        else if (run < count)
            ++m_ambiguous;
    }
}

void PmuFigures::Range::finish()
{
    skipBefore(std::nullopt);
    const std::scoped_lock lock(m_all.m_mutex);
    m_all.m_ambiguous += m_ambiguous;
    for (const PieceOutcome::Skipped& skipped : m_skipped.skipped)
        m_all.m_skipped.skip(skipped.reason, skipped.firstRow, skipped.count);
}

/// Without an id, all that are left.
void PmuFigures::Range::skipBefore(std::optional<std::int64_t> id)
{
    const std::vector<Figure>& figures = m_figures.records;
    for (; m_next < figures.size() && (!id || figures[m_next].id < *id); ++m_next)
        m_skipped.skip(msg("no kernel has this task id"), figures[m_next].row);
}

} // namespace faultline::importers
