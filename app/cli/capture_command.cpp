#include "app/cli/capture_output.h"
#include "app/cli/choice_option.h"
#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "core/hosts/ssh/host_choices.h"

namespace faultline::app {

namespace {

/// Declares the options of one mode on its subcommand. All modes share one `CaptureOptions`.
class ModeOptions {
public:
    ModeOptions(CLI::App& capture, hosts::CaptureMode mode, const char* purpose, CaptureOptions& options)
        : m_app(*capture.add_subcommand(std::string(hosts::modeName(mode)), purpose)),
          m_options(options),
          m_request(options.request)
    {
        m_app.parse_complete_callback([&options, mode] { options.request.mode = mode; });
        if (hosts::CaptureRequest{.mode = mode}.spansHosts())
            declareHosts();
        else
            declareProfilerOptions(mode);

        m_app
            .add_option("-o,--output", m_request.folder,
                        "A folder for all that it brings. Default: a new one in the data folder")
            ->type_name("DIR");
        m_app.add_option("--stage", m_request.stageParent, "Where the vendor's tools write on the host. Default: /tmp")
            ->type_name("DIR");
        m_app.add_flag("--keep", m_request.keepsStage, "Leave the raw data there");
        m_app.add_flag("--dry-run", options.isDryRun, "Print what it would run, and end");
        m_app.add_flag("--open", options.opensWindow, "Open the result in the window");
        options.declareFormat(m_app);
    }

    CLI::App* operator->() const { return &m_app; }

    template<typename Duration>
    void addSeconds(const std::string& name, Duration& value, int most, const std::string& description)
    {
        m_app
            .add_option_function<int>(
                name, [&value](int seconds) { value = std::chrono::seconds(seconds); }, description)
            ->type_name("SECONDS")
            ->check(CLI::Range(1, most));
    }

    void addDuration(const char* description) { addSeconds("--duration", m_request.duration, aWeek, description); }

    void addJob(const std::string& footer)
    {
        m_app.add_option("--cwd", m_request.workingFolder, "The folder on the host in which the job runs")
            ->type_name("DIR");
        m_app.footer("The job's command follows --, as in: -- python train.py --epochs 1\n" + footer);
    }

    void addPython()
    {
        m_app.add_option("--python", m_request.python, "The job's own Python, which parses the data. Default: python3")
            ->type_name("PATH");
    }

    static constexpr int aWeek = 7 * 24 * 3600;

private:
    void declareHosts()
    {
        m_app.preparse_callback(
            [&hosts = m_request.hosts](std::size_t) { hosts.front().container = hosts::keptContainerOf({}); });
        const auto take = [&hosts = m_request.hosts](const std::vector<std::string>& names) {
            hosts.clear();
            for (const std::string& name : names)
                hosts.push_back({name, hosts::keptContainerOf(name)});
        };
        m_app.add_option_function<std::vector<std::string>>("--host", take, "As ssh knows them; default: this machine")
            ->type_name("NAME,...")
            ->delimiter(',')
            ->allow_extra_args(false);

        const auto takeContainer = [&hosts = m_request.hosts](const std::string& name) {
            for (hosts::Host& host : hosts)
                host.container = name;
        };
        m_app.add_option_function<std::string>("--container", takeContainer, "The job's container")->type_name("NAME");
    }

    void declareProfilerOptions(hosts::CaptureMode mode)
    {
        declareHost(m_app, m_request.hosts.front());
        m_app.add_flag("--collect-on-fault", m_options.collectsOnFault,
                       "If the job dies with an AI Core error, collect the fault bundle too");
        if (mode == hosts::CaptureMode::Serve || mode == hosts::CaptureMode::Kernel)
            return;

        addChoice(m_app, "--preset", m_request.preset,
                  {{"mstx", hosts::Preset::Mstx}, {"standard", hosts::Preset::Standard}, {"full", hosts::Preset::Full}},
                  "How much to record. Default: standard");
        m_app.add_option("--domain", m_request.domains, "Only these MSTX domains")
            ->type_name("NAME,...")
            ->delimiter(',')
            ->allow_extra_args(false);
        m_app.add_option("--exclude-domain", m_request.excludedDomains, "All MSTX domains but these")
            ->type_name("NAME,...")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->excludes("--domain");
        if (mode != hosts::CaptureMode::Live)
            m_app.add_option("--export-type", m_request.exportType, "Default: db; old releases have only text")
                ->transform(CLI::IsMember({"db", "text"}, CLI::ignore_case));
    }

