#include "core/base/platform/private_socket.h"

#include "core/base/platform/windows/win32.h"
#include "core/base/result.h"

#include <sddl.h>

#include <array>
#include <utility>

namespace faultline::inline base {

namespace {

constexpr DWORD pipeBufferSize = 64 << 10;

std::string pipePathOf(const std::string& name)
{
    return R"(\\.\pipe\)" + name;
}

/// Only its owner may open it, and only from this machine. It does not wait for a connection.
int newPipeInstance(const std::string& name, DWORD flags)
{
    SECURITY_ATTRIBUTES security{sizeof security, nullptr, FALSE};
    if (!ConvertStringSecurityDescriptorToSecurityDescriptorA("D:P(A;;GA;;;OW)", SDDL_REVISION_1,
                                                              &security.lpSecurityDescriptor, nullptr))
        throw Error(verbatim(lastErrorText()));
    const std::unique_ptr<void, decltype(&LocalFree)> rights(security.lpSecurityDescriptor, LocalFree);

    Handle pipe = ownedHandle(
        CreateNamedPipeA(pipePathOf(name).c_str(), PIPE_ACCESS_DUPLEX | flags,
                         PIPE_TYPE_MESSAGE | PIPE_READMODE_MESSAGE | PIPE_NOWAIT | PIPE_REJECT_REMOTE_CLIENTS,
                         PIPE_UNLIMITED_INSTANCES, pipeBufferSize, pipeBufferSize, 0, &security));
    if (!pipe)
        throw Error(verbatim(lastErrorText()));
    return descriptorOf(std::move(pipe));
}

void waitForWholeMessages(int descriptor)
{
    DWORD mode = PIPE_READMODE_MESSAGE | PIPE_WAIT;
    SetNamedPipeHandleState(handleOf(descriptor), &mode, nullptr, nullptr);
}

} // namespace

std::unique_ptr<PrivateSocket> PrivateSocket::listenAt(const std::string& name)
{
    std::unique_ptr<PrivateSocket> listener(new PrivateSocket(newPipeInstance(name, FILE_FLAG_FIRST_PIPE_INSTANCE)));
    listener->m_name = name;
    return listener;
}

std::unique_ptr<PrivateSocket> PrivateSocket::connectTo(const std::string& name)
{
    Handle pipe = ownedHandle(CreateFileA(pipePathOf(name).c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr,
                                          OPEN_EXISTING, SECURITY_SQOS_PRESENT | SECURITY_IDENTIFICATION, nullptr));
    if (!pipe)
        return nullptr;
    std::unique_ptr<PrivateSocket> link(new PrivateSocket(descriptorOf(std::move(pipe))));
    waitForWholeMessages(link->m_descriptor);
    return link;
}

PrivateSocket::~PrivateSocket()
{
    _close(m_descriptor);
}

std::unique_ptr<PrivateSocket> PrivateSocket::acceptWaiting()
{
    if (ConnectNamedPipe(handleOf(m_descriptor), nullptr))
        return nullptr; // It has only begun to listen.
    const DWORD state = GetLastError();
    if (state == ERROR_NO_DATA) // Somebody has come and gone.
        DisconnectNamedPipe(handleOf(m_descriptor));
    if (state != ERROR_PIPE_CONNECTED)
        return nullptr;

    std::unique_ptr<PrivateSocket> link(new PrivateSocket(std::exchange(m_descriptor, newPipeInstance(m_name, 0))));
    waitForWholeMessages(link->m_descriptor);
    return link;
}

bool PrivateSocket::sendAndFinish(std::string_view text) const
{
    DWORD sent = 0;
    return WriteFile(handleOf(m_descriptor), text.data(), static_cast<DWORD>(text.size()), &sent, nullptr) != 0;
}

std::string PrivateSocket::receiveAll() const
{
    std::string text;
    std::array<char, 4096> piece{};
    while (true) {
        DWORD size = 0;
        const bool hasMore = !ReadFile(handleOf(m_descriptor), piece.data(), piece.size(), &size, nullptr) &&
                             GetLastError() == ERROR_MORE_DATA;
        text.append(piece.data(), size);
        if (!hasMore)
            return text;
    }
}

} // namespace faultline::inline base
