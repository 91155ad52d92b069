// A job for the double of MSPTI. It does what its arguments say, one after the other:
//   sample               one record of each sort, odd ones too
//   train RATE SECONDS   that many records a second
//   flood COUNT          that many kernels on each of four threads, as fast as it can
//   fork                 what follows runs in a child
//   loader               forks a child that only exits
//   quit                 ends as the forked workers of Python do
//   future, abort, wait, costs
#include "mspti_double.h"

#include <dlfcn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>
#include <thread>
#include <vector>

namespace {

using namespace std::chrono_literals;

enum Kind : std::uint32_t { Marker = 1, Kernel = 2, Api = 3, Hccl = 4, Memcpy = 7, Communication = 9, AclApi = 10 };

enum Flag : std::uint32_t { Instant = 1, Start = 2, End = 4, StartOnStream = 16, EndOnStream = 32 };

constexpr std::uint32_t unknown = 0xffffffff;
constexpr std::uint32_t thread = 77;

std::uint64_t now()
{
    return static_cast<std::uint64_t>(
        std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count());
}

void make(const DoubleRecord& record)
{
    static const auto recorder = reinterpret_cast<decltype(&doubleRecord)>(dlsym(RTLD_DEFAULT, "doubleRecord"));
    static const int opened = rtSetDevice(0);
    if (recorder && opened == 0)
        recorder(&record);
}

void mark(Flag flag, std::uint64_t time, std::uint64_t id, const char* name = "", const char* domain = "")
{
    make({.kind = Marker, .start = time, .lane = thread, .id = id, .name = name, .family = domain, .detail = flag});
}

void makeSample()
{
    const std::uint64_t t = now();
    make({.kind = Marker, .start = t + 300, .lane = 2, .id = 1, .detail = StartOnStream, .isOnDevice = 1});
    make({.kind = Marker, .start = t + 900, .lane = 2, .id = 1, .detail = EndOnStream, .isOnDevice = 1});
    mark(EndOnStream, t + 500, 1); // Before its start.
    mark(StartOnStream, t, 1, "forward", "train");
    mark(Instant, t + 10, 2, "检查点", nullptr);
    mark(Start, t + 600, 3, "never closed", "io");
    mark(End, t + 700, 4);

    make({AclApi, t + 90, t + 210, 0, thread, 5, "aclnnMatmul"});
    make({Api, t + 100, t + 200, 0, thread, 5, "MatMulV2"});
    make({Kernel, t + 400, t + 800, 0, 2, 5, "MatMulV2", "KERNEL_AICORE"});
    make({Kernel, t + 810, t + 820, unknown, unknown, 0, nullptr, ""});
    make({Kernel, 0, 0, 0, 2, 0, "timeless", nullptr});
    make({Communication, t + 850, t + 1000, 0, 3, 0, "hcom_allReduce_", "world", "RING", 4, 0, 1024});
    make({Hccl, t + 850, t + 1000, 0, 3, 0, "HcclAllReduce", "world"});
    make({.kind = Memcpy, .start = t + 20, .end = t + 60, .lane = 2, .detail = 2, .amount = 4096});
}

/// A launch and its kernel are two records. A step with its collective takes 200 ms.
void train(std::uint64_t rate, std::uint64_t seconds)
{
    static constexpr std::array names = {"aclnnMatmul_MatMulCommon_MatMulV2", "aclnnAdd_AddAiCore_Add",
                                         "aclnnFlashAttentionScore_FlashAttentionScore", "aclnnRmsNorm_RmsNorm",
                                         "aclnnCast_CastAiCore_Cast"};
    constexpr std::uint64_t step = 200'000'000;
    const std::uint64_t gap = 2'000'000'000 / rate;
    const std::uint64_t begin = now();
    for (std::uint64_t id = 1, time = begin; time < begin + seconds * 1'000'000'000; time += gap, ++id) {
        while (now() < time + gap)
            std::this_thread::sleep_for(1ms);

        const char* name = names.at(id / 7 % names.size());
        make({Api, time, time + gap / 4, 0, thread, id, name});
        make({Kernel, time + gap / 3, time + gap * (4 + id % 6) / 10, 0, 2, id, name, "KERNEL_AICORE"});
        if (const std::uint64_t number = (time - begin) / step; (time + gap - begin) / step > number) {
            mark(End, time, number);
            mark(Start, time + gap, number + 1, "step", "train");
            make({Communication, time - step / 5, time, 0, 3, 0, "hcom_allReduce_", "world", "RING", 4, 0, 1 << 20});
        }
    }
}

void flood(std::uint64_t count)
{
    std::vector<std::jthread> threads;
    for (std::uint32_t stream = 0; stream < 4; ++stream) {
        threads.emplace_back([=, begin = now()] {
            for (std::uint64_t index = 0; index < count; ++index)
                make({Kernel, begin + 10 * index, begin + 10 * index + 5, 0, stream, 0, "Add", "KERNEL_AIVEC"});
        });
    }
}

void printCosts()
{
    const auto callbackNanos =
        reinterpret_cast<decltype(&doubleCallbackNanos)>(dlsym(RTLD_DEFAULT, "doubleCallbackNanos"));
    std::printf("callback_ns=%lld\ncpu_us=%lld\n", static_cast<long long>(callbackNanos()),
                static_cast<long long>(std::clock()));
}

void runLoader()
{
    const pid_t child = fork();
    if (child == 0)
        std::exit(0);
    waitpid(child, nullptr, 0);
}

/// Only the child returns.
void continueInChild()
{
    if (const pid_t child = fork(); child > 0) {
        int status = 0;
        waitpid(child, &status, 0);
        std::exit(WIFEXITED(status) ? WEXITSTATUS(status) : 1);
    }
}

} // namespace

int main(int argc, char** argv)
{
    for (int at = 1; at < argc; ++at) {
        const std::string action = argv[at];
        const auto number = [&] { return std::strtoull(argv[++at], nullptr, 10); };
        if (action == "sample") {
            makeSample();
        } else if (action == "train") {
            const std::uint64_t rate = number();
            train(rate, number());
        } else if (action == "flood") {
            flood(number());
        } else if (action == "fork") {
            continueInChild();
        } else if (action == "loader") {
            runLoader();
        } else if (action == "quit") {
            _exit(0);
        } else if (action == "future") {
            make({.kind = 99});
        } else if (action == "abort") {
            std::this_thread::sleep_for(1s);
            std::abort();
        } else if (action == "wait") {
            std::printf("waiting=%d\n", getpid());
            std::fflush(stdout);
            pause();
        } else if (action == "costs") {
            printCosts();
        }
    }
}
