#include "core/hosts/devices/dcmi.h"

#include "core/base/json_optional.h"
#include "core/base/result.h"
#include "core/base/text.h"
#include "core/hosts/devices/dcmi_library.h"
#include "core/hosts/devices/npu_smi.h"

#include <fmt/format.h>

#include <fstream>
#include <span>

namespace faultline::hosts {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ChipProcess, pid, name, megabytes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(HealthCode, code, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(EccCounts, singleSinceBoot, doubleSinceBoot, singleEver, doubleEver,
                                                isolatedPages)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Chip, card, chip, logical, physical, name, busId, dieId, health, codes,
                                                ecc, watts, volts, celsius, aiCorePercent, aiCoreMegahertz, hbmUsed,
                                                hbmTotal, ddrUsed, ddrTotal, processes)

namespace {

constexpr std::string_view dcmiLineMark = "dcmi: "; // The library prints too.
constexpr int maxCards = 64;

void printDcmiLine(std::ostream& out, const nlohmann::json& line)
{
    out << '\n'
        << dcmiLineMark << line.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) << '\n'
        << std::flush;
}

std::string nameOfHealth(unsigned state)
{
    switch (state) {
    case 0:
        return "OK";
    case 1:
        return "Warning";
    case 2:
        return "Alarm";
    case 3:
        return "Critical";
    default:
        return "UNKNOWN";
    }
}

std::string nameOfProcess(std::int64_t pid)
{
    std::string name;
    std::getline(std::ifstream(fmt::format("/proc/{}/comm", pid)), name);
    return name;
}

/// Asks about one chip: through `dcmi_get_device_*` by card and chip, or on a 950 through `dcmiv2_get_device_*` by
/// device.
class DcmiChipReader {
public:
    DcmiChipReader(const DcmiLibrary& library, int card, std::optional<int> number)
        : m_library(library), m_card(card), m_number(number), m_chip{.card = card, .chip = number}
    {}

    Chip read()
    {
        readIds();
        readIdentity();
        readHealth();
        readSensors();
        readMemory();
        readProcesses();
        return m_chip;
    }

    /// The query fails as a whole if one process cannot be read.
    bool lacksProcesses() const { return m_lacksProcesses; }

private:
    /// The function has the first name in the old interface and the second, or else the same, on a 950.
    template<typename... Arguments>
    int ask(const std::array<const char*, 2>& names, Arguments... arguments) const
    {
        if (m_number)
            return m_library.call(std::string("dcmi_get_device_") + names[0], m_card, *m_number, arguments...);
        return m_library.call(std::string("dcmiv2_get_device_") + (names[1] ? names[1] : names[0]), m_card,
                              arguments...);
    }

    template<typename Value, typename... Arguments>
    std::optional<Value> valueOf(const char* name, Arguments... arguments) const
    {
        Value value{};
        return ask({name}, arguments..., &value) == 0 ? std::optional(value) : std::nullopt;
    }

    void readIds()
    {
        unsigned physical = 0;
        if (int logical = m_card; !m_number) {
            if (m_library.call("dcmiv2_get_chip_phy_id_by_dev_id", static_cast<unsigned>(m_card), &physical) == 0)
                m_chip.physical = physical;
        } else if (m_library.call("dcmi_get_device_logic_id", &logical, m_card, *m_number) == 0) {
            m_chip.logical = logical;
            if (m_library.call("dcmi_get_device_phyid_from_logicid", static_cast<unsigned>(logical), &physical) == 0)
                m_chip.physical = physical;
        }
    }

    void readIdentity()
    {
        constexpr int virtualDie = 1;
        if (DcmiBuffer info;
            ask({"chip_info_v2", "chip_info"}, info.data()) == 0 || ask({"chip_info"}, info.data()) == 0)
            m_chip.name = info.text(32, 32);
        if (DcmiBuffer pcie; ask({"pcie_info_v2", "pcie_info"}, pcie.data()) == 0)
            m_chip.busId =
                fmt::format("{:04X}:{:02X}:{:02X}.{:X}", pcie.word(16), pcie.word(20), pcie.word(24), pcie.word(28));
        if (DcmiBuffer die; ask({"die_v2", "die_id"}, virtualDie, die.data()) == 0)
            m_chip.dieId = fmt::format("{:08X}-{:08X}-{:08X}-{:08X}-{:08X}", die.word(0), die.word(4), die.word(8),
                                       die.word(12), die.word(16));
    }

