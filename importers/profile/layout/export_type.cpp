#include "importers/profile/layout/export_type.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/case/file/case_schema.h"
#include "core/case/logs/text_kinds.h"
#include "importers/profile/layout/capture_files.h"

namespace faultline::importers {

namespace {

/// A name decides only for files whose first event may be longer than the head, or which may be cut to nothing.
bool isTrace(const std::string& name, std::string_view head)
{
    static const RE2 content(
        R"re((?s)^(?:\xef\xbb\xbf)?\s*(?:\[\s*)?\{.*"(?:traceEvents"|deviceProperties"|ph"\s*:\s*"[A-Za-z]"))re",
        RE2::Latin1);
    static const RE2 traceName(R"(.*(?:/trace_view|/msprof(?:_slice)?(?:_\d+)+|\.pt\.trace)\.json)", RE2::Latin1);
    return RE2::PartialMatch(head, content) || RE2::FullMatch(name, traceName);
}

bool isResultJson(const std::string& name, std::string_view head)
{
    static const RE2 resultName(R"(.*/(?:cluster_)?communication(?:_matrix|_group)?\.json)", RE2::Latin1);
    return RE2::FullMatch(name, resultName) || (name.ends_with(".json") && contains(head, "\"Transit Time(ms)\""));
}

bool isTable(const FileHead& file)
{
    const std::string& name = file.name;
    const std::string_view head = file.text;
    static const RE2 header(R"re((?i)(?:start[ _]time|timestamp|allocation time)\(us\)"?[,;\t|])re", RE2::Latin1);
    if (!name.ends_with(".csv") || name.ends_with("/mapping.csv"))
        return RE2::PartialMatch(head, header) && file.isText();

    const bool isLog = textKindOf(name) == TextKind::Log || isLogExport(head) || quotesCannRecord(head) ||
                       contains(head, "Traceback (most recent call last)");
    return !isLog || hasVendorName(name) || RE2::PartialMatch(head, header);
}

} // namespace

std::optional<ExportType> exportTypeOf(const FileHead& file)
{
    if (isSqliteHeader(file.bytes))
        return file.isCompressed ? std::nullopt : std::optional(ExportType::Database);
    if (isTrace(file.name, file.bytes))
        return ExportType::Trace;
    if (file.bytes.empty())
        return std::nullopt;
    if (isResultJson(file.name, file.text))
        return ExportType::ResultJson;
    if (isTable(file))
        return ExportType::Table;
    return std::nullopt;
}

} // namespace faultline::importers
