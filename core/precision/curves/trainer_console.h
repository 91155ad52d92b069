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

    /// Only now are the records without a step added, since only all of them show whether the bars can be trusted.
    void finish();

private:
    struct Bar {
        std::int64_t done = 0;
        std::int64_t total = 0;
    };

    struct Printed {
        MetricRecord record;
        std::int64_t line = 0;
        std::optional<Bar> barBefore;
    };

    std::optional<std::int64_t> evenInterval() const;

    RunBuilder& m_builder;
    std::vector<Printed> m_printed;
    std::optional<std::size_t> m_waiting; ///< The last record of the training, until a bar gives its step.
    std::optional<Bar> m_lastBar;
    Bar m_training; ///< As far as it has come. Evaluation and loading have bars with other totals.
};

} // namespace faultline::precision
