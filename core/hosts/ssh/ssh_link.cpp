#include "core/hosts/ssh/ssh_link.h"

#include "core/base/parallel.h"
#include "core/base/result.h"
#include "core/hosts/ssh/ssh_session.h"
#include "resources/resource_text.h"

#include <condition_variable>
#include <cstring>
#include <map>
#include <mutex>
#include <utility>

namespace faultline::hosts {

// A login may cost the user a password or a code, and a capture needs dozens of commands. So there is one ssh for each
// host. It runs `host/link.py`, and the commands share its input and output as packets:
//
//     to the host     Start 1 "npu-smi info"   Start 2 "tar ..."   Input 2 ...            Taken 1 512   Forget 1
//     from the host   Ready                    Output 1 ...        Output 2 ...   Exit 1 0
//
// The link's thread moves packets between ssh and one inbox for each command; a `LinkChannel` reads its inbox. `Taken`
// tells the host how much was read, so that a slow reader holds up only its own command. When ssh ends, every command
// that still runs gets `linkFailureStatus`, and the next one logs in again.

namespace {

using std::chrono::milliseconds;

constexpr int noPythonStatus = 127;

/// Red Hat's systems have a Python of their own, outside the path.
constexpr const char* linkScript = R"(
for python in python3 /usr/libexec/platform-python; do
    if "$python" -I -c 'import selectors, subprocess, sys; sys.exit(sys.version_info < (3, 6))' </dev/null 2>/dev/null; then
        exec "$python" -I -c "$1"
    fi
done
exit 127
)";

/// See `host/link.py`.
enum class PacketType : std::uint32_t { Ready, Start, Input, CloseInput, Taken, Forget, Output, Errors, Exit };

struct PacketHeader {
    PacketType type = PacketType::Ready;
    std::uint32_t command = 0;
    std::uint32_t number = 0; ///< The bytes that were taken, or an exit status.
    std::uint32_t size = 0;   ///< Of the bytes that follow.
};

/// One login, served by a thread of its own. Thread-safe.
class SshLink {
public:
    enum class State : std::uint8_t { LoggingIn, Open, LacksPython, Closed };

    struct Inbox {
        ChannelOutput unread;
        std::optional<int> status;
    };

    explicit SshLink(Host host) : m_host(std::move(host)), m_task([this](const std::stop_token& stop) { run(stop); }) {}

    State state() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_state;
    }

    /// A login for which nobody waits any more is given up.
    State awaitLogin(const Progress& progress)
    {
        std::unique_lock lock(m_mutex);
        while (m_state == State::LoggingIn) {
            progress.throwIfCancelled();
            m_lastWait = Clock::now();
            m_changed.wait_for(lock, milliseconds(50));
        }
        if (m_failure)
            throw Error(*m_failure);
        return m_state;
    }

    std::uint32_t start(const std::vector<std::string>& command)
    {
        std::string words;
        for (const std::string& word : command)
            words += word + '\0';

        std::unique_lock lock(m_mutex);
        ++m_lastId;
        const std::uint32_t id = m_lastId;
        m_inboxes[id].status = m_state == State::Open ? std::nullopt : std::optional(linkFailureStatus);
        lock.unlock();
        send({PacketType::Start, id}, words);
        return id;
    }

    void send(PacketHeader header, std::string_view bytes = {})
    {
        header.size = static_cast<std::uint32_t>(bytes.size());
        const std::scoped_lock lock(m_mutex);
        m_outgoing.append(reinterpret_cast<const char*>(&header), sizeof header).append(bytes);
        m_changed.notify_all();
    }

    Inbox take(std::uint32_t id, milliseconds patience)
    {
        std::unique_lock lock(m_mutex);
        Inbox& inbox = m_inboxes.at(id);
        m_changed.wait_for(lock, patience, [&] { return !inbox.unread.output.empty() || inbox.status; });
        return {std::exchange(inbox.unread, {}), inbox.status};
    }

    void forget(std::uint32_t id)
    {
        send({PacketType::Forget, id});
        const std::scoped_lock lock(m_mutex);
        m_inboxes.erase(id);
    }

private:
    using Clock = std::chrono::steady_clock;

    void run(const std::stop_token& stop)
    {
        const auto isWanted = [&] {
            constexpr std::chrono::seconds longestPause(2);
            const std::scoped_lock lock(m_mutex);
            return !stop.stop_requested() && Clock::now() < m_lastWait + longestPause;
        };
        const Result<bool> lacksPython = attempt([&] {
            SshSession ssh(m_host, linkScript, {std::string(resourceText("host/link.py"))}, isWanted);
            exchangePackets(ssh, stop);
            return ssh.isAtEnd() && ssh.status() == noPythonStatus;
        });

        const std::scoped_lock lock(m_mutex);
        const bool wasOpen = m_state == State::Open;
        m_state = !wasOpen && lacksPython.value_or(false) ? State::LacksPython : State::Closed;
        if (!lacksPython)
            m_failure = lacksPython.error();
        for (auto& [id, inbox] : m_inboxes)
            inbox.status = inbox.status.value_or(linkFailureStatus);
        m_changed.notify_all();
    }

