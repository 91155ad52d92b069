// libmspti.so. A job makes records through `doubleRecord`. Words in the variable DOUBLE: taken, no-driver,
// no-driver-library, mspti-2025. Like the real one, it has a thread, a static destructor that joins it, and no fork
// handler.
#include "mspti_double.h"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <map>
#include <mutex>
#include <stdexcept>
#include <string>
#include <thread>
#include <utility>

namespace {

enum Result {
    Success = 0,
    Invalid = 1,
    SecondSubscriber = 2,
    LimitReached = 3,
    Offline = 4,
    NotPreloaded = 6,
    Internal = 999
};

/// The offset of each field; 0 if the kind lacks it.
struct Layout {
    std::size_t size, start, end, place, lane, id, name, family, algorithm, detail, isOnDevice, amount;
};

// It needs its constructor, so a client that calls before the library is initialised crashes.
const std::map<std::uint32_t, Layout> layouts = {
    {1, {56, 12, 0, 28, 32, 20, 36, 44, 0, 4, 8, 0}},   {2, {56, 4, 12, 20, 24, 28, 44, 36, 0, 0, 0, 0}},
    {3, {48, 4, 12, 20, 24, 28, 36, 0, 0, 0, 0, 0}},    {4, {56, 4, 12, 20, 24, 0, 36, 44, 0, 0, 0, 0}},
    {6, {56, 16, 24, 32, 36, 40, 0, 0, 0, 4, 0, 8}},    {7, {56, 16, 24, 32, 36, 40, 0, 0, 0, 4, 0, 8}},
    {9, {72, 24, 32, 16, 20, 64, 48, 56, 40, 4, 0, 8}}, {10, {48, 4, 12, 20, 24, 28, 36, 0, 0, 0, 0, 0}},
    {12, {48, 4, 12, 20, 24, 28, 36, 0, 0, 0, 0, 0}}};

struct Buffer {
    std::uint8_t* bytes = nullptr;
    std::size_t size = 0;
    std::size_t valid = 0;
};

/// It starts once. A forked child has the object but not the thread, and hangs in the destructor.
class DeviceReader {
public:
    DeviceReader() : m_thread([this] { idle(); }) {}

    ~DeviceReader()
    {
        {
            const std::scoped_lock lock(m_mutex);
            m_shouldEnd = true;
        }
        m_changed.notify_all();
        while (!runsHere())
            pause();
        m_thread.join();
    }

    DeviceReader(const DeviceReader&) = delete;
    DeviceReader& operator=(const DeviceReader&) = delete;

    bool runsHere() const { return m_process == getpid(); }

private:
    void idle()
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [this] { return m_shouldEnd; });
    }

    pid_t m_process = getpid();
    std::mutex m_mutex;
    std::condition_variable m_changed;
    bool m_shouldEnd = false;
    std::thread m_thread;
};

const DeviceReader& deviceReader()
{
    static const DeviceReader reader;
    return reader;
}

std::mutex mutex;
Buffer current;
bool isSubscribed = false;
std::atomic<std::uint32_t> enabledKinds = 0;
std::atomic<std::int64_t> callbackNanos = 0;
void (*request)(std::uint8_t**, std::size_t*, std::size_t*) = nullptr;
void (*complete)(std::uint8_t*, std::size_t, std::size_t) = nullptr;

bool holds(const char* variable, const char* word)
{
    return std::getenv(variable) && std::strstr(std::getenv(variable), word);
}

std::int64_t threadNanos()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec * 1'000'000'000 + time.tv_nsec;
}

/// Outside the lock, so several run at once.
void deliver(const Buffer& buffer)
{
    if (!buffer.bytes || !deviceReader().runsHere())
        return;
    const std::int64_t start = threadNanos();
    complete(buffer.bytes, buffer.size, buffer.valid);
    callbackNanos += threadNanos() - start;
}

