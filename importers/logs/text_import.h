#pragma once

#include "core/base/files/input_file.h"
#include "core/case/blocks/block_buffer.h"
#include "core/case/logs/text_kinds.h"
#include "core/case/model/bundle.h"
#include "core/failures/logs/log_record.h"
#include "core/failures/scan/record_budget.h"
#include "core/failures/scan/small_reports.h"

#include <atomic>

namespace faultline {

/// Searches text files, and stores them with their secrets masked. Thread-safe.
class TextImporter {
public:
    explicit TextImporter(BlockBuffer& shelf) : m_shelf(shelf) {}

    /// `entry` gets no pieces if the text turns out to be no log. If this throws, `entry` and `content` hold what was
    /// read up to there.
    void read(InputFile& file, TextKind kind, std::size_t threads, BundleFile& entry, LogContent& content);

    bool hasReachedLimit() const { return m_budget.forFaults <= 0 || m_budget.forOthers < 0; }

private:
    void readLog(InputFile& text, TextKind kind, std::size_t threads, BundleFile& entry, LogContent& content);
    void readSmallReport(InputFile& text, ReportKind kind, BundleFile& entry, LogContent& content);

    BlockBuffer& m_shelf;
    RecordBudget m_budget;
};

/// The whole file. Throws past the limit for files that are read whole.
std::string readWhole(InputFile& file);

} // namespace faultline
