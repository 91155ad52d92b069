#include "core/workspace/report/chip_report.h"

#include "core/chips/chip_document.h"

namespace faultline::workspace {

Report reportOfChip(const chips::History& history, std::int64_t chip)
{
    const chips::ChipRecord record = history.record(chip);
    Report report(msg("Chip report: %1").with(record.title()));
    if (history.isSynthetic())
        report.subtitle = msg("%1 The data is synthetic: no NPU measured it.").with(report.subtitle);
    report.add(document::Heading{msg("Conclusion")});
    chips::addChip(report, record);
    chips::addChipRecord(report, history, record);
    return report;
}

} // namespace faultline::workspace
