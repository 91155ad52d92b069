#include "importers/profile/database/db_context.h"

#include "core/case/model/kernel_names.h"
#include "importers/lanes/vendor_texts.h"

#include <memory>

namespace faultline::importers {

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

ArgColumns& ArgColumns::rewrittenText(std::string_view column, std::string_view key, Rewrite rewrite)
{
    const VendorStrings& strings = m_context.strings;
    const auto rewritten = std::make_shared<Memo<StringId, StringId>>(
        [&strings, rewrite](StringId id) { return strings.intern(rewrite(strings.text(id))); });
    return add(column, key, [&strings, rewritten](ArgList& args, ArgKey name, const Field& field) {
        if (const auto id = strings.value(field))
            args.add(name, (*rewritten)(*id));
    });
}

ArgColumns& ArgColumns::kernelType(std::string_view column, std::string_view key)
{
    return rewrittenText(column, key, withoutBinarySuffix);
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
    return rewrittenText(column, key, withoutQuotes);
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

} // namespace faultline::importers