void pack(const DoubleRecord& record, const Layout& layout, std::uint8_t* bytes)
{
    const auto put = [bytes](std::size_t offset, const auto& value) {
        if (offset > 0)
            std::memcpy(bytes + offset, static_cast<const void*>(&value), sizeof(decltype(value)));
    };
    std::memset(bytes, 0xee, layout.size);
    std::memcpy(bytes, &record.kind, sizeof record.kind);
    put(layout.start, record.start);
    put(layout.end, record.end);
    put(layout.place, record.place);
    put(layout.lane, record.lane);
    put(layout.id, record.id);
    put(layout.name, record.name);
    put(layout.family, record.family);
    put(layout.algorithm, record.algorithm);
    put(layout.detail, record.detail);
    put(layout.isOnDevice, record.isOnDevice);
    put(layout.amount, record.amount);
}

} // namespace

extern "C" {

int msptiSubscribe(void** handle, void* /*callback*/, void* /*user*/)
{
    *handle = &isSubscribed;
    if (!holds("LD_PRELOAD", "libmspti.so"))
        return NotPreloaded;
    if (holds("DOUBLE", "no-driver-library"))
        throw std::runtime_error("Failed to get function: halProfDataFlush from libascend_hal.so");
    deviceReader();
    if (holds("DOUBLE", "no-driver"))
        return Offline;
    return holds("DOUBLE", "taken") || std::exchange(isSubscribed, true) ? SecondSubscriber : Success;
}

int msptiUnsubscribe(void* handle)
{
    return handle == &isSubscribed ? Success : Invalid;
}

int msptiActivityRegisterCallbacks(decltype(request) requester, decltype(complete) completer)
{
    request = requester;
    complete = completer;
    return Success;
}

int msptiActivityEnable(std::uint32_t kind)
{
    if (!isSubscribed || !layouts.contains(kind) || (kind > 8 && holds("DOUBLE", "mspti-2025")))
        return Invalid;
    enabledKinds |= 1U << kind;
    return Success;
}

int msptiActivityDisable(std::uint32_t kind)
{
    enabledKinds &= ~(1U << kind);
    return Success;
}

int msptiActivityGetNextRecord(std::uint8_t* buffer, std::size_t valid, void** record)
{
    thread_local std::size_t cursor = 0;
    if (cursor >= valid) {
        cursor = 0;
        return LimitReached;
    }

    std::uint32_t kind = 0;
    std::memcpy(&kind, buffer + cursor, sizeof kind);
    const auto layout = layouts.find(kind);
    if (layout == layouts.end())
        return Internal;
    *record = buffer + std::exchange(cursor, cursor + layout->second.size);
    return Success;
}

int msptiActivityFlushAll(std::uint32_t /*flag*/)
{
    std::unique_lock lock(mutex);
    const Buffer partial = std::exchange(current, {});
    lock.unlock();
    deliver(partial);
    return Success;
}

/// A kind past 31 stands for one of a later release, which is written whether or not it is enabled.
void doubleRecord(const DoubleRecord* record)
{
    const bool isFuture = record->kind > 31;
    if (isFuture ? enabledKinds == 0 : (enabledKinds >> record->kind & 1) == 0)
        return;

    std::unique_lock lock(mutex);
    if (std::size_t maxRecords = 1; !current.bytes) {
        request(&current.bytes, &current.size, &maxRecords);
        if (current.size < 2 << 20 || maxRecords != 0 || reinterpret_cast<std::uintptr_t>(current.bytes) % 8 != 0)
            std::abort();
    }

    const Layout& layout = layouts.at(isFuture ? 2 : record->kind);
    pack(*record, layout, current.bytes + current.valid);
    current.valid += layout.size;
    const Buffer full = current.valid >= current.size / 5 * 4 ? std::exchange(current, {}) : Buffer();
    lock.unlock();
    deliver(full);
}

std::int64_t doubleCallbackNanos()
{
    return callbackNanos;
}

} // extern "C"
