#include "core/performance/steps/step_parts.h"

namespace faultline::performance {

namespace {

struct StepPartEntry {
    std::string key;
    Message name;
    Message definition;
    document::Tone tone = document::Tone::Neutral;
    std::optional<Nanos> StepRow::* time = nullptr;
};

const StepPartEntry& entryOfPart(StepPart part)
{
    static const std::map<StepPart, StepPartEntry> entries = {
        {StepPart::StepTime,
         {.key = "step_ns",
          .name = msg("Step time"),
          .definition =
              msg("The length of a step on the host. If that is not recorded, or the device works for longer, it is "
                  "the length on the device. It is the sum of computing, exposed communication and idle."),
          .time = &StepRow::stepTime}},
        {StepPart::Computing,
         {.key = "computing_ns",
          .name = msg("Computing"),
          .definition = msg(
              "The time in a step in which a kernel computes on the device. Communication may run at the same time."),
          .tone = document::Tone::Computing,
          .time = &StepRow::computing}},
        {StepPart::Exposed,
         {.key = "not_overlapped_ns",
          .name = msg("Exposed communication"),
          .definition = msg("The time in a step in which the device communicates, or waits for other ranks, while no "
                            "kernel computes. The profiler calls it Communication(Not Overlapped)."),
          .tone = document::Tone::ExposedCommunication,
          .time = &StepRow::notOverlapped}},
        {StepPart::Idle,
         {.key = "idle_ns",
          .name = msg("Idle"),
          .definition = msg("The time in a step in which the device neither computes nor communicates. Unlike the "
                            "profiler's Free, it includes the time before the first kernel and after the last."),
          .tone = document::Tone::Idle,
          .time = &StepRow::idle}},
    };
    return entries.at(part);
}

} // namespace

Message nameOf(StepPart part)
{
    return entryOfPart(part).name;
}

Message definitionOf(StepPart part)
{
    return entryOfPart(part).definition;
}

document::Tone toneOf(StepPart part)
{
    return entryOfPart(part).tone;
}

Column columnOf(StepPart part)
{
    const StepPartEntry& entry = entryOfPart(part);
    return {.key = entry.key, .title = entry.name, .type = ColumnType::Duration, .definition = entry.definition};
}

std::optional<StepPart> stepPartOfKey(std::string_view key)
{
    for (const StepPart part : allStepParts) {
        if (entryOfPart(part).key == key)
            return part;
    }
    return std::nullopt;
}

std::optional<Nanos> timeOf(const StepRow& row, StepPart part)
{
    return row.*entryOfPart(part).time;
}

Column cutDataColumn()
{
    return {.key = "is_cut",
            .title = msg("Cut data"),
            .type = ColumnType::Flag,
            .definition = msg("The events of this rank are cut short, so its figures may be wrong.")};
}

Cell cutDataCell(const StepRow& row)
{
    return row.isCut ? flagCell(true) : Cell();
}

} // namespace faultline::performance
