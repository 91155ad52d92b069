#pragma once

#include "core/base/files/input_file.h"
#include "core/case/blocks/block_buffer.h"
#include "core/case/logs/text_kinds.h"
#include "core/case/model/bundle.h"
#include "core/failures/logs/log_record.h"
#include "core/failures/scan/line_sieve.h"
#include "core/failures/scan/record_budget.h"
#include "core/failures/scan/small_reports.h"

#include <atomic>

namespace faultline {

/// Searches text files, and stores them with their secrets masked. Thread-safe.
class TextImporter {
public:
    TextImporter(BlockBuffer& blocks, const CataloguePointer& catalogue, RecordBudget& budget)
        : m_blocks(blocks), m_sieve(LineSieve::of(catalogue)), m_budget(budget)
    {}

    /// `entry` gets no pieces if the text turns out to be no log. If this throws, `entry` and `content` hold what was
    /// read up to there.
    void read(InputFile& file, TextKind kind, std::size_t threads, BundleFile& entry, LogContent& content);

private:
    void readLog(InputFile& text, TextKind kind, std::size_t threads, BundleFile& entry, LogContent& content);
    void readSmallReport(InputFile& text, ReportKind kind, BundleFile& entry, LogContent& content);

    BlockBuffer& m_blocks;
    std::shared_ptr<const LineSieve> m_sieve;
    RecordBudget& m_budget;
};

/// The whole file. Throws past the limit for files that are read whole.
std::string readWhole(InputFile& file);

} // namespace faultline
