#include "core/hosts/recording/commands.h"

#include "core/base/re2.h"
#include "core/base/result.h"
#include "core/base/secrets.h"
#include "core/hosts/recording/collector/wire.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace faultline::hosts {

namespace {

using Configuration = nlohmann::ordered_json;

void appendWords(Words& words, const Words& more)
{
    words.insert(words.end(), more.begin(), more.end());
}

Words msprofOptions(const CaptureRequest& request)
{
    Words options = {"--output=" + request.dataFolder(), "--msproftx=on"};
    if (request.preset == Preset::Mstx)
        appendWords(options, {"--task-time=off", "--ascendcl=off"});
    if (request.preset == Preset::Full)
        appendWords(options, {"--runtime-api=on", "--aicpu=on", "--task-memory=on", "--sys-hardware-mem=on"});

    if (!request.domains.empty())
        options.push_back(fmt::format("--mstx-domain-include={}", fmt::join(request.domains, ",")));
    if (!request.excludedDomains.empty())
        options.push_back(fmt::format("--mstx-domain-exclude={}", fmt::join(request.excludedDomains, ",")));
    return options;
}

std::string profilerLevelFor(Preset preset)
{
    switch (preset) {
    case Preset::Mstx:
        return "Level_none";
    case Preset::Standard:
        return "Level1";
    case Preset::Full:
        return "Level2";
    }
    return {};
}

Configuration wantedSettings(const CaptureRequest& request)
{
    const bool isFull = request.preset == Preset::Full;
    const bool isMstxOnly = request.preset == Preset::Mstx;
    Configuration experimental = {{"profiler_level", profilerLevelFor(request.preset)},
                                  {"aic_metrics", isMstxOnly ? "AiCoreNone" : "PipeUtilization"},
                                  {"export_type", Configuration::array({request.exportType})},
                                  {"msprof_tx", true},
                                  {"mstx", true},
                                  {"mstx_domain_include", request.domains},
                                  {"mstx_domain_exclude", request.excludedDomains}};
    return {{"activities", isMstxOnly ? Words{"NPU"} : Words{"CPU", "NPU"}},
            {"prof_dir", request.dataFolder()},
            {"analyse", false},
            {"record_shapes", !isMstxOnly},
            {"profile_memory", isFull},
            {"with_stack", isFull},
            {"active", request.stepCount},
            {"start_step", request.startStep.value_or(-1)},
            {"experimental_config", experimental}};
}

/// Before 7.0, `export_type` is one text and not a list.
void setKnownKeys(Configuration& known, const Configuration& wanted)
{
    for (const auto& [key, value] : wanted.items()) {
        if (!known.is_object() || !known.contains(key))
            continue;
        if (value.is_object())
            setKnownKeys(known[key], value);
        else
            known[key] = known[key].is_string() && value.is_array() && !value.empty() ? value.front() : value;
    }
}

void checkRelease(const CaptureRequest& request, const Configuration& known)
{
    const Configuration& experimental = known["experimental_config"];
    if (known.contains("start_step") && !experimental.contains("mstx") && !request.startStep)
        throw Error(msg("This torch_npu is older than 7.2, and starts only at a step whose number it is given. Give a "
                        "start step that the job has yet to reach; its first is 1."));
    if (!known.contains("start_step") && request.startStep)
        throw Error(msg("This torch_npu always starts at the next step. Leave the start step out."));
    if (!experimental.contains("mstx_domain_include") && request.domains.size() + request.excludedDomains.size() > 0)
        throw Error(msg("This torch_npu is older than 7.1, and cannot filter domains."));
}

std::string shownMainCommand(const CaptureRequest& request)
{
    const std::string parse = shellWord(request.python) + " -c '… analyse(FOLDER)'";
    Words lines;
    switch (request.mode) {
    case CaptureMode::Launch:
        return shellLine(msprofLaunchCommand(request));
    case CaptureMode::Kernel:
        return shellLine(msprofKernelCommand(request));
    case CaptureMode::Attach:
        for (const std::int64_t pid : request.pids)
            lines.push_back(shellLine(msprofAttachCommand(request, pid)));
        return fmt::format("{}\nmsprof --export=on --output={}/PROF_… --type={}", fmt::join(lines, "\n"),
                           request.dataFolder(), request.exportType);
    case CaptureMode::Steps:
        return fmt::format("Set in {}: {}\n{}", shellWord(request.jobFolder + "/profiler_config.json"),
                           wantedSettings(request).dump(-1, ' ', false, Configuration::error_handler_t::replace),
                           parse);
    case CaptureMode::Serve:
        return fmt::format("POST {0}/start_profile\nPOST {0}/stop_profile\n{1}", serverRootOf(request), parse);
    case CaptureMode::Live:
        return fmt::format("LD_PRELOAD={0}/libfaultline_collector.so:$ASCEND_HOME_PATH/lib64/libmspti.so {1} {2}",
                           request.stage(), shellLine(collectorVariables(request)), shellLine(request.command));
    case CaptureMode::Stacks:
        return fmt::format("py-spy dump --pid PID   # for each rank, and again after {} s",
                           request.stackInterval.count());
    case CaptureMode::Collect:
        if (!request.command.empty())
            lines.push_back(fmt::format("bash {}/job.sh", request.stage()));
        if (request.usesAsys)
            lines.push_back(shellLine(asysCommand(request)));
        lines.emplace_back("dmesg -T; tail /var/log/messages; hccn_tool -i DEVICE … -g; npu-smi info -t health …");
        if (request.replayDevice)
            lines.push_back(fmt::format(
                "python3 $ASCEND_HOME_PATH/tools/msaicerr/msaicerr.py -p {0}/asys_output_… -out {0} -dev {1}",
                request.dataFolder(), *request.replayDevice));
    }
    return fmt::to_string(fmt::join(lines, "\n"));
}

} // namespace

