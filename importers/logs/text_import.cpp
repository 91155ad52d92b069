#include "importers/logs/text_import.h"

#include "core/base/bytes.h"
#include "core/base/parallel.h"
#include "core/base/result.h"
#include "core/base/text.h"
#include "core/case/logs/log_head.h"
#include "core/failures/logs/error_scanner.h"
#include "core/failures/scan/log_scanner.h"
#include "core/failures/scan/recorded_collectives.h"
#include "core/failures/scan/small_reports.h"
#include "core/precision/curves/log_curves.h"
#include "importers/input/file_head.h"
#include "importers/logs/csv_log.h"
#include "importers/logs/flight_recorder.h"

namespace faultline::importers {
namespace {

constexpr std::size_t textPieceSize = std::size_t{256} << 10;
constexpr std::size_t piecesPerBatch = 32;
constexpr std::size_t largestWholeFile = std::size_t{64} << 20;

struct StoredPiece {
    failures::SiftedLines lines;
    std::string frame;
};

/// Testing and compressing take most of the time, and need no order.
std::vector<StoredPiece> preparePieces(std::vector<std::string> texts, const failures::LineSieve& sieve,
                                       std::size_t threads)
{
    std::vector<StoredPiece> pieces(texts.size());
    forEachInParallel(texts.size(), threads, [&](std::size_t i) {
        pieces[i].lines = sieve.sift(std::move(texts[i]));
        pieces[i].frame = compress(pieces[i].lines.text);
    });
    return pieces;
}

FileRole roleOfText(const std::string& name, const failures::LogContent& content)
{
    for (const char* folder : {"/dev-os-", "/hisi_logs/", "/bbox/", "/ts_0_", "/slog/device", "/device-os"}) {
        if (contains(name, folder))
            return FileRole::DeviceLog;
    }
    return content.hasLogLines && !contains(name, "/device-") ? FileRole::HostLog : FileRole::OtherText;
}

int latestYearIn(const failures::LogContent& content)
{
    std::string latest = content.clocks ? formatClock(content.clocks->end) : "";
    for (const failures::LogRecord& record : content.records)
        latest = std::max(latest, record.clue.time);
    return static_cast<int>(parseInteger(latest.substr(0, 4)).value_or(0));
}

bool tellsOfFailure(const failures::LogContent& content)
{
    return std::ranges::any_of(content.records, [](const failures::LogRecord& record) {
        return record.clue.kind != ClueKind::ErrorLine ||
               failures::weightOf(record.clue) != failures::ErrorWeight::Mention;
    });
}

} // namespace

std::string readWhole(InputFile& file)
{
    std::string bytes;
    for (std::string_view piece = file.read(textPieceSize); !piece.empty(); piece = file.read(textPieceSize)) {
        if (bytes.append(piece).size() > largestWholeFile)
            throw Error(msg("not read: a file of its kind may have %1 MiB at most.").with(largestWholeFile >> 20));
    }
    return bytes;
}

void TextImporter::read(InputFile& file, TextKind kind, std::size_t threads, BundleFile& entry,
                        failures::LogContent& content)
{
    if (kind == TextKind::NoLog)
        return;

    if (isFlightRecorderPickle(file.peek(fileHeadSize))) {
        storeSmallReport(file.name(), digestOfFlightRecorder(readWhole(file)), failures::ReportKind::FlightRecorder,
                         entry, content);
        return;
    }

    InputFile text = file.asText();
    if (lowerCase(file.name()).ends_with(".csv") && !file.name().ends_with("/mapping.csv")) {
        const std::string lines = linesOfCsvLog(text);
        InputFile log(file.name(), [rest = std::string_view(lines)](std::span<char> buffer) mutable {
            const std::size_t count = rest.copy(buffer.data(), buffer.size());
            rest.remove_prefix(count);
            return count;
        });
        readLog(log, TextKind::Log, threads, entry, content);
        return;
    }

    const std::optional<failures::ReportKind> report = failures::reportKindOf(file.name(), text.peek(fileHeadSize));
    const bool tellsOfRanks = report && failures::tellsStateOfRanks(*report);
    if (kind == TextKind::Data && !tellsOfRanks && !isLogExport(text.peek(fileHeadSize)) &&
        !quotesCannRecord(text.peek(textPieceSize)))
        return;

    if (report) {
        const std::string whole = readWhole(text);
        const bool isRecorder = report == failures::ReportKind::FlightRecorder;
        storeSmallReport(text.name(), isRecorder ? digestOfFlightRecorder(whole) : whole, *report, entry, content);
        return;
    }

    readLog(text, kind, threads, entry, content);
}

void TextImporter::storeSmallReport(const std::string& name, std::string_view text, failures::ReportKind kind,
                                    BundleFile& entry, failures::LogContent& content)
{
    if (kind == failures::ReportKind::FlightRecorder && !failures::rankAtEndOfName(name))
        throw Error(msg("the name of a flight recorder's dump must end in the number of its rank."));
    const failures::SiftedLines whole = m_sieve->sift(failures::withEnvironmentMasked(text));
    entry.pieces.push_back(failures::LogScanner(name, {}, m_sieve->catalogue(), m_budget).addLines(whole));
    entry.pieces.back().block = m_blocks.append(Part::Lines, compress(whole.text));
    entry.role = kind == failures::ReportKind::InfoTable ? FileRole::HostInfo : FileRole::OtherText;
    content = {.origin = entry.origin, .file = name};
    failures::readReport(kind, name, whole.text, content);
}

void TextImporter::readLog(InputFile& text, TextKind kind, std::size_t threads, BundleFile& entry,
                           failures::LogContent& content)
{
    constexpr std::size_t sampleSize = 16 << 10;
    constexpr std::size_t piecesTriedForCurve = 4;
    failures::LogScanner scanner(text.name(), text.peek(sampleSize), m_sieve->catalogue(), m_budget);
    bool isLog = kind != TextKind::Plain || readsLikeLog(text.peek(fileHeadSize));
    std::vector<std::string> frames;
    std::string tail;
    bool hasCurve = false;

    Result<void> outcome;
    for (bool hasMore = true; hasMore && outcome;) {
        std::vector<std::string> texts;
        outcome = attempt([&] {
            for (std::string_view lines;
                 texts.size() < piecesPerBatch && !(lines = text.readLines(textPieceSize)).empty();)
                texts.emplace_back(lines);
        });
        hasMore = texts.size() == piecesPerBatch;
        for (StoredPiece& piece : preparePieces(std::move(texts), *m_sieve, threads)) {
            const std::string& lines = piece.lines.text;
            if (frames.size() < piecesTriedForCurve && !hasCurve && contains(lines, "oss"))
                hasCurve = precision::holdsCurve(lines);
            tail = lines.substr(lines.size() - std::min(lines.size(), fileHeadSize));
            entry.pieces.push_back(scanner.addLines(piece.lines));
            frames.push_back(std::move(piece.frame));
        }
    }
    if (!entry.pieces.empty())
        entry.pieces.back().endsInsideLine = false;

    content = scanner.finish();
    entry.role = roleOfText(text.name(), content);
    entry.isVerbose = content.hasInfoLines && entry.role == FileRole::HostLog && !contains(text.name(), "/run/") &&
                      !contains(text.name(), "/security/");

    content.hasLogLines = content.hasLogLines || hasCurve;
    isLog = isLog || content.hasLogLines || content.ignoredLines > 0 || !content.reportedFaults.empty() ||
            tellsOfFailure(content) || readsLikeLog(tail);
    if (!isLog) {
        entry.pieces.clear();
        content = {};
    }
    content.file = text.name();
    entry.year = latestYearIn(content);
    for (std::size_t piece = 0; piece < entry.pieces.size(); ++piece) {
        entry.digest = fingerprintOf(entry.digest + fingerprintOf(frames[piece]));
        entry.pieces[piece].block = m_blocks.append(Part::Lines, frames[piece]);
    }
    required(std::move(outcome));
}

} // namespace faultline::importers
