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

namespace faultline::importers {

/// Searches text files, and stores them with their secrets masked. Thread-safe.
class TextImporter {
public:
    TextImporter(BlockBuffer& blocks, const failures::CataloguePointer& catalogue, failures::RecordBudget& budget)
        : m_blocks(blocks), m_sieve(failures::LineSieve::of(catalogue)), m_budget(budget)
    {}

    /// `entry` gets no pieces if the text turns out to be no log. If this throws, `entry` and `content` hold what was
    /// read up to there.
    void read(InputFile& file, TextKind kind, std::size_t threads, BundleFile& entry, failures::LogContent& content);

private:
    void readLog(InputFile& text, TextKind kind, std::size_t threads, BundleFile& entry, failures::LogContent& content);
    void storeSmallReport(const std::string& name, std::string_view text, failures::ReportKind kind, BundleFile& entry,
                          failures::LogContent& content);

    BlockBuffer& m_blocks;
    std::shared_ptr<const failures::LineSieve> m_sieve;
    failures::RecordBudget& m_budget;
};

/// The whole file. Throws past the limit for files that are read whole.
std::string readWhole(InputFile& file);

} // namespace faultline::importers
