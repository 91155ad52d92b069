#include "importers/profile/tables/kernel_table.h"

#include "core/base/re2.h"
#include "core/base/result.h"
#include "core/base/text.h"
#include "core/case/model/kernel_names.h"
#include "importers/lanes/memo.h"
#include "importers/lanes/vendor_texts.h"
#include "importers/lanes/zero_time.h"

namespace faultline::importers {

namespace {

constexpr std::string_view startKeys = "starttimeus taskstarttimeus";
constexpr std::string_view durationKeys = "durationus taskdurationus";
constexpr std::string_view nameKeys = "name opname";
constexpr std::string_view coreKeys = "acceleratorcore tasktype";

/// Where times went through doubles, a row and its event are this far apart.
constexpr Nanos matchTolerance = 500;

/// The columns that become a kernel's arguments, called as in a database.
class KernelColumns {
public:
    KernelColumns(TextRows& rows, CaptureBuilder& builder) : m_rows(rows), m_builder(builder)
    {
        add(Form::Type, "type optype", argKey::opType);
        add(Form::Text, coreKeys, argKey::core);
        for (const char* name : {"Input Shapes", "Input Data Types", "Input Formats", "Output Shapes",
                                 "Output Data Types", "Output Formats", "OP State", "HF32 Eligible"})
            add(Form::Text, columnKey(name), name);
        add(Form::Count, "mixblocknum mixblockdim", "Mix Block Num");
        add(Form::Blocks, "blocknum blockdim", "Block Num");

        for (std::size_t place = 0; place < rows.header().size(); ++place)
            addIfMetric(place);
    }

    const ArgList& read(bool isCollective)
    {
        m_args.clear();
        const std::size_t count = isCollective ? 1 : m_entries.size();
        for (const Entry& entry : std::span(m_entries).first(count))
            readCell(entry);
        return m_args;
    }

private:
    enum class Form : std::uint8_t { Text, Type, Count, Blocks, Micros, Figure };

    struct Entry {
        Form form = Form::Text;
        TextRows::Place place;
        ArgKey key{};
    };

    void add(Form form, std::string_view keys, std::string_view name)
    {
        m_entries.push_back({form, m_rows.column(keys), m_builder.key(name)});
    }

    /// The metrics depend on the set that was collected, and are all columns but the known ones. Their names become
    /// the database's: "aic_mac_time(us)" is `aic_mac_time`, in nanoseconds.
    void addIfMetric(std::size_t place)
    {
        static const RE2 otherColumn(
            "(step|device|model|task|stream|context|infer)id|(op|model)?name|(task)?(starttime|duration|waittime)us|");
        static const RE2 punctuation("[^a-z0-9]+");
        static const std::map<std::string, std::string> renamed = {{"aicore_time", "aic_total_time"},
                                                                   {"aiv_time", "aiv_total_time"}};
        if (RE2::FullMatch(columnKey(m_rows.header()[place]), otherColumn) ||
            std::ranges::count(m_entries, place, &Entry::place) > 0)
            return;

        std::string name = lowerCase(m_rows.header()[place]);
        RE2::GlobalReplace(&name, punctuation, " ");
        const bool isTime = trimmed(name).ends_with(" us");
        name = std::string(trimmed(name).substr(0, trimmed(name).size() - (isTime ? 3 : 0)));
        std::ranges::replace(name, ' ', '_');
        m_entries.push_back({isTime ? Form::Micros : Form::Figure, place,
                             m_builder.key(renamed.contains(name) ? renamed.at(name) : name)});
    }

    void readCell(const Entry& entry)
    {
        std::optional<std::string_view> text = m_rows.text(entry.place);
        if (!text)
            return;

        if (entry.form == Form::Text) {
            m_args.add(entry.key, m_builder.strings().intern(withoutQuotes(*text)));
        } else if (entry.form == Form::Type) {
            m_args.add(entry.key, m_builder.strings().intern(withoutBinarySuffix(*text)));
        } else if (entry.form == Form::Micros) {
            m_args.add(entry.key, m_rows.scaled(entry.place, 3, longestSlice));
        } else if (entry.form == Form::Figure) {
            if (const std::optional<double> figure = m_rows.real(entry.place))
                m_args.addFigure(entry.key, *figure);
        } else if (const MaybeId count = m_rows.id(entry.place); count != 0 || entry.form == Form::Count) {
            m_args.add(entry.key, count); // Level0 writes 0 blocks for "not recorded".
        }
    }

