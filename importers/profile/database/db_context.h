#pragma once

#include "core/case/blocks/capture_builder.h"
#include "importers/lanes/id_index.h"
#include "importers/lanes/memo.h"
#include "importers/lanes/vendor_lanes.h"
#include "importers/profile/database/vendor_names.h"

#include <functional>

namespace faultline::importers {

/// What all readers of one file share.
struct DbContext {
    VendorDb& file;
    CaptureBuilder& builder;
    const VendorStrings& strings;
};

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
    using Reader = std::function<void(ArgList&, ArgKey, const Field&)>;
    using Rewrite = std::string_view (*)(std::string_view);

    struct Entry {
        Field field;
        ArgKey key;
        Reader read;
    };

    ArgColumns& add(std::string_view column, std::string_view key, Reader read);
    /// Each distinct text is rewritten once.
    ArgColumns& rewrittenText(std::string_view column, std::string_view key, Rewrite rewrite);

    const DbContext& m_context;
    TableScan& m_rows;
    std::vector<Entry> m_entries;
    ArgList m_args;
};

/// The thread in a `globalTid`, whose upper half is the process.
std::optional<std::int64_t> threadOf(const Field& globalTid);

} // namespace faultline::importers
