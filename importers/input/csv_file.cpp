#include "importers/input/csv_file.h"

#include "core/base/files/compressed_file.h"
#include "core/base/result.h"
#include "core/base/text.h"

#include <QIODevice>
#include <QTextStream>
#include <csv.h>

#include <algorithm>
#include <deque>
#include <set>

namespace faultline::importers {

namespace {

constexpr std::int64_t maxRowsAboveHeader = 100;
constexpr std::size_t largestCsvRow = std::size_t{16} << 20;
constexpr qint64 csvPiece = 64 << 10;

/// Splits text into rows with libcsv.
class CsvSplitter {
public:
    explicit CsvSplitter(char separator)
    {
        csv_init(&m_parser, CSV_REPALL_NL);
        csv_set_delim(&m_parser, static_cast<unsigned char>(separator));
        csv_set_blk_size(&m_parser, csvPiece);
    }

    ~CsvSplitter() { csv_free(&m_parser); }

    CsvSplitter(const CsvSplitter&) = delete;
    CsvSplitter& operator=(const CsvSplitter&) = delete;

    std::deque<std::vector<std::string>>& rows() { return m_rows; }

    void feed(const QByteArray& text)
    {
        const auto size = static_cast<std::size_t>(text.size());
        m_rowBytes += size;
        if (m_rowBytes > largestCsvRow)
            throw Error(
                msg("a row is longer than the limit of %1 MiB, or a quote is never closed").with(largestCsvRow >> 20));
        if (csv_parse(&m_parser, text.data(), size, takeCell, takeRow, this) != size)
            throw Error(verbatim(csv_strerror(csv_error(&m_parser))));
    }

    /// Takes a last row that has no line end.
    void finish() { csv_fini(&m_parser, takeCell, takeRow, this); }

private:
    static void takeCell(void* text, std::size_t size, void* splitter)
    {
        static_cast<CsvSplitter*>(splitter)->m_cells.emplace_back(size == 0 ? "" : static_cast<const char*>(text),
                                                                  size);
    }

    static void takeRow(int end, void* splitter)
    {
        auto& self = *static_cast<CsvSplitter*>(splitter);
        const bool completesCrLf = std::exchange(self.m_lastEnd, end) == '\r' && end == '\n' && self.m_cells.empty();
        self.m_rowBytes = 0;
        if (!completesCrLf) {
            const std::size_t count = self.m_rows.emplace_back(std::move(self.m_cells)).size();
            self.m_cells = {};
            self.m_cells.reserve(count);
        }
    }

    csv_parser m_parser{};
    std::vector<std::string> m_cells;
    std::deque<std::vector<std::string>> m_rows;
    std::size_t m_rowBytes = 0;
    int m_lastEnd = 0;
};

/// A plain or compressed file, as Qt's text stream needs it.
class InputDevice : public QIODevice {
public:
    explicit InputDevice(const InputPath& input) : m_disk(InputFile::open(input.path, input.name))
    {
        QIODevice::open(ReadOnly);
    }

    bool isSequential() const override { return true; }

    const std::optional<Message>& damage() const { return m_damage; }

    std::uint64_t takeBytesRead() { return std::exchange(m_bytesRead, 0); }

protected:
    qint64 readData(char* bytes, qint64 size) override
    {
        return static_cast<qint64>(m_file.readInto({bytes, static_cast<std::size_t>(size)}));
    }

    qint64 writeData(const char* /*bytes*/, qint64 /*size*/) override { return -1; }

private:
    InputFile m_disk;
    std::uint64_t m_bytesRead = 0;
    InputFile m_counted{m_disk.name(), [this](std::span<char> buffer) {
                            const std::size_t count = m_disk.readInto(buffer);
                            m_bytesRead += count;
                            return count;
                        }};
    std::optional<Message> m_damage;
    InputFile m_file = decompressed(m_counted, m_damage);
};

class CsvReader {
public:
    CsvReader(const InputPath& input, char separator) : m_file(input), m_separator(separator), m_splitter(separator) {}

