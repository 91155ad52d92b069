#include "importers/profile/database/db_context.h"

#include "core/case/model/kernel_names.h"

#include <memory>
#include <unordered_map>

namespace faultline {

ArgColumns& ArgColumns::add(std::string_view column, std::string_view key, Reader read)
{
    if (const Field field = m_rows.column(column); field.exists())
        m_entries.push_back({field, m_context.builder.key(key), std::move(read)});
    return *this;
}

ArgColumns& ArgColumns::integer(std::string_view column, std::string_view key)
{
    return add(column, key, [](ArgList& args, ArgKey name, const Field& field) { args.add(name, field.known()); });
}

ArgColumns& ArgColumns::real(std::string_view column, std::string_view key)
{
    return add(column, key, [](ArgList& args, ArgKey name, const Field& field) { args.add(name, field.real()); });
}

ArgColumns& ArgColumns::text(std::string_view column, std::string_view key)
{
    return add(column, key, [&strings = m_context.strings](ArgList& args, ArgKey name, const Field& field) {
        args.add(name, strings.value(field));
    });
}

ArgColumns& ArgColumns::kernelType(std::string_view column, std::string_view key)
{
    return add(column, key,
               [&strings = m_context.strings, plainTypes = std::unordered_map<StringId, StringId>()](
                   ArgList& args, ArgKey name, const Field& field) mutable {
                   const std::optional<StringId> type = strings.value(field);
                   if (!type)
                       return;
                   const auto [plain, isNew] = plainTypes.try_emplace(*type);
                   if (isNew)
                       plain->second = strings.intern(withoutBinarySuffix(strings.text(*type)));
                   args.add(name, plain->second);
               });
}

ArgColumns& ArgColumns::named(std::string_view column, std::string_view key, const std::string& enumTable)
{
    const VendorEnum names(m_context.file, m_context.strings, enumTable);
    return add(column, key,
               [names](ArgList& args, ArgKey name, const Field& field) { args.add(name, names.name(field)); });
}

ArgColumns& ArgColumns::asStored(std::string_view column, std::string_view key)
{
    return add(column, key, [&strings = m_context.strings](ArgList& args, ArgKey name, const Field& field) {
        if (field.holdsText())
            args.add(name, strings.intern(field.text().value_or("")));
        else
            args.add(name, field.known());
    });
}

ArgColumns& ArgColumns::shapes(std::string_view column, std::string_view key)
{
    const VendorStrings& strings = m_context.strings;
    const auto unquoted = std::make_shared<Memo<StringId, StringId>>([&strings](StringId id) {
        const std::string_view text = strings.text(id);
        const bool isQuoted = text.size() >= 2 && text.front() == '"' && text.back() == '"';
        return isQuoted ? strings.intern(text.substr(1, text.size() - 2)) : id;
    });
    return add(column, key, [&strings, unquoted](ArgList& args, ArgKey name, const Field& field) {
        if (const auto id = strings.value(field))
            args.add(name, (*unquoted)(*id));
    });
}

ArgList& ArgColumns::read()
{
    m_args.clear();
    for (const Entry& entry : m_entries)
        entry.read(m_args, entry.key, entry.field);
    return m_args;
}

std::optional<std::int64_t> threadOf(const Field& globalTid)
{
    const std::optional<std::int64_t> both = globalTid.integer();
    return both ? std::optional(*both & UINT32_MAX) : std::nullopt;
}

} // namespace faultline
