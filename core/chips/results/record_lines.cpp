#include "core/chips/results/record_lines.h"

#include "core/base/text.h"
#include "core/chips/results/raw_values.h"

#include <nlohmann/json.hpp>

namespace faultline::chips {

namespace {

constexpr std::string_view recordTag = "\"faultline_stress\":";
constexpr std::size_t longestRecord = 1 << 20;

/// A value of another type is not known.
class RecordFields {
public:
    explicit RecordFields(const nlohmann::json& record) : m_record(record) {}

    std::string text(const char* key) const { return at(key).is_string() ? at(key).get<std::string>() : ""; }

    /// A table that was loaded and saved again may have `2.0` or `"2"`.
    std::optional<std::int64_t> integer(const char* key) const
    {
        const std::optional<double> value = number(key);
        const bool isWhole = value && std::abs(*value) < 1e15 && value == std::trunc(*value);
        if (!isWhole)
            return std::nullopt;
        return std::llround(*value);
    }

    std::optional<double> number(const char* key) const
    {
        return at(key).is_number() ? at(key).get<double>() : parseReal(text(key));
    }

    std::optional<Nanos> seconds(const char* key) const
    {
        const double value = number(key).value_or(-1);
        return value >= 0 && value < 1e8 ? std::optional<Nanos>(std::llround(value * 1e9)) : std::nullopt;
    }

    const nlohmann::json& at(const char* key) const
    {
        static const nlohmann::json none;
        return m_record.contains(key) ? m_record[key] : none;
    }

private:
    const nlohmann::json& m_record;
};

StressRun runOfRecord(const RecordFields& fields)
{
    StressRun run{.where = {.host = fields.text("host"), .slot = fields.integer("physical_id")},
                  .device = fields.integer("device"),
                  .pid = fields.integer("pid"),
                  .rank = fields.integer("rank"),
                  .step = fields.integer("step"),
                  .time = Moment::parse(fields.text("time")),
                  .duration = fields.seconds("duration_s"),
                  .tool = std::string(torchTool),
                  .version = fields.text("version"),
                  .test = fields.text("test"),
                  .raw = fields.text("exception"),
                  .channels = RecordChannel};
    if (run.time)
        run.endInYear = secondInYear(run.time->clock + run.duration.value_or(0));

    if (!run.raw.empty()) {
        judgeTorchException(run.raw).applyTo(run);
    } else if (const std::optional<std::int64_t> result = fields.integer("result")) {
        run.raw = std::to_string(*result);
        judgeTorchResult(*result, run.version, fields.integer("free_bytes")).applyTo(run);
    } else if (fields.at("finished") == false) {
        run.leaveUnfinished();
    } else {
        run.raw = fields.text("result");
        unknownOutput().applyTo(run);
    }
    return run;
}

} // namespace

bool RecordLineReader::isRecord(std::string_view line)
{
    return contains(line, recordTag);
}

/// A writer that was killed may have left the start of a record, which the next one then follows on the same line.
bool RecordLineReader::addLine(std::string_view line)
{
    const std::size_t first = std::min(line.find('{'), line.size());
    if (addRecord(line.substr(first)))
        return true;
    const std::size_t last = line.rfind('{', line.rfind(recordTag));
    if (last != first && last != std::string_view::npos)
        addRecord(line.substr(last));
    return false;
}

bool RecordLineReader::addRecord(std::string_view text)
{
    if (text.size() > longestRecord)
        return false;
    const auto record = nlohmann::json::parse(text, nullptr, false);
    const RecordFields fields(record);
    if (fields.integer("faultline_stress") != 1 || fields.text("id").empty())
        return false;

    FoundRun found{.run = runOfRecord(fields), .digest = digestOf(fields.text("id")), .isUnique = true};
    found.run.output = trimmed(text);
    m_started.erase(found.digest);
    if (found.run.isFinished)
        m_found.push_back(std::move(found));
    else
        m_started.emplace(found.digest, found);
    return true;
}

void RecordLineReader::finish()
{
    for (auto& [digest, found] : m_started)
        m_found.push_back(std::move(found));
    m_started.clear();
}

} // namespace faultline::chips
