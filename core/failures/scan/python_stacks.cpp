#include "core/failures/scan/python_stacks.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/case/logs/line_owner.h"
#include "core/failures/scan/recorded_collectives.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace faultline::failures {

namespace {

constexpr std::size_t maxFramesOfStack = 200;

struct StackThread {
    std::string name;
    std::int64_t line = 1;
    std::vector<std::string> frames; ///< The innermost first.

    bool startsIn(std::string_view function) const { return !frames.empty() && frames.back().starts_with(function); }
};

struct StackSnapshot {
    std::optional<std::int64_t> pid;
    std::optional<std::int64_t> rank;
    std::vector<StackThread> threads;
};

/// Hosts install Python in different places, so a library's path is cut.
std::string frameText(std::string_view function, std::string file, std::string_view line)
{
    static const RE2 installed(R"(^.*/(?:(?:site|dist)-packages|lib(?:64)?/python[\d.]+)/)", RE2::Latin1);
    if (!RE2::Replace(&file, installed, "") && file.starts_with('/'))
        file = file.substr(file.rfind('/') + 1);
    return fmt::format("{} ({}:{})", function, file, line);
}

std::vector<StackSnapshot> snapshotsInJson(std::string_view text)
{
    const nlohmann::json threads = nlohmann::json::parse(text, nullptr, false);
    std::vector<StackSnapshot> snapshots;
    try {
        for (const nlohmann::json& thread : threads) {
            const auto pid = thread.at("pid").get<std::int64_t>();
            if (snapshots.empty() || snapshots.back().pid != pid)
                snapshots.push_back({.pid = pid});
            StackThread& added = snapshots.back().threads.emplace_back();
            if (thread.contains("thread_name") && thread.at("thread_name").is_string())
                added.name = thread.at("thread_name").get<std::string>();
            for (const nlohmann::json& frame : thread.at("frames"))
                added.frames.push_back(frameText(frame.value("name", ""), frame.value("filename", ""),
                                                 std::to_string(frame.value("line", 0))));
        }
    } catch (const nlohmann::json::exception&) {
        return {}; // Half a stack would look like another place.
    }
    return snapshots;
}

/// The three forms of text differ in their lines, but all list processes, threads and frames in turn.
class StackTextReader {
public:
    void addLine(std::string_view line)
    {
        static const RE2 rank(R"(Rank (\d{1,9})\s*)", RE2::Latin1);
        static const RE2 hostLine(R"(Host (\S+)\s*)", RE2::Latin1);
        static const RE2 process(R"(^(?:Process|pid:) (\d{1,9})\b)", RE2::Latin1);
        static const RE2 thread(R"re(^(?:Thread \w+|Current thread \w+|thread <)(?:.*?(MainThread))?)re", RE2::Latin1);
        ++m_number;
        std::int64_t number = 0;
        std::string name;
        if (RE2::FullMatch(line, hostLine, &host))
            return;
        if (RE2::FullMatch(line, rank, &number)) {
            m_nextRank = number;
        } else if (RE2::PartialMatch(line, process, &number)) {
            snapshots.push_back({.pid = number, .rank = std::exchange(m_nextRank, std::nullopt)});
        } else if (line.starts_with("Timeout (")) {
            snapshots.emplace_back();
        } else if (RE2::PartialMatch(line, thread, &name)) {
            if (snapshots.empty())
                snapshots.emplace_back();
            snapshots.back().threads.push_back({.name = name, .line = m_number});
        } else if (!snapshots.empty() && !snapshots.back().threads.empty()) {
            addFrame(line, snapshots.back().threads.back().frames);
        }
    }

    std::vector<StackSnapshot> snapshots;
    std::string host; ///< Only `capture stacks` notes it, and the rank.

private:
    static void addFrame(std::string_view line, std::vector<std::string>& frames)
    {
        static const RE2 ofPython(R"re( +File "(.*)", line (\d+)(,?) in (\S+)\s*)re", RE2::Latin1);
        static const RE2 ofSpy(R"(    (\S.*) \(([^()]*):(\d+)\)\s*)", RE2::Latin1);
        std::string function;
        std::string file;
        std::string number;
        std::string comma;
        if (frames.size() >= maxFramesOfStack)
            return;
        // Only torch_npu writes that comma, and its outermost frame comes first.
        if (RE2::FullMatch(line, ofPython, &file, &number, &comma, &function))
            frames.insert(comma.empty() ? frames.end() : frames.begin(), frameText(function, file, number));
        else if (RE2::FullMatch(line, ofSpy, &function, &file, &number) && !RE2::PartialMatch(file, nativeSource()))
            frames.push_back(frameText(function, file, number));
    }

    static const RE2& nativeSource()
    {
        static const RE2 pattern(R"(\.(?:c|cc|cpp|h|hpp)$)", RE2::Latin1);
        return pattern;
    }

    std::int64_t m_number = 0;
    std::optional<std::int64_t> m_nextRank;
};

/// The main thread; or the autograd thread, while the main one only waits for that. Null if there is none.
const StackThread* drivingThreadOf(const StackSnapshot& snapshot)
{
    const std::vector<StackThread>& threads = snapshot.threads;
    const auto main = std::ranges::find_if(threads, [](const StackThread& thread) {
        return thread.name == "MainThread" || thread.startsIn("<module>") || thread.startsIn("_run_module_as_main");
    });
    if (main == threads.end() || main->frames.empty())
        return nullptr;

    const bool isInBackward = contains(main->frames.front(), "backward (torch/autograd/");
    const auto autograd = std::ranges::find_if(
        threads, [](const StackThread& thread) { return thread.startsIn("apply (torch/autograd/"); });
    return isInBackward && autograd != threads.end() ? &*autograd : &*main;
}

bool isStackOfHelper(const std::string& frames)
{
    static const RE2 helper(
        R"(_worker_loop \(|launch_agent \(|resource_tracker\.py|te_fusion/|\btbe/|multiprocessing/managers\.py.*serve)",
        RE2::Latin1);
    const bool compilesForRank = contains(frames, "torch_npu/");
    return RE2::PartialMatch(frames, helper) && (!compilesForRank || contains(frames, "_worker_loop ("));
}

} // namespace

void readPythonStacks(const std::string& file, std::string_view text, LogContent& content)
{
    StackTextReader reader;
    if (trimmed(text).starts_with('['))
        reader.snapshots = snapshotsInJson(text);
    else
        forEachLine(text, [&reader](std::string_view line) { reader.addLine(line); });

    std::optional<std::int64_t> rankOfFile = rankInPath(file);
    if (!rankOfFile && file.ends_with("_py_traceback"))
        rankOfFile = rankAtEndOfName(file);

    for (const StackSnapshot& snapshot : reader.snapshots) {
        const StackThread* thread = drivingThreadOf(snapshot);
        const std::string frames = thread ? fmt::to_string(fmt::join(thread->frames, "\n")) : std::string();
        if (!thread || isStackOfHelper(frames))
            continue;

        constexpr std::size_t framesQuoted = 5;
        const auto quoted = std::span(thread->frames).first(std::min(framesQuoted, thread->frames.size()));
        content.records.push_back({.clue = {.kind = ClueKind::RankState,
                                            .line = {file, thread->line, fmt::to_string(fmt::join(quoted, " < "))},
                                            .fields = {{"form", "stack"}, {"frames", frames}},
                                            .origin = content.origin,
                                            .pid = snapshot.pid,
                                            .host = reader.host,
                                            .rank = snapshot.rank ? snapshot.rank : rankOfFile}});
    }
}

} // namespace faultline::failures
