// Preloaded into every process of a job, it sends MSPTI's records to the relay. It does nothing until the process opens
// a device, since MSPTI's threads survive no fork. Nothing here may throw into the job, wait on its threads, or print.
#include "local_socket.h"
#include "mspti.h"
#include "outbox.h"

#include <pthread.h>
#include <sys/syscall.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <thread>

namespace faultline::collector {

namespace {

using wire::FrameType;

constexpr std::size_t bufferSize = 2 << 20; // The least that MSPTI takes.

std::string variable(const char* name)
{
    const char* value = std::getenv(name);
    return value ? value : "";
}

std::size_t numberIn(const char* name, std::size_t usual)
{
    const std::size_t number = std::strtoul(variable(name).c_str(), nullptr, 10);
    return number > 0 ? number : usual;
}

std::uint32_t ownPid()
{
    return static_cast<std::uint32_t>(getpid());
}

std::string factsFrame()
{
    std::array<char, 256> host{};
    gethostname(host.data(), host.size() - 1);

    std::string rank;
    for (const char* name : {"RANK", "RANK_ID", "OMPI_COMM_WORLD_RANK"}) {
        if (rank.empty())
            rank = variable(name);
    }
    return wire::textFrame(FrameType::Facts, ownPid(), std::string("host=") + host.data() + "\nrank=" + rank);
}

/// It belongs to the process that has made it.
struct Subscription {
    Mspti mspti;
    void* handle = nullptr;
    std::vector<int> kinds;
    pid_t owner = getpid();
    std::string socketPath = variable("FAULTLINE_LIVE_SOCKET");
    std::chrono::milliseconds flushPeriod{numberIn("FAULTLINE_LIVE_FLUSH_MS", 250)};
    Outbox outbox{numberIn("FAULTLINE_LIVE_QUEUE_MB", 256) << 20};

