#pragma once

#include "core/hosts/recording/recording.h"
#include "importers/lanes/import_work.h"
#include "importers/lanes/memo.h"
#include "importers/lanes/skip_counter.h"
#include "importers/recording/id_index.h"
#include "importers/recording/live_marks.h"

namespace faultline::importers {

/// Builds one process's capture from the collector's frames, in any order of time.
class RecordReader {
public:
    /// `Outline` is enough to draw, and quicker: it has no arguments, links or Overlap Analysis.
    enum class Detail : std::uint8_t { Outline, Whole };

    RecordReader(ImportWork work, Detail detail) : m_work(work), m_detail(detail) {}

    void add(const wire::Frame& frame);

    /// `name` is for the import report. Nothing if there was no valid record.
    std::optional<EncodedCapture> finish(const std::string& name);

private:
    /// A kind, and what else decides the lane.
    using LaneKey = std::tuple<wire::Kind, std::uint32_t, std::uint32_t, StringId>;

    StringId textAt(const wire::Frame& frame, std::uint32_t offset, std::string_view prefix = {});
    void addRecord(const wire::Frame& frame, const wire::Record& record);
    void addTask(const wire::Frame& frame, const wire::Record& record, TimeRange time);
    void addCall(const wire::Frame& frame, const wire::Record& record, TimeRange time);
    const ArgList& argsOf(const wire::Frame& frame, const wire::Record& record);
    LaneDraft* openLane(const LaneKey& key) const;
    void linkLaunches();
    void addReadings();
    void reportLosses(const std::string& name) const;
    CaptureInfo describe();

    ImportWork m_work;
    Detail m_detail;
    std::map<std::string, std::string> m_facts;
    std::uint32_t m_process = 0;
    std::int64_t m_dropped = 0;
    std::int64_t m_frameCount = 0;
    Nanos m_latest = 0;
    SkipCounter m_skipped;

    std::unordered_map<std::uint64_t, StringId> m_textsOfFrame;
    Memo<LaneKey, LaneDraft*> m_taskLanes{[this](const LaneKey& key) { return openLane(key); }};
    Memo<LaneKey, LaneDraft*> m_callLanes{[this](const LaneKey& key) { return openLane(key); }};
    ArgList m_args;
    ArgKey m_connectionKey = m_work.builder.key("connection_id");
    ArgKey m_coreKey = m_work.builder.key(argKey::core);
    std::unordered_map<StringId, StringId> m_coreOfType;

    IdIndex<std::pair<SliceRef, TimeRange>> m_launches;
    IdIndex<SliceRef> m_tasks;
    std::vector<LiveMark> m_marks;
    std::map<std::tuple<std::uint32_t, StringId, StringId>, std::vector<Sample>> m_readings;
};

} // namespace faultline::importers
