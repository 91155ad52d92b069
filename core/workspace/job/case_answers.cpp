#include "core/workspace/job/case_answers.h"

#include "core/document/answering.h"
#include "core/workspace/analysis_list.h"

namespace faultline::workspace {

namespace {

std::vector<CaseAnswer> askAllAnalyses(const OpenCase& openCase, Progress& progress)
{
    std::vector<CaseAnswer> answers;
    for (const document::Analysis& analysis : analyses()) {
        if (!analysis.answer || !analysis.applies(openCase.source()))
            continue;
        const std::vector<document::Subject> subjects = analysis.subjects(openCase, progress);
        if (!subjects.empty())
            answers.push_back(
                {.analysis = &analysis,
                 .answer = analysis.answer(openCase, document::requestAbout(subjects.front()), progress)});
    }
    std::ranges::stable_partition(answers,
                                  [](const CaseAnswer& answer) { return answer.tone() == document::Tone::Fault; });
    return answers;
}

} // namespace

bool mayHaveAnswers(const Case& source)
{
    return std::ranges::any_of(analyses(), [&source](const document::Analysis& analysis) {
        return analysis.answer && analysis.applies(source);
    });
}

const std::vector<CaseAnswer>& answersOf(const OpenCase& openCase, Progress& progress)
{
    return openCase.shared<std::vector<CaseAnswer>>(progress, [&] { return askAllAnalyses(openCase, progress); });
}

} // namespace faultline::workspace
