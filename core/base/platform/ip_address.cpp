#include "core/base/platform/system.h"

#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#endif

namespace faultline::inline base {

int ipVersionOf(std::string_view text)
{
    const std::string terminated(text);
    in6_addr address{};
    if (inet_pton(AF_INET, terminated.c_str(), &address) == 1)
        return 4;
    return inet_pton(AF_INET6, terminated.c_str(), &address) == 1 ? 6 : 0;
}

} // namespace faultline::inline base
