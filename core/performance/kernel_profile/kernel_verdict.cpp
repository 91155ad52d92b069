#include "core/performance/kernel_profile/kernel_verdict.h"

#include "core/base/text.h"
#include "core/base/units.h"
#include "core/performance/kernel_profile/kernel_figures.h"

#include <fmt/format.h>

#include <cmath>

namespace faultline::performance {

namespace {

/// The vendor's limit, for pipes and for roofs.
constexpr double busyEnoughToBound = 0.8;

Message adviceOnPipe(const std::string& pipe)
{
    if (pipe == "Cube")
        return msg("The cube is nearly always at work. Only fewer operations or a narrower type will help.");
    if (pipe == "Vector")
        return msg("Use fewer vector instructions: merge steps, avoid casts, and give each instruction a full repeat.");
    if (pipe == "MTE2")
        return msg("Load less from global memory: use larger tiles, keep reused data on the chip, and align each copy "
                   "to 512 bytes.");
    if (pipe == "MTE1")
        return msg("Move less from L1 to L0: choose larger base blocks, and keep one operand in L0.");
    return msg("Store less to global memory: fuse the next operator, write a narrower type, and align each copy to 512 "
               "bytes.");
}

class KernelJudge {
public:
    explicit KernelJudge(const KernelProfile& profile) : m_profile(profile), m_figures(KernelFigures::of(profile)) {}

    document::Answer judge()
    {
        m_answer.subject = m_profile.id;
        if (!m_figures.isContradictory) {
            checkBlockCount();
            checkBalance();
            checkStart();
            checkFrequency();
            checkPipes();
            checkHotLines();
        }
        std::ranges::stable_sort(m_found, std::greater(), &Weighed::weight);
        for (Weighed& found : m_found)
            m_answer.add(found.id, std::move(found.card));

        m_answer.verdict = verdict();
        addFigures();
        addNotes();
        return std::move(m_answer);
    }

private:
    struct Weighed {
        double weight = 0; ///< The share of the kernel's time that a fix can win, where that is known.
        std::string id;
        document::Card card;
    };

    /// What a bound weighs. A finding that can win more goes before it.
    static constexpr double weightOfBound = 0.25;

    document::Span buttonTo(const Message& title, const std::string& view) const
    {
        return document::button(
            title, Location{.page = "kernel", .choices = {{"id", std::to_string(m_profile.id)}, {"view", view}}});
    }

    void addLoss(const std::string& id, double share, document::Card card)
    {
        card.tone = document::Tone::Warning;
        if (m_profile.duration)
            card.gain = {.name = msg("Can save"),
                         .value =
                             verbatim(formatDuration(std::llround(share * static_cast<double>(*m_profile.duration)))),
                         .caption = msg("at most, %1 of the kernel").with(formatShare(share))};
        m_found.push_back({.weight = share, .id = id, .card = std::move(card)});
    }

    std::int64_t waveCount() const { return (*m_profile.blocks + *m_figures.chipCores - 1) / *m_figures.chipCores; }

    void checkBlockCount()
    {
        constexpr double leastLoss = 0.15;
        constexpr double shortestWorthSplitting = 10'000; // Starting more cores takes microseconds.
        if (!m_figures.chipCores || m_profile.blocks.value_or(0) == 0 ||
            m_figures.longestBlock < shortestWorthSplitting)
            return;
        const std::int64_t blocks = *m_profile.blocks;
        const std::int64_t cores = *m_figures.chipCores;
        const double idle = 1 - static_cast<double>(blocks) / static_cast<double>(waveCount() * cores);
        const bool lastsSeveralWaves =
            static_cast<double>(m_profile.duration.value_or(0)) > 1.5 * m_figures.longestBlock;
        if (idle < leastLoss || (blocks > cores && !lastsSeveralWaves))
            return;

        const Message fix = msg("Split the work into %1 blocks, or a multiple of that. In the tiling function, take "
                                "the count from the platform.")
                                .with(cores);
        if (blocks < cores) {
            addLoss(
                "few_blocks", idle,
                {.title = msg("It uses only %1 of %2 cores").with(blocks, cores),
                 .text =
                     msg("Each block runs on one core, and the other cores of this %1 stay idle.").with(m_profile.chip),
                 .fix = fix,
                 .buttons = {buttonTo(msg("Show the cores"), "core")}});
            return;
        }
        addLoss(
            "partial_wave", idle,
            {.title = msg("Its last wave of blocks leaves cores idle"),
             .text = msg("%1 blocks on %2 cores run in %3 waves, and the last has only %4. The longest block takes %5.")
                         .with(blocks, cores, waveCount(), blocks - (waveCount() - 1) * cores,
                               formatDuration(std::llround(m_figures.longestBlock))),
             .fix = fix,
             .buttons = {buttonTo(msg("Show the cores"), "core")}});
    }

