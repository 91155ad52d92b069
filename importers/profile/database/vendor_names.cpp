#include "importers/profile/database/vendor_names.h"

#include "core/base/text.h"
#include "core/base/units.h"

#include <fmt/core.h>

namespace faultline::importers {
namespace {

constexpr std::int64_t enumNotAvailable = 65534;
constexpr std::int64_t enumInvalid = 65535;

/// Names by value, from 0.
std::string_view builtInNames(std::string_view table)
{
    if (table == "ENUM_MSTX_EVENT_TYPE")
        return "marker,push/pop,start/end,marker_ex";
    if (table == "ENUM_HCCL_DATA_TYPE")
        return "INT8,INT16,INT32,FP16,FP32,INT64,UINT64,UINT8,UINT16,UINT32,FP64,BFP16,INT128,,HIF8,FP8E4M3,FP8E5M2,"
               "FP8E8M0";
    if (table == "ENUM_HCCL_LINK_TYPE")
        return "ON_CHIP,HCCS,PCIE,ROCE,SIO,HCCS_SW,STANDARD_ROCE,UB,UBoE";
    if (table == "ENUM_HCCL_TRANSPORT_TYPE")
        return "SDMA,RDMA,LOCAL,UB,ROCE";
    if (table == "ENUM_HCCL_RDMA_TYPE")
        return "RDMA_SEND_NOTIFY,RDMA_SEND_PAYLOAD";
    if (table == "ENUM_MEMCPY_OPERATION") {
        return "host to host,host to device,device to host,device to device,managed memory,addr device to device,"
               "host to device ex,device to host ex";
    }
    return {};
}

} // namespace

VendorStrings::VendorStrings(VendorDb& file, StringPool& pool)
    : m_file(file), m_pool(pool), m_notAvailable(pool.intern("N/A"))
{
    readWholeTable(file, "STRING_IDS", [&](TableScan& rows) {
        const Field id = rows.require("id");
        const Field value = rows.require("value");
        rows.forEachRow([&] {
            if (const auto number = id.integer())
                m_ids.emplace(*number, pool.intern(value.text().value_or("")));
        });
    });
    m_firstUnlisted = StringId{pool.size()};
}

StringId VendorStrings::nameOfUnlisted(const Field& field) const
{
    const std::optional<std::int64_t> id = field.known();
    if (!id)
        return m_notAvailable;
    if (m_file.extent() == VendorDb::Extent::Ends)
        return lookUp(*id);

    ++m_unresolved;
    return intern(fmt::format("<string {}>", *id));
}

/// Only by rowid, which the vendor's ids are. Any other search would read the whole table.
StringId VendorStrings::lookUp(std::int64_t id) const
{
    const std::scoped_lock lock(m_mutex);
    if (const auto known = m_lookedUp.find(id); known != m_lookedUp.end())
        return known->second;

    const auto read = [&] {
        const std::shared_ptr<Database> database = m_file.connect();
        Statement row = database->prepare("SELECT value FROM STRING_IDS WHERE _rowid_ = ?1 AND id = ?1");
        return row.with(id).next() ? intern(row.bytes(0)) : StringId::Empty;
    };
    return m_lookedUp[id] = attempt(read).value_or(StringId::Empty);
}

const VendorEnum& VendorStrings::enumIn(const std::string& table) const
{
    const std::scoped_lock lock(m_mutex);
    return m_enums.try_emplace(table, m_file, *this, table).first->second;
}

void VendorStrings::reportUnresolved() const
{
    if (m_unresolved == 0)
        return;

    const std::string count = formatCount(m_unresolved);
    if (m_ids.empty()) {
        m_file.report(Severity::Warning,
                      msg("table STRING_IDS is missing or empty, so names (%1) appear as <string N>. "
                          "msmonitor writes that table only when it stops cleanly.")
                          .with(count));
    } else {
        m_file.report(Severity::Warning,
                      msg("some names (%1) are not in table STRING_IDS and appear as <string N>.").with(count));
    }
}

VendorEnum::VendorEnum(VendorDb& file, const VendorStrings& strings, const std::string& table)
    : m_strings(strings), m_mayHoldStringIds(!file.has(table) && !file.has("META_DATA"))
{
    readWholeTable(file, table, [&](TableScan& rows) {
        const Field id = rows.require("id");
        const Field name = rows.require("name");
        rows.forEachRow([&] {
            if (const auto number = id.integer())
                m_names.emplace(*number, strings.intern(name.text().value_or("")));
        });
    });

    std::int64_t value = 0;
    for (const std::string_view builtIn : split(builtInNames(table), ',')) {
        if (!builtIn.empty())
            m_names.emplace(value, strings.intern(builtIn));
        ++value;
    }
}

std::optional<StringId> VendorEnum::listedName(const Field& field) const
{
    const auto found = m_names.find(field.integer().value_or(-1));
    return found == m_names.end() ? std::nullopt : std::optional(found->second);
}

std::optional<StringId> VendorEnum::name(const Field& field) const
{
    const std::optional<std::int64_t> value = field.known();
    if (!value)
        return field.holdsText() ? m_strings.value(field) : std::nullopt;
    if (*value == enumNotAvailable || *value == enumInvalid)
        return std::nullopt;
    if (const auto listed = listedName(field))
        return listed;
    // Before the enums had tables, their columns held string ids.
    if (m_mayHoldStringIds && m_strings.has(*value))
        return m_strings.value(field);
    return m_strings.intern(std::to_string(*value));
}

} // namespace faultline::importers
