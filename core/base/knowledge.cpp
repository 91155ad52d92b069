#include "core/base/knowledge.h"

#include "core/base/text.h"
#include "resources/resource_text.h"

#include <algorithm>

namespace faultline::inline base {

std::vector<KnowledgeRow> readKnowledge(std::string_view table)
{
    const std::vector<std::string_view> lines =
        split(trimmed(resourceText("knowledge/" + std::string(table) + ".tsv")), '\n');
    const std::vector<std::string_view> names = split(lines.front(), '\t');

    std::vector<KnowledgeRow> rows(lines.size() - 1);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; const std::string_view cell : split(lines[row + 1], '\t'))
            rows[row][names.at(column++)] = cell;
    }
    return rows;
}

bool HealthEvent::endsJobs() const
{
    return family == "hbm_ecc" || family == "faulty_core" || family == "instruction_cache" || family == "device_lost";
}

const HealthEvent* findHealthEvent(std::string_view id)
{
    static const std::map<std::string_view, HealthEvent> events = [] {
        std::map<std::string_view, HealthEvent> all;
        for (KnowledgeRow& row : readKnowledge("health_events")) {
            const Message meaning = translatable(row["meaning"]);
            all[row["event"]] = {row["event"], row["family"],
                                 row["part"].empty() ? meaning : meaning.with(translatable(row["part"]))};
        }
        return all;
    }();
    const auto found = events.find(lowerCase(id));
    return found == events.end() ? nullptr : &found->second;
}

std::vector<Message> nextStepsFor(std::string_view key)
{
    static const std::vector<KnowledgeRow> rows = readKnowledge("next_steps");
    std::vector<Message> steps;
    for (const KnowledgeRow& row : rows) {
        if (row.at("family") == key)
            steps.push_back(translatable(row.at("step")));
    }
    return steps;
}

} // namespace faultline::inline base
