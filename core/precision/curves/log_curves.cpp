#include "core/precision/curves/log_curves.h"

#include "core/base/re2.h"
#include "core/base/text.h"

#include <cmath>
#include <utility>

namespace faultline::precision {

namespace {

/// Calls `visit` with each part until it returns false.
template<typename Visit>
void forEachField(std::string_view text, std::string_view separator, const Visit& visit)
{
    while (!text.empty()) {
        const std::size_t end = std::min(text.find(separator), text.size());
        if (!visit(text.substr(0, end)))
            return;
        text.remove_prefix(std::min(end + separator.size(), text.size()));
    }
}

/// Takes a whole number and the blanks before it off the text.
std::optional<std::int64_t> takeInteger(std::string_view& text)
{
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(' ')));
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits.size() <= 12 ? parseInteger(digits) : std::nullopt;
}

} // namespace

void LogCurveReader::addLines(std::string_view text, std::int64_t firstLine)
{
    m_line = firstLine;
    forEachLine(text, [this](std::string_view line) {
        forEachField(line, "\r", [this](std::string_view part) {
            addPart(part);
            return true;
        });
        ++m_line;
    });
}

void LogCurveReader::addPart(std::string_view text)
{
    static const RE2 colour(R"(\x1b\[[\d;]*[A-Za-z])", RE2::Latin1);
    std::string plain;
    if (contains(text, "\x1b")) {
        plain = text;
        RE2::GlobalReplace(&plain, colour, "");
        text = plain;
    }
    if (readMegatron(text) || readMindFormers(text) || readRecord(text) || readVerl(text) || readDeepSpeed(text) ||
        readArgument(text))
        return;
    if (contains(text, "loaded checkpoint"))
        m_known.expectRestart();
    m_console.addText(text);
    readPlain(text);
}

void LogCurveReader::addField(std::string_view field, std::int64_t step)
{
    const std::size_t colon = field.rfind(':');
    if (const std::optional<double> value =
            colon == std::string_view::npos ? std::nullopt : parseMetric(field.substr(colon + 1)))
        add(trimmed(field.substr(0, colon)), step, *value);
}

bool LogCurveReader::readMegatron(std::string_view text)
{
    constexpr std::string_view word = "iteration ";
    const std::size_t start = text.find(word);
    if (start == std::string_view::npos)
        return false;
    std::string_view rest = text.substr(start + word.size());
    const std::optional<std::int64_t> step = takeInteger(rest);
    if (!step || !rest.starts_with('/'))
        return false;
    rest.remove_prefix(1);
    if (!takeInteger(rest) || !rest.starts_with(" |"))
        return false;

    // Other ranks' text may be glued to the record, and its last field may be cut.
    bool hasLoss = false;
    std::optional<double> skipped;
    bool isWhole = false;
    forEachField(rest.substr(0, rest.rfind('|')), "|", [&](std::string_view field) {
        addField(field, *step);
        hasLoss =
            hasLoss || field.starts_with(" lm loss:") || field.starts_with(" lm-loss:") || field.starts_with(" loss:");
        if (field.starts_with(" number of skipped"))
            skipped = parseMetric(field.substr(field.rfind(':') + 1));
        isWhole = field.starts_with(" number of nan");
        return !isWhole;
    });

    // Megatron drops a loss that is NaN. It also prints none if every step was skipped.
    const std::int64_t interval = m_lastStep > 0 && *step > m_lastStep ? *step - m_lastStep : 1;
    if (isWhole && !hasLoss && skipped < static_cast<double>(interval))
        add("lm loss", *step, std::nan(""));
    m_lastStep = *step;
    return true;
}

bool LogCurveReader::readRecord(std::string_view text)
{
    const std::size_t brace = text.find('{');
    std::optional<MetricRecord> record =
        brace == std::string_view::npos ? std::nullopt : metricRecordIn(text.substr(brace));
    if (!record)
        return false;
    m_console.addText(text.substr(0, brace));
    m_console.addRecord(std::move(*record), m_line);
    m_console.addText(text.substr(brace));
    return true;
}

