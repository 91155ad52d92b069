#pragma once

#include <cstdint>

/// What a job tells the double of MSPTI to record. `kind` is MSPTI's number.
struct DoubleRecord {
    std::uint32_t kind = 0;
    std::uint64_t start = 0;
    std::uint64_t end = 0;
    std::uint32_t place = 0; ///< Device or process.
    std::uint32_t lane = 0;  ///< Stream or thread.
    std::uint64_t id = 0;
    const char* name = nullptr;
    const char* family = nullptr; ///< Domain, kernel type or communicator.
    const char* algorithm = nullptr;
    std::uint32_t detail = 0; ///< Flag, data type or direction.
    std::uint32_t isOnDevice = 0;
    std::uint64_t amount = 0;
};

extern "C" {

int rtSetDevice(std::int32_t device);

// A job finds these only if the double is preloaded.
void doubleRecord(const DoubleRecord* record);

/// The CPU time that the client's `complete` has taken so far.
std::int64_t doubleCallbackNanos();
}