    void checkBalance()
    {
        constexpr double leastImbalance = 0.1;
        if (m_figures.imbalance.value_or(0) < leastImbalance)
            return;
        const auto longest =
            std::ranges::max_element(m_figures.blockTimes, {}, [](const auto& entry) { return entry.second; });
        const double mean = m_figures.longestBlock * (1 - *m_figures.imbalance);
        addLoss("core_imbalance", *m_figures.imbalance,
                {.title = msg("The cores have unequal work"),
                 .text = msg("Block %1 takes %2, and the mean is %3. The kernel lasts until its slowest block ends.")
                             .with(longest->first, formatDuration(std::llround(longest->second)),
                                   formatDuration(std::llround(mean))),
                 .fix = msg("Spread the tiles evenly, so that the remainder does not fall on a few blocks."),
                 .buttons = {buttonTo(msg("Show the cores"), "core")}});
    }

    void checkStart()
    {
        constexpr Nanos longestSmallKernel = 20'000;
        const bool hasAllBlocks = m_profile.blocks > 0 && std::ssize(m_figures.blockTimes) == m_profile.blocks;
        if (!m_figures.chipCores || !hasAllBlocks || m_profile.duration.value_or(0) == 0 ||
            m_profile.duration > longestSmallKernel)
            return;
        const double outside =
            1 - m_figures.longestBlock * static_cast<double>(waveCount()) / static_cast<double>(*m_profile.duration);
        if (outside >= 0.4)
            addLoss("launch_overhead", outside,
                    {.title = msg("Starting it takes much of its time"),
                     .text = msg("Its longest block works for only %1.")
                                 .with(formatDuration(std::llround(m_figures.longestBlock))),
                     .fix = msg("The kernel is too small. Fuse it with a neighbour, or use fewer blocks.")});
    }

    void checkFrequency()
    {
        if (m_profile.megahertz.value_or(0) == 0 || m_profile.ratedMegahertz.value_or(0) == 0)
            return;
        const double loss =
            1 - static_cast<double>(*m_profile.megahertz) / static_cast<double>(*m_profile.ratedMegahertz);
        if (loss >= 0.05)
            addLoss("low_frequency", loss,
                    {.title = msg("The chip ran below its frequency"),
                     .text = msg("It ran at %1 MHz, and is rated for %2 MHz.")
                                 .with(*m_profile.megahertz, *m_profile.ratedMegahertz),
                     .fix = msg("Profile again with a larger --warm-up of msprof op, before you change the kernel.")});
    }

    std::vector<document::EvidenceBar> barsOfPipes() const
    {
        std::vector<document::EvidenceBar> bars;
        for (const MeanCounter& pipe : meansOverBlocks(m_profile.countersOf(counterKind::pipe))) {
            if (m_figures.busiestPipe && pipe.core == m_figures.busiestPipe->core && pipe.value > 0)
                bars.push_back({.label = verbatim(titleOfCounter(m_profile, pipe)),
                                .value = pipe.value,
                                .text = verbatim(formatShare(pipe.value)),
                                .isReference = pipe.name == "Scalar"});
        }
        std::ranges::stable_sort(bars, std::greater(), &document::EvidenceBar::value);
        return bars;
    }