Words msprofLaunchCommand(const CaptureRequest& request)
{
    Words command = {"msprof", "--type=" + request.exportType};
    appendWords(command, msprofOptions(request));
    if (request.delay)
        command.push_back(fmt::format("--delay={}", request.delay->count()));
    if (request.duration)
        command.push_back(fmt::format("--duration={}", request.duration->count()));
    appendWords(command, {"bash", request.stage() + "/job.sh"});
    return command;
}

Words msprofKernelCommand(const CaptureRequest& request)
{
    Words command = {"msprof", "op"};
    if (request.simulatedChip.empty())
        command.push_back("--aic-metrics=" + request.kernelMetrics);
    else
        appendWords(command, {"simulator", "--soc-version=" + request.simulatedChip});
    if (!request.kernelName.empty())
        command.push_back("--kernel-name=" + request.kernelName);
    appendWords(command, {fmt::format("--launch-count={}", request.launchCount), "--output=" + request.dataFolder(),
                          "bash", request.stage() + "/job.sh"});
    return command;
}

Words msprofAttachCommand(const CaptureRequest& request, std::int64_t pid)
{
    Words command = {"msprof", "--dynamic=on", fmt::format("--pid={}", pid)};
    appendWords(command, msprofOptions(request));
    return command;
}

Words asysCommand(const CaptureRequest& request)
{
    return {"asys", "collect", "--output=" + request.dataFolder()};
}

std::string serverRootOf(const CaptureRequest& request)
{
    static const RE2 ending("(/v1)?/*$");
    std::string root = request.address;
    RE2::Replace(&root, ending, "");
    return root;
}

Message profilingModeAdvice()
{
    return msg("The job was started with PROFILING_MODE, which turns torch_npu's profiler off. Use attach, or start it "
               "without that variable.");
}

Words collectorVariables(const CaptureRequest& request)
{
    using enum wire::Kind;
    const auto bits = [](auto... kinds) { return ((1U << static_cast<unsigned>(kinds)) | ...); };
    unsigned kinds = bits(Marker);
    if (request.preset >= Preset::Standard)
        kinds |= bits(Kernel, NodeCall, Collective);
    if (request.preset == Preset::Full)
        kinds |= bits(AclCall, RuntimeCall, Memcpy, Memset);
    return {fmt::format("FAULTLINE_LIVE_KINDS={}", kinds),
            fmt::format("FAULTLINE_LIVE_FLUSH_MS={}", request.flushPeriod.count())};
}

std::string triggerConfiguration(const CaptureRequest& request, std::string_view current)
{
    constexpr std::ptrdiff_t maxBrackets = 1000;
    const bool isShallow = std::ranges::count(current, '[') + std::ranges::count(current, '{') <= maxBrackets;
    Configuration known = Configuration::parse(isShallow ? current : "", nullptr, false);
    if (!known.contains("prof_dir") || !known.contains("experimental_config"))
        throw Error(msg("%1/profiler_config.json is not torch_npu's configuration: it is not JSON, or lacks prof_dir "
                        "or experimental_config. Delete it; the job writes a new one when it starts.")
                        .with(request.jobFolder));

    checkRelease(request, known);
    setKnownKeys(known, wantedSettings(request));
    return known.dump(4);
}

std::string shownCommands(const CaptureRequest& request)
{
    Words parts;
    for (std::size_t index = 0; index < request.hosts.size(); ++index) {
        const CaptureRequest own = request.forHost(index);
        if (!request.hosts[index].isThisMachine())
            parts.push_back("# on " + own.hosts[index].title().english());
        parts.push_back(shownMainCommand(own));
    }

    std::string text = fmt::to_string(fmt::join(parts, "\n"));
    if (!request.command.empty() && request.mode != CaptureMode::Live)
        text += fmt::format("\n# job.sh runs: {}", shellLine(request.command));
    if (!request.command.empty() && !request.workingFolder.empty())
        text += fmt::format("\n# in {}", shellWord(request.workingFolder));
    maskSecrets(text);
    return text;
}

} // namespace faultline::hosts
