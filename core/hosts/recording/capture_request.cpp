#include "core/hosts/recording/capture_request.h"

#include "core/base/re2.h"
#include "core/base/result.h"

#include <fmt/core.h>

#include <random>
#include <set>

namespace faultline::hosts {

namespace {

void requireThat(bool holds, const Message& otherwise)
{
    if (!holds)
        throw Error(otherwise);
}

void checkHosts(const CaptureRequest& request)
{
    requireThat(request.hosts.size() == 1 || request.spansHosts(), msg("Only collect and stacks take several hosts."));
    std::set<std::string> seen;
    for (const Host& host : request.hosts) {
        host.checkNames();
        const bool isNew = seen.insert(host.destination).second;
        requireThat(isNew, msg("%1 is named twice.").with(host.title()));
    }
}

void checkKernelOptions(const CaptureRequest& request)
{
    static const RE2 name(R"([\w|*]*)");
    static const RE2 words(R"([\w,-]*)");
    requireThat(RE2::FullMatch(request.kernelName, name),
                msg("msprof op takes only letters, digits and _ in a kernel's name, with * for any text and | between "
                    "two names."));
    for (const std::string& text : {request.kernelMetrics, request.simulatedChip})
        requireThat(RE2::FullMatch(text, words),
                    msg("%1 cannot be the name of a metric or a chip.").with(shellWord(text)));
}

void checkDomains(const CaptureRequest& request)
{
    requireThat(request.domains.empty() || request.excludedDomains.empty(),
                msg("Name the domains to keep or those to leave out, not both."));
    const std::vector<std::string>& named = request.domains.empty() ? request.excludedDomains : request.domains;
    for (const std::string& domain : named)
        requireThat(!domain.empty() && domain.find_first_of(",\n") == std::string::npos,
                    msg("%1 cannot be the name of a domain.").with(shellWord(domain)));
}

} // namespace

std::string_view modeName(CaptureMode mode)
{
    switch (mode) {
    case CaptureMode::Launch:
        return "launch";
    case CaptureMode::Attach:
        return "attach";
    case CaptureMode::Steps:
        return "steps";
    case CaptureMode::Serve:
        return "serve";
    case CaptureMode::Live:
        return "live";
    case CaptureMode::Collect:
        return "collect";
    case CaptureMode::Stacks:
        return "stacks";
    case CaptureMode::Kernel:
        return "kernel";
    }
    return {};
}

std::string CaptureRequest::newToken()
{
    return fmt::format("{:08x}", std::random_device()());
}

CaptureRequest CaptureRequest::forHost(std::size_t index) const
{
    CaptureRequest own = *this;
    if (hosts.size() > 1)
        own.token += fmt::format("-{}", index + 1);

    return own;
}

void CaptureRequest::check() const
{
    using enum CaptureMode;
    static const RE2 plainFolder(R"(/[\w./-]{0,80})"); // A socket's path has at most 107 bytes.
    static const RE2 url(R"(https?://[\w.\[\]:-]+(/[\w./-]*)?)");

    checkHosts(*this);
    checkDomains(*this);
    checkKernelOptions(*this);
    requireThat(RE2::FullMatch(stageParent, plainFolder),
                msg("The staging folder %1 must be absolute, and at most 80 letters, digits and _-./ long, since the "
                    "vendor's tools refuse others.")
                    .with(shellWord(stageParent)));
    requireThat(!command.empty() || (mode != Launch && mode != Live && mode != Kernel),
                msg("Give the command that starts the job."));
    requireThat(command.empty() || mode == Launch || mode == Live || mode == Collect || mode == Kernel,
                msg("%1 is for a job that runs already, and takes no command.").with(modeName(mode)));
    requireThat(std::set(pids.begin(), pids.end()).size() == pids.size(), msg("A process is named twice."));
    requireThat(mode != Attach || !pids.empty(), msg("Choose a job to attach to."));
    requireThat(mode != Steps || !jobFolder.empty(), msg("Give the folder that the job has in PROF_CONFIG_PATH."));
    requireThat(mode != Serve || RE2::FullMatch(address, url),
                msg("Give the server's address as the host reaches it, such as http://127.0.0.1:8000."));
    requireThat(mode != Serve || !jobFolder.empty(), msg("Give the folder that the server has as torch_profiler_dir."));
}

} // namespace faultline::hosts