    void addBound(const std::string& id, document::Card card)
    {
        card.tone = id == "compute_bound" ? document::Tone::Neutral : document::Tone::Warning;
        card.bars = barsOfPipes();
        if (!card.bars.empty())
            card.buttons.push_back(buttonTo(msg("Show the pipes"), "pipe"));
        if (m_figures.nearestRoof)
            card.buttons.push_back(buttonTo(msg("Show the roofline"), "roofline"));
        m_found.push_back({.weight = weightOfBound, .id = id, .card = std::move(card)});
    }

    void addBoundByPipe(const MeanCounter& pipe)
    {
        const bool computes = pipe.name == "Cube" || pipe.name == "Vector";
        Message text = msg("%1 is busy for %2 of its core's time.").with(pipe.name, formatShare(pipe.value));
        if (pipe.name == "MTE2" && m_figures.hitRate)
            text = msg("%1 The L2 cache serves %2 of the requests.").with(text, formatShare(*m_figures.hitRate));
        addBound(computes ? "compute_bound" : "memory_bound",
                 {.title = computes ? msg("It is bound by computing (%1)").with(pipe.name)
                                    : msg("It is bound by moving data (%1)").with(pipe.name),
                  .text = text,
                  .fix = adviceOnPipe(pipe.name)});
    }

    void addBoundByRoof(const Roofline& roof)
    {
        const bool isOfMemory = roof.isUnderSlope();
        const char* unit = contains(roof.chart, "Vector") ? "Vector" : "Cube";
        addBound(isOfMemory ? "memory_bound" : "compute_bound",
                 {.title = isOfMemory ? msg("It is bound by moving data (%1)").with(roof.path)
                                      : msg("It is bound by computing (%1)").with(roof.chart),
                  .text = msg("It reaches %1 of that roof.").with(formatShare(roof.shareOfRoof())),
                  .fix = adviceOnPipe(isOfMemory ? "MTE2" : unit)});
    }

    void checkPipes()
    {
        const std::optional<MeanCounter>& pipe = m_figures.busiestPipe;
        const bool isScalarBusy = m_figures.scalarShare >= busyEnoughToBound;
        if (m_figures.nearestRoof && m_figures.nearestRoof->shareOfRoof() > busyEnoughToBound) {
            addBoundByRoof(*m_figures.nearestRoof);
        } else if (pipe && pipe->value >= busyEnoughToBound) {
            addBoundByPipe(*pipe);
        } else if (pipe && isScalarBusy && pipe->value < 0.5) {
            addBound("scalar_bound",
                     {.title = msg("It is bound by the scalar unit"),
                      .text = msg("The scalar unit is busy for %1 of the time, and no other pipe for more than %2.")
                                  .with(formatShare(*m_figures.scalarShare), formatShare(pipe->value)),
                      .fix = msg("Work out addresses and tile sizes in the tiling function, avoid GetValue and "
                                 "SetValue in loops, and give each instruction more data.")});
        } else if (pipe) {
            Message text =
                msg("No pipe that moves or computes data is busy for 80% of the time. The busiest is %1, at %2.")
                    .with(pipe->name, formatShare(pipe->value));
            if (isScalarBusy)
                text = msg("%1 The scalar unit's %2 includes its waits for other cores.")
                           .with(text, formatShare(*m_figures.scalarShare));
            addBound("latency_bound", {.title = msg("Its pipes wait for each other"),
                                       .text = text,
                                       .fix = msg("Let loading, computing and storing overlap: give each queue two "
                                                  "buffers, remove needless barriers, and use larger tiles.")});
        }
    }

    void checkHotLines()
    {
        constexpr std::size_t maxBars = 5;
        const std::vector<KernelHotSpot> lines = hotLinesOf(m_profile);
        if (lines.empty())
            return;
        document::Card card{.title = msg("Where the cycles go"),
                            .text = msg("A line includes the functions that it calls."),
                            .buttons = {buttonTo(msg("Show the lines"), "line")}};
        const std::optional<double> total = totalCyclesOf(m_profile);
        for (const KernelHotSpot& line : std::span(lines).first(std::min(maxBars, lines.size())))
            card.bars.push_back(
                {.label = verbatim(fmt::format("{}:{}", Path(line.file).filename().string(), line.line)),
                 .value = line.cycles,
                 .text = verbatim(total ? formatShare(line.cycles / *total) : formatCount(std::llround(line.cycles)))});
        m_found.push_back({.id = "hot_lines", .card = std::move(card)});
    }

