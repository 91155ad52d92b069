#pragma once

#include "frame_writer.h"

#include <dlfcn.h>

namespace faultline::collector {

/// The functions of `libmspti.so`. Each returns 0 for success.
struct Mspti {
    using Request = void (*)(std::uint8_t** buffer, std::size_t* size, std::size_t* maxRecords);
    using Complete = void (*)(std::uint8_t* buffer, std::size_t size, std::size_t valid);

    static constexpr int unknownKind = 1;

    /// A preloaded library may not have run its constructors yet; `dlopen` runs them.
    bool load(const char* path)
    {
        void* library = dlopen(path, RTLD_NOW | RTLD_GLOBAL);
        const auto find = [library](auto& function, const char* name) {
            function = reinterpret_cast<std::decay_t<decltype(function)>>(dlsym(library, name));
            return function != nullptr;
        };
        return library && find(subscribe, "msptiSubscribe") && find(unsubscribe, "msptiUnsubscribe") &&
               find(registerCallbacks, "msptiActivityRegisterCallbacks") && find(enable, "msptiActivityEnable") &&
               find(disable, "msptiActivityDisable") && find(flushAll, "msptiActivityFlushAll");
    }

    int (*subscribe)(void** handle, void* callback, void* user) = nullptr;
    int (*unsubscribe)(void* handle) = nullptr;
    int (*registerCallbacks)(Request, Complete) = nullptr;
    int (*enable)(int kind) = nullptr;
    int (*disable)(int kind) = nullptr;
    int (*flushAll)(std::uint32_t flag) = nullptr;
};

/// One of MSPTI's records. They are packed, so most fields are misaligned.
class PackedRecord {
public:
    static constexpr std::size_t usualSize = 56;

    explicit PackedRecord(const std::uint8_t* bytes) : m_bytes(bytes) {}

    bool isMarker() const { return word(0) == static_cast<std::uint32_t>(wire::Kind::Marker); }

    /// 0 if the kind is not known.
    std::size_t size() const
    {
        static constexpr std::array<std::uint8_t, 13> sizes = {0, 56, 56, 48, 56, 64, 56, 56, 24, 72, 48, 48, 48};
        return word(0) < sizes.size() ? sizes[word(0)] : 0;
    }

    /// Kinds that were not asked for are passed over.
    void writeTo(wire::FrameWriter& frame) const
    {
        using wire::Kind;
        const auto kind = static_cast<Kind>(word(0));
        const auto text = [&](std::size_t offset) { return frame.text(at<const char*>(offset)); };

        // clang-format off
        switch (kind) {
        case Kind::Marker:
            frame.add({kind, word(8) != 0, at<std::uint16_t>(4), word(28), word(32), text(36), text(44), 0,
                       wide(12), 0, wide(20), 0});
            break;
        case Kind::Kernel:
            frame.add({kind, 0, 0, word(20), word(24), text(44), text(36), 0, wide(4), wide(12), wide(28), 0});
            break;
        case Kind::NodeCall:
        case Kind::AclCall:
        case Kind::RuntimeCall:
            frame.add({kind, 0, 0, word(20), word(24), text(36), 0, 0, wide(4), wide(12), wide(28), 0});
            break;
        case Kind::OldCollective:
            frame.add({kind, 0, 0, word(20), word(24), text(36), text(44), 0, wide(4), wide(12), 0, 0});
            break;
        case Kind::Memset:
        case Kind::Memcpy:
            frame.add({kind, 0, at<std::uint16_t>(4), word(32), word(36), 0, 0, 0,
                       wide(16), wide(24), wide(40), wide(8)});
            break;
        case Kind::Collective:
            frame.add({kind, 0, at<std::uint16_t>(4), word(16), word(20), text(48), text(56), text(40),
                       wide(24), wide(32), wide(64), wide(8)});
            break;
        default:
            break;
        }
        // clang-format on
    }

private:
    template<typename Value>
    Value at(std::size_t offset) const
    {
        Value value{};
        std::memcpy(static_cast<void*>(&value), m_bytes + offset, sizeof value);
        return value;
    }

    std::uint32_t word(std::size_t offset) const { return at<std::uint32_t>(offset); }

    std::uint64_t wide(std::size_t offset) const { return at<std::uint64_t>(offset); }

    const std::uint8_t* m_bytes;
};

} // namespace faultline::collector
