#include "core/document/answering.h"

namespace faultline::document {

namespace {

Message priorityOfTone(Tone tone)
{
    if (tone == Tone::Fault)
        return msg("high");
    return tone == Tone::Warning ? msg("medium") : msg("low");
}

Table findingTableOf(const Analysis& analysis, const OpenCase& openCase, const ViewRequest& request, Progress& progress)
{
    Table table{{subjectColumn(),
                 {"finding", msg("Finding")},
                 {"priority", msg("Priority")},
                 {"title", msg("Title")},
                 {"measured", msg("Measured")},
                 {"advice", msg("Fix")}}};
    const std::vector<Subject> subjects = analysis.subjects(openCase, progress);
    for (const Subject* subject : chosenAmong(subjects, request)) {
        for (const auto& [id, card] : analysis.answer(openCase, requestAbout(*subject), progress).findings)
            table.rows.push_back({{subject->id, id, priorityOfTone(card.tone), card.title.wordsIn(Medium::Report),
                                   card.text, card.fix.empty() ? Cell() : Cell(card.fix)}});
    }
    return table;
}

void addAnswerBlocks(Document& document, const Answer& answer)
{
    document.add(Paragraph{answer.verdict});
    document.add(answer.figures);
    for (const Answer::Finding& finding : answer.findings)
        document.add(finding.card);
    for (const Message& note : answer.notes)
        document.add(Paragraph{.text = note, .isDim = true});
}

void addTextOfAnswer(Document& document, const Analysis& analysis, const OpenCase& openCase, const ViewRequest& request,
                     Progress& progress)
{
    const std::vector<Subject> subjects = analysis.subjects(openCase, progress);
    if (subjects.empty()) {
        document.add(Paragraph{msg("The files hold none of the data that this command reads.")});
        return;
    }

    const View& view = analysis.views.front();
    const Subject& subject = subjectAmong(subjects, request);
    document.addTable(gridOf(view.brief(view.table(openCase, request, progress))));
    if (subjects.size() > 1)
        document.add(Heading{.text = msg("%1 (--id %2)").with(subject.title, subject.id), .level = 2});

    // A terminal draws no bars.
    Answer answer = analysis.answer(openCase, requestAbout(subject), progress);
    for (Answer::Finding& finding : answer.findings) {
        for (const EvidenceBar& bar : finding.card.bars)
            finding.card.facts.push_back({.label = bar.text, .value = bar.label});
    }
    addAnswerBlocks(document, answer);
}

void addSectionOfAnswers(Document& document, const Analysis& analysis, const OpenCase& openCase, Progress& progress)
{
    constexpr std::size_t maxSubjects = 3;
    const std::vector<Subject> subjects = analysis.subjects(openCase, progress);
    for (const Subject& subject : std::span(subjects).first(std::min(maxSubjects, subjects.size()))) {
        document.add(Heading{.text = subject.title, .level = 2});
        addAnswerBlocks(document, analysis.answer(openCase, requestAbout(subject), progress));
        for (Figure& figure : analysis.answerFigures(openCase, requestAbout(subject), progress))
            document.add(std::move(figure));
    }
    if (subjects.size() > maxSubjects)
        document.add(
            Paragraph{.text = msg("The command %1 shows %2 more.").with(analysis.id, subjects.size() - maxSubjects),
                      .isDim = true});
}

} // namespace

Analysis withAnswers(Analysis analysis)
{
    const auto plain = std::make_shared<const Analysis>(analysis);
    analysis.takesScope = false;
    analysis.parameters.push_back({.key = "id",
                                   .title = msg("Id"),
                                   .type = Parameter::Type::Integer,
                                   .help = "Only the one with this id, which the first column gives",
                                   .valueName = "N"});
    analysis.views.front().composeText = [plain](Document& document, const OpenCase& openCase,
                                                 const ViewRequest& request, Progress& progress) {
        addTextOfAnswer(document, *plain, openCase, request, progress);
    };
    analysis.composeSection = [plain](Document& document, const OpenCase& openCase, const SectionRequest&,
                                      Progress& progress) {
        addSectionOfAnswers(document, *plain, openCase, progress);
    };

    const auto listFindings = [plain](const OpenCase& openCase, const ViewRequest& request, Progress& progress) {
        return findingTableOf(*plain, openCase, request, progress);
    };
    analysis.views.push_back(
        {.id = "finding", .title = msg("Findings"), .compute = listFindings, .jsonKey = "findings", .isOnPage = false});
    return analysis;
}

Column subjectColumn()
{
    return {"id", msg("Id"), ColumnType::Identifier};
}

ViewRequest requestAbout(const Subject& subject)
{
    return {.parameters = {{"id", {std::to_string(subject.id)}}}, .isForPeople = true};
}

} // namespace faultline::document
