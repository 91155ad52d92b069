#include "core/hosts/doctor/doctor.h"

#include "core/base/path.h"
#include "core/base/result.h"
#include "core/base/text.h"
#include "core/base/units.h"
#include "core/hosts/devices/chip_tables.h"
#include "core/hosts/doctor/smoke_test.h"
#include "core/hosts/ssh/host_process.h"
#include "core/hosts/ssh/printed_facts.h"
#include "resources/resource_text.h"

#include <fmt/format.h>

namespace faultline::hosts {

namespace {

/// The ids that are plain words, for the translator; the others name the vendor's tools.
[[maybe_unused]] constexpr std::array translatedIds = {msgid("driver"), msgid("chips"),     msgid("permissions"),
                                                       msgid("disk"),   msgid("framework"), msgid("smoke")};

Message nameOfCheckStatus(HostCheck::Status status)
{
    switch (status) {
    case HostCheck::Ok:
        return msg("ok");
    case HostCheck::Warning:
        return msg("warning");
    case HostCheck::Failed:
        return msg("failed");
    case HostCheck::Skipped:
        return msg("skipped");
    }
    return {};
}

HostCheck checkDriver(const PrintedFacts& facts, const Result<DeviceReading>& reading, const Host& host)
{
    if (!reading)
        return {"driver", HostCheck::Failed, reading.error().message(),
                msg("Run npu-smi info there, and look for the cause in dmesg.")};
    if (reading->source == DeviceReading::Source::None && facts["driver_version"].empty())
        return {"driver", HostCheck::Failed, msg("There is no Ascend driver."),
                host.container.empty() ? msg("If the NPUs are in a server, name that as the host. Else install the "
                                             "driver and firmware (Ascend HDK).")
                                       : msg("Mount /usr/local/Ascend/driver and npu-smi into the container.")};

    const std::string version = reading->driverVersion.value_or(facts["driver_version"]);
    return {"driver", HostCheck::Ok,
            version.empty() ? msg("It answers; its version is unknown.") : msg("Version %1.").with(version)};
}

HostCheck checkChips(const Result<DeviceReading>& reading)
{
    if (!reading || reading->source == DeviceReading::Source::None)
        return {"chips", HostCheck::Skipped, msg("They cannot be read.")};
    if (reading->chips.empty())
        return {"chips", HostCheck::Failed, msg("The driver lists none."),
                msg("Look for the cause in dmesg. A container needs --device /dev/davinciN.")};

    const Message found = describeReading(*reading);
    if (std::ranges::all_of(reading->chips, [](const Chip& chip) { return chip.health == "OK"; }))
        return {"chips", HostCheck::Ok, found};

    const bool isMild = std::ranges::all_of(
        reading->chips, [](const Chip& chip) { return chip.health == "OK" || chip.health == "Warning"; });
    return {"chips", isMild ? HostCheck::Warning : HostCheck::Failed, found,
            msg("Read their codes with asys health -d=N, and look them up with faultline explain.")};
}

HostCheck checkPermissions(const PrintedFacts& facts, const Host& host)
{
    const auto listed = [&facts](const std::string& key) { return fmt::to_string(fmt::join(facts.all(key), ", ")); };
    if (!facts["closed_device"].empty())
        return {"permissions", HostCheck::Failed,
                msg("%1 may not open %2.").with(facts["user"], listed("closed_device")),
                msg("Run sudo usermod -aG %1 %2, and log in again.")
                    .with(shellWord(facts["device_group"]), shellWord(facts["user"]))};
    if (facts["absent_device"].empty())
        return {"permissions", HostCheck::Ok, msg("%1 may open the devices.").with(facts["user"])};
    return {"permissions", HostCheck::Warning, msg("These device files are missing: %1.").with(listed("absent_device")),
            host.container.empty() ? msg("They appear once the driver is loaded.")
                                   : msg("Give the container each with --device.")};
}

/// From 8.5 the version is in the name of the folder.
HostCheck checkCann(const PrintedFacts& facts)
{
    if (facts["cann"].empty())
        return {"cann", HostCheck::Failed, msg("It is neither in ~/Ascend nor in /usr/local/Ascend."),
                msg("Install the CANN toolkit, or choose its folder with faultline host. If the job runs in a "
                    "container, name that.")};

    const std::string folder = Path(facts["cann_folder"]).filename();
    const std::string version =
        folder.starts_with("cann-") ? folder.substr(folder.find('-') + 1) : facts["cann_version"];
    return {"cann", HostCheck::Ok,
            version.empty() ? msg("In %1; its version is unknown.").with(facts["cann"])
                            : msg("Version %1, in %2.").with(version, facts["cann"])};
}

HostCheck checkMsprof(const PrintedFacts& facts)
{
    const Message reinstall = msg("It is a part of the CANN toolkit; the runtime packages alone lack it.");
    if (facts["msprof"].empty())
        return {"msprof", HostCheck::Failed, msg("It is not there, so nothing can be profiled."), reinstall};
    if (facts["python3"].empty())
        return {"msprof", HostCheck::Failed, msg("Its exporter needs python3, which is not there."),
                msg("Install Python 3.")};
    if (facts["exporter"].empty())
        return {"msprof", HostCheck::Warning,
                msg("%1 lacks its exporter msprof.py, so captures would stay raw.").with(facts["msprof"]), reinstall};
    return {"msprof", HostCheck::Ok, verbatim(facts["msprof"])};
}

HostCheck checkAsys(const PrintedFacts& facts, const Host& host)
{
    if (!host.container.empty())
        return {"asys", HostCheck::Skipped, msg("The vendor does not support it in containers."),
                msg("Check the host itself.")};
    if (facts["asys"].empty())
        return {"asys", HostCheck::Warning, msg("It is not there, so no fault bundle can be collected."),
                msg("It is a part of the CANN toolkit.")};
    if (facts["user"] != "root")
        return {"asys", HostCheck::Warning,
                msg("%1 is there, but only root gets the devices' logs.").with(facts["asys"]), msg("Collect as root.")};
    return {"asys", HostCheck::Ok, verbatim(facts["asys"])};
}

HostCheck checkDisk(const PrintedFacts& facts)
{
    constexpr std::int64_t comfortable = 20 << 20; // KiB. The vendor asks for 20 times the raw data.
    const Message fix = msg(
        "Make room, or give captures a staging folder on a larger disk. Exporting takes up to 20 times the raw data.");
    const std::optional<std::int64_t> free = parseInteger(facts["scratch_kib"]);
    if (!free)
        return {"disk", HostCheck::Failed, msg("%1 cannot be written.").with(facts["scratch"]), fix};

    const Message found = msg("%1 free in %2.").with(formatBytes(static_cast<double>(*free) * 1024), facts["scratch"]);
    if (free >= comfortable)
        return {"disk", HostCheck::Ok, found};
    return {"disk", free < comfortable / 20 ? HostCheck::Failed : HostCheck::Warning, found, fix};
}

/// "2.1" of "2.1.0.post8"
std::string seriesOf(const std::string& version)
{
    return version.substr(0, version.find('.', version.find('.') + 1));
}

HostCheck checkFramework(const PrintedFacts& facts)
{
    const std::string adapter = facts["torch_npu"];
    if (!adapter.empty() && seriesOf(adapter) != seriesOf(facts["torch"]))
        return {"framework", HostCheck::Failed,
                facts["torch"].empty() ? msg("torch_npu %1 is there without torch.").with(adapter)
                                       : msg("torch_npu %1 does not go with torch %2.").with(adapter, facts["torch"]),
                msg("Install torch %1, or the torch_npu that is built for your torch.").with(seriesOf(adapter))};
    if (!adapter.empty())
        return {"framework", HostCheck::Ok, msg("torch_npu %1 with torch %2.").with(adapter, facts["torch"])};
    if (!facts["mindspore"].empty())
        return {"framework", HostCheck::Ok, msg("MindSpore %1.").with(facts["mindspore"])};
    return {"framework", HostCheck::Warning,
            msg("Neither torch_npu nor MindSpore is installed for %1.")
                .with(facts["python3"].empty() ? "python3" : facts["python3"]),
            msg("Install one, or choose your job's Python, in the window or with faultline host.")};
}

HostCheck checkTraining(const PrintedFacts& facts, const Host& host, Progress& progress)
{
    if (!facts["torch_npu"].empty())
        return runSmokeTest("torch_npu", host, progress);
    if (!facts["mindspore"].empty())
        return runSmokeTest("mindspore", host, progress);
    return {"smoke", HostCheck::Failed, msg("There is no framework to train with."), checkFramework(facts).fix};
}

} // namespace

bool Checkup::hasFailed() const
{
    return std::ranges::count(checks, HostCheck::Failed, &HostCheck::status) > 0;
}

Message Checkup::headline(const Host& host) const
{
    const auto failed = std::ranges::count(checks, HostCheck::Failed, &HostCheck::status);
    const auto warnings = std::ranges::count(checks, HostCheck::Warning, &HostCheck::status);
    if (failed + warnings == 0)
        return msg("All is in order on %1.").with(host.title());
    return msg("Of %1 checks on %2, %3 failed and %4 gave a warning.")
        .with(checks.size(), host.title(), failed, warnings);
}

Table Checkup::table() const
{

    Table result{{{"check", msg("Check")}, {"status", msg("Result")}, {"found", msg("Found")}, {"fix", msg("Fix")}}};
    for (const HostCheck& check : checks)
        result.rows.push_back({{translatable(check.id), nameOfCheckStatus(check.status), check.found,
                                check.fix.empty() ? Cell() : Cell(check.fix)}});
    return result;
}

Checkup checkHost(const DeviceReader& devices, bool trains, Progress& progress)
{
    const Host& host = devices.host;
    progress.setActivity(msg("Looking at %1").with(host.title()));
    const ScriptResult probe =
        askHost(host, asInUsersShell(resourceText("host/doctor.sh")), {}, std::chrono::minutes(2), progress);

    const PrintedFacts facts(probe.output);
    const Result<DeviceReading> reading = attempt([&] { return devices.read(progress); });
    progress.throwIfCancelled();

    Checkup checkup{{checkDriver(facts, reading, host), checkChips(reading), checkPermissions(facts, host),
                     checkCann(facts), checkMsprof(facts), checkAsys(facts, host), checkDisk(facts),
                     checkFramework(facts)}};
    if (!facts["lacks_login"].empty())
        checkup.checks.push_back({"shell", HostCheck::Warning, unreadableShellProblem(), unreadableShellAdvice()});
    if (trains)
        checkup.checks.push_back(checkTraining(facts, host, progress));
    return checkup;
}

} // namespace faultline::hosts
