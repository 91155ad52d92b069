#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>

namespace faultline::inline cases {

/// In the order in which work flows. The values are stored in case files.
enum class Layer : std::uint8_t {
    Mstx = 10,
    Python = 20,
    Cann = 30,
    SystemCalls = 35,
    Hardware = 40,
    Frequency = 50,
    Communication = 60,
    Overlap = 70,
    DeviceCounters = 80,
    HostCounters = 90,
    Process = 100, ///< A process of a trace that is none of the above.
};

bool isDeviceSide(Layer layer);

enum class TrackType : std::uint8_t { Slices, Counter };

/// One lane. Tracks sort in the order in which they are shown.
struct Track {
    Layer layer = Layer::Python;
    std::optional<std::int64_t> device;
    int layerOrder = 0;     ///< Tells the processes of a trace apart, and sorts them.
    std::string layerTitle; ///< Where it differs from the Ascend name of the layer.
    std::string group;      ///< A heading between layer and lane, or empty.
    std::optional<std::int64_t> thread;
    std::optional<std::int64_t> stream;
    int order = 0;                     ///< Among lanes that agree in all of the above.
    std::optional<std::string> domain; ///< Set on lanes of MSTX events.
    std::string name;
    TrackType type = TrackType::Slices;
    std::string unit; ///< Of a counter: "B", "B/s", "%", "MHz", "ns" or empty.

    /// As the profiler calls it; never translated.
    std::string_view layerName() const;

    /// Lanes that agree in this stand under one heading.
    auto layerKey() const { return std::tuple(layer, device, layerOrder); }

    std::strong_ordering operator<=>(const Track&) const = default;
};

} // namespace faultline::inline cases
