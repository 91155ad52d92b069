#include "core/hosts/devices/npu_smi.h"

#include "core/base/re2.h"
#include "core/base/result.h"
#include "core/base/text.h"

#include <algorithm>
#include <map>
#include <set>

namespace faultline::hosts {

// `npu-smi info` prints two rows for each chip, under two rows of titles, and then a table of processes:
//
//     | NPU   Name  | Health       | Power(W)    Temp(C)            |
//     | Chip        | Bus-Id       | AICore(%)   HBM-Usage(MB)      |
//     | 0     910B3 | OK           | 93.6        40                 |
//     | 0           | 0000:C1:00.0 | 0           3161 / 65536       |
//
// The columns differ between chips and releases, and users paste tables that are cut or wrapped. What cannot be read is
// left unknown, and counted in a warning.

namespace {

using Words = std::vector<std::string>;

/// A usage such as `59784/ 65536` is one word.
Words wordsOf(std::string_view cell)
{
    static const RE2 word(R"(([^\s/]+(?:\s*/\s*[^\s/]+)?))", RE2::Latin1);
    Words words;
    re2::StringPiece rest = pieceOf(cell);
    std::string found;
    while (RE2::FindAndConsume(&rest, word, &found))
        words.push_back(found);
    return words;
}

bool isNoValue(std::string_view word)
{
    const std::string upper = upperCase(trimmed(word));
    return upper.empty() || upper == "NA" || upper == "N/A" || upper == "-";
}

std::optional<std::int64_t> numberAt(const Words& words, std::size_t place)
{
    return place < words.size() ? parseInteger(words[place]) : std::nullopt;
}

/// A total of 0 means that the part has no such memory.
void readUsage(std::string_view word, std::optional<std::int64_t>& used, std::optional<std::int64_t>& total)
{
    const std::vector<std::string_view> halves = split(word, '/');
    if (halves.size() == 2 && parseInteger(trimmed(halves[1])) != 0) {
        used = parseInteger(trimmed(halves[0]));
        total = parseInteger(trimmed(halves[1]));
    }
}

std::string healthOf(std::string_view cell)
{
    for (const std::string known : {"OK", "Warning", "Alarm", "Critical", "UNKNOWN"}) {
        if (lowerCase(known) == lowerCase(cell))
            return known;
    }
    return std::string(cell);
}

Chip* findChip(DeviceReading& reading, std::optional<std::int64_t> card, std::optional<std::int64_t> number)
{
    const auto found = std::ranges::find_if(reading.chips, [&](const Chip& chip) {
        return chip.card == card && (!chip.chip || !number || chip.chip == number);
    });
    return found == reading.chips.end() ? nullptr : &*found;
}

/// Rows are told apart by their content, and figures by the titles above them; never by position.
class SmiReader {
public:
    void readLine(std::string_view line)
    {
        const std::size_t first = line.find('|');
        if (first == std::string_view::npos) {
            readMappingLine(line);
            return;
        }

        const std::string_view row = trimmed(line.substr(first + 1));
        if (!row.ends_with('|')) {
            if (m_part != Part::Before)
                ++m_skippedRows;
            return;
        }

        std::vector<std::string_view> cells = split(row.substr(0, row.size() - 1), '|');
        std::ranges::transform(cells, cells.begin(), trimmed);
        const bool wasHeader = readHeader(lowerCase(row), cells);
        if (!wasHeader)
            readRow(cells);
    }

    DeviceReading finish()
    {
        if (m_awaitsSecondRow)
            ++m_lackingRows;
        if (m_lackingRows > 0)
            m_reading.warnings.push_back(
                counted(m_lackingRows, msg("%1 chip lacks its second row, so its memory and load are unknown."),
                        msg("%1 chips lack their second row, so their memory and load are unknown.")));
        if (m_skippedRows > 0)
            m_reading.warnings.push_back(msg("Rows that are cut off or not understood: %1.").with(m_skippedRows));
        if (m_tables > 1)
            m_reading.warnings.push_back(msg("There are %1 tables; this is the last.").with(m_tables));
        if (m_part != Part::Processes)
            m_reading.warnings.push_back(msg("There is no table of processes, so none are listed."));
        else if (std::ranges::any_of(m_reading.chips,
                                     [this](const Chip& chip) { return !m_cardsAccountedFor.contains(chip.card); }))
            m_reading.warnings.push_back(msg("The table of processes leaves out a chip, so it may be cut off."));
        return m_reading;
    }

private:
    enum class Part : std::uint8_t { Before, Chips, Processes };

