#pragma once

#include "core/precision/curves/metric_records.h"
#include "core/precision/curves/training_run.h"

namespace faultline::precision {

/// The console of the HF Trainer gives a record no step. That stands in the progress bar that is drawn after it.
class TrainerConsole {
public:
    explicit TrainerConsole(RunBuilder& builder) : m_builder(builder) {}

    void addRecord(MetricRecord record, std::int64_t line);

    /// Any other text, in which a bar may be.
    void addText(std::string_view text);

    void finish();

private:
    struct Bar {
        std::int64_t done = 0;
        std::int64_t total = 0;
    };

    void settle(std::int64_t step);
    void settleWithoutBar();

    RunBuilder& m_builder;
    std::optional<MetricRecord> m_waiting;
    std::int64_t m_waitingLine = 0;
    std::optional<Bar> m_lastBar;
    std::int64_t m_total = 0; ///< Of the training's bar. Evaluation and loading have others.
    std::int64_t m_step = 0;
    std::int64_t m_interval = 1;
};

} // namespace faultline::precision
