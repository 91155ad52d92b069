#pragma once

#include "core/case/building/capture_builder.h"
#include "importers/lanes/memo.h"
#include "importers/lanes/vendor_lanes.h"
#include "importers/profile/database/vendor_names.h"

#include <functional>
#include <memory>

namespace faultline::importers {

/// What all readers of one file share.
struct DbContext {
    VendorDb& file;
    CaptureBuilder& builder;
    const VendorStrings& strings;
};

/// How to read one table. Threads call `read` side by side, each with a piece and a writer of its own.
struct TableJob {
    std::string table;
    std::function<void(TableScan& rows, SliceWriter& writer)> read;

    /// After the last piece of all tables. If it is set, it must call `VendorTable::report`.
    std::function<void(const VendorTable& table)> finish;
};

using TableJobs = std::vector<TableJob>;

/// All tables advance together, so that their lanes fill from the start of the capture on.
void readTables(const DbContext& context, const TableJobs& jobs, std::size_t threads);

/// Columns that become arguments of their row's slice.
class ArgColumns {
public:
    ArgColumns(const DbContext& context, TableScan& rows) : m_context(context), m_rows(rows) {}

    ArgColumns& integer(std::string_view column, std::string_view key);
    ArgColumns& real(std::string_view column, std::string_view key);
    ArgColumns& text(std::string_view column, std::string_view key);
    ArgColumns& named(std::string_view column, std::string_view key, const std::string& enumTable);

    /// For a column whose meaning is not documented: text stays text, and a number is not taken for a string id.
    ArgColumns& asStored(std::string_view column, std::string_view key);

    /// The type of a kernel, without the suffix of its binary.
    ArgColumns& kernelType(std::string_view column, std::string_view key);

    /// Kernel shapes, which the vendor wraps in literal quotes.
    ArgColumns& shapes(std::string_view column, std::string_view key);

    /// The arguments of the current row.
    ArgList& read();

private:
    enum class Form : std::uint8_t { Integer, Real, Text, Named, AsStored, Rewritten };
    using Rewrite = std::string_view (*)(std::string_view);

    struct Entry {
        Field field;
        ArgKey key{};
        Form form = Form::Integer;
        const VendorEnum* names = nullptr;
        std::shared_ptr<Memo<StringId, StringId>> rewritten;
    };

    ArgColumns& add(std::string_view column, std::string_view key, Entry entry);
    /// Each distinct text is rewritten once.
    ArgColumns& rewrittenText(std::string_view column, std::string_view key, Rewrite rewrite);

    const DbContext& m_context;
    TableScan& m_rows;
    std::vector<Entry> m_entries;
    ArgList m_args;
};

/// The thread in a `globalTid`, whose upper half is the process.
[[gnu::always_inline]] inline std::optional<std::int64_t> threadOf(const Field& globalTid)
{
    const std::optional<std::int64_t> both = globalTid.integer();
    if (!both)
        return std::nullopt;
    return *both & UINT32_MAX;
}

} // namespace faultline::importers
