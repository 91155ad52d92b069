#include "importers/serving/expert_tables.h"

#include "core/base/files/compressed_file.h"
#include "core/base/re2.h"
#include "core/base/text.h"
#include "importers/input/csv_file.h"
#include "importers/input/json_file.h"

#include <simdjson.h>

namespace faultline::importers {

namespace {

const RE2& expertTableName()
{
    static const RE2 name(R"((?i)(?:^|/)(prefill|decode)_(\d{1,6})\.csv$)", RE2::Latin1);
    return name;
}

/// It has no header: a row for each layer, and a count for each expert of the rank.
void readExpertTable(const InputPath& file, const std::string& phase, std::int64_t rank,
                     std::vector<performance::ExpertTokens>& experts, ImportReport& report)
{
    InputFile opened = InputFile::open(file.path, file.name);
    InputFile text = opened.asText();
    char separator = ',';
    for (const char other : {';', '\t'})
        separator = contains(text.peek(fileHeadSize), std::string(1, other)) ? other : separator;

    std::int64_t layer = 0;
    std::int64_t skipped = 0;
    forEachCsvRow(text, separator, [&](const std::vector<std::string>& cells) {
        const std::size_t before = experts.size();
        for (std::int64_t slot = 0; const std::string& cell : cells) {
            if (const std::optional<std::int64_t> tokens = parseScaled(trimmed(cell), 0); tokens >= 0)
                experts.push_back({.phase = phase, .rank = rank, .layer = layer, .slot = slot, .tokens = *tokens});
            else
                skipped += trimmed(cell).empty() ? 0 : 1;
            ++slot;
        }
        layer += experts.size() > before ? 1 : 0;
    });
    if (skipped > 0)
        report.push_back(
            {Severity::Warning, file.name, msg("cells left out: %1, since they are no counts.").with(skipped)});
}

/// The ids of the experts, by layer and rank.
using Deployment = std::map<std::pair<std::int64_t, std::int64_t>, std::vector<std::int64_t>>;

Deployment readDeployment(const InputPath& file)
{
    constexpr std::size_t largest = std::size_t{256} << 20;
    simdjson::dom::parser parser;
    Deployment deployment;
    for (const simdjson::dom::element layer : loadJson(file.path, largest, parser)["layer_list"]) {
        for (const simdjson::dom::element device : layer["device_list"]) {
            std::vector<std::int64_t>& ids =
                deployment[{std::int64_t(layer["layer_id"]), std::int64_t(device["device_id"])}];
            for (const simdjson::dom::element id : device["device_expert"])
                ids.push_back(std::int64_t(id));
        }
    }
    return deployment;
}

/// False if it has another number of experts on a rank than the tables, and so is of another run.
bool nameExperts(const Deployment& deployment, const std::string& phase,
                 std::vector<performance::ExpertTokens>& experts)
{
    std::map<std::pair<std::int64_t, std::int64_t>, std::int64_t> slotCounts;
    for (const performance::ExpertTokens& expert : experts) {
        if (expert.phase == phase)
            slotCounts[{expert.layer, expert.rank}] = expert.slot + 1;
    }
    for (const auto& [place, count] : slotCounts) {
        if (!deployment.contains(place) || std::ssize(deployment.at(place)) != count)
            return false;
    }
    for (performance::ExpertTokens& expert : experts) {
        if (expert.phase == phase)
            expert.expert = deployment.at({expert.layer, expert.rank}).at(static_cast<std::size_t>(expert.slot));
    }
    return true;
}

} // namespace

bool isExpertLoadFile(const FileHead& file)
{
    if (file.name.ends_with(".json"))
        return (contains(file.text, "\"layer_list\"") && contains(file.text, "\"device_expert\"")) ||
               (file.name.ends_with("model_gen_config.json") && contains(file.text, "num_moe_layers"));
    return RE2::PartialMatch(file.name, expertTableName()) &&
           std::ranges::count_if(file.text, isDigit) * 3 > std::ssize(file.text);
}

std::vector<performance::ExpertTokens> readExpertLoad(const std::vector<InputPath>& files, const Progress& progress,
                                                      ImportReport& report)
{
    std::vector<performance::ExpertTokens> experts;
    for (const InputPath& file : files) {
        progress.throwIfCancelled();
        std::string phase;
        if (std::int64_t rank = 0; RE2::PartialMatch(file.name, expertTableName(), &phase, &rank))
            readExpertTable(file, lowerCase(phase), rank, experts, report);
    }

    for (const InputPath& file : files) {
        const std::string name = lowerCase(Path(file.name).filename().string());
        if (!contains(name, "deployment"))
            continue;
        const Result<bool> fits =
            attempt([&] { return nameExperts(readDeployment(file), name.substr(0, name.find('_')), experts); });
        if (!fits)
            report.push_back({Severity::Warning, file.name, msg("not imported: %1").with(fits.error().message())});
        else if (!*fits)
            report.push_back({Severity::Warning, file.name,
                              msg("it places another number of experts on each rank than the tables have, so the ids "
                                  "of the experts are unknown.")});
    }
    return experts;
}

} // namespace faultline::importers
