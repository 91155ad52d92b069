#include "app/demo/demo_training.h"

#include "app/demo/demo_bundle.h"

#include <fmt/format.h>

#include <cmath>
#include <random>

namespace faultline::app {

namespace {

constexpr int demoTrainingSteps = 1200;
constexpr int stepOfSpike = 640;
constexpr int stepOfNan = 905;

/// The same in every library, which a distribution is not.
double noiseOfStep(int step, unsigned seed)
{
    std::mt19937 random(static_cast<unsigned>(step) * 7919U + seed);
    return static_cast<double>(random() % 2001) / 1000 - 1;
}

std::string recordOfStep(int step, bool isFaulty)
{
    const double upset = isFaulty && step >= stepOfSpike ? 3.5 * std::exp((stepOfSpike - step) / 9.0) + 0.08 : 0;
    const double loss = 2.4 + 9.5 / (1 + step / 55.0) + 0.05 * noiseOfStep(step, 1) +
                        (isFaulty && step > 1 ? 0.004 * noiseOfStep(step, 2) : 0) + upset;
    const double norm = 0.6 + 9.0 / (1 + step / 20.0) + 0.08 * noiseOfStep(step, 3) + 9 * upset * upset;
    const bool isNan = isFaulty && step >= stepOfNan;
    return fmt::format(" [2026-03-02 {:02}:{:02}:{:02}] iteration {:8}/{:8} | consumed samples: {:12} | elapsed time "
                       "per iteration (ms): {:.1f} | learning rate: {:.6E} | global batch size:    64 |{} loss scale: "
                       "1.0 | grad norm: {} | number of skipped iterations:   0 | number of nan iterations:   0 |\n",
                       9 + step / 1800, step / 30 % 60, step * 2 % 60, step, demoTrainingSteps, step * 64,
                       2000 + 25 * noiseOfStep(step, 4), 3e-4 * std::min(step / 100.0, 1 - step / 2000.0),
                       isNan && step > stepOfNan ? "" : fmt::format(" lm loss: {:.6E} |", loss),
                       isNan ? "nan" : fmt::format("{:.3f}", norm));
}

std::string logOfSteps(int first, int last, bool isFaulty)
{
    std::string log = fmt::format("  clip_grad ....................................... {}\n  seed "
                                  "............................................ 1234\n",
                                  isFaulty ? "0.0" : "1.0");
    for (int step = first; step <= last; ++step)
        log += recordOfStep(step, isFaulty);
    return log;
}

std::string gradientNormsOfLayers()
{
    constexpr int layerCount = 8;
    std::string table = "vpp_stage,name,step,norm\n";
    for (int step = 620; step < 660; ++step) {
        for (int layer = 0; layer < layerCount; ++layer) {
            const double upset =
                step >= stepOfSpike ? 40 * std::exp((stepOfSpike - step) / 2.0 - std::abs(layer - 5)) : 0;
            table += fmt::format("0,layers.{}.mlp.weight,{},{:.6f}\n", layer, step,
                                 0.2 * (1 + upset) + 0.02 * noiseOfStep(step, static_cast<unsigned>(layer)));
        }
    }
    return table;
}

} // namespace

void writeDemoTrainings(const Path& folder)
{
    const std::string crash =
        "[rank7]: Traceback (most recent call last):\n[rank7]:   File \"/workspace/train.py\", line 212, in "
        "log_metrics\n[rank7]:     bucket = int(grad_norm)\n[rank7]: ValueError: cannot convert float NaN to integer\n";
    writeDemoFile(folder / "baseline/train.log", logOfSteps(1, demoTrainingSteps, false));
    writeDemoFile(folder / "run/train.log", logOfSteps(1, 330, true) + logOfSteps(301, 950, true) + crash);
    writeDemoFile(folder / "run/monitor_output/Mar02_09-00-00-rank0-demo/grad_reduced_620-659.csv",
                  gradientNormsOfLayers());
}

} // namespace faultline::app