    Message verdict() const
    {
        const Message subject =
            m_profile.duration ? msg("%1 takes %2.").with(m_profile.shortName(), formatDuration(*m_profile.duration))
                               : msg("%1:").with(m_profile.shortName());
        if (m_figures.isContradictory)
            return msg("%1 Its blocks claim up to %2, so the file contradicts itself and gives no verdict.")
                .with(subject, formatDuration(std::llround(m_figures.longestBlock)));
        if (!bottleneckOf(m_answer))
            return msg("%1 The profile has no figures of its pipes, so the bottleneck is unknown.").with(subject);
        return msg("%1 %2.").with(subject, m_answer.findings.front().card.title.wordsIn(document::Medium::Report));
    }

    void addFigures()
    {
        std::vector<document::KeyFigure>& figures = m_answer.figures.figures;
        if (m_profile.duration)
            figures.push_back({.name = msg("Duration"),
                               .value = verbatim(formatDuration(*m_profile.duration)),
                               .caption = m_profile.isSimulated ? msg("simulated") : verbatim(m_profile.chip),
                               .definition = msg("Of the kernel alone, without other work on the chip.")});
        if (m_profile.blocks)
            figures.push_back(
                {.name = msg("Block count"),
                 .value = verbatim(formatCount(*m_profile.blocks)),
                 .caption = m_figures.chipCores ? msg("on %1 cores").with(*m_figures.chipCores) : Message(),
                 .definition = msg("The parts that the kernel is split into. Each runs on one core.")});
        if (m_figures.busiestPipe)
            figures.push_back({.name = msg("Busiest pipe"),
                               .value = verbatim(formatShare(m_figures.busiestPipe->value)),
                               .caption = verbatim(titleOfCounter(m_profile, *m_figures.busiestPipe)),
                               .definition = msg("Of those that move or compute data, as a mean over the blocks.")});
        if (m_figures.hitRate)
            figures.push_back(
                {.name = msg("L2 hit rate"),
                 .value = verbatim(formatShare(*m_figures.hitRate)),
                 .definition = msg("The share of the requests to global memory that the L2 cache serves.")});
        if (m_figures.nearestRoof)
            figures.push_back(
                {.name = msg("Of the roof"),
                 .value = verbatim(formatShare(m_figures.nearestRoof->shareOfRoof())),
                 .caption = verbatim(m_figures.nearestRoof->path),
                 .definition =
                     msg("What it computes in a second, against the most that the chip and this memory path allow.")});
    }

    void addNotes()
    {
        if (!m_profile.vendorAdvice.empty())
            m_answer.notes.push_back(msg("msprof op says: %1").with(m_profile.vendorAdvice));
        if (!m_figures.chipCores && !m_profile.isSimulated)
            m_answer.notes.push_back(
                msg("The number of cores of the chip is not known, so the number of blocks is not judged."));
        if (const auto timed = std::ssize(m_figures.blockTimes); timed > 0 && timed < m_profile.blocks)
            m_answer.notes.push_back(msg("Only %1 of the %2 blocks have figures, so the others may hide another cause.")
                                         .with(timed, *m_profile.blocks));
        if (m_profile.lines.empty())
            m_answer.notes.push_back(msg("For hot lines, build the kernel with -g, and profile it with "
                                         "--aic-metrics=Source or in the simulator."));
    }

    const KernelProfile& m_profile;
    KernelFigures m_figures;
    std::vector<Weighed> m_found;
    document::Answer m_answer;
};

} // namespace

document::Answer judgeKernel(const KernelProfile& profile)
{
    return KernelJudge(profile).judge();
}

const document::Answer::Finding* bottleneckOf(const document::Answer& answer)
{
    return answer.findings.empty() || answer.findings.front().id == "hot_lines" ? nullptr : &answer.findings.front();
}

} // namespace faultline::performance