    void exchangePackets(SshSession& ssh, const std::stop_token& stop)
    {
        std::string incoming;
        while (!ssh.isAtEnd() && !stop.stop_requested()) {
            std::unique_lock lock(m_mutex);
            if (m_state == State::Open && m_inboxes.empty())
                m_changed.wait_for(lock, milliseconds(50), [this] { return !m_outgoing.empty(); });
            const std::string outgoing = std::exchange(m_outgoing, {});
            lock.unlock();

            ssh.write(outgoing);
            incoming += ssh.read(milliseconds(10)).output;
            incoming.erase(0, deliver(incoming));
        }

        ssh.closeInput();
        const auto deadline = Clock::now() + milliseconds(500);
        while (!ssh.isAtEnd() && Clock::now() < deadline)
            ssh.read(milliseconds(10));
    }

    /// Returns how many of the bytes were whole packets.
    std::size_t deliver(std::string_view bytes)
    {
        constexpr std::uint32_t largestPacket = 1 << 20;
        const std::scoped_lock lock(m_mutex);
        std::size_t done = 0;
        PacketHeader header;
        while (bytes.size() - done >= sizeof header) {
            std::memcpy(&header, &bytes[done], sizeof header);
            if (header.size > largestPacket || header.type > PacketType::Exit)
                throw Error(msg("A program that the login to %1 starts keeps printing. Send its output to a file.")
                                .with(m_host.destination));
            if (bytes.size() - done - sizeof header < header.size)
                break;
            deliverPacket(header, bytes.substr(done + sizeof header, header.size));
            done += sizeof header + header.size;
        }
        if (done > 0)
            m_changed.notify_all();
        return done;
    }

    void deliverPacket(const PacketHeader& header, std::string_view bytes)
    {
        if (header.type == PacketType::Ready)
            m_state = State::Open;
        const auto found = m_inboxes.find(header.command);
        if (found == m_inboxes.end())
            return;

        Inbox& inbox = found->second;
        if (header.type == PacketType::Exit)
            inbox.status = static_cast<int>(header.number);
        else if (header.type == PacketType::Output)
            inbox.unread.output += bytes;
        else
            inbox.unread.errors += bytes;
    }

    Host m_host;
    mutable std::mutex m_mutex;
    std::condition_variable m_changed;
    State m_state = State::LoggingIn;
    std::optional<Error> m_failure;
    Clock::time_point m_lastWait = Clock::now();
    std::map<std::uint32_t, Inbox> m_inboxes;
    std::uint32_t m_lastId = 0;
    std::string m_outgoing;
    StoppableTask m_task;
};

class LinkChannel : public Channel {
public:
    LinkChannel(std::shared_ptr<SshLink> link, const std::vector<std::string>& command)
        : m_link(std::move(link)), m_id(m_link->start(command))
    {}

    ~LinkChannel() override { m_link->forget(m_id); }

    void write(std::string_view input) override { m_link->send({PacketType::Input, m_id}, input); }

    void closeInput() override { m_link->send({PacketType::CloseInput, m_id}); }

    ChannelOutput read(milliseconds patience) override
    {
        SshLink::Inbox inbox = m_link->take(m_id, patience);
        m_status = inbox.status;
        if (const std::size_t taken = inbox.unread.output.size() + inbox.unread.errors.size(); taken > 0)
            m_link->send({PacketType::Taken, m_id, static_cast<std::uint32_t>(taken)});
        return std::move(inbox.unread);
    }

    bool isAtEnd() const override { return m_status.has_value(); }

    int status() const override { return m_status.value_or(linkFailureStatus); }

private:
    std::shared_ptr<SshLink> m_link;
    std::uint32_t m_id;
    std::optional<int> m_status;
};

std::mutex linksMutex;
std::map<std::string, std::shared_ptr<SshLink>> linksByDestination;

std::shared_ptr<SshLink> linkTo(const Host& host)
{
    const std::scoped_lock lock(linksMutex);
    std::shared_ptr<SshLink>& link = linksByDestination[host.destination];
    if (!link || link->state() == SshLink::State::Closed)
        link = std::make_shared<SshLink>(host);
    return link;
}

} // namespace

std::unique_ptr<Channel> startOverSsh(const Host& host, const std::vector<std::string>& command,
                                      const Progress& progress)
{
    const std::shared_ptr<SshLink> link = linkTo(host);
    if (link->awaitLogin(progress) == SshLink::State::LacksPython)
        return std::make_unique<SshSession>(host, R"(exec "$@")", command, [&] { return !progress.isCancelled(); });
    return std::make_unique<LinkChannel>(link, command);
}

void closeSshLinks()
{
    const std::scoped_lock lock(linksMutex);
    linksByDestination.clear();
}

} // namespace faultline::hosts
