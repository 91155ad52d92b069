#include "core/precision/curves/trainer_console.h"

#include "core/base/re2.h"
#include "core/base/text.h"

#include <algorithm>
#include <utility>

namespace faultline::precision {

void TrainerConsole::addRecord(MetricRecord record, std::int64_t line)
{
    if (record.step) {
        for (const auto& [key, value] : record.values)
            m_builder.add(key, {.step = *record.step, .value = value, .line = line});
        return;
    }
    const bool isEcho = m_waiting && m_lastBar && m_printed[*m_waiting].record.values == record.values;
    if (isEcho)
        return;
    if (record.hasLoss())
        m_waiting = m_printed.size();
    m_printed.push_back({.record = std::move(record), .line = line, .barBefore = m_lastBar});
}

void TrainerConsole::addText(std::string_view text)
{
    static const RE2 pattern(R"(\| *(\d{1,12})/(\d{1,12}) \[)", RE2::Latin1);
    Bar bar;
    if (!contains(text, "%|") || !RE2::PartialMatch(text, pattern, &bar.done, &bar.total))
        return;

    m_lastBar = bar;
    if (bar.total == m_training.total)
        m_training = bar;
    if (!m_waiting || bar.done == 0)
        return;
    Printed& waiting = m_printed[*m_waiting];
    if (bar.total == m_training.total ||
        (waiting.barBefore ? waiting.barBefore->total == bar.total : m_training.total == 0)) {
        waiting.record.step = bar.done;
        m_training = bar;
        m_waiting.reset();
    }
}

/// A buffered output arrives in blocks, so most of its records have no bar after them. The last bar then tells how
/// far they lie apart. Nothing if the bars can be trusted.
std::optional<std::int64_t> TrainerConsole::evenInterval() const
{
    const std::int64_t count =
        std::ranges::count_if(m_printed, [](const Printed& one) { return one.record.hasLoss(); });
    const std::int64_t withBar =
        std::ranges::count_if(m_printed, [](const Printed& one) { return one.record.step.has_value(); });
    if (withBar * 2 >= count)
        return std::nullopt;
    const std::int64_t done = m_training.total > 0 ? m_training.done : m_lastBar.value_or(Bar()).done;
    return std::max<std::int64_t>(1, (done + count / 10) / count);
}

void TrainerConsole::finish()
{
    const std::optional<std::int64_t> even = evenInterval();
    m_builder.run.areStepsCounted = even && !m_lastBar;
    std::int64_t step = 0;
    std::int64_t interval = even.value_or(1);
    for (const Printed& printed : std::exchange(m_printed, {})) {
        // An evaluation belongs to the step before it.
        if (printed.record.hasLoss()) {
            const std::int64_t next = even ? step + interval : printed.record.step.value_or(step + interval);
            interval = next > step ? next - step : interval;
            step = next;
        }
        for (const auto& [key, value] : printed.record.values)
            m_builder.add(key, {.step = step, .value = value, .line = printed.line});
    }
}

} // namespace faultline::precision
