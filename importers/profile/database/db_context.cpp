#include "importers/profile/database/db_context.h"

#include "core/base/parallel.h"
#include "core/case/model/kernel_names.h"
#include "importers/lanes/vendor_texts.h"

#include <algorithm>

namespace faultline::importers {

namespace {

struct TablePiece {
    std::size_t job = 0;
    std::size_t piece = 0;
    std::uint32_t number = 0; ///< Among all pieces of the capture.
    double place = 0;         ///< In its table, from 0 to 1.
};

} // namespace

void readTables(const DbContext& context, const TableJobs& jobs, std::size_t threads)
{
    std::vector<std::optional<VendorTable>> tables(jobs.size());
    forEachInParallel(jobs.size(), threads,
                      [&](std::size_t job) { tables[job].emplace(context.file, jobs[job].table); });

    std::vector<TablePiece> pieces;
    for (std::size_t job = 0; job < jobs.size(); ++job) {
        const std::size_t count = tables[job]->pieceCount();
        for (std::size_t piece = 0; piece < count; ++piece)
            pieces.push_back({.job = job,
                              .piece = piece,
                              .number = context.builder.reservePieces(1),
                              .place = static_cast<double>(piece) / static_cast<double>(count)});
    }
    std::ranges::stable_sort(pieces, {}, &TablePiece::place);

    forEachInParallel(pieces.size(), threads, [&](std::size_t index) {
        const TablePiece& piece = pieces[index];
        TableScan rows(*tables[piece.job], piece.piece);
        SliceWriter writer(context.builder, piece.number);
        jobs[piece.job].read(rows, writer);
        writer.flush();
    });

    for (std::size_t job = 0; job < jobs.size(); ++job) {
        if (jobs[job].finish)
            jobs[job].finish(*tables[job]);
        else
            tables[job]->report();
    }
}

ArgColumns& ArgColumns::add(std::string_view column, std::string_view key, Entry entry)
{
    entry.field = m_rows.column(column);
    if (entry.field.exists()) {
        entry.key = m_context.builder.key(key);
        m_entries.push_back(std::move(entry));
    }
    return *this;
}

ArgColumns& ArgColumns::integer(std::string_view column, std::string_view key)
{
    return add(column, key, {.form = Form::Integer});
}

ArgColumns& ArgColumns::real(std::string_view column, std::string_view key)
{
    return add(column, key, {.form = Form::Real});
}

ArgColumns& ArgColumns::text(std::string_view column, std::string_view key)
{
    return add(column, key, {.form = Form::Text});
}

ArgColumns& ArgColumns::rewrittenText(std::string_view column, std::string_view key, Rewrite rewrite)
{
    const VendorStrings& strings = m_context.strings;
    const auto rewritten = std::make_shared<Memo<StringId, StringId>>(
        [&strings, rewrite](StringId id) { return strings.intern(rewrite(strings.text(id))); });
    return add(column, key, {.form = Form::Rewritten, .rewritten = rewritten});
}

ArgColumns& ArgColumns::kernelType(std::string_view column, std::string_view key)
{
    return rewrittenText(column, key, withoutBinarySuffix);
}

ArgColumns& ArgColumns::named(std::string_view column, std::string_view key, const std::string& enumTable)
{
    return add(column, key, {.form = Form::Named, .names = &m_context.strings.enumIn(enumTable)});
}

ArgColumns& ArgColumns::asStored(std::string_view column, std::string_view key)
{
    return add(column, key, {.form = Form::AsStored});
}

ArgColumns& ArgColumns::shapes(std::string_view column, std::string_view key)
{
    return rewrittenText(column, key, withoutQuotes);
}

ArgList& ArgColumns::read()
{
    const VendorStrings& strings = m_context.strings;
    m_args.clear();
    for (const auto& [field, key, form, names, rewritten] : m_entries) {
        if (form == Form::Text) {
            m_args.add(key, strings.value(field));
        } else if (form == Form::Rewritten) {
            if (const std::optional<StringId> id = strings.value(field))
                m_args.add(key, (*rewritten)(*id));
        } else if (form == Form::Named) {
            m_args.add(key, names->name(field));
        } else if (form == Form::Real) {
            m_args.add(key, field.real());
        } else if (form == Form::AsStored && field.holdsText()) {
            m_args.add(key, strings.intern(field.text().value_or("")));
        } else {
            m_args.add(key, field.known());
        }
    }
    return m_args;
}

} // namespace faultline::importers