    void readHealth()
    {

        constexpr unsigned maxCodes = 128;
        constexpr int longestText = 256;

        unsigned state = 0;
        const int result = ask({"health"}, &state);
        if (result == 0)
            m_chip.health = nameOfHealth(state);
        else if (result == DcmiLibrary::absent)
            m_chip.health = "UNKNOWN";

        std::array<unsigned, maxCodes> codes{};
        int count = 0;
        if (ask({"errorcode_v2", "error_code_list"}, &count, codes.data(), maxCodes) != 0)
            return;

        m_chip.codes.emplace();
        for (const unsigned code : std::span(codes).first(std::min(static_cast<unsigned>(count), maxCodes))) {
            DcmiBuffer text;
            const bool hasText = ask({"errorcode_string", "error_info"}, code, text.data(), longestText) == 0;
            m_chip.codes->push_back({.code = code, .text = hasText ? text.text(0, longestText) : ""});
        }
    }

    void readSensors()
    {
        constexpr int aiCoreLoad = 2;
        constexpr int aiCoreClock = 7;
        constexpr int noReading = 0x7ffd;

        // A 310P has only its card's power, which goes with the first chip, as on an A3.
        std::optional<int> tenths = valueOf<int>("power_info");
        if (int ofCard = 0; !tenths && m_number == 0 && m_library.call("dcmi_mcu_get_power_info", m_card, &ofCard) == 0)
            tenths = ofCard;
        if (tenths && *tenths < noReading)
            m_chip.watts = *tenths / 10.0;

        if (const auto hundredths = valueOf<unsigned>("voltage"))
            m_chip.volts = *hundredths / 100.0;
        if (const auto celsius = valueOf<int>("temperature"); celsius < noReading)
            m_chip.celsius = celsius;
        if (const auto percent = valueOf<unsigned>("utilization_rate", aiCoreLoad); percent <= 100U)
            m_chip.aiCorePercent = percent;
        m_chip.aiCoreMegahertz = valueOf<unsigned>("frequency", aiCoreClock);
    }

    void readMemory()
    {
        constexpr int eccOfDdr = 0;
        constexpr int eccOfHbm = 2;
        if (DcmiBuffer hbm; ask({"hbm_info"}, hbm.data()) == 0 && hbm.wide(0) > 0) {
            m_chip.hbmTotal = hbm.wide(0);
            m_chip.hbmUsed = hbm.wide(16);
        }
        if (DcmiBuffer ddr; ask({"memory_info_v3"}, ddr.data()) == 0 && ddr.wide(0) > 0) {
            m_chip.ddrTotal = ddr.wide(0);
            m_chip.ddrUsed = ddr.wide(0) - ddr.wide(8);
        }
        if (DcmiBuffer ecc; ask({"ecc_info"}, m_chip.hbmTotal ? eccOfHbm : eccOfDdr, ecc.data()) == 0)
            m_chip.ecc = {.singleSinceBoot = ecc.word(4),
                          .doubleSinceBoot = ecc.word(8),
                          .singleEver = ecc.word(12),
                          .doubleEver = ecc.word(16),
                          .isolatedPages = std::int64_t{ecc.word(20)} + ecc.word(24)};
    }

    /// The call takes no length, and writes more entries than its manual says.
    void readProcesses()
    {
        constexpr std::size_t entrySize = 16;
        DcmiBuffer entries;
        int count = 0;
        const int result = ask({"resource_info", "proc_mem_info"}, entries.data(), &count);
        m_lacksProcesses = result != 0 && result != DcmiLibrary::notSupported;
        if (result != 0)
            return;

        for (std::size_t at = 0; count > 0 && at < DcmiBuffer::size; at += entrySize, --count)
            m_chip.processes.push_back({.pid = entries.word(at),
                                        .name = nameOfProcess(entries.word(at)),
                                        .megabytes = entries.wide(at + 8) >> 20});
    }

