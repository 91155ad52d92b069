#include "core/hosts/doctor/smoke_test.h"

#include "core/base/text.h"
#include "core/hosts/ssh/host_process.h"
#include "core/hosts/ssh/printed_facts.h"
#include "resources/resource_text.h"

#include <fmt/format.h>

#include <cmath>

namespace faultline::hosts {

namespace {

Message describeTrainingStage(const std::string& stage)
{
    if (stage == "train")
        return msg("training");
    return stage == "device" ? msg("opening the device") : msg("being imported");
}

HostCheck judgeTraining(const std::string& framework, const ScriptResult& result)
{
    const PrintedFacts facts(result.output);
    if (result.status != 0) {
        const Message when = describeTrainingStage(facts["stage"]);
        return {"smoke", HostCheck::Failed,
                result.status ? msg("%1 failed while %2: %3").with(framework, when, lastLinesOf(result.errors, 3))
                              : msg("%1 hung while %2.").with(framework, when),
                msg("The environment is broken, whatever your model does. Check that driver, CANN with its operator "
                    "package, and framework are of matching releases, and run faultline diagnose on ~/ascend/log.")};
    }

    const std::vector<std::string> losses = facts.all("loss");
    const double first = losses.empty() ? NAN : parseReal(losses.front()).value_or(NAN);
    const double last = parseReal(facts["loss"]).value_or(NAN);
    const Message found =
        msg("In %1 steps with %2, the loss went from %3 to %4.")
            .with(losses.size(), framework, fmt::format("{:.3g}", first), fmt::format("{:.3g}", last));
    if (last < first)
        return {"smoke", HostCheck::Ok, found};
    return {"smoke", HostCheck::Failed, found,
            msg("It should fall, so results are wrong. Try another chip through ASCEND_RT_VISIBLE_DEVICES.")};
}

} // namespace

HostCheck runSmokeTest(const std::string& framework, const Host& host, Progress& progress)
{
    // Frameworks leave compiled kernels in the folder where they run.
    constexpr const char* script =
        R"(folder=$(mktemp -d) && trap 'rm -rf "$folder"' EXIT && cd "$folder" && python3 -c "$@")";
    progress.setActivity(msg("Training a tiny network on %1").with(host.title()));
    return judgeTraining(framework, runScript(host, asInUsersShell(script),
                                              {std::string(resourceText("host/smoke.py")), framework},
                                              std::chrono::minutes(10), progress));
}

} // namespace faultline::hosts