    bool readHeader(const std::string& lower, const std::vector<std::string_view>& cells)
    {
        static const RE2 idleCard(R"(no running processes found in npu (\d+))", RE2::Latin1);
        static const RE2 banner(R"((?i)npu-smi.*version: *(\S+))", RE2::Latin1);
        if (std::string version; RE2::PartialMatch(cells.front(), banner, &version)) {
            m_reading.driverVersion = version;
        } else if (contains(lower, "health") && contains(lower, "power")) {
            m_reading.chips.clear();
            m_cardsAccountedFor.clear();
            m_awaitsSecondRow = false;
            m_lackingRows = 0;
            m_skippedRows = 0;
            m_part = Part::Chips;
            m_firstTitles = wordsOf(lowerCase(cells.back()));
            ++m_tables;
        } else if (contains(lower, "bus-id")) {
            m_secondTitles = wordsOf(lowerCase(cells.back()));
            std::erase(m_secondTitles, "npu"); // Of "NPU Util(%)".
            m_idTitle = lowerCase(cells.front());
        } else if (contains(lower, "process id")) {
            m_part = Part::Processes;
        } else if (std::int64_t card = 0; RE2::PartialMatch(lower, idleCard, &card)) {
            m_cardsAccountedFor.insert(card);
        } else {
            return contains(lower, "no running processes");
        }
        return true;
    }

    void readRow(const std::vector<std::string_view>& cells)
    {
        static const RE2 word("[A-Za-z]+");
        if (m_part == Part::Before)
            return;

        const bool isWhole = cells.size() >= 3;
        const Words ids = wordsOf(cells.front());
        const std::string_view middle = isWhole ? cells[cells.size() - 2] : "";
        const bool hasName =
            cells.size() > 3 ? !ids.empty() : ids.size() > 1 && !numberAt(ids, 1) && !isNoValue(ids[1]);
        if (isWhole && m_part == Part::Processes)
            readProcess(ids, cells);
        else if (isWhole && numberAt(ids, 0) && (hasName || (RE2::FullMatch(middle, word) && !isNoValue(middle))))
            readFirstRow(ids, cells);
        else if (isWhole && m_awaitsSecondRow)
            readSecondRow(ids, cells);
        else
            ++m_skippedRows;
    }

    void readFirstRow(const Words& ids, const std::vector<std::string_view>& cells)
    {
        if (m_awaitsSecondRow)
            ++m_lackingRows;
        m_awaitsSecondRow = true;
        Chip& chip = m_reading.chips.emplace_back(Chip{.card = *numberAt(ids, 0)});
        const std::string_view name = cells.size() > 3 ? cells[1] : trimmed(cells[0].substr(ids[0].size()));
        if (!isNoValue(name))
            chip.name = name;
        if (const std::string_view health = cells[cells.size() - 2]; !isNoValue(health))
            chip.health = healthOf(health);
        readFigures(chip, m_firstTitles, cells.back());
    }

    void readSecondRow(const Words& ids, const std::vector<std::string_view>& cells)
    {
        m_awaitsSecondRow = false;
        Chip& chip = m_reading.chips.back();
        chip.chip = numberAt(ids, 0);
        if (contains(m_idTitle, "phy"))
            chip.physical = numberAt(ids, 1);
        else
            chip.logical = numberAt(ids, 1);
        if (const std::string_view bus = cells[cells.size() - 2]; !isNoValue(bus))
            chip.busId = upperCase(bus);
        readFigures(chip, m_secondTitles, cells.back());
    }

    /// With a figure too few, nobody can tell which is which.
    void readFigures(Chip& chip, const Words& titles, std::string_view cell)
    {
        const Words values = wordsOf(cell);
        if (values.size() != titles.size()) {
            ++m_skippedRows;
            return;
        }

        for (std::size_t place = 0; place < values.size(); ++place) {
            const std::string& title = titles[place];
            if (title.starts_with("power"))
                chip.watts = parseReal(values[place]);
            else if (title.starts_with("temp"))
                chip.celsius = parseInteger(values[place]);
            else if (title.starts_with("aicore") || title.starts_with("util"))
                chip.aiCorePercent = parseInteger(values[place]);
            else if (title.starts_with("hbm"))
                readUsage(values[place], chip.hbmUsed, chip.hbmTotal);
            else if (title.starts_with("memory"))
                readUsage(values[place], chip.ddrUsed, chip.ddrTotal);
        }
    }

