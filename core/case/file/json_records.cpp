#include "core/case/file/json_records.h"

#include "core/base/bytes.h"
#include "core/base/json_optional.h"
#include "core/case/file/view_records.h"
#include "core/case/model/bundle.h"
#include "core/case/model/note.h"
#include "core/case/model/source.h"

namespace faultline::inline cases {

// The member names are the stored keys: renaming one changes the case format.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Message, pattern, arguments, isVerbatim)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(ImportNote, severity, file, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(LogLine, file, line, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Clue, kind, line, fields, origin, pid, time, namesake, host, rank)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(TensorStatistics, count, nan, inf, min, max, mean, wholeMin, wholeMax)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Tensor, role, index, slot, dtype, format, shape, address, bytes,
                                                statistics, content)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(KernelMetadata, file, binaryName, entryPoints, inputTypes, outputTypes,
                                                needsClearedMemory)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(SourceLocation, object, symbol, file, line, excerpt, pythonPlace)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(GraphNode, file, name, type, originalOps, producers, consumers)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(TextPiece, block, lineCount, hasErrors, endsInsideLine)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(BundleFile, origin, role, isVerbose, isDamaged, pieces, isSearched,
                                                year, digest, input, stamp)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(CoreReport, type, id, layout, errorCode, bits, hasAllBits, reason,
                                                pcStart, pcCurrent, paraBase, block, registers, line)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Fault, origin, pid, time, device, chip, die, stream, task, kernel, op,
                                                coreType, pcStart, retCode, status, cores, clues, blockDim, argsBefore,
                                                argsAfter, loggedTensors, dumpedTensors, dumpFile, metadata, source,
                                                graphNodes, namesake)
// A type that a later release adds reads as the first one here.
NLOHMANN_JSON_SERIALIZE_ENUM(ColumnType, {{ColumnType::Text, "text"},
                                          {ColumnType::Identifier, "identifier"},
                                          {ColumnType::Count, "count"},
                                          {ColumnType::Duration, "duration"},
                                          {ColumnType::Timestamp, "timestamp"},
                                          {ColumnType::Bytes, "bytes"},
                                          {ColumnType::Real, "real"},
                                          {ColumnType::IntegerList, "integer_list"},
                                          {ColumnType::TextList, "text_list"},
                                          {ColumnType::Share, "share"},
                                          {ColumnType::Change, "change"},
                                          {ColumnType::Flag, "flag"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Column, key, title, type)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(TimeRange, begin, end)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Grid, titles, isNumeric, rows, notes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(DrawnText, text, left, top, width, height)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Drawing, width, height, texts)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(NoteAnchor, kind, title, time, capture, rank, key, line, sentence)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Note, anchor, text, colour, author, written, view, filterSummary, table,
                                                chart)

template<typename Record>
std::string toJson(const Record& record)
{
    return nlohmann::json(record).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

nlohmann::json parseStoredJson(std::string_view text)
{
    constexpr int deepestRecord = 64;
    const auto limitDepth = [](int depth, nlohmann::json::parse_event_t, const nlohmann::json&) {
        checkStored(depth <= deepestRecord);
        return true;
    };
    return nlohmann::json::parse(text, limitDepth);
}

template<typename Record>
Record fromJson(std::string_view text)
{
    return parseStoredJson(text).template get<Record>();
}

template std::string toJson(const ImportReport&);
template std::string toJson(const BundleFile&);
template std::string toJson(const std::vector<Fault>&);
template std::string toJson(const std::vector<Column>&);
template std::string toJson(const Note&);
template std::string toJson(const std::map<std::string, std::string>&);
template std::string toJson(const Message&);
template Message fromJson(std::string_view);
template ImportReport fromJson(std::string_view);
template BundleFile fromJson(std::string_view);
template std::vector<Fault> fromJson(std::string_view);
template std::vector<Column> fromJson(std::string_view);
template Note fromJson(std::string_view);
template std::map<std::string, std::string> fromJson(std::string_view);

} // namespace faultline::inline cases