    const DcmiLibrary& m_library;
    int m_card;
    std::optional<int> m_number;
    Chip m_chip;
    bool m_lacksProcesses = false;
};

void printChip(std::ostream& out, const DcmiLibrary& library, int card, std::optional<int> number)
{
    printDcmiLine(out, {{"asking", Chip{.card = card, .chip = number}}});
    DcmiChipReader reader(library, card, number);
    const Chip chip = reader.read();
    printDcmiLine(out, {{"chip", chip}, {"lacks_processes", reader.lacksProcesses()}});
}

void printDriverVersion(std::ostream& out, const DcmiLibrary& library, const char* function)
{
    constexpr unsigned longestVersion = 256;
    if (DcmiBuffer version; library.call(function, version.data(), longestVersion) == 0)
        printDcmiLine(out, {{"driver", version.text(0, longestVersion)}});
}

/// Both return the result that stopped them, or 0.
int printCards(std::ostream& out, const DcmiLibrary& library)
{
    constexpr int maxChipsOnCard = 16;
    std::array<int, maxCards> cards{};
    int count = 0;
    const char* lister = library.has("dcmi_get_card_list") ? "dcmi_get_card_list" : "dcmi_get_card_num_list";
    if (const int result = library.call(lister, &count, cards.data(), maxCards); result != 0)
        return result;

    for (const int card : std::span(cards).first(static_cast<std::size_t>(std::clamp(count, 0, maxCards)))) {
        int chips = 0;
        if (library.call("dcmi_get_device_num_in_card", card, &chips) != 0)
            printDcmiLine(out, {{"chip", Chip{.card = card, .health = "UNKNOWN"}}});
        for (int number = 0; number < std::min(chips, maxChipsOnCard); ++number)
            printChip(out, library, card, number);
    }
    return 0;
}

int printDevicesOf950(std::ostream& out, const DcmiLibrary& library)
{
    std::array<int, maxCards> devices{};
    int count = 0;
    if (const int result = library.call("dcmiv2_init"); result != 0)
        return result;
    if (const int result = library.call("dcmiv2_get_device_list", devices.data(), &count, maxCards); result != 0)
        return result;

    printDriverVersion(out, library, "dcmiv2_get_driver_version");
    for (const int device : std::span(devices).first(static_cast<std::size_t>(std::clamp(count, 0, maxCards))))
        printChip(out, library, device, std::nullopt);
    return 0;
}

} // namespace

void printDcmiReading(std::ostream& out)
{
    const DcmiLibrary library;
    if (!library.isLoaded())
        return;

    printDcmiLine(out, {{"loaded", true}});
    int result = library.call("dcmi_init");
    if (result == 0) {
        printDriverVersion(out, library, "dcmi_get_driver_version");
        result = printCards(out, library);
    } else if (result == DcmiLibrary::notSupported) {
        result = printDevicesOf950(out, library);
    }
    printDcmiLine(out, {{"result", result}});
}

DeviceReading parseDcmiReading(std::string_view printed)
{
    DeviceReading reading;
    std::optional<Chip> unanswered;
    std::optional<int> result;
    forEachLine(printed, [&](std::string_view text) {
        if (!text.starts_with(dcmiLineMark))
            return;

        const auto line = nlohmann::json::parse(text.substr(dcmiLineMark.size()), nullptr, false);
        reading.source = DeviceReading::Source::Dcmi;
        unanswered = line.contains("asking") ? std::optional(line["asking"].get<Chip>()) : std::nullopt;
        if (line.contains("lacks_processes") && line["lacks_processes"].get<bool>())
            reading.warnings.push_back(
                msg("The processes of chip %1 cannot be read.").with(line["chip"].get<Chip>().label()));
        if (line.contains("chip"))
            reading.chips.push_back(line["chip"].get<Chip>());
        else if (line.contains("driver"))
            reading.driverVersion = line["driver"].get<std::string>();
        else if (line.contains("result"))
            result = line["result"].get<int>();
    });

    if (result.value_or(0) != 0)
        throw Error(msg("the driver refuses: %1 (DCMI returned %2).").with(describeDriverCode(*result), *result));
    if (reading.source == DeviceReading::Source::None || result)
        return reading;
    if (!unanswered && reading.chips.empty())
        throw Error(msg("the driver does not answer."));

    if (unanswered)
        reading.chips.push_back(*unanswered);
    reading.warnings.push_back(msg("The driver stopped answering at chip %1. Any chips after it are not listed.")
                                   .with(reading.chips.back().label()));
    return reading;
}

} // namespace faultline::hosts
