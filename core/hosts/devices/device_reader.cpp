#include "core/hosts/devices/device_reader.h"

#include "core/base/result.h"
#include "core/base/text.h"
#include "core/hosts/devices/dcmi.h"
#include "core/hosts/devices/npu_smi.h"
#include "core/hosts/ssh/host_process.h"
#include "core/hosts/ssh/printed_facts.h"

namespace faultline::hosts {

namespace {

constexpr int noNpuSmi = 127;
constexpr const char* npuSmiScript = R"(
command -v npu-smi >/dev/null || exit 127
date +time=%s%N
npu-smi info 2>&1 && npu-smi info -m 2>/dev/null
exit 0
)";

DeviceReading readingOfNpuSmi(const ScriptResult& result)
{
    if (result.status == noNpuSmi)
        return {};

    Result<DeviceReading> reading = attempt([&] { return parseNpuSmi(result.output); });
    if (!reading && !result.status)
        throw Error(msg("npu-smi does not answer."));
    if (!reading && !contains(reading.error().what(), "ret is"))
        throw Error(msg("npu-smi lists no chips. %1").with(lastLinesOf(result.output, 2)));
    if (reading && !result.status)
        reading->warnings.push_back(msg("npu-smi stopped answering, so chips may be missing."));
    if (reading)
        reading->time = parseInteger(PrintedFacts(result.output)["time"]);
    return required(std::move(reading));
}

} // namespace

DeviceReading DeviceReader::read(const Progress& progress) const
{
    const auto namingHost = [this](const auto& parse) {
        Result<DeviceReading> reading = attempt(parse);
        if (!reading)
            throw Error(msg("On %1, %2").with(host.title(), reading.error().message()));
        return std::move(*reading);
    };

    if (host.isThisMachine()) {
        const ScriptResult child = runScript(host, withCann(R"("$@")"), {program, dcmiCommand}, patience, progress);
        DeviceReading reading = namingHost([&] { return parseDcmiReading(child.output); });
        if (reading.source != DeviceReading::Source::None) {
            reading.time = std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count();
            return reading;
        }
    }

    const ScriptResult tool = runScript(host, withCann(npuSmiScript), {}, patience, progress);
    return namingHost([&] { return readingOfNpuSmi(tool); });
}

Message noDriverAdvice(const Host& host)
{
    return host.container.empty() ? msg("There is no Ascend driver on %1. If the NPUs are in a server, name it as ssh "
                                        "knows it. Profiles and fault "
                                        "bundles open without a driver.")
                                        .with(host.title())
                                  : msg("There is no npu-smi in %1. Mount it and /usr/local/Ascend/driver from the "
                                        "host, or leave the container out.")
                                        .with(host.title());
}

} // namespace faultline::hosts
