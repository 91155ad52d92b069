#pragma once

#include "core/case/blocks/string_pool.h"
#include "importers/profile/database/table_scan.h"

#include <atomic>
#include <unordered_map>

namespace faultline::importers {

/// The file's `STRING_IDS`, as texts of the capture. Thread-safe once built.
class VendorStrings {
public:
    VendorStrings(VendorDb& file, StringPool& pool);

    /// What a slice is called. An id that does not resolve becomes a placeholder and is counted.
    StringId name(const Field& field) const;

    /// The same, but nothing for NULL, the empty text and `N/A`.
    std::optional<StringId> value(const Field& field) const;

    bool has(std::int64_t id) const { return m_ids.contains(id); }

    std::string_view text(StringId id) const { return m_pool.text(id); }

    StringId intern(std::string_view text) const { return m_pool.intern(text); }

    void reportUnresolved(VendorDb& file) const;

private:
    StringPool& m_pool;
    StringId m_notAvailable;
    std::unordered_map<std::int64_t, StringId> m_ids;
    mutable std::atomic<std::int64_t> m_unresolved = 0;
};

/// One `ENUM_*` table. Values that the file does not list take the names of known releases.
class VendorEnum {
public:
    VendorEnum(VendorDb& file, const VendorStrings& strings, const std::string& table);

    /// Nothing for the values that mean "not applicable"; the number, if it has no name.
    std::optional<StringId> name(const Field& field) const;

    /// Nothing unless the value has a name in this enum.
    std::optional<StringId> listedName(const Field& field) const;

private:
    const VendorStrings& m_strings;
    std::unordered_map<std::int64_t, StringId> m_names;
    bool m_mayHoldStringIds = false;
};

} // namespace faultline::importers
