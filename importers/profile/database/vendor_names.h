#pragma once

#include "core/case/building/string_pool.h"
#include "importers/lanes/id_hash.h"
#include "importers/profile/database/table_scan.h"

#include <tsl/robin_map.h>

#include <atomic>
#include <map>
#include <mutex>

namespace faultline::importers {

class VendorStrings;

using NamesById = tsl::robin_map<std::int64_t, StringId, IdHash>;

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
    NamesById m_names;
    bool m_mayHoldStringIds = false;
};

/// The file's `STRING_IDS` and enums, as texts of the capture. Thread-safe once built.
class VendorStrings {
public:
    VendorStrings(VendorDb& file, StringPool& pool);

    /// What a slice is called. An id that does not resolve becomes a placeholder and is counted.
    [[gnu::always_inline]] StringId name(const Field& field) const
    {
        const std::optional<std::int64_t> id = field.integer();
        if (!id)
            return field.holdsText() ? intern(field.text().value_or("")) : m_notAvailable;
        const auto found = m_ids.find(*id);
        return found != m_ids.end() ? found->second : nameOfUnlisted(field);
    }

    /// The same, but nothing for NULL, the empty text and `N/A`.
    [[gnu::always_inline]] std::optional<StringId> value(const Field& field) const
    {
        const StringId id = name(field);
        return id == m_notAvailable || id == StringId::Empty ? std::nullopt : std::optional(id);
    }

    /// Each is read once.
    const VendorEnum& enumIn(const std::string& table) const;

    bool has(std::int64_t id) const { return m_ids.contains(id); }

    std::string_view text(StringId id) const { return m_pool.text(id); }

    StringId intern(std::string_view text) const { return m_pool.intern(text); }

    /// For sorting: the texts of the table in its order, and then all others, whose ids depend on the threads.
    std::pair<StringId, std::string_view> orderOf(StringId id) const
    {
        return {std::min(id, m_firstUnlisted), text(id)};
    }

    void reportUnresolved() const;

private:
    StringId nameOfUnlisted(const Field& field) const;
    StringId lookUp(std::int64_t id) const;

    VendorDb& m_file;
    StringPool& m_pool;
    StringId m_notAvailable;
    StringId m_firstUnlisted = StringId::Empty;
    NamesById m_ids;
    mutable std::atomic<std::int64_t> m_unresolved = 0;
    mutable std::mutex m_mutex;
    mutable std::map<std::string, VendorEnum> m_enums;
    mutable NamesById m_lookedUp;
};

} // namespace faultline::importers
