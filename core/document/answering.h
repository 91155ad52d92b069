#pragma once

#include "core/document/analysis.h"

#include <algorithm>

namespace faultline::document {

/// Gives an analysis that has `subjects`, `answer` and `answerFigures` what follows from them: the option `--id`, the
/// view `finding`, the verdict below the command's text, and its section of the report.
Analysis withAnswers(Analysis analysis);

/// The column that tells the subjects apart.
Column subjectColumn();

/// The one that `--id` names, or else all. `Thing` has an `id`.
template<typename Thing>
std::vector<const Thing*> chosenAmong(const std::vector<Thing>& all, const ViewRequest& request)
{
    const std::optional<std::int64_t> id = request.integer("id");
    std::vector<const Thing*> chosen;
    for (const Thing& thing : all) {
        if (!id || thing.id == *id)
            chosen.push_back(&thing);
    }
    if (id && chosen.empty())
        throw Error(msg("Nothing here has the id %1. Without --id, the command lists the ids.").with(*id));
    return chosen;
}

/// For `answer` and the makers of figures, which are always asked about one subject.
template<typename Thing>
const Thing& subjectAmong(const std::vector<Thing>& all, const ViewRequest& request)
{
    return *chosenAmong(all, request).at(0);
}

ViewRequest requestAbout(const Subject& subject);

/// With its title as the caption.
template<typename Plot>
Figure figureOf(Plot plot)
{
    Message caption = plot.title;
    return {.subject = std::move(plot), .caption = std::move(caption)};
}

} // namespace faultline::document
