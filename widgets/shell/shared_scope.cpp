#include "widgets/shell/shared_scope.h"

#include "core/base/text.h"
#include "core/case/query/case_summary.h"
#include "core/performance/steps/steps.h"
#include "widgets/parts/background_job.h"

#include <QSignalBlocker>

#include <algorithm>
#include <map>
#include <utility>

namespace faultline::widgets {

namespace {

/// What the summaries of steps tell of.
struct SummarizedScopes {
    std::vector<JobRank> uncapturedRanks;
    std::set<std::int64_t> steps;
    std::set<JobRank> cutRanks;
};

SummarizedScopes summarizedScopes(const OpenCase& openCase, Progress& progress)
{
    SummarizedScopes found;
    for (const performance::StepRow& row : performance::stepsOf(openCase, progress).rows) {
        const bool isRepeat = !found.uncapturedRanks.empty() && found.uncapturedRanks.back() == row.jobRank;
        if (!row.jobRank.capture && !isRepeat)
            found.uncapturedRanks.push_back(row.jobRank);
        if (row.step)
            found.steps.insert(*row.step);
        if (row.isCut)
            found.cutRanks.insert(row.jobRank);
    }
    return found;
}

std::string numberOfRankId(const std::string& id)
{
    return id.substr(0, id.find('/'));
}

ChoiceBox* scopeBox(const std::string& key, const Message& name)
{
    auto* box = new ChoiceBox(key, name);
    box->setMaxVisibleItems(20);
    box->setMaximumWidth(320);
    return box;
}

void fillScopeBox(ChoiceBox& box, ChoiceBox::Options options, const std::string& value)
{
    const QSignalBlocker quiet(box);
    box.setOptions(std::move(options));
    box.setValue(value);
    box.setEnabled(box.count() > 1);
}

} // namespace

SharedScope::SharedScope(OpenCasePointer openCase, QObject* parent) : QObject(parent), m_lister(new BackgroundJob(this))
{
    setCase(std::move(openCase));
}

void SharedScope::setCase(OpenCasePointer openCase)
{
    const bool isSameCase = m_openCase && m_openCase->sourcePointer() == openCase->sourcePointer();
    m_openCase = std::move(openCase);
    if (isSameCase)
        return;

    m_cutRanks.clear();
    listRanks();
    m_scope = wantedScope();
    emit boxesChanged();
    if (m_hasBoxes)
        listSummaries();
}

void SharedScope::listRanks()
{
    const Case& source = m_openCase->source();
    std::map<MaybeNumber, int> capturesOfRank;
    std::vector<JobRank> ranks;
    for (const Capture& capture : source.captures()) {
        ++capturesOfRank[capture.rank];
        ranks.push_back(JobRank::of(capture));
    }
    ranks.insert(ranks.end(), m_uncapturedRanks.begin(), m_uncapturedRanks.end());

    m_ranks.clear();
    std::map<std::string, int> uses;
    for (const JobRank& rank : ranks) {
        std::string id = rank.rank ? std::to_string(*rank.rank) : std::string();
        if (!rank.rank || capturesOfRank[rank.rank] > 1)
            id += '/' + (rank.capture ? source.capture(*rank.capture).label : std::string());
        if (const int use = ++uses[id]; use > 1)
            id += '/' + std::to_string(use);
        m_ranks.push_back({.rank = rank, .id = id});
    }
}

void SharedScope::listSummaries()
{
    m_lister->start([openCase = m_openCase](Progress& progress) { return summarizedScopes(*openCase, progress); },
                    [this](SummarizedScopes found) {
                        m_uncapturedRanks = std::move(found.uncapturedRanks);
                        m_steps = std::move(found.steps);
                        m_cutRanks = std::move(found.cutRanks);
                        listRanks();
                        update();
                    });
}

/// A rank may have gained or lost a second capture since it was chosen. Its number is enough then.
const SharedScope::ListedRank* SharedScope::wantedRank() const
{
    if (const auto exact = std::ranges::find(m_ranks, m_wantedRank, &ListedRank::id); exact != m_ranks.end())
        return &*exact;

    const std::string number = numberOfRankId(m_wantedRank);
    for (const ListedRank& listed : m_ranks) {
        if (!number.empty() && numberOfRankId(listed.id) == number)
            return &listed;
    }
    return nullptr;
}

Scope SharedScope::wantedScope() const
{
    Scope scope;
    if (const ListedRank* listed = wantedRank())
        scope = {.rank = listed->rank.rank, .capture = listed->rank.capture};
    if (m_wantedStep && m_steps.contains(*m_wantedStep))
        scope.step = m_wantedStep;
    return scope;
}

void SharedScope::update()
{
    const Scope earlier = std::exchange(m_scope, wantedScope());
    emit boxesChanged();
    if (m_scope != earlier)
        emit changed();
}

Scope SharedScope::ofOneRank() const
{
    if (m_scope.rank || m_scope.capture || m_ranks.empty())
        return m_scope;
    const JobRank& first = m_ranks.front().rank;
    return {.rank = first.rank, .capture = first.capture, .step = m_scope.step};
}

void SharedScope::setRank(const JobRank& rank)
{
    const auto listed = std::ranges::find(m_ranks, rank, &ListedRank::rank);
    if (listed == m_ranks.end())
        return;
    m_wantedRank = listed->id;
    update();
}

void SharedScope::setStep(MaybeNumber step)
{
    m_wantedStep = step;
    update();
}

ChoiceBox* SharedScope::makeRankBox(bool offersAll)
{
    if (!std::exchange(m_hasBoxes, true))
        listSummaries();

    ChoiceBox* box = scopeBox("rank", msg("Rank"));
    const auto fill = [this, box, offersAll] {
        ChoiceBox::Options options;
        if (offersAll || m_ranks.empty())
            options.push_back({.id = "", .title = offersAll ? msg("All ranks") : msg("No ranks")});
        for (const ListedRank& listed : m_ranks)
            options.push_back({.id = listed.id, .title = listed.rank.title(m_openCase->source())});
        const ListedRank* wanted = wantedRank();
        fillScopeBox(*box, std::move(options), wanted ? wanted->id : std::string());
    };
    fill();
    connect(this, &SharedScope::boxesChanged, box, fill);
    connect(box, &ChoiceBox::requested, this, [this](const std::string& id) {
        m_wantedRank = id;
        update();
    });
    return box;
}

ChoiceBox* SharedScope::makeStepBox()
{
    if (!std::exchange(m_hasBoxes, true))
        listSummaries();

    ChoiceBox* box = scopeBox("step", msg("Step"));
    const auto fill = [this, box] {
        ChoiceBox::Options options = {{.id = "", .title = msg("All steps")}};
        for (const std::int64_t step : m_steps)
            options.push_back({.id = std::to_string(step), .title = msg("Step #%1").with(step)});
        fillScopeBox(*box, std::move(options), m_scope.step ? std::to_string(*m_scope.step) : std::string());
    };
    fill();
    connect(this, &SharedScope::boxesChanged, box, fill);
    connect(box, &ChoiceBox::requested, this, [this](const std::string& id) { setStep(parseInteger(id)); });
    return box;
}

Message SharedScope::describeCutData(const Scope& scope) const
{
    std::vector<JobRank> cut;
    std::ranges::copy_if(m_cutRanks, std::back_inserter(cut), [&](const JobRank& rank) { return scope.has(rank); });
    if (cut.empty())
        return {};

    const Message first = cut.front().title(m_openCase->source());
    return msg("Cut data: the events of %1 are incomplete, so these figures may be wrong.")
        .with(cut.size() == 1 ? first : msg("%1 and %2 more").with(first, cut.size() - 1));
}

Nanos SharedScope::origin() const
{
    return m_openCase->source().time().value_or(TimeRange()).begin;
}

QStringList SharedScope::needlessKeys() const
{
    if (hasDistinctRanks(m_openCase->source()))
        return {"slice_id", "capture"};
    return {"slice_id"};
}

} // namespace faultline::widgets
