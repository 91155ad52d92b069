#include "app/demo/demo_fleet.h"

#include "app/demo/demo_model.h"
#include "core/chips/history/history_writer.h"
#include "core/chips/results/raw_values.h"

#include <QTemporaryDir>
#include <fmt/core.h>

#include <random>

namespace faultline::app {

namespace {

constexpr int fleetHosts = 8;
constexpr int fleetDays = 44;

/// Counted back from the demo's job.
chips::Moment daysBeforeDemo(double days)
{
    return {DemoJob::start + DemoJob::zoneOffset - static_cast<Nanos>(days * oneDay), DemoJob::zoneOffset};
}

struct DemoSlot {
    int host = 0;
    int slot = 0;

    bool operator==(const DemoSlot&) const = default;
};

// The story. All other chips pass a test every other night.
constexpr DemoSlot failingChip{5, 6};  // Its memory errors grow, three kernels fail on it, and then the test does.
constexpr DemoSlot unsteadyChip{2, 1}; // It failed once, and passes again.
constexpr DemoSlot degradedChip{3, 4}; // Its last memory test found new errors.
constexpr DemoSlot replacedChip{1, 7}; // It failed twice, and has a successor.
constexpr int neglectedHost = 6;       // Nobody has tested it for weeks.
constexpr int newHost = 7;             // Its tests were skipped, since its memory was full.
constexpr int replacementDay = 27;

class DemoFleet {
public:
    void writeTo(const Path& path)
    {
        for (int day = fleetDays; day > 0; day -= 2) {
            for (int host = 0; host < fleetHosts; ++host)
                testHost(host, day);
        }
        addMemoryTests();

        chips::HistoryWriter history(path);
        history.markSynthetic(daysBeforeDemo(-0.1));
        history.add(m_runs);
        history.add(faults());
        history.markReplaced(m_replaced->chip.value_or(0), daysBeforeDemo(replacementDay),
                             "Card exchanged by the vendor.");
        history.summarize();
    }

private:
    static std::string hostName(int host) { return DemoJob::hostOf(host * DemoJob::devicesPerHost); }

    static chips::ChipIdentity identityOf(DemoSlot place, double day)
    {
        const int number = (place == replacedChip && day < replacementDay ? 900 : place.host * 10) + place.slot;
        return {.host = hostName(place.host),
                .slot = place.slot,
                .dieId = fmt::format("DE300000-00000000-00000000-00000000-{:08}", number),
                .model = "910B3",
                .busId = fmt::format("0000:{:02X}:00.0", 0x81 + place.slot),
                .board = fmt::format("SYNTHETIC{:04}", number),
                .firmware = "7.7.0.1.231",
                .driver = "25.2.0"};
    }

    static bool fails(DemoSlot place, int day)
    {
        return (place == failingChip && day <= 4) || (place == unsteadyChip && day == 12) ||
               (place == replacedChip && (day == 30 || day == 28));
    }

    void testHost(int host, int day)
    {
        if ((host == neglectedHost && day < 34) || (host == newHost && day > 4))
            return;
        for (int slot = 0; slot < DemoJob::devicesPerHost; ++slot) {
            const DemoSlot place{host, slot};
            chips::StressRun& run = add(place, day - 0.7 - slot / 1440.0, chips::torchTool, "aic");
            run.version = "2.7.1";
            run.raw = fails(place, day) ? "2" : "0";
            std::optional<std::int64_t> freeBytes;
            if (host == newHost) {
                run.raw = "1";
                freeBytes = 0;
            }
            chips::judgeTorchResult(std::stoi(run.raw), run.version, freeBytes).applyTo(run);
            const std::int64_t millis = fails(place, day) ? 17'000 : 42'000 + noise(1500);
            run.duration = millis * (host == newHost ? 100 : 1'000'000); // A skipped test returns at once.
            if (fails(place, day))
                run.output =
                    fmt::format("[synthetic] Stress detect failed due to hardware malfunction, device id is {}, "
                                "error code is 574008.",
                                slot);
        }
    }

