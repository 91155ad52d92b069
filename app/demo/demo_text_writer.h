#pragma once

#include "app/demo/demo_recorder.h"
#include "core/base/path.h"

#include <fmt/os.h>

#include <map>

namespace faultline::app {

/// Records one rank as the PyTorch profiler's text export: `trace_view.json` and CSV tables.
class DemoTextWriter : public DemoRecorder {
public:
    DemoTextWriter(const Path& folder, const DemoJob& job, int rank);

    void hostCall(const DemoHostCall& call) override;
    void kernel(const DemoTask& task, const DemoOperator& op) override;
    void control(const DemoTask& task, std::string_view type) override;
    void collective(const DemoCollective& collective) override;
    void range(const DemoRange& range) override;
    void allocated(Nanos time, std::int64_t totalBytes) override;
    void released(const DemoBlock& block) override;
    std::int64_t finish() override;

private:
    /// The values are the layers' sort indices.
    enum class TraceLayer : std::uint8_t {
        Python = 0,
        Mstx = 1,
        Cann = 7,
        Hardware = 13,
        Frequency = 14,
        Communication = 15,
        Hbm = 17
    };

    struct TracePoint {
        TraceLayer layer = TraceLayer::Python;
        std::int64_t thread = 0;
        Nanos time = 0;
    };

    std::int64_t pidOf(TraceLayer layer) const;
    TracePoint hostPoint(TraceLayer layer, DemoThread thread, Nanos time) const;

    void slice(const TracePoint& start, Nanos end, std::string_view name, std::string_view category,
               std::string_view args);
    void flow(std::string_view category, const TracePoint& from, const TracePoint& to);
    void counter(TraceLayer layer, std::string_view name, std::string_view key, Nanos time, double value);
    void frameworkCall(const DemoHostCall& call);
    void deviceTask(const DemoTask& task, std::string_view name, std::string_view type);
    void linkLaunch(std::int64_t connection, const TracePoint& target);
    void writeMetadata();

    const DemoJob& m_job;
    int m_rank;
    int m_device;
    fmt::ostream m_trace;
    fmt::ostream m_kernels;
    fmt::ostream m_memory;
    fmt::ostream m_blocks;

    std::map<std::int64_t, TracePoint> m_frameworkStarts; ///< Of flows that have not ended yet, by connection.
    std::map<std::int64_t, TracePoint> m_launches;
    std::int64_t m_events = 0;
    std::int64_t m_flows = 0;
    std::int64_t m_reservedBytes = 0;
    Nanos m_lastTime = DemoJob::start;
};

} // namespace faultline::app