    TextRows& m_rows;
    CaptureBuilder& m_builder;
    std::vector<Entry> m_entries; ///< The type comes first, and is all that a collective has.
    ArgList m_args;
};

std::optional<TimeRange> spanOfRow(TextRows& rows, std::optional<Nanos> begin, TextRows::Place duration,
                                   std::optional<Nanos> bootTime)
{
    if (begin && bootTime && *begin < *bootTime)
        *begin += *bootTime;

    return begin ? plausibleSpan(begin, rows.scaled(duration, 3)) : std::nullopt;
}

} // namespace

bool KernelTable::isHeader(const TextRows& rows)
{
    return rows.column(startKeys) && rows.column(durationKeys) && rows.column(nameKeys);
}

void KernelTable::read(TextRows& rows, std::optional<Nanos> bootTime)
{
    const auto start = rows.column(startKeys);
    const auto duration = rows.column(durationKeys);
    const auto name = rows.column(nameKeys);
    const auto core = rows.column(coreKeys);
    const auto step = rows.column("stepid");
    const auto device = rows.column("deviceid");
    const auto stream = rows.column("streamid");
    const std::array<std::pair<TextRows::Place, ArgKey>, 3> ids = {
        {{rows.column("taskid"), m_builder.key(argKey::taskId)},
         {rows.column("contextid"), m_builder.key("Subtask Id")},
         {rows.column("modelid"), m_builder.key("Model Id")}}};
    KernelColumns columns(rows, m_builder);

    ArgList idArgs;
    ByteWriter lists;
    Batch<KernelRow> batch;
    RowsAtZero atZero;
    const auto readRows = [&] {
        while (batch.records.size() < PieceSizes::current().rows && rows.next()) {
            const std::optional<Nanos> written = rows.time(start);
            const std::optional<TimeRange> time = spanOfRow(rows, written, duration, bootTime);
            if (!time) {
                rows.skip(msg("their start or duration is missing or not valid"));
                continue;
            }

            const std::string coreName = lowerCase(rows.text(core).value_or(""));
            const bool isCollective = coreName == "hccl" || coreName == "communication";
            idArgs.clear();
            for (const auto& [place, key] : ids)
                idArgs.add(key, rows.id(place));
            lists.clear();
            lists.text(columns.read(isCollective).bytes());
            lists.text(idArgs.bytes());
            const KernelRow row{.time = *time,
                                .number = m_rowCount++,
                                .name = m_builder.strings().intern(rows.text(name).value_or("N/A")),
                                .place = numberOf({rows.id(device), rows.id(stream)}),
                                .isCollective = isCollective};

            if (written == 0) {
                atZero.rows.add(row, lists.bytes());
                atZero.steps.emplace_back(rows.id(step), *time);
                atZero.firstRow = std::min(atZero.firstRow, rows.rowNumber());
            } else {
                batch.add(row, lists.bytes());
                noteRow(rows.id(step), *time);
                atZero.nextStart = atZero.nextStart ? atZero.nextStart : written;
            }
        }
    };

    // The rows before an error are kept.
    Result<void> outcome;
    for (bool isFull = true; isFull && outcome;) {
        outcome = attempt(readRows);
        isFull = batch.records.size() == PieceSizes::current().rows;
        m_rows.add(0, batch);
    }
    settle(atZero, rows);
    required(outcome);
}

void KernelTable::noteRow(MaybeId step, TimeRange time)
{
    constexpr Nanos year2001 = 1'000'000'000 * oneSecond;
    m_areAllRounded = m_areAllRounded && time.begin > year2001 && time.begin % 10'000 == 0;
    if (step) {
        TimeRange& whole = m_steps.try_emplace(*step, time).first->second;
        whole = time.united(whole);
    }
}

void KernelTable::settle(RowsAtZero& atZero, TextRows& rows)
{
    if (atZero.rows.records.empty())
        return;
    if (zeroMeansUnknown(atZero.nextStart)) {
        rows.skipEarlier(msg("their time is 0, which means that it was not recorded"), atZero.firstRow,
                         std::ssize(atZero.rows.records));
        return;
    }

    for (const auto& [step, time] : atZero.steps)
        noteRow(step, time);
    m_rows.add(0, atZero.rows);
}

std::uint32_t KernelTable::numberOf(const KernelPlace& place)
{
    const auto [entry, isNew] = m_placeNumbers.try_emplace(place, static_cast<std::uint32_t>(m_places.size()));
    if (isNew)
        m_places.push_back(place);
    return entry->second;
}

MaybeId KernelTable::device() const
{
    const bool isOne = !m_places.empty() && m_placeNumbers.begin()->first.first == m_placeNumbers.rbegin()->first.first;
    return isOne ? m_places.front().first : std::nullopt;
}

bool KernelTable::looksRounded() const
{
    constexpr std::size_t enoughToTell = 5;
    return m_rows.size() >= enoughToTell && m_areAllRounded;
}

KernelTable::Window::Window(KernelTable& table, TimeRange starts)
    : m_table(table),
      m_rows(table.m_rows.load({starts.begin - matchTolerance, starts.end + matchTolerance})),
      m_isMatched(m_rows.records.size())
{}

std::optional<std::string_view> KernelTable::Window::match(StringId name, Nanos start)
{
    constexpr std::size_t maxCandidates = 1024;
    const std::vector<KernelRow>& rows = m_rows.records;
    const auto first = static_cast<std::size_t>(
        std::ranges::lower_bound(rows, start - matchTolerance, {}, &KernelRow::key) - rows.begin());
    const auto distanceOf = [&](std::size_t row) { return std::abs(rows[row].time.begin - start); };

    std::optional<std::size_t> best;
    for (std::size_t row = first;
         row < std::min(rows.size(), first + maxCandidates) && distanceOf(row) <= matchTolerance; ++row) {
        if (rows[row].name == name && !m_isMatched[row] && (!best || distanceOf(row) < distanceOf(*best)))
            best = row;
    }
    if (!best)
        return std::nullopt;

    m_isMatched[*best] = true;
    return ByteReader(m_rows.argsOf(rows[*best])).text();
}

void KernelTable::Window::finish(std::size_t piece)
{
    Batch<MatchedRow> matched;
    for (std::size_t row = 0; row < m_isMatched.size(); ++row) {
        if (m_isMatched[row])
            matched.add({.start = m_rows.records[row].time.begin, .number = m_rows.records[row].number});
    }
    m_table.m_matched.add(piece, matched);
}

void KernelTable::forEachUnmatched(const std::function<void(const KernelRow&, std::string_view args)>& visit) const
{
    for (const KeyRange range : rangesOf(m_rows)) {
        const Batch<KernelRow> rows = m_rows.load(range);
        const Batch<MatchedRow> allMatched = m_matched.load(range);
        KeyCursor matchedCursor(allMatched);
        for (KeyCursor cursor(rows); !cursor.atEnd();) {
            const std::span<const KernelRow> group = cursor.nextGroup();
            const std::span<const MatchedRow> matched = matchedCursor.groupOf(group.front().time.begin);
            for (const KernelRow& row : group) {
                if (!std::ranges::binary_search(matched, row.number, {}, &MatchedRow::number))
                    visit(row, rows.argsOf(row));
            }
        }
    }
}

std::int64_t KernelTable::unmatchedCount() const
{
    std::int64_t count = 0;
    if (m_matched.size() != m_rows.size())
        forEachUnmatched([&](const KernelRow&, std::string_view) { ++count; });
    return count;
}

void KernelTable::addUnmatched(MaybeId device)
{
    ArgList args;
    Memo<KernelPlace, LaneDraft*> streams(
        [&](const KernelPlace& place) { return &m_builder.lane(streamTrack(place.first, place.second)); });
    forEachUnmatched([&](const KernelRow& row, std::string_view bytes) {
        ByteReader lists(bytes);
        args.clear();
        args.append(lists.text());
        args.append(lists.text());

        const auto& [ownDevice, stream] = m_places[row.place];
        const MaybeId where = ownDevice ? ownDevice : device;
        if (row.isCollective)
            m_builder.lane(trackOfCollectiveNamed(m_builder.strings().text(row.name), where))
                .add(row.time, row.name, SliceKind::Collective, args);
        else
            streams({where, stream})->add(row.time, row.name, SliceKind::Kernel, args);
    });
}

std::vector<Step> KernelTable::steps() const
{
    std::vector<Step> steps;
    for (const auto& [number, time] : m_steps)
        steps.push_back({number, time});
    return steps;
}

Track trackOfCollectiveNamed(std::string_view name, MaybeId device)
{
    static const RE2 pattern(R"(__(\d{1,3})_\d)");
    std::string digits;
    return collectiveTrack(device, RE2::PartialMatch(name, pattern, &digits) ? "…" + digits : "");
}

} // namespace faultline::importers
