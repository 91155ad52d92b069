#pragma once

#include "core/base/comparison.h"
#include "core/document/figure.h"
#include "core/precision/curves/case_curves.h"

namespace faultline::precision {

/// How far two series are apart at their common steps.
struct CurveError {
    std::int64_t commonSteps = 0;
    std::int64_t firstStep = 0;
    double firstAbsolute = 0;
    double firstRelative = 0;
    double meanAbsolute = 0;
    double meanRelative = 0; ///< Over the steps at which the base is not 0.
    double largestRelative = 0;
    std::optional<std::int64_t> firstAboveOnePercent;
    std::optional<std::int64_t> firstNanOnOneSide; ///< Such steps are not in the means.
    std::vector<CurvePoint> relative;              ///< In per cent.
};

struct CurveComparison {
    CurveError error;
    bool isAligned = false;
    FileComparison result;        ///< One row for each rule.
    std::vector<Message> remarks; ///< What kind of difference it is, what to dump, and the arguments that differ.
    std::vector<document::StepPlot> plots; ///< Both curves, and their error.
};

struct ComparedCurves {
    const CaseCurves& base;
    const CaseCurves& changed;
    const CaseCurves* secondBase = nullptr; ///< Its distance from the base is the natural spread.
    std::string series = seriesName::loss;
};

/// By step. Of each side it takes the run with most points. Throws if there can be no verdict.
CurveComparison compareCurves(const ComparedCurves& sides);

} // namespace faultline::precision