bool LogCurveReader::readMindFormers(std::string_view text)
{
    static const RE2 pattern(R"((?:Epoch:\[ *(\d{1,6})/ *\d+\], )?step:\[ *(\d{1,12})/ *(\d{1,12})\], (.*))",
                             RE2::Latin1);
    std::string epoch;
    std::int64_t step = 0;
    std::int64_t stepsInEpoch = 0;
    re2::StringPiece fields;
    if (!contains(text, "step:[") || !RE2::PartialMatch(text, pattern, &epoch, &step, &stepsInEpoch, &fields))
        return false;

    step += std::max<std::int64_t>(0, parseInteger(epoch).value_or(1) - 1) * stepsInEpoch;
    forEachField({fields.data(), fields.size()}, ", ", [&](std::string_view field) {
        addField(field, step);
        return true;
    });
    return true;
}

bool LogCurveReader::readVerl(std::string_view text)
{
    const std::size_t start = text.find("step:");
    if (start == std::string_view::npos)
        return false;
    std::string_view rest = text.substr(start + 5);
    const std::optional<std::int64_t> step = takeInteger(rest);
    if (!step || !rest.starts_with(" - ") || !contains(rest, "/"))
        return false;
    forEachField(rest, " - ", [&](std::string_view field) {
        addField(field, *step);
        return true;
    });
    return true;
}

/// An overflow names no step, so it is put after the last one that is known.
bool LogCurveReader::readDeepSpeed(std::string_view text)
{
    static const RE2 progress(R"(step=(\d{1,12}), skipped=(\d{1,12}), lr=\[([^,\]]+))", RE2::Latin1);
    static const RE2 overflow(
        R"((?:Rank 0 Skipping step\..*reducing to|Reducing dynamic loss scale from \S+ to) ([\d.]+))", RE2::Latin1);
    std::int64_t skipped = 0;
    double value = 0;
    if (contains(text, "skipped=") && RE2::PartialMatch(text, progress, &m_lastStep, &skipped, &value)) {
        add(seriesName::learningRate, m_lastStep, value);
        add(seriesName::skipped, m_lastStep,
            static_cast<double>(std::max<std::int64_t>(0, skipped - std::exchange(m_skippedSoFar, skipped))));
        return true;
    }
    if (!contains(text, "educing ") || !RE2::PartialMatch(text, overflow, &value))
        return false;
    const std::vector<CurvePoint>& scales = m_known.run.of(seriesName::lossScale).points;
    const std::vector<CurvePoint>& losses = m_known.run.of(seriesName::loss).points;
    add(seriesName::lossScale,
        std::max({m_lastStep, scales.empty() ? 0 : scales.back().step, losses.empty() ? 0 : losses.back().step}) + 1,
        value);
    return true;
}

bool LogCurveReader::readArgument(std::string_view text)
{
    constexpr std::size_t maxArguments = 5000;
    static const RE2 pattern(R"(  (\w+) \.{3,} (.{1,300}?)\s*$)", RE2::Latin1);
    std::string name;
    std::string value;
    if (!contains(text, "... ") || m_known.run.arguments.size() >= maxArguments ||
        !RE2::PartialMatch(text, pattern, &name, &value))
        return false;
    // Another rank's warning may be glued to the value.
    static const RE2 glued(R"(/\S+\.py:\d+: .*|\[Rank .*)", RE2::Latin1);
    RE2::Replace(&value, glued, "");
    m_known.run.arguments[name] = value;
    return true;
}

bool LogCurveReader::isOfOtherRank(std::string_view text, std::int64_t step, std::string_view loss)
{
    static const RE2 tag(R"((?i)\b(?:rank|default)[ :=_]*(\d+))", RE2::Latin1);
    std::string rank;
    if (!RE2::PartialMatch(text, tag, &rank) || m_plainRank.value_or(rank) == rank) {
        m_plainRank = rank.empty() ? m_plainRank : rank;
        return false;
    }
    if (const double value = parseMetric(loss).value_or(0); !std::isfinite(value))
        m_nanOfOtherRanks.try_emplace(step, CurvePoint{.step = step, .value = value, .line = m_line});
    return true;
}

