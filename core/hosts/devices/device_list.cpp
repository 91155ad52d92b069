#include "core/hosts/devices/device_list.h"

#include "core/base/re2.h"
#include "core/base/result.h"

#include <set>

namespace faultline::hosts {

std::vector<std::int64_t> parseDeviceList(std::string_view text)
{
    static const RE2 item(R"((\d{1,3})(?: *- *(\d{1,3}))?(?:(?:[,;\s]|，)+|$))");
    static const RE2 blanks(R"(\s*)");
    std::vector<std::int64_t> devices;
    re2::StringPiece rest = pieceOf(text);
    RE2::Consume(&rest, blanks);
    while (!rest.empty()) {
        std::int64_t first = 0;
        std::string last;
        if (!RE2::Consume(&rest, item, &first, &last) || (!last.empty() && std::stoll(last) < first))
            throw Error(msg("“%1” is not a list of devices. Write 4,5,6,7 or 4-7.").with(text));
        const std::int64_t end = last.empty() ? first : std::stoll(last);
        for (std::int64_t device = first; device <= end; ++device)
            devices.push_back(device);
    }
    return devices;
}

std::vector<std::int64_t> parseDistinctDevices(std::string_view text)
{
    std::vector<std::int64_t> devices = parseDeviceList(text);
    if (std::set(devices.begin(), devices.end()).size() < devices.size())
        throw Error(msg("“%1” names a device twice.").with(text));
    return devices;
}

} // namespace faultline::hosts
