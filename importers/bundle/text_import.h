#pragma once

#include "core/analysis/text_kinds.h"
#include "core/model/bundle.h"
#include "core/store/block_shelf.h"
#include "importers/bundle/small_reports.h"
#include "importers/input/input_file.h"
#include "importers/logs/log_record.h"
#include "importers/logs/record_budget.h"

#include <atomic>

namespace faultline {

/// Searches text files, and stores them with their secrets masked. Thread-safe.
class TextImporter {
public:
    explicit TextImporter(BlockShelf& shelf) : m_shelf(shelf) {}

    /// `entry` gets no pieces if the text turns out to be no log. If this throws, `entry` and `content` hold what was
    /// read up to there.
    void read(InputFile& file, TextKind kind, std::size_t threads, BundleFile& entry, LogContent& content);

    bool hasReachedLimit() const { return m_budget.forFaults <= 0 || m_budget.forOthers < 0; }

private:
    void readLog(InputFile& text, TextKind kind, std::size_t threads, BundleFile& entry, LogContent& content);
    void readSmallReport(InputFile& text, ReportKind kind, BundleFile& entry, LogContent& content);

    BlockShelf& m_shelf;
    RecordBudget m_budget;
};

/// The whole file. Throws past the limit for files that are read whole.
std::string readWhole(InputFile& file);

} // namespace faultline