    /// As the rows at hand show it. Shapes have commas too, and say nothing.
    DecimalMark decimalMark(const std::vector<std::string>& header)
    {
        constexpr std::size_t rowsLookedAt = 50;
        constexpr std::size_t longestNumber =
            17; // Of a spreadsheet, which keeps the profiler's longer start times as text.
        std::set<DecimalMark> marks;
        std::size_t rowsSeen = 0;
        for (const std::vector<std::string>& cells : m_splitter.rows()) {
            ++rowsSeen;
            if (rowsSeen > rowsLookedAt)
                break;
            for (std::size_t column = 0; column < std::min(cells.size(), header.size()); ++column) {
                const std::optional<DecimalMark> mark = decimalMarkIn(cells[column]);
                const bool mayBeKeptText =
                    m_separator != ',' && mark == DecimalMark::Point && cells[column].size() > longestNumber;
                if (mark && !mayBeKeptText && !contains(columnKey(header[column]), "shape"))
                    marks.insert(*mark);
            }
        }
        return marks.size() == 1 ? *marks.begin() : DecimalMark::Either;
    }

    void fill()
    {
        QString text = m_stream.read(csvPiece);
        m_isAtEnd = text.size() < csvPiece;
        if (!text.isEmpty() && text.back().isHighSurrogate())
            text += m_stream.read(1);

        m_splitter.feed(text.toUtf8());
        if (m_isAtEnd && m_file.damage())
            throw Error(*m_file.damage());
        if (m_isAtEnd) {
            const std::size_t ended = m_splitter.rows().size();
            m_splitter.finish();
            m_lacksLineEnd = m_splitter.rows().size() > ended;
        }
    }

    bool next(std::vector<std::string>& cells)
    {
        while (m_splitter.rows().empty() && !m_isAtEnd)
            fill();
        if (m_splitter.rows().empty())
            return false;

        cells = std::move(m_splitter.rows().front());
        m_splitter.rows().pop_front();
        return true;
    }

    bool hasRowsAtHand() { return !m_splitter.rows().empty(); }

    bool isAtUnendedRow() { return m_lacksLineEnd && !hasRowsAtHand(); }

    std::uint64_t takeBytesRead() { return m_file.takeBytesRead(); }

private:
    InputDevice m_file;
    QTextStream m_stream{&m_file};
    char m_separator;
    CsvSplitter m_splitter;
    bool m_isAtEnd = false;
    bool m_lacksLineEnd = false;
};

TextRows::Reader rowsAfterHeader(const std::shared_ptr<CsvReader>& reader, std::size_t columns, const std::string& name,
                                 Progress& progress, ImportReport& report)
{
    return [reader, columns, name, &progress, &report](std::vector<std::string>& cells) {
        if (!reader->hasRowsAtHand())
            progress.advance(reader->takeBytesRead());
        if (!reader->next(cells))
            return false;

        const bool isCut = reader->isAtUnendedRow() && cells.size() < columns;
        if (isCut)
            report.push_back(
                {Severity::Error, name, msg("it is cut off within a row. The rows before the cut were read.")});
        return !isCut;
    };
}

} // namespace

std::optional<TextRows> openCsv(const InputPath& file, const std::function<bool(const TextRows&)>& isHeader,
                                Progress& progress, ImportReport& report)
{
    for (const char separator : {',', ';', '\t', '|'}) {
        const auto reader = std::make_shared<CsvReader>(file, separator);
        reader->fill();

        std::vector<std::string> cells;
        for (std::int64_t row = 1; row <= maxRowsAboveHeader && reader->hasRowsAtHand() && reader->next(cells); ++row) {
            if (isHeader(TextRows(cells, {})))
                return TextRows(cells, rowsAfterHeader(reader, cells.size(), file.name, progress, report), row,
                                reader->decimalMark(cells));
        }
    }
    return std::nullopt;
}

void forEachCsvRow(InputFile& text, char separator, const std::function<void(std::vector<std::string>)>& visit)
{
    CsvSplitter splitter(separator);
    for (bool hasMore = true; hasMore;) {
        const std::string_view piece = text.read(csvPiece);
        hasMore = !piece.empty();
        if (hasMore)
            splitter.feed(QByteArray::fromRawData(piece.data(), std::ssize(piece)));
        else
            splitter.finish();
        for (; !splitter.rows().empty(); splitter.rows().pop_front())
            visit(std::move(splitter.rows().front()));
    }
}

bool csvHeadHas(const FileHead& file, std::initializer_list<std::string_view> parts)
{
    if (!file.name.ends_with(".csv") && !file.name.ends_with(".tsv"))
        return false;
    return std::ranges::any_of(split(file.text, '\n'), [parts](std::string_view line) {
        const std::string keys = columnKey(line);
        return std::ranges::all_of(parts, [&keys](std::string_view part) { return contains(keys, part); });
    });
}

} // namespace faultline::importers
