#include "core/precision/verdict/number_verdict.h"

#include "core/base/units.h"
#include "core/precision/curves/curve_checks.h"
#include "core/precision/dumps/gradient_norms.h"
#include "core/precision/dumps/nan_origin.h"
#include "core/precision/dumps/stored_dumps.h"

#include <algorithm>
#include <set>

namespace faultline::precision {

namespace {

Message headlineOfNumbers(const NumberVerdict& verdict, const CaseCurves& curves)
{
    if (verdict.isAlarming())
        return msg("%1.").with(verdict.findings.front().title);
    if (!verdict.hasData)
        return msg("These files hold no training curve and no dump.");
    if (curves.runs.empty())
        return msg("The recorded figures show no NaN and no unusual gradient.");

    const std::vector<CurvePoint>& losses = curves.runs.front().of(seriesName::loss).points;
    if (losses.empty())
        return msg("The log gives no loss, so the run cannot be judged. Nothing else in it is unusual.");
    constexpr std::size_t fewestForSpikes = 20;
    if (losses.size() < fewestForSpikes)
        return msg("The loss has only %1 points, which are too few to judge. None of them is NaN.").with(losses.size());
    return msg("No spike, divergence or NaN was found in steps %1 to %2. The loss goes from %3 to %4.")
        .with(losses.front().step, losses.back().step, metricText(losses.front().value),
              metricText(losses.back().value));
}

NumberVerdict judgeNumbers(const OpenCase& openCase, Progress& progress)
{
    const Case& source = openCase.source();
    const CaseCurves& curves = curvesOf(openCase, progress);
    NumberVerdict verdict{.findings = findingsOfAlarms(curves.alarms)};
    if (const std::optional<NumberFinding> origin = findNanOrigin(source, progress))
        verdict.findings.push_back(*origin);
    std::ranges::move(checkGradients(source, progress), std::back_inserter(verdict.findings));

    // A log and the event file beside it tell of the same steps.
    std::set<std::pair<std::string, std::optional<std::int64_t>>> seen;
    for (const TrainingRun& run : curves.runs) {
        progress.throwIfCancelled();
        for (NumberFinding& finding : checkRun(run)) {
            if (seen.emplace(finding.id, finding.step).second)
                verdict.findings.push_back(std::move(finding));
        }
        if (run.areStepsCounted)
            verdict.notes.push_back(msg("%1 gives no steps, so its records are numbered from 1.").with(run.name));
    }
    std::ranges::stable_sort(verdict.findings, {}, [](const NumberFinding& finding) {
        return std::pair(-static_cast<int>(finding.urgency), finding.step.value_or(INT64_MAX));
    });
    verdict.hasData = !verdict.findings.empty() || !curves.runs.empty() || hasStoredDumps(source) ||
                      !source.datasets(layerStatisticSchema().kind).empty();
    verdict.headline = headlineOfNumbers(verdict, curves);
    return verdict;
}

} // namespace

const NumberVerdict& numberVerdictOf(const OpenCase& openCase, Progress& progress)
{
    return openCase.shared<NumberVerdict>(progress, [&] { return judgeNumbers(openCase, progress); });
}

bool mayHaveNumbers(const Case& source)
{
    return mayHaveCurves(source) || hasStoredDumps(source) || !source.datasets(layerStatisticSchema().kind).empty();
}

Message nameOf(Urgency urgency)
{
    if (urgency == Urgency::High)
        return msg("high");
    return urgency == Urgency::Medium ? msg("medium") : msg("low");
}

document::Card cardOfNumberFinding(const NumberFinding& finding, bool namesRun)
{
    const std::array tones = {document::Tone::Quiet, document::Tone::Warning, document::Tone::Fault};
    document::Card card{.type = document::Card::Type::Item,
                        .tone = tones.at(static_cast<std::size_t>(finding.urgency)),
                        .title = finding.title,
                        .text = finding.measured,
                        .fix = finding.advice};
    if (namesRun && !finding.run.empty())
        card.footer = verbatim(finding.run);
    if (!finding.quote.empty())
        card.excerpt = verbatim(finding.quote);
    if (!finding.file.empty())
        card.buttons.push_back(document::button(
            msg("Show in the log"), Location{.page = "logs", .logFile = finding.file, .logLine = finding.line}));
    if (finding.suspectsChip)
        card.buttons.push_back(document::button(msg("Chip history"), Location{.page = "chips"}));
    return card;
}

Message storyBeforeFailure(const NumberVerdict& verdict, const failures::Diagnosis& diagnosis)
{
    if (diagnosis.failures.empty() || !verdict.isAlarming() || verdict.findings.front().urgency != Urgency::High)
        return {};
    return msg("The numbers had gone wrong before the job failed, so the failure may only follow from that. %1")
        .with(verdict.headline);
}

} // namespace faultline::precision
