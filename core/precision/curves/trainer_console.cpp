#include "core/precision/curves/trainer_console.h"

#include "core/base/text.h"

#include <re2/re2.h>

#include <utility>

namespace faultline::precision {

void TrainerConsole::addRecord(MetricRecord record, std::int64_t line)
{
    if (record.step || !record.hasLoss()) {
        // An evaluation belongs to the step before it.
        finish();
        for (const auto& [key, value] : record.values)
            m_builder.add(key, {.step = record.step.value_or(m_step), .value = value, .line = line});
        return;
    }
    if (m_waiting && m_waiting->values == record.values)
        return; // Another process has printed it too.
    finish();
    m_waiting = std::move(record);
    m_waitingLine = line;
}

void TrainerConsole::addText(std::string_view text)
{
    static const RE2 pattern(R"(\| *(\d{1,12})/(\d{1,12}) \[)", RE2::Latin1);
    Bar bar;
    if (!contains(text, "%|") || !RE2::PartialMatch(text, pattern, &bar.done, &bar.total))
        return;

    const bool isOfTraining = bar.total == m_total || (m_lastBar ? m_lastBar->total == bar.total : m_total == 0);
    if (m_waiting && isOfTraining && bar.done > 0) {
        m_total = bar.total;
        settle(bar.done);
    }
    if (!m_waiting)
        m_lastBar = bar;
}

void TrainerConsole::finish()
{
    if (m_waiting)
        settleWithoutBar();
}

/// A terminal's copy may lack the redraws. The bar before a record lags, so the interval goes first.
void TrainerConsole::settleWithoutBar()
{
    if (m_lastBar && m_total == 0) {
        settle(std::max(m_step + 1, m_lastBar->done));
        return;
    }
    m_builder.run.areStepsCounted = m_builder.run.areStepsCounted || m_total == 0;
    settle(m_step + m_interval);
}

void TrainerConsole::settle(std::int64_t step)
{
    const MetricRecord record = std::exchange(m_waiting, std::nullopt).value_or(MetricRecord());
    for (const auto& [key, value] : record.values)
        m_builder.add(key, {.step = step, .value = value, .line = m_waitingLine});
    m_interval = step > m_step ? step - m_step : m_interval;
    m_step = step;
}

} // namespace faultline::precision