    CLI::App& m_app;
    CaptureOptions& m_options;
    hosts::CaptureRequest& m_request;
};

void declareMsprofModes(CLI::App& app, CaptureOptions& options)
{
    hosts::CaptureRequest& request = options.request;
    ModeOptions launch(app, hosts::CaptureMode::Launch, "Run a command under msprof", options);
    launch.addJob("msprof does not see the marks of torch_npu.npu.mstx; steps and live do.");
    launch.addSeconds("--delay", request.delay, ModeOptions::aWeek, "Begin to record this much later");
    launch.addDuration("Record for this long; the job still runs to its end");

    ModeOptions attach(app, hosts::CaptureMode::Attach,
                       "Record a running job that was started with PROFILING_MODE=dynamic", options);
    attach->add_option("--pid", request.pids, "Without it, the jobs that can be attached to are listed")
        ->type_name("PID,...")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::Range(1, INT_MAX));
    attach.addDuration("Default: until Ctrl+C");
}

void declareKernel(CLI::App& app, CaptureOptions& options)
{
    hosts::CaptureRequest& request = options.request;
    ModeOptions kernel(app, hosts::CaptureMode::Kernel,
                       "Run a command under msprof op, and say why one of its kernels is slow", options);
    kernel.addJob("The command runs to its end, so give it a short input.");
    kernel->add_option("--name", request.kernelName, "How the kernel's name begins. Default: the first kernel")
        ->type_name("NAME");
    kernel->add_option("--launches", request.launchCount, "How many to record. Default: 1")
        ->type_name("N")
        ->check(CLI::Range(1, 5000));
    kernel->add_option("--metrics", request.kernelMetrics, "As --aic-metrics of msprof op. Default: Roofline")
        ->type_name("NAME,...");
    kernel->add_option("--simulator", request.simulatedChip, "Simulate this chip, such as Ascend910B4")
        ->type_name("CHIP")
        ->excludes("--metrics");
}

void declareTorchModes(CLI::App& app, CaptureOptions& options)
{
    hosts::CaptureRequest& request = options.request;
    ModeOptions steps(app, hosts::CaptureMode::Steps, "Record some steps of a running torch_npu job", options);
    steps->add_option("--config-dir", request.jobFolder, "What the job has in PROF_CONFIG_PATH")
        ->type_name("DIR")
        ->required();
    steps->add_option("-n,--steps", request.stepCount, "Default: 3")->type_name("N")->check(CLI::Range(1, 10'000));
    steps->add_option("--start-step", request.startStep, "Default: the next, which needs torch_npu 7.2")
        ->type_name("N")
        ->check(CLI::Range(1, INT_MAX));
    steps.addSeconds("--timeout", request.patience, ModeOptions::aWeek,
                     "How long to wait for the job to begin. Default: 600");
    steps.addPython();

    ModeOptions serve(app, hosts::CaptureMode::Serve, "Start and stop the profiler of a running vLLM server", options);
    serve->add_option("--url", request.address, "As the host reaches it, such as http://127.0.0.1:8000")
        ->type_name("URL")
        ->required();
    serve->add_option("--profile-dir", request.jobFolder, "The server's torch_profiler_dir")
        ->type_name("DIR")
        ->required();
    serve.addDuration("Default: until Ctrl+C");
    serve.addPython();
}

void declareLive(CLI::App& app, CaptureOptions& options)
{
    hosts::CaptureRequest& request = options.request;
    ModeOptions live(app, hosts::CaptureMode::Live,
                     "Run a command and stream its records; the window shows them as they come", options);
    live.addJob("Stopping the capture ends the job.");
    live.addDuration("Stop this long after the first record");
    live.addSeconds("--last", request.lastSeconds, 600, "Keep only each process's last seconds, as before a crash");
    live->add_option_function<int>(
            "--flush", [&request](int period) { request.flushPeriod = std::chrono::milliseconds(period); },
            "How often the job's records are sent. Default: 250")
        ->type_name("MS")
        ->check(CLI::Range(10, 10'000));
    live->add_option("--collector", request.collectorFolder,
                     "A folder on the host where the collector is built already")
        ->type_name("DIR");
}

void declareFailureModes(CLI::App& app, CaptureOptions& options)
{
    hosts::CaptureRequest& request = options.request;
    ModeOptions stacks(app, hosts::CaptureMode::Stacks,
                       "Take the Python stacks of a job that hangs with py-spy, and name the rank that holds it up",
                       options);
    stacks->add_option("--pid", request.pids, "Default: each Python process that has a rank or has loaded CANN")
        ->type_name("PID,...")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::Range(1, INT_MAX));
    stacks.addSeconds("--interval", request.stackInterval, 3600, "Between the two snapshots. Default: 5");

    ModeOptions collect(app, hosts::CaptureMode::Collect,
                        "Collect the logs of one host or of a whole cluster, and diagnose them", options);
    collect
        ->add_option("--files", request.furtherFiles,
                     "Also these files of each host, such as the consoles: 'logs/rank-*.txt'")
        ->type_name("PATTERN")
        ->allow_extra_args(false);
    collect->add_flag("!--no-asys", request.usesAsys, "Only logs and dumps, which is quicker on many hosts");
    collect.addJob("Without a command, it collects what is on the host now.");
    collect
        ->add_option("--replay", request.replayDevice, "Also have msaicerr run the failed kernel again, on this device")
        ->type_name("DEVICE")
        ->check(CLI::Range(0, 63));
}

} // namespace

Command captureCommand(CLI::App& app, std::vector<std::string> jobCommand)
{
    const auto options = std::make_shared<CaptureOptions>();
    options->request.command = std::move(jobCommand);
    app.require_subcommand(1);
    declareMsprofModes(app, *options);
    declareTorchModes(app, *options);
    declareLive(app, *options);
    declareKernel(app, *options);
    declareFailureModes(app, *options);

    return [options] {
        const hosts::CaptureRequest& request = options->request;
        return request.mode == hosts::CaptureMode::Attach && request.pids.empty() ? printAttachableJobs(*options)
                                                                                  : captureAndPrint(*options);
    };
}

} // namespace faultline::app
