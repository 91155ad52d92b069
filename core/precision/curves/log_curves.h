#pragma once

#include "core/precision/curves/trainer_console.h"
#include "core/precision/curves/training_run.h"

namespace faultline::precision {

/// Reads the curves of one log, in whichever dialect it has them.
class LogCurveReader {
public:
    /// Whole lines. `firstLine` is the number of the first.
    void addLines(std::string_view text, std::int64_t firstLine);

    TrainingRun finish();

private:
    void addPart(std::string_view text);

    void add(std::string_view key, std::int64_t step, double value)
    {
        m_known.add(key, {.step = step, .value = value, .line = m_line});
    }

    void addField(std::string_view field, std::int64_t step);

    // Each returns whether the text is in its dialect.
    bool readMegatron(std::string_view text);
    bool readRecord(std::string_view text);
    bool readMindFormers(std::string_view text);
    bool readVerl(std::string_view text);
    bool readDeepSpeed(std::string_view text);
    bool readArgument(std::string_view text);
    bool isOfOtherRank(std::string_view text, std::int64_t step, std::string_view loss);
    void readPlain(std::string_view text);

    RunBuilder m_known;
    RunBuilder m_plain; ///< It counts only if no known dialect has a loss.
    TrainerConsole m_console{m_known};
    std::int64_t m_line = 0;
    std::int64_t m_lastStep = 0;
    std::int64_t m_skippedSoFar = 0;

    /// A script may count its steps anew in each epoch.
    struct PlainPlace {
        std::int64_t epoch = 0;
        std::int64_t step = 0;
        std::int64_t stepsBefore = 0;
    };

    PlainPlace m_plainPlace;

    /// Where each rank prints its own loss, the curve is that of the first. Of the others only NaN counts.
    std::optional<std::string> m_plainRank;
    std::map<std::int64_t, CurvePoint> m_nanOfOtherRanks;
};

/// Whether whole lines of a text give a loss at two steps or more.
bool holdsCurve(std::string_view text);

} // namespace faultline::precision
