#include "core/base/platform/private_socket.h"

#include "core/base/result.h"

#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <array>

namespace faultline::inline base {

namespace {

/// A name that starts with a zero byte lies in Linux's abstract namespace.
sockaddr_un abstractAddress(const std::string& name)
{
    sockaddr_un address{};
    address.sun_family = AF_UNIX;
    name.copy(address.sun_path + 1, sizeof address.sun_path - 2);
    return address;
}

bool isPeerThisUser(int descriptor)
{
    ucred peer{};
    socklen_t size = sizeof peer;
    return getsockopt(descriptor, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 && peer.uid == geteuid();
}

int newStreamSocket()
{
    return socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
}

} // namespace

std::unique_ptr<PrivateSocket> PrivateSocket::listenAt(const std::string& name)
{
    std::unique_ptr<PrivateSocket> listener(new PrivateSocket(newStreamSocket()));
    const sockaddr_un address = abstractAddress(name);
    if (bind(listener->m_descriptor, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 ||
        listen(listener->m_descriptor, 1) != 0)
        throw Error(verbatim(std::generic_category().message(errno)));
    return listener;
}

std::unique_ptr<PrivateSocket> PrivateSocket::connectTo(const std::string& name)
{
    std::unique_ptr<PrivateSocket> link(new PrivateSocket(newStreamSocket()));
    const sockaddr_un address = abstractAddress(name);
    if (connect(link->m_descriptor, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 ||
        !isPeerThisUser(link->m_descriptor))
        return nullptr;
    return link;
}

PrivateSocket::~PrivateSocket()
{
    close(m_descriptor);
}

std::unique_ptr<PrivateSocket> PrivateSocket::acceptWaiting()
{
    pollfd waiting{m_descriptor, POLLIN, 0};
    if (poll(&waiting, 1, 0) <= 0)
        return nullptr;

    std::unique_ptr<PrivateSocket> link(new PrivateSocket(accept4(m_descriptor, nullptr, nullptr, SOCK_CLOEXEC)));
    if (!isPeerThisUser(link->m_descriptor))
        return nullptr;
    return link;
}

bool PrivateSocket::sendAndFinish(std::string_view text) const
{
    while (!text.empty()) {
        const ssize_t sent = send(m_descriptor, text.data(), text.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR)
            return false;
        if (sent > 0)
            text.remove_prefix(static_cast<std::size_t>(sent));
    }
    return shutdown(m_descriptor, SHUT_WR) == 0;
}

std::string PrivateSocket::receiveAll() const
{
    std::string text;
    std::array<char, 4096> piece{};
    while (true) {
        const ssize_t size = read(m_descriptor, piece.data(), piece.size());
        if (size <= 0)
            return text;
        text.append(piece.data(), static_cast<std::size_t>(size));
    }
}

} // namespace faultline::inline base