    std::atomic<int> socket{-1};
    std::atomic<bool> isSending{false};
    std::atomic<bool> hasRecords{false};
    std::atomic<bool> shouldEnd{false};
    std::atomic<bool> hasEnded{false};
    std::mutex libraryMutex; ///< Keeps our thread out of MSPTI during a fork.
};

// MSPTI's callbacks get no context. It is never deleted, since threads outlive static destructors.
Subscription* subscription = nullptr;

bool isSendingHere()
{
    return subscription && subscription->isSending && subscription->owner == getpid();
}

void reportProblem(const std::string& what, int result)
{
    const int link = openSocket(variable("FAULTLINE_LIVE_SOCKET"), connect);
    sendWhole(link, wire::textFrame(FrameType::Problem, ownPid(), what + ' ' + std::to_string(result)));
    close(link);
}

/// Frames are taken even without a link, so that their memory is freed. Returns whether there was one.
bool sendNextFrame(Outbox::Clock::time_point deadline)
{
    static bool isFirst = true;
    static bool isLinked = false;
    std::string frame = subscription->outbox.take(deadline);
    if (frame.empty())
        return false;

    if (isFirst) {
        isFirst = false;
        subscription->socket = openSocket(subscription->socketPath, connect);
        isLinked = sendWhole(subscription->socket, factsFrame());
    }
    if (isLinked)
        isLinked = sendWhole(subscription->socket, frame);
    subscription->outbox.recycle(std::move(frame));
    return true;
}

/// MSPTI's own timer delivers full buffers only, and it flushes nothing at exit.
void flushLibrary(bool isLast)
{
    const std::lock_guard<std::mutex> lock(subscription->libraryMutex);
    if (subscription->hasEnded) // The process has stopped waiting, and MSPTI's destructors may run.
        return;
    if (isLast) {
        subscription->mspti.unsubscribe(subscription->handle);
        for (const int kind : subscription->kinds)
            subscription->mspti.disable(kind);
    }
    subscription->mspti.flushAll(1);
}

void sendFrames()
{
    using Clock = Outbox::Clock;
    constexpr std::chrono::milliseconds longestNap(50);
    try {
        auto nextFlush = Clock::now() + subscription->flushPeriod;
        while (!subscription->shouldEnd) {
            const bool hasSent = sendNextFrame(std::min(nextFlush, Clock::now() + longestNap));
            if (!hasSent && Clock::now() >= nextFlush) {
                nextFlush = Clock::now() + subscription->flushPeriod;
                flushLibrary(false);
            }
        }

        flushLibrary(true);
        if (subscription->hasRecords)
            subscription->outbox.postLast(wire::textFrame(FrameType::Facts, ownPid(), "ended=1"));
        while (sendNextFrame(Clock::now())) {
        }
    } catch (...) {
        close(subscription->socket.exchange(-1));
    }
    subscription->hasEnded = true;
}

/// Our thread does the work, since a signal handler may end the process. A stalled link delays that by 3 s at most.
void finishSending()
{
    constexpr int maxNaps = 600;
    constexpr timespec nap{0, 5'000'000};
    if (!isSendingHere() || subscription->shouldEnd.exchange(true))
        return;
    for (int naps = 0; naps < maxNaps && !subscription->hasEnded; ++naps)
        nanosleep(&nap, nullptr);
    subscription->hasEnded = true;
}

void lendBuffer(std::uint8_t** buffer, std::size_t* size, std::size_t* maxRecords)
{
    // MSPTI makes some of its singletons late, and this must run before their destructors.
    if (!subscription->hasRecords.exchange(true) && !subscription->shouldEnd)
        std::atexit(finishSending);
    *buffer = static_cast<std::uint8_t*>(std::malloc(bufferSize));
    *size = *buffer ? bufferSize : 0;
    *maxRecords = 0;
    if (!*buffer && isSendingHere())
        subscription->outbox.countDropped(1);
}

/// Walking by the sizes avoids `msptiActivityGetNextRecord`, whose cursor sticks at a kind that it does not know.
void forwardRecords(const std::uint8_t* buffer, std::size_t valid)
{
    wire::FrameWriter records(subscription->outbox.spare());
    wire::FrameWriter marks;
    for (std::size_t at = 0; at + sizeof(std::uint32_t) <= valid;) {
        const PackedRecord record(buffer + at);
        if (record.size() == 0 || at + record.size() > valid) {
            subscription->outbox.countDropped(1 + (valid - at - 1) / PackedRecord::usualSize);
            break;
        }
        record.writeTo(record.isMarker() ? marks : records);
        at += record.size();
    }

    if (const std::uint32_t count = marks.count())
        subscription->outbox.post(marks.finish(FrameType::Marks, ownPid()), count);
    if (const std::uint32_t count = records.count())
        subscription->outbox.post(records.finish(FrameType::Records, ownPid()), count);
}

/// It runs on several threads at once, perhaps under MSPTI's lock.
void takeBuffer(std::uint8_t* buffer, std::size_t /*size*/, std::size_t valid)
{
    try {
        if (subscription->owner == getpid())
            forwardRecords(buffer, buffer ? valid : 0);
    } catch (const std::bad_alloc&) {
        subscription->outbox.countDropped(valid / PackedRecord::usualSize);
    }
    std::free(buffer);
}

/// Releases lack the kinds that came after them, and collectives have an older form.
void enableKind(int kind)
{
    const int result = subscription->mspti.enable(kind);
    if (result == 0)
        subscription->kinds.push_back(kind);
    else if (result == Mspti::unknownKind && kind == static_cast<int>(wire::Kind::Collective))
        enableKind(static_cast<int>(wire::Kind::OldCollective));
    else if (result == Mspti::unknownKind)
        reportProblem("lacks", kind);
    else
        reportProblem("enable", result);
}

/// MSPTI's destructors would wait for ever for threads that a forked child does not have.
void leaveWithoutDestructors(int status, void* /*unused*/)
{
    std::fflush(nullptr);
    syscall(SYS_exit_group, status);
}

void guardForks()
{
    const auto lock = [] { subscription->libraryMutex.lock(); };
    const auto unlock = [] { subscription->libraryMutex.unlock(); };
    const auto leaveChildAlone = [] {
        subscription->libraryMutex.unlock();
        close(subscription->socket.exchange(-1));
        on_exit(leaveWithoutDestructors, nullptr);
    };
    pthread_atfork(lock, unlock, leaveChildAlone);
}

void subscribe()
{
    Mspti& mspti = subscription->mspti;
    if (!mspti.load(variable("FAULTLINE_LIVE_MSPTI").c_str())) {
        reportProblem("load", 0);
        return;
    }
    if (const int result = mspti.subscribe(&subscription->handle, nullptr, nullptr)) {
        reportProblem("subscribe", result);
        return;
    }
    if (const int result = mspti.registerCallbacks(lendBuffer, takeBuffer)) {
        reportProblem("register", result);
        return;
    }

    const std::size_t wanted = numberIn("FAULTLINE_LIVE_KINDS", 0); // One bit for each kind.
    for (int kind = 1; wanted >> kind != 0; ++kind) {
        if (wanted >> kind & 1)
            enableKind(kind);
    }
    std::thread(sendFrames).detach();
    subscription->isSending = true;
    std::atexit(finishSending);
}

void subscribeOnce()
{
    static std::recursive_mutex mutex; // MSPTI may open a device itself.
    static std::atomic<pid_t> doneIn{0};
    if (doneIn == getpid() || variable("FAULTLINE_LIVE_SOCKET").empty())
        return;
    if (doneIn != 0) {
        doneIn = getpid();
        reportProblem("forked", 0);
        return;
    }

    const std::lock_guard<std::recursive_mutex> lock(mutex);
    if (subscription)
        return;
    subscription = new Subscription;

    // The job's signals must go to the job's threads, and new ones inherit this mask.
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    try {
        subscribe();
    } catch (...) {
        reportProblem("throws", 0);
    }
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    guardForks();
    doneIn = getpid();
}

/// Python loads CANN's libraries privately, where `RTLD_NEXT` does not look.
void* vendorFunction(const char* name)
{
    void* function = dlsym(RTLD_NEXT, name);
    for (const char* file : {"libruntime.so", "libascendcl.so", "libacl_rt.so"}) {
        if (function)
            break;
        if (void* library = dlopen(file, RTLD_LAZY | RTLD_NOLOAD))
            function = dlsym(library, name);
    }
    return function;
}

template<typename... Arguments>
int openDevice(const char* name, Arguments... arguments)
{
    constexpr int internalError = 507899;
    const auto function = reinterpret_cast<int (*)(Arguments...)>(vendorFunction(name));
    if (!function)
        return internalError;
    subscribeOnce();
    return function(arguments...);
}

} // namespace

} // namespace faultline::collector

// These stand before the functions of the same name in CANN and in the C library.
#pragma GCC visibility push(default)
extern "C" {

using faultline::collector::openDevice;

int rtSetDevice(std::int32_t device)
{
    return openDevice("rtSetDevice", device);
}

int rtSetDeviceEx(std::int32_t device)
{
    return openDevice("rtSetDeviceEx", device);
}

int rtSetDefaultDeviceId(std::int32_t device)
{
    return openDevice("rtSetDefaultDeviceId", device);
}

int rtCtxCreateEx(void** context, std::uint32_t flags, std::int32_t device)
{
    return openDevice("rtCtxCreateEx", context, flags, device);
}

int aclrtSetDevice(std::int32_t device)
{
    return openDevice("aclrtSetDevice", device);
}

int aclrtCreateContext(void** context, std::int32_t device)
{
    return openDevice("aclrtCreateContext", context, device);
}

/// Python's forked workers end so, without the handlers of `exit`.
[[gnu::visibility("default")]] void
_exit(int status) // NOLINT(bugprone-reserved-identifier, readability-inconsistent-declaration-parameter-name)
{
    faultline::collector::finishSending();
    syscall(SYS_exit_group, status);
    __builtin_unreachable();
}

} // extern "C"
#pragma GCC visibility pop
