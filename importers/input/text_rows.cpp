#include "importers/input/text_rows.h"

#include "core/base/re2.h"
#include "core/base/result.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace faultline::importers {

namespace {

/// Microseconds since the epoch have as many.
constexpr std::ptrdiff_t timestampDigits = 16;

bool isBlankCell(const std::string& cell)
{
    return trimmed(cell).empty();
}

/// With a point as its decimal mark, and without marks between thousands.
std::string plainNumber(std::string_view text, DecimalMark decimalMark)
{
    static const RE2 commaGroups(R"(-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?)");
    static const RE2 pointGroups(R"(-?[1-9]\d{0,2}(\.\d{3})+(,\d*)?)");
    static const RE2 groupingBlank(R"((\d)[ \x{a0}\x{202f}](\d\d))");
    const bool isAmbiguous = std::ranges::count(text, ',') + std::ranges::count(text, '.') == 1;

    std::string plain(text);
    RE2::GlobalReplace(&plain, groupingBlank, R"(\1\2)");
    if (RE2::FullMatch(text, commaGroups) && (!isAmbiguous || decimalMark == DecimalMark::Point))
        std::erase(plain, ',');
    else if (RE2::FullMatch(text, pointGroups) && (!isAmbiguous || decimalMark == DecimalMark::Comma))
        std::erase(plain, '.');
    std::ranges::replace(plain, ',', '.');
    return plain;
}

} // namespace

std::optional<DecimalMark> decimalMarkIn(std::string_view cell)
{
    static const RE2 number(R"(-?[\d.,]*\d([.,])\d+)");
    static const RE2 grouped(R"(-?[1-9]\d{0,2}(?:(?:\.\d{3})+|(?:,\d{3})+))");
    std::string mark;
    if (!RE2::FullMatch(trimmed(cell), number, &mark) || RE2::FullMatch(trimmed(cell), grouped))
        return std::nullopt;
    return mark == "," ? DecimalMark::Comma : DecimalMark::Point;
}

std::string columnKey(std::string_view name)
{
    std::string key = lowerCase(name);
    std::erase_if(key, [](char character) { return !isDigit(character) && (character < 'a' || character > 'z'); });
    return key;
}

TextRows::TextRows(std::vector<std::string> header, Reader reader, std::int64_t headerRow, DecimalMark decimalMark)
    : m_header(std::move(header)), m_reader(std::move(reader)), m_row(headerRow), m_decimalMark(decimalMark)
{
    std::ranges::transform(m_header, std::back_inserter(m_keys), columnKey);
}

TextRows::Place TextRows::column(std::string_view keys) const
{
    for (const std::string_view key : split(keys, ' ')) {
        if (const auto found = std::ranges::find(m_keys, key); found != m_keys.end() && !key.empty())
            return static_cast<std::size_t>(found - m_keys.begin());
    }
    return std::nullopt;
}

bool TextRows::next()
{
    while (m_reader(m_cells)) {
        ++m_row;
        while (!m_cells.empty() && isBlankCell(m_cells.back()))
            m_cells.pop_back();

        if (m_cells.size() > m_header.size())
            skip(msg("they have more cells than the header"));
        else if (!m_cells.empty())
            return true;
    }
    return false;
}

std::optional<std::string_view> TextRows::text(Place place) const
{
    const std::string_view cell = place && *place < m_cells.size() ? trimmed(m_cells[*place]) : "";
    return cell.empty() || cell == "N/A" || cell == "n/a" ? std::nullopt : std::optional(cell);
}

std::optional<std::string_view> TextRows::numberText(Place place) const
{
    // The two high bytes end the no-break spaces. Clang 19 miscompiles find_first_of() with such bytes.
    const auto mayGroupDigits = [](char byte) {
        return byte == ',' || byte == ' ' || byte == '\xa0' || byte == '\xaf';
    };
    const std::optional<std::string_view> cell = text(place);
    if (!cell || (m_decimalMark != DecimalMark::Comma && std::ranges::none_of(*cell, mayGroupDigits) &&
                  cell->find('.') == cell->rfind('.')))
        return cell;
    return m_number = plainNumber(*cell, m_decimalMark);
}

std::optional<std::int64_t> TextRows::id(Place place) const
{
    const std::optional<std::int64_t> number = parseScaled(numberText(place).value_or(""), 0);
    return number == -1 || number == std::int64_t{UINT32_MAX} ? std::nullopt : number;
}

std::optional<double> TextRows::real(Place place, double largest)
{
    const std::optional<std::string_view> cell = numberText(place);
    const std::optional<double> number = cell ? parseReal(*cell) : std::nullopt;
    if (number && std::abs(*number) <= largest)
        return number;

    if (number && std::isfinite(*number))
        noteTooLarge(place);
    else if (cell)
        noteInvalid(place);
    return std::nullopt;
}

std::optional<std::int64_t> TextRows::scaled(Place place, int power, std::int64_t largest)
{
    const std::optional<std::string_view> cell = numberText(place);
    const std::optional<std::int64_t> number = cell ? parseScaled(*cell, power) : std::nullopt;
    if (cell && !number)
        noteInvalid(place);
    if (number && (*number > largest || *number < -largest)) {
        noteTooLarge(place);
        return std::nullopt;
    }
    return number;
}

std::optional<Nanos> TextRows::time(Place place)
{
    const std::string_view cell = numberText(place).value_or("");
    const std::optional<Nanos> moment = parseScaled(cell, 3);
    const std::size_t exponent = cell.find_first_of("eE");

    if (moment > 0 && exponent != std::string_view::npos &&
        std::ranges::count_if(cell.substr(0, exponent), isDigit) < timestampDigits - 3) {
        throw Error(msg("row %1 has the time %2: a spreadsheet has rounded the column %3, and the times are lost. "
                        "Use the file as the profiler wrote it")
                        .with(m_row, *text(place), trimmed(m_header[*place])));
    }
    return moment >= 0 && moment <= latestTime ? moment : std::nullopt;
}

void TextRows::noteTooLarge(Place place)
{
    noteInvalid(place, msg("they are too large to be true, such as \"%1\" under %2"));
}

void TextRows::noteInvalid(Place place, const Message& reason)
{
    constexpr std::size_t longestQuoted = 40;
    m_invalid.add(reason.with(text(place)->substr(0, longestQuoted), trimmed(m_header[*place])), m_row);
}

void TextRows::reportSkipped(const std::string& file, ImportReport& report) const
{
    m_skipped.report(file, msg("rows left out: %1, since %2. The first is row %3."), report);
    m_invalid.report(file, msg("cells taken as unknown: %1, since %2. The first is in row %3."), report);
}

} // namespace faultline::importers
