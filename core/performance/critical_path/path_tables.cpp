#include "core/base/units.h"
#include "core/performance/communication/collectives.h"
#include "core/performance/critical_path/critical_path.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace faultline::performance {

namespace {

/// A row of the piece's rank that points at the piece.
TableRow rowOfPiece(const Case& source, const PathPiece& piece, std::vector<Cell> cells)
{
    TableRow row = rowOfRank(JobRank::of(source.capture(piece.capture)), std::move(cells));
    if (piece.slice)
        row.slice = piece.slice->id;
    row.time = {piece.rawTime(), piece.capture};
    return row;
}

} // namespace

Table pathSummaryTable(const Case& source, const CriticalPath& path, PathGrouping grouping, std::size_t maxRows)
{
    struct Part {
        Nanos total = 0;
        std::int64_t count = 0;
        const PathPiece* longest = nullptr;
    };

    const auto labelOf = [&](const PathPiece& piece) {
        if (grouping == PathGrouping::Kind)
            return std::string();
        return piece.kind == PathPiece::Collective ? kindOfCollective(piece.name) : piece.name;
    };
    std::map<std::tuple<CaptureId, PathPiece::Kind, std::string>, Part> byKey;
    for (const PathPiece& piece : path.pieces) {
        Part& part = byKey[{piece.capture, piece.kind, labelOf(piece)}];
        part.total += piece.time.length();
        ++part.count;
        if (!part.longest || piece.time.length() > part.longest->time.length())
            part.longest = &piece;
    }

    std::vector<Part> parts;
    for (const auto& [key, part] : byKey)
        parts.push_back(part);
    std::ranges::stable_sort(parts, std::greater(), &Part::total);

    using enum ColumnType;
    Table table = tableByRank({{"kind", msg("Kind")},
                               {"name", msg("Name")},
                               {"total_ns", msg("On the Path"), Duration},
                               {"share", msg("Share of the Step"), Share},
                               {"count", msg("Pieces"), Count}});
    table.notes = path.notes;
    if (maxRows > 0 && parts.size() > maxRows) { // There may be a million, and a row takes far more room than a part.
        table.notes.push_back(
            msg("The first %1 of %2 rows are listed.")
                .with(formatCount(static_cast<std::int64_t>(maxRows)), formatCount(std::ssize(parts))));
        parts.resize(maxRows);
    }
    for (const Part& part : parts) {
        const PathPiece& piece = *part.longest;
        table.rows.push_back(rowOfPiece(source, piece,
                                        {nameOf(piece.kind), cellUnlessEmpty(labelOf(piece)), part.total,
                                         ratioCell(part.total, path.time.length()), part.count}));
    }
    return table;
}

Table pathPieceTable(const Case& source, const CriticalPath& path)
{
    using enum ColumnType;
    Table table = tableByRank({{"ts", msg("Start"), Timestamp},
                               {"dur", msg("On the Path"), Duration},
                               {"kind", msg("Kind")},
                               {"name", msg("Name")},
                               {"inferred", msg("Inferred from Time"), Flag}});
    table.notes = path.notes;
    for (const PathPiece& piece : path.pieces)
        table.rows.push_back(rowOfPiece(source, piece,
                                        {piece.time.begin, piece.time.length(), nameOf(piece.kind),
                                         cellUnlessEmpty(piece.name), flagCell(piece.isInferred)}));
    return table;
}

} // namespace faultline::performance