void LogCurveReader::readPlain(std::string_view text)
{
    static const std::string number =
        R"(["']? *(?:[:=]|is)? *(?:tensor\(|\[)?([-+]?(?:\d+\.?\d*(?:e[-+]?\d+)?|nan|inf))(?:$|[^\w.]|\. ))";
    static const RE2 step(
        R"((?i)(?:\b|_)(?:step|iter|iteration)["']? *(?:[:=]|is)? *\[? *(\d{1,3}(?:,\d{3}){1,3}\b|\d{1,12})(?: */ *(\d{1,12}))?)",
        RE2::Latin1);
    static const RE2 epoch(R"((?i)\bepoch *[:=]? *\[? *(\d{1,6}))", RE2::Latin1);
    static const RE2 evaluation(R"((?i)\b(?:val|valid|validation|eval|evaluation|test)[ :\]][^,]*(?:step|iter|loss))",
                                RE2::Latin1);
    static const RE2 loss(R"((?i)(?:^|[^\w/]|train[_/])loss)" + number, RE2::Latin1);
    static const RE2 rate(R"((?i)\b(?:lr|learning[_ ]rate))" + number, RE2::Latin1);
    static const RE2 norm(R"((?i)\b(?:grad[_ ]?norm|gnorm))" + number, RE2::Latin1);

    PlainPlace place{.stepsBefore = m_plainPlace.stepsBefore};
    std::string stepText;
    std::string total;
    if ((!contains(text, "oss") && !contains(text, "OSS")) || !RE2::PartialMatch(text, step, &stepText, &total))
        return;
    std::erase(stepText, ',');
    place.step = parseInteger(stepText).value_or(0);

    // What follows a word of evaluation is not of the training.
    re2::StringPiece ofEvaluation;
    if (evaluation.Match(text, 0, text.size(), RE2::UNANCHORED, &ofEvaluation, 1))
        text = text.substr(0, static_cast<std::size_t>(ofEvaluation.data() - text.data()));
    if (std::string value;
        !RE2::PartialMatch(text, loss, &value) || isOfOtherRank(text, place.stepsBefore + place.step, value))
        return;

    RE2::PartialMatch(text, epoch, &place.epoch);
    if (place.epoch > m_plainPlace.epoch && place.step <= m_plainPlace.step)
        place.stepsBefore += std::max(m_plainPlace.step + (place.step == 0 ? 1 : 0), parseInteger(total).value_or(0));
    m_plainPlace = place;

    for (const auto& [name, pattern] :
         {std::pair(seriesName::loss, &loss), {seriesName::learningRate, &rate}, {seriesName::gradNorm, &norm}}) {
        std::string value;
        if (RE2::PartialMatch(text, *pattern, &value))
            m_plain.add(name, {.step = place.stepsBefore + place.step,
                               .value = parseMetric(value).value_or(std::nan("")),
                               .line = m_line});
    }
}

TrainingRun LogCurveReader::finish()
{
    m_console.finish();
    if (!m_nanOfOtherRanks.empty()) {
        for (CurvePoint& point : m_plain.run.series.at(seriesName::loss).points)
            point = m_nanOfOtherRanks.contains(point.step) ? m_nanOfOtherRanks.at(point.step) : point;
    }
    if (m_known.run.of(seriesName::loss).points.empty())
        m_known.run.series.merge(m_plain.run.series);
    return std::move(m_known.run);
}

bool holdsCurve(std::string_view text)
{
    LogCurveReader reader;
    reader.addLines(text, 1);
    return reader.finish().of(seriesName::loss).points.size() > 1;
}

} // namespace faultline::precision
