#pragma once

#include <memory>
#include <string>

namespace faultline::inline base {

/// One end of a connection between two processes of one user. Its name is no file, so it needs no folder and leaves
/// nothing behind.
class PrivateSocket {
public:
    /// Throws with the system's cause.
    static std::unique_ptr<PrivateSocket> listenAt(const std::string& name);
    /// Null unless a process of this user listens there.
    static std::unique_ptr<PrivateSocket> connectTo(const std::string& name);

    ~PrivateSocket();
    PrivateSocket(const PrivateSocket&) = delete;
    PrivateSocket& operator=(const PrivateSocket&) = delete;

    /// It never waits. Null if nobody has connected, or another user has.
    std::unique_ptr<PrivateSocket> acceptWaiting();

    /// Sends all that this end has to say. False if the other end has gone.
    bool sendAndFinish(std::string_view text) const;
    /// Waits until the other end has finished.
    std::string receiveAll() const;

private:
    explicit PrivateSocket(int descriptor) : m_descriptor(descriptor) {}

    int m_descriptor;
    std::string m_name; ///< Of a listener on Windows, whose named pipe needs a new instance for each connection.
};

} // namespace faultline::inline base
