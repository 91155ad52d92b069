#pragma once

#include <cstdint>

// What the collector sends, and a recording stores: frames, each a header and a payload, in little-endian order.
// A frame needs no other, so any may be dropped.
namespace faultline::wire {

/// A recording starts with this. Each frame follows as its size in 32 bits and its bytes under zstd.
constexpr const char* recordingMark = "Faultline recording 1\n";
constexpr std::uint32_t largestPayload = 64 << 20;

enum class FrameType : std::uint32_t {
    Facts = 1,   ///< Lines of `key=value` on the process.
    Records = 2, ///< Records, and then their texts, each ended by a zero.
    Marks = 3,   ///< The same, of MSTX alone.
    Problem = 4, ///< A word for what failed, a blank, and MSPTI's result.
};

struct FrameHeader {
    FrameType type = FrameType::Records;
    std::uint32_t size = 0; ///< Of the payload.
    std::uint32_t process = 0;
    std::uint32_t records = 0;
    std::uint64_t dropped = 0; ///< Records lost since the frame before.
};

/// MSPTI's numbers, and one of our own.
enum class Kind : std::uint8_t {
    Marker = 1,
    Kernel = 2,
    NodeCall = 3,
    OldCollective = 4,
    Memset = 6,
    Memcpy = 7,
    Collective = 9,
    AclCall = 10,
    RuntimeCall = 12,
    Reading = 128, ///< Of a chip's sensor.
};

constexpr std::uint32_t unknownPlace = 0xffffffff;

/// Texts are offsets into the frame's texts; 0 is the empty one.
struct Record {
    Kind kind{};
    std::uint8_t isOnDevice = 0; ///< Of a marker.
    std::uint16_t detail = 0;    ///< A marker's flag, a collective's data type, a copy's direction.
    std::uint32_t place = 0;     ///< Device or process.
    std::uint32_t lane = 0;      ///< Stream or thread.
    std::uint32_t name = 0;      ///< A text.
    std::uint32_t family = 0;    ///< A text: domain, kernel type, communicator or unit.
    std::uint32_t algorithm = 0; ///< A text.
    std::uint64_t start = 0;     ///< In nanoseconds since the epoch; 0 if not known.
    std::uint64_t end = 0;       ///< 0 for a marker or a reading.
    std::uint64_t id = 0;        ///< Joins the ends of a range, or a launch and its task.
    std::uint64_t amount = 0;    ///< Elements, bytes, or the bits of a reading's double.
};

static_assert(sizeof(FrameHeader) == 24 && sizeof(Record) == 56);

} // namespace faultline::wire
