#pragma once

#include "app/demo/demo_recorder.h"
#include "core/base/path.h"
#include "core/base/sqlite/sqlite.h"

#include <map>
#include <unordered_map>

namespace faultline::app {

/// Records one rank as the PyTorch profiler's database export, schema 1.2.0.
class DemoDbWriter : public DemoRecorder {
public:
    DemoDbWriter(const Path& path, const DemoJob& job, int rank);

    void hostCall(const DemoHostCall& call) override;
    void kernel(const DemoTask& task, const DemoOperator& op) override;
    void control(const DemoTask& task, std::string_view type) override;
    void collective(const DemoCollective& collective) override;
    void range(const DemoRange& range) override;
    void step(int number, TimeRange time) override;
    void allocated(Nanos time, std::int64_t totalBytes) override;
    void released(const DemoBlock& block) override;

    std::int64_t finish() override;

private:
    template<typename... Values>
    void insert(std::string_view table, const Values&... values);

    std::int64_t string(std::string_view text);
    std::int64_t globalTid(DemoThread thread) const;
    std::int64_t addTask(const DemoTask& task, std::string_view type, std::int64_t context);
    std::int64_t addCallChain(const DemoOperator& op);
    void addPmuFigures(std::int64_t task, Nanos duration, DemoCore core);

    const DemoJob& m_job;
    int m_rank;
    int m_device;
    Database m_database;
    std::map<std::string_view, Statement> m_inserts;
    std::unordered_map<std::string, std::int64_t> m_strings;
    std::int64_t m_events = 0;
    std::int64_t m_tasks = 0;
    std::int64_t m_links = 0;
    std::int64_t m_chains = 0;
    std::int64_t m_ranges = 0;
    std::int64_t m_reservedBytes = 0;
    Nanos m_lastTime = DemoJob::start;
};

} // namespace faultline::app
