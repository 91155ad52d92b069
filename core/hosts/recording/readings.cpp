#include "core/hosts/recording/readings.h"

#include "core/base/result.h"
#include "core/base/stopping.h"
#include "core/hosts/recording/collector/frame_writer.h"

#include <bit>

namespace faultline::hosts {

namespace {

std::string frameOfReading(const DeviceReading& reading, bool isProfiled)
{
    constexpr double megabyte = 1 << 20;
    wire::FrameWriter frame;
    for (std::size_t index = 0; index < reading.chips.size(); ++index) {
        const Chip& chip = reading.chips[index];
        const auto add = [&](const char* name, const char* unit, std::optional<double> value, double scale = 1) {
            if (value)
                frame.add({.kind = wire::Kind::Reading,
                           .place = static_cast<std::uint32_t>(chip.logical.value_or(index)),
                           .name = frame.text(name),
                           .family = frame.text(unit),
                           .start = static_cast<std::uint64_t>(reading.time.value_or(0)),
                           .amount = std::bit_cast<std::uint64_t>(*value * scale)});
        };
        add("AI Core load", "%", isProfiled ? std::nullopt : chip.aiCorePercent);
        add("AI Core frequency", "MHz", chip.aiCoreMegahertz);
        add("HBM used", "B", chip.hbmUsed, megabyte);
        add("DDR used", "B", chip.ddrUsed, megabyte);
        add("Power", "W", chip.watts);
        add("Temperature", "°C", chip.celsius);
    }
    return frame.finish(wire::FrameType::Records, 0);
}

void recordReadings(const std::stop_token& stop, const DeviceReader& reader, bool isProfiled, Recorder& recorder,
                    Progress& progress)
{
    bool isFirst = true;
    while (!stop.stop_requested()) {
        const Result<DeviceReading> reading = attempt([&] { return reader.read(progress); });
        if (reading && reading->source == DeviceReading::Source::None)
            return;
        if (reading) {
            std::ignore = attempt([&] {
                if (isFirst && isProfiled)
                    recorder.add(wire::Frame(wire::textFrame(wire::FrameType::Facts, 0, "profiled=1")));
                recorder.add(wire::Frame(frameOfReading(*reading, isProfiled)));
            });
            isFirst = false;
        }
        sleepUnlessStopped(stop, std::chrono::seconds(2));
    }
}

} // namespace

ReadingsRecorder::ReadingsRecorder(DeviceReader reader, bool isProfiled, Recorder& recorder)
    : m_task([this, reader = std::move(reader), isProfiled, &recorder](const std::stop_token& stop) {
          recordReadings(stop, reader, isProfiled, recorder, m_progress);
      })
{}

ReadingsRecorder::~ReadingsRecorder()
{
    m_progress.cancel();
}

} // namespace faultline::hosts
