#include "core/failures/scan/scan_cache.h"

#include "core/base/bytes.h"
#include "core/case/file/json_records.h"

#include <fmt/format.h>

namespace faultline::failures {

namespace {

/// Raise this when a search would find something else in the same text, or when the encoding below changes.
constexpr int scannerVersion = 2;

void writeNumber(ByteWriter& out, std::optional<std::int64_t> number)
{
    std::int64_t zero = 0;
    out.optionalDelta(number, zero);
}

std::optional<std::int64_t> readNumber(ByteReader& in)
{
    std::int64_t zero = 0;
    return in.optionalDelta(zero);
}

void writeRecord(ByteWriter& out, const LogRecord& record)
{
    const Clue& clue = record.clue;
    out.number(static_cast<std::uint8_t>(clue.kind));
    out.signedNumber(clue.line.line);
    out.text(clue.line.text);
    out.number(clue.fields.size());
    for (const auto& [key, value] : clue.fields) {
        out.text(key);
        out.text(value);
    }
    writeNumber(out, clue.pid);
    out.text(clue.time);
    out.text(clue.host);
    writeNumber(out, clue.rank);

    writeNumber(out, record.speaker.pid);
    writeNumber(out, record.speaker.thread);
    out.text(record.speaker.tag);
    out.number(record.speaker.isPidCertain ? 1 : 0);
    out.number(record.hasLogHead ? 1 : 0);
}

LogRecord readRecord(ByteReader& in, const BundleFile& file)
{
    LogRecord record;
    Clue& clue = record.clue;
    const std::uint64_t kind = in.number();
    checkStored(kind <= static_cast<std::uint8_t>(ClueKind::RankState));
    clue.kind = static_cast<ClueKind>(kind);
    clue.origin = file.origin;
    clue.line.file = file.name;
    clue.line.line = in.signedNumber();
    clue.line.text = in.text();
    for (std::size_t fields = in.count(); fields > 0; --fields) {
        const std::string key(in.text());
        clue.fields[key] = in.text();
    }
    clue.pid = readNumber(in);
    clue.time = in.text();
    clue.host = in.text();
    clue.rank = readNumber(in);

    record.speaker.pid = readNumber(in);
    record.speaker.thread = readNumber(in);
    record.speaker.tag = in.text();
    record.speaker.isPidCertain = in.number() != 0;
    record.hasLogHead = in.number() != 0;
    return record;
}

} // namespace

std::string scanKeyOf(const Catalogue& catalogue)
{
    return fmt::format("{} {}", scannerVersion, catalogue.hash());
}

CachedScan encodeScan(const LogContent& content, const Catalogue& catalogue)
{
    ByteWriter out;
    out.number(content.hasLogLines ? 1 : 0);
    out.number(content.hasInfoLines ? 1 : 0);
    out.number(content.isCut ? 1 : 0);
    out.number(content.bytes);
    out.number(static_cast<std::uint64_t>(content.ignoredLines));
    out.number(content.clocks ? 1 : 0);
    if (content.clocks) {
        out.signedNumber(content.clocks->begin);
        out.signedNumber(content.clocks->end);
    }

    out.text(toJson(content.reportedFaults));
    out.number(content.records.size());
    for (const LogRecord& record : content.records)
        writeRecord(out, record);
    return {.key = scanKeyOf(catalogue), .bytes = compress(out.bytes())};
}

LogContent decodeScan(std::string_view bytes, const BundleFile& file)
{
    const std::string plain = decompress(bytes);
    ByteReader in(plain);

    LogContent content{.origin = file.origin, .file = file.name};
    content.hasLogLines = in.number() != 0;
    content.hasInfoLines = in.number() != 0;
    content.isCut = in.number() != 0;
    content.bytes = in.number();
    content.ignoredLines = in.index();
    if (in.number() != 0) {
        content.clocks = TimeRange{.begin = in.signedNumber(), .end = in.signedNumber()};
        checkStored(content.clocks->begin <= content.clocks->end && TimeRange::everything().contains(*content.clocks));
    }

    content.reportedFaults = fromJson<std::vector<Fault>>(in.text());
    for (const Fault& fault : content.reportedFaults)
        checkStored(!fault.clues.empty());
    for (std::size_t records = in.count(); records > 0; --records)
        content.records.push_back(readRecord(in, file));
    return content;
}

} // namespace faultline::failures