    void addMemoryTests()
    {
        for (const auto& [place, day, added] :
             {std::tuple(failingChip, 15.0, 1), {failingChip, 7.0, 4}, {degradedChip, 0.8, 2}}) {
            chips::StressRun& run = add(place, day, chips::asysTool, "hbm_detect");
            run.version = "CANN 8.3.RC1";
            run.raw = fmt::format("Pass({})", added);
            run.eccAdded = added;
            run.output = fmt::format("[synthetic] | HBM Detect | {} |", run.raw);
            chips::judgeAsysWord(run.test, "Pass", added).applyTo(run);
        }
        m_replaced = &*std::ranges::find(m_runs, identityOf(replacedChip, fleetDays).dieId,
                                         [](const chips::StressRun& run) { return run.where.dieId; });
    }

    chips::StressRun& add(DemoSlot place, double day, std::string_view tool, const std::string& test)
    {
        const auto decay = static_cast<std::int64_t>(place == failingChip ? std::max(0.0, 22 - day) : 0);
        return m_runs.emplace_back(
            chips::StressRun{.where = identityOf(place, day),
                             .device = place.slot,
                             .time = daysBeforeDemo(day),
                             .tool = std::string(tool),
                             .test = test,
                             .celsius = 52 + place.slot + noise(3) + decay / 2,
                             .eccSingle = decay * decay / 4,
                             .eccDouble = place == degradedChip && day < 1 ? 2 : decay * decay / 45,
                             .source = "faultline demo"});
    }

    /// The demo's own fault has been seen on other chips, and so is one of the software.
    static std::vector<chips::PastFault> faults()
    {
        std::vector<chips::PastFault> all;
        const auto add = [&all](DemoSlot place, double day, const std::string& op) -> chips::PastFault& {
            return all.emplace_back(chips::PastFault{.key = std::to_string(all.size()),
                                                     .host = hostName(place.host),
                                                     .slot = place.slot,
                                                     .time = daysBeforeDemo(day),
                                                     .kernel = op,
                                                     .op = op,
                                                     .signature = op,
                                                     .family = "unknown",
                                                     .summary = msg("An AI Core error stopped %1.").with(op),
                                                     .source = "faultline demo"});
        };
        add(failingChip, 11.2, "MatMulV3");
        add(failingChip, 8.6, "RmsNorm");
        add(failingChip, 5.4, "FlashAttentionScore");

        for (const auto& [place, day] : {std::pair(DemoSlot{4, 2}, 20.3), {{1, 5}, 19.8}, {{0, 6}, 9.1}}) {
            chips::PastFault& fault = add(place, day, "GatherV3");
            fault.kernel = "GatherV3_5d0c3a7be1f24968a0d7c41e9b3f6a12_high_performance_10330";
            fault.signature = fault.kernel + "  2620";
            fault.family = "kernel_assert";
            fault.blame = failures::Blame::Software;
            fault.confidence = failures::Confidence::Certain;
            fault.summary = msg("An index is out of range in %1.").with("GatherV3");
        }
        all.back().note = "The data was tokenized with a larger vocabulary than the model has.";
        return all;
    }

    std::int64_t noise(std::int64_t limit) { return static_cast<std::int64_t>(m_random()) % limit; }

    std::vector<chips::StressRun> m_runs;
    const chips::StressRun* m_replaced = nullptr;
    std::minstd_rand m_random{1};
};

} // namespace

Path prepareDemoHistory(const Path& dataFolder)
{
    Path path = dataFolder / "demo-history.db";
    if (std::filesystem::exists(path))
        return path;

    std::filesystem::create_directories(dataFolder);
    const QTemporaryDir scratch(QString::fromStdString(dataFolder / "demo-history-XXXXXX"));
    if (!scratch.isValid())
        throw Error(msg("%1: cannot be written: %2").with(path.string(), scratch.errorString().toStdString()));
    const Path draft = scratch.filePath("history.db").toStdString();
    DemoFleet().writeTo(draft);
    std::filesystem::rename(draft, path);
    return path;
}

} // namespace faultline::app
