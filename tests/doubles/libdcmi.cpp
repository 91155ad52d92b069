// libdcmi.so. Words in the variable DOUBLE choose the host (duo, a3, container or 950; else an A2) and its troubles.
// Structures are written at the offsets of the vendor's headers.
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

namespace {

constexpr int badParameter = -8001;
constexpr int notInitialized = -8005;
constexpr int timedOut = -8006;
constexpr int absent = -8008;
constexpr int held = -8020;
constexpr int unsupported = -8255;

bool isInitialized = false;

bool wants(const std::string& word)
{
    const char* words = std::getenv("DOUBLE");
    return (' ' + std::string(words ? words : "") + ' ').find(' ' + word + ' ') != std::string::npos;
}

std::vector<int> cards()
{
    if (wants("duo"))
        return {0, 96, 32768};
    return wants("container") ? std::vector{5} : std::vector{0, 1, 2, 3, 4, 5, 6, 7};
}

int chipsOnCard()
{
    return wants("duo") || wants("a3") ? 2 : 1;
}

template<typename Value>
int put(void* structure, std::size_t offset, Value value)
{
    std::memcpy(static_cast<char*>(structure) + offset, &value, sizeof value);
    return 0;
}

template<typename Answer>
int answer(int card, const Answer& give)
{
    static std::atomic<bool> isInside = false;
    static int calls = 0;
    if (isInside.exchange(true))
        std::abort();
    if (wants("hangs") && card == 2)
        sleep(600);

    const int result = !isInitialized                       ? notInitialized
                       : wants("vanishes") && card == 3     ? absent
                       : wants("flaky") && ++calls % 3 == 0 ? timedOut
                                                            : give();
    isInside = false;
    return result;
}

int chipInfo(void* info)
{
    const std::string name = wants("long-name") ? std::string(32, 'N')
                             : wants("duo")     ? "310P3"
                             : wants("a3")      ? "Ascend910"
                                                : "910B3";
    name.copy(static_cast<char*>(info) + 32, name.size());
    return put(info, 64, 'V');
}

int hbmInfo(void* info)
{
    return wants("duo") ? unsupported : put(info, 0, std::uint64_t{65536}) + put(info, 16, std::uint64_t{3161});
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

int dcmi_init()
{
    isInitialized = !wants("950") && !wants("held");
    return wants("950") ? unsupported : wants("held") ? held : 0;
}

int dcmi_get_driver_version(char* text, unsigned /*size*/)
{
    return put(text, 0, std::to_array("24.1.0"));
}

int dcmi_get_card_list(int* count, int* list, int size)
{
    return answer(-1, [&] {
        const std::vector<int> ids = cards();
        *count = static_cast<int>(ids.size());
        return size < *count ? badParameter : (std::ranges::copy(ids, list), 0);
    });
}

int dcmi_get_device_num_in_card(int /*card*/, int* count)
{
    return answer(-1, [&] { return put(count, 0, chipsOnCard()); });
}

int dcmi_get_device_logic_id(int* logical, int card, int chip)
{
    const std::vector<int> ids = cards();
    return answer(card, [&] {
        return put(logical, 0, static_cast<int>(std::ranges::find(ids, card) - ids.begin()) * chipsOnCard() + chip);
    });
}

int dcmi_get_device_phyid_from_logicid(unsigned logical, unsigned* physical)
{
    return put(physical, 0, wants("container") ? 5 : logical);
}

// Like an old driver, it lacks dcmi_get_device_chip_info_v2.
int dcmi_get_device_chip_info(int card, int /*chip*/, void* info)
{
    return answer(card, [&] { return chipInfo(info); });
}

int dcmi_get_device_pcie_info_v2(int card, int /*chip*/, void* info)
{
    return answer(card, [&] { return put(info, 0, 0x19e5) + put(info, 20, 0xc1 + card % 8); });
}

int dcmi_get_device_health(int card, int /*chip*/, unsigned* health)
{
    return answer(card, [&] { return put(health, 0, wants("ill") && card == 1 ? 2 : 0); });
}

int dcmi_get_device_errorcode_v2(int card, int /*chip*/, int* count, unsigned* codes, unsigned size)
{
    return answer(card, [&] {
        *count = wants("ill") && card == 1 ? 128 : 0;
        for (int index = 0; index < *count && size >= 128; ++index)
            codes[index] = 0x80e01801 + static_cast<unsigned>(index);
        return static_cast<int>(size) < *count ? badParameter : 0;
    });
}

int dcmi_get_device_errorcode_string(int /*card*/, int /*chip*/, unsigned /*code*/, char* text, int /*size*/)
{
    return put(text, 0, std::to_array("node type=HBM"));
}

int dcmi_get_device_temperature(int card, int /*chip*/, int* celsius)
{
    return answer(card, [&] { return put(celsius, 0, wants("duo") && card == 96 ? 0x7fff : 41); });
}

int dcmi_get_device_power_info(int card, int chip, int* tenths)
{
    return answer(card, [&] { return wants("duo") || chip > 0 ? unsupported : put(tenths, 0, 935); });
}

int dcmi_mcu_get_power_info(int /*card*/, int* tenths)
{
    return wants("duo") ? put(tenths, 0, 428) : unsupported;
}

int dcmi_get_device_utilization_rate(int card, int /*chip*/, int type, unsigned* percent)
{
    return answer(card, [&] { return type == 2 ? put(percent, 0, wants("profiled") ? 0 : 57) : unsupported; });
}

int dcmi_get_device_hbm_info(int card, int /*chip*/, void* info)
{
    return answer(card, [&] { return hbmInfo(info); });
}

int dcmi_get_device_memory_info_v3(int card, int /*chip*/, void* info)
{
    return answer(card, [&] {
        return wants("duo") ? put(info, 0, std::uint64_t{44280}) + put(info, 8, std::uint64_t{43000}) : unsupported;
    });
}

int dcmi_get_device_ecc_info(int card, int /*chip*/, int type, void* info)
{
    return answer(card, [&] {
        return type == 2 ? put(info, 0, std::array<unsigned, 9>{1, 4, 0, 9, 1, 2, 1, 77, 77}) : unsupported;
    });
}

int dcmi_get_device_resource_info(int card, int /*chip*/, void* entries, int* count)
{
    return answer(card, [&] {
        if (wants("unreadable-process"))
            return notInitialized;
        *count = card == 0 ? 64 : 0;
        for (std::size_t index = 0; index < static_cast<std::size_t>(*count); ++index) {
            put(entries, 16 * index, static_cast<int>(5'000'000 + index));
            put(entries, 16 * index + 8, std::uint64_t{100} << 20);
        }
        return 0;
    });
}

int dcmiv2_init()
{
    return wants("950") ? 0 : unsupported;
}

int dcmiv2_get_device_list(int* list, int* count, int /*size*/)
{
    return put(list, 0, std::array{0, 1}) + put(count, 0, 2);
}

int dcmiv2_get_driver_version(char* text, unsigned /*size*/)
{
    return put(text, 0, std::to_array("25.7.0"));
}

int dcmiv2_get_device_die_id(int device, int /*type*/, void* die)
{
    return put(die, 0, std::array{0x950, device, 1, 2, 3});
}

int dcmiv2_get_device_health(int /*device*/, unsigned* health)
{
    return put(health, 0, 0);
}

int dcmiv2_get_device_hbm_info(int /*device*/, void* info)
{
    return hbmInfo(info);
}

} // extern "C"
// NOLINTEND(readability-identifier-naming)
