// Listens on the socket that its argument names, and copies the collectors' frames to standard output, each whole.
// It ends once standard input has closed and no frame is left.
#include "local_socket.h"
#include "wire.h"

#include <poll.h>

#include <array>
#include <cstdio>
#include <cstring>
#include <map>
#include <vector>

namespace {

using faultline::wire::FrameHeader;

/// Passes on the frames that `pending` completes. False once this collector is gone.
bool relayFrom(int collector, std::string& pending)
{
    static std::array<char, 1 << 20> piece;
    const ssize_t size = read(collector, piece.data(), piece.size());
    if (size <= 0)
        return false;
    pending.append(piece.data(), static_cast<std::size_t>(size));

    std::size_t whole = 0;
    for (FrameHeader header; pending.size() - whole >= sizeof header; whole += sizeof header + header.size) {
        std::memcpy(&header, &pending[whole], sizeof header);
        if (header.size > faultline::wire::largestPayload)
            return false;
        if (pending.size() - whole - sizeof header < header.size)
            break;
    }
    std::fwrite(pending.data(), 1, whole, stdout);
    std::fflush(stdout);
    pending.erase(0, whole);
    return true;
}

void relay(int listener)
{
    constexpr int lastWaitMs = 200;
    std::map<int, std::string> collectors;
    bool hasJob = true;
    while (!std::ferror(stdout)) {
        std::vector<pollfd> watched = {{hasJob ? STDIN_FILENO : -1, POLLIN, 0}, {listener, POLLIN, 0}};
        for (const auto& collector : collectors)
            watched.push_back({collector.first, POLLIN, 0});
        if (poll(watched.data(), watched.size(), hasJob ? -1 : lastWaitMs) == 0)
            return;

        if (watched[0].revents != 0)
            hasJob = false;
        if (watched[1].revents != 0) {
            const int accepted = accept(listener, nullptr, nullptr);
            if (accepted >= 0)
                collectors[accepted] = {};
        }
        for (auto entry = watched.begin() + 2; entry != watched.end(); ++entry) {
            if (entry->revents != 0 && !relayFrom(entry->fd, collectors[entry->fd])) {
                close(entry->fd);
                collectors.erase(entry->fd);
            }
        }
    }
}

} // namespace

/// The socket gets its name only once it listens.
int main(int argc, char** argv)
{
    const std::string path = argc == 2 ? argv[1] : "";
    const std::string early = path + '~';
    const int listener = path.empty() ? -1 : faultline::collector::openSocket(early, bind);
    if (listener < 0 || listen(listener, SOMAXCONN) != 0 || std::rename(early.c_str(), path.c_str()) != 0) {
        std::perror("usage: faultline-relay SOCKET");
        return 1;
    }
    relay(listener);
}