    void readProcess(const Words& ids, const std::vector<std::string_view>& cells)
    {
        Chip* chip = findChip(m_reading, numberAt(ids, 0), numberAt(ids, 1));
        const std::optional<std::int64_t> pid = parseInteger(cells[1]);
        if (!chip || !pid) {
            ++m_skippedRows;
            return;
        }

        const auto numberIn = [&](std::size_t cell) {
            return cell < cells.size() ? parseInteger(cells[cell]) : std::nullopt;
        };
        m_cardsAccountedFor.insert(chip->card);
        chip->processes.push_back(
            {.pid = *pid, .containerPid = numberIn(4), .name = std::string(cells[2]), .megabytes = numberIn(3)});
    }

    /// Of `npu-smi info -m`, whose titles hold single blanks and are set apart by more.
    void readMappingLine(std::string_view line)
    {
        static const RE2 title(R"(((?:NPU|Slot|Chip|Chip Logic) ID|Chip Phy-ID))");
        if (contains(line, "NPU ID")) {
            m_mappingColumns.clear();
            re2::StringPiece rest = pieceOf(line);
            std::string found;
            while (RE2::FindAndConsume(&rest, title, &found))
                m_mappingColumns.emplace(found, m_mappingColumns.size());
            return;
        }

        const Words words = m_mappingColumns.empty() ? Words() : wordsOf(line);
        const auto idOf = [&](const std::string& name) {
            return m_mappingColumns.contains(name) ? numberAt(words, m_mappingColumns.at(name)) : std::nullopt;
        };
        Chip* chip = findChip(m_reading, idOf("NPU ID"), idOf("Chip ID"));
        if (!chip || chip->chip != idOf("Chip ID"))
            return;
        if (!chip->logical)
            chip->logical = idOf("Chip Logic ID");
        if (!chip->physical)
            chip->physical = idOf("Chip Phy-ID");
    }

    DeviceReading m_reading{.source = DeviceReading::Source::NpuSmi};
    Part m_part = Part::Before;
    Words m_firstTitles;
    Words m_secondTitles;
    std::string m_idTitle;
    std::map<std::string, std::size_t> m_mappingColumns;
    std::set<std::int64_t> m_cardsAccountedFor; ///< By the table of processes.
    bool m_awaitsSecondRow = false;
    std::size_t m_tables = 0;
    std::size_t m_lackingRows = 0;
    std::size_t m_skippedRows = 0;
};

} // namespace

DeviceReading parseNpuSmi(std::string_view text)
{
    static const RE2 colourCode(R"(\x1b\[[0-9;?]*[A-Za-z])", RE2::Latin1);
    static const RE2 noBreakSpace(R"(\xc2\xa0)", RE2::Latin1); // From a web page.
    static const RE2 complaint(R"((?m)^.*?((?:dcmi|npu get|Failed to execute).*ret is (-?\d{1,9})))", RE2::Latin1);
    std::string plain(text);
    RE2::GlobalReplace(&plain, colourCode, "");
    RE2::GlobalReplace(&plain, noBreakSpace, " ");
    std::ranges::replace(plain, '\r', '\n');

    SmiReader reader;
    forEachLine(plain, [&reader](std::string_view line) { reader.readLine(line); });
    DeviceReading reading = reader.finish();
    if (!reading.chips.empty())
        return reading;

    int code = 0;
    if (std::string line; RE2::PartialMatch(plain, complaint, &line, &code))
        throw Error(msg("npu-smi failed: %1 (“%2”).").with(describeDriverCode(code), line));
    throw Error(msg("no table of chips is there, as `npu-smi info` prints it."));
}

Message describeDriverCode(int code)
{
    switch (code) {
    case -8001:
        return msg("a parameter is not valid");
    case -8002:
        return msg("this user may not ask the driver; join its group, usually HwHiAiUser");
    case -8005:
        return msg("an internal error of the driver");
    case -8006:
        return msg("the driver timed out");
    case -8007:
    case -8008:
        return msg("the device is absent");
    case -8012:
        return msg("the driver is not ready yet");
    case -8013:
        return msg("this is not available in a container");
    case -8017:
        return msg("an upgrade is running");
    case -8020:
        return msg("another container holds the chip");
    case -8255:
        return msg("this chip does not support it");
    default:
        return msg("the driver returned %1").with(code);
    }
}

} // namespace faultline::hosts
