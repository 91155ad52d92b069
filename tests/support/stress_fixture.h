#pragma once

#include "core/base/path.h"
#include "core/chips/history/history.h"
#include "core/chips/history/history_writer.h"
#include "tests/support/program.h"
#include "tests/support/rooms.h"

namespace faultline {

/// A history in the scratch folder. Days are those of January 2026.
class HistoryTest : public ProgramTest {
protected:
    static Moment day(int number)
    {
        return {Moment::parse("2026-01-01").value_or(Moment()).clock + (number - 1) * oneDay, 0};
    }

    static ChipIdentity slot(std::int64_t number, const std::string& serial = {}, const std::string& host = "npu7")
    {
        return {.host = host, .slot = number, .serial = serial};
    }

    void enter(const ChipIdentity& chip, int when, StressVerdict verdict, const std::string& test = "aic")
    {
        StressRun one{
            .where = chip, .time = day(when), .test = test, .verdict = verdict, .keys = {std::to_string(++m_count)}};
        HistoryWriter writer(path);
        writer.add({&one, 1});
        writer.summarize();
    }

    void enterFault(const ChipIdentity& chip, int when, const std::string& kernel)
    {
        const PastFault fault{.key = std::to_string(++m_count),
                              .host = chip.host,
                              .slot = chip.slot,
                              .time = day(when),
                              .kernel = kernel,
                              .signature = kernel};
        HistoryWriter writer(path);
        writer.add({&fault, 1});
        writer.summarize();
    }

    History history() const { return History(path); }

    ChipRecord recordAt(std::int64_t number, const std::string& host = "npu7") const
    {
        return history().record(history().chipAt(host, number).value_or(0));
    }

    /// Of each chip, by host and slot.
    Lines states() const
    {
        Lines all;
        for (const ChipSummary& chip : history().fleet().chips)
            all.push_back(std::string(stateName(chip.state)) + (chip.isInService ? "" : " gone"));
        return all;
    }

    Path path = scratch.workspace().history();

private:
    int m_count = 0;
};

} // namespace faultline
