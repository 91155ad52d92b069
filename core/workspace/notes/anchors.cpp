#include "core/workspace/notes/anchors.h"

#include "core/base/re2.h"
#include "core/case/file/slice_reader.h"
#include "core/case/query/slice_details.h"

#include <fmt/format.h>

#include <algorithm>

namespace faultline::workspace {

namespace {

std::string keyPart(std::optional<std::int64_t> number)
{
    return number ? std::to_string(*number) : "";
}

std::string keyOf(const Track& track)
{
    return fmt::format("{}\n{}\n{}\n{}", track.layerName(), keyPart(track.device), track.group, track.name);
}

std::string originOf(const Case& source, CaptureId capture)
{
    return std::ranges::lower_bound(source.sources(), capture, {}, &StoredSource::id)->origin;
}

NoteAnchor anchorOnCapture(NoteKind kind, const Case& source, std::optional<CaptureId> capture)
{
    if (!capture)
        return {kind};
    return {.kind = kind, .capture = originOf(source, *capture), .rank = source.capture(*capture).rank};
}

/// What the window and the command line agree on: the window cuts long lines, and drops colour codes.
std::string gistOfLine(std::string_view line)
{
    constexpr std::size_t length = 500;
    static const RE2 colourOrNotAscii(R"(\x1b\[[\d;]*m|[^ -~])", RE2::Latin1);
    std::string gist(line.substr(0, 4 * length));
    RE2::GlobalReplace(&gist, colourOrNotAscii, "");
    return gist.substr(0, length);
}

} // namespace

NoteAnchor anchorOfTime(const Case& source, const ClockedRange& time)
{
    NoteAnchor anchor =
        anchorOnCapture(time.time.length() > 0 ? NoteKind::Range : NoteKind::Moment, source, time.capture);
    anchor.time = time.time;
    return anchor;
}

NoteAnchor anchorOfSlice(const Case& source, SliceId id)
{
    SliceReader reader(source);
    if (!reader.exists(id))
        throw Error(msg("The case has no slice with the id %1.").with(id.number()));

    const Slice slice = reader.slice(id);
    return anchorOfSlice(source, slice, reader.name(slice));
}

NoteAnchor anchorOfSlice(const Case& source, const Slice& slice, const std::string& name)
{
    NoteAnchor anchor = anchorOnCapture(NoteKind::Slice, source, slice.id.capture);
    anchor.title = labelOf(name, slice.kind);
    anchor.time = slice.time;
    anchor.key = keyOf(source.track(slice.track));
    return anchor;
}

NoteAnchor anchorOfFinding(const Case& source, const performance::Finding& finding)
{
    NoteAnchor anchor = anchorOnCapture(NoteKind::Finding, source, finding.jobRank.capture);
    anchor.title = finding.title.english();
    anchor.sentence = finding.title;
    anchor.rank = finding.jobRank.rank;
    anchor.key = finding.id;
    return anchor;
}

NoteAnchor anchorOfLine(const LogLine& line)
{
    return {.kind = NoteKind::LogLine, .title = line.text, .key = line.file, .line = line.line};
}

std::optional<CaptureId> findCapture(const Case& source, const NoteAnchor& anchor)
{
    if (anchor.capture.empty())
        return std::nullopt;

    std::optional<CaptureId> best;
    std::pair<bool, bool> bestFit;
    for (const Capture& capture : source.captures()) {
        const bool hasTime = anchor.time && capture.time && capture.time->touches(*anchor.time);
        const bool hasOrigin = originOf(source, capture.id) == anchor.capture;
        const std::pair fit(hasTime, hasOrigin); // The time counts for more.
        if (capture.rank == anchor.rank && fit > bestFit) {
            best = capture.id;
            bestFit = fit;
        }
    }
    return best;
}

std::optional<Slice> findSlice(const Case& source, const NoteAnchor& anchor)
{
    const std::optional<CaptureId> capture = findCapture(source, anchor);
    if (anchor.kind != NoteKind::Slice || !capture || !anchor.time)
        return std::nullopt;

    SliceReader reader(source);
    const std::vector<Track>& tracks = source.capture(*capture).tracks;
    for (std::uint32_t track = 0; track < tracks.size(); ++track) {
        if (tracks[track].type != TrackType::Slices || keyOf(tracks[track]) != anchor.key)
            continue;

        SliceWalk walk(source, {*capture, track}, {anchor.time->begin, anchor.time->begin});
        while (const std::optional<Slice> slice = walk.next()) {
            if (slice->time == anchor.time && labelOf(reader.name(*slice), slice->kind) == anchor.title)
                return slice;
        }
    }
    return std::nullopt;
}

bool isAnchoredTo(const NoteAnchor& anchor, const Case& source, const Slice& slice, const std::string& name)
{
    return anchor.kind == NoteKind::Slice && anchor.time == slice.time && anchor.title == labelOf(name, slice.kind) &&
           anchor.key == keyOf(source.track(slice.track)) && findCapture(source, anchor) == slice.id.capture;
}

bool isAnchoredTo(const NoteAnchor& anchor, const LogLine& line)
{
    static const RE2 exactTime(R"(\d\d:\d\d:\d\d[.,]\d{3})", RE2::Latin1);
    return anchor.kind == NoteKind::LogLine && anchor.key == line.file &&
           gistOfLine(anchor.title) == gistOfLine(line.text) &&
           (anchor.line == line.line || RE2::PartialMatch(line.text, exactTime));
}

std::optional<LogLine> findLine(const Case& source, const LogIndex& logs, const NoteAnchor& anchor,
                                const Progress& progress)
{
    const std::string gist = gistOfLine(anchor.title);
    std::optional<LogLine> nearest;
    for (const LogIndex::Piece& piece : logs.pieces()) {
        progress.throwIfCancelled();
        if (logs.files()[piece.file] != anchor.key)
            continue;

        const auto lines = source.uncachedBlock<TextBlock>(piece.key);
        for (std::uint32_t index = 0; index < piece.lineCount; ++index) {
            const std::int64_t number = piece.firstLine + index;
            const bool isNearer = !nearest || std::abs(number - anchor.line) < std::abs(nearest->line - anchor.line);
            if (isNearer && gistOfLine(lines.at(index)) == gist)
                nearest = {anchor.key, number, std::string(lines.at(index))};
        }
    }
    return nearest;
}

} // namespace faultline::workspace
