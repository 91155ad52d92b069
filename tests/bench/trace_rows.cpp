#include "core/base/path.h"
#include "core/base/units.h"
#include "core/case/file/case.h"
#include "measure.h"
#include "tests/support/rooms.h"

#include <fmt/core.h>
#include <simdjson.h>

namespace faultline {

namespace {

/// Sizes that give 1.5 GB.
constexpr int demoTraceSteps = 3800;
constexpr int realTraceEvents = 3'100'000;

std::uint64_t visitJson(simdjson::ondemand::value value)
{
    std::uint64_t sum = 0;
    switch (value.type()) {
    case simdjson::ondemand::json_type::array:
        for (auto item : value.get_array())
            sum += visitJson(item.value());
        return sum;
    case simdjson::ondemand::json_type::object:
        for (auto field : value.get_object())
            sum += visitJson(field.value());
        return sum;
    case simdjson::ondemand::json_type::string:
        return value.get_string().value().size();
    default:
        return value.raw_json_token().size();
    }
}

/// In a process of its own: a child starts with its parent's peak memory, and this takes gigabytes.
double traceFloor(const Path& path)
{
    return parseReal(trimmed(runProgram({std::filesystem::canonical("/proc/self/exe"), "--json-floor", path}).output))
        .value();
}

Path traceOf(const Path& folder, const std::string& input)
{
    Path trace = folder / (input + "-trace.json");
    if (exists(trace))
        return trace;

    const Path partial = folder / "partial";
    remove_all(partial);
    if (input == "demo") {
        runProgram({FAULTLINE_PROGRAM, "demo", "-o", partial, "--export-type", "text", "--ranks", "1", "--steps",
                    std::to_string(demoTraceSteps)});
        rename(partial / firstDemoOutput / "trace_view.json", trace);
    } else {
        const Path shared = SHARED_FOLDER;
        runProgram({shared / "tools/grow-profile",
                    shared / "samples/profiles/pt-text-level2/rank0_ascend_pt/ASCEND_PROFILER_OUTPUT/trace_view.json",
                    partial, "--events", std::to_string(realTraceEvents)});
        rename(partial, trace);
    }
    return trace;
}

} // namespace

double jsonFloor(const Path& path)
{
    return secondsOf([&] {
        const simdjson::padded_string text = simdjson::padded_string::load(path.string()).value();
        simdjson::ondemand::parser parser;
        simdjson::ondemand::document document = parser.iterate(text);
        if (visitJson(document.get_value()) == 0)
            throw std::runtime_error("the trace is empty");
    });
}

void benchTrace(const Path& folder, const std::string& input)
{
    benchImport(traceOf(folder, input), traceFloor);
}

} // namespace faultline
