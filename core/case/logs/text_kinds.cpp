#include "core/case/logs/text_kinds.h"

#include "core/base/re2.h"
#include "core/base/text.h"

namespace faultline::inline cases {

TextKind textKindOf(std::string_view path)
{
    static const RE2 noLog(
        R"(\..*|.*\.(?:env|pem|key|pub|crt|cer|ppk|py[iwx]?|ipynb|[ch](?:c|pp|xx|h)?|cuh?|rs|go|java|js|ts|css|lua|pl|rb|r|m|sh|bash|zsh|bat|ps1)"
        R"(|cmake|mk|proto|sql|ya?ml|toml|ini|cfg|conf|properties|lock|xml|svg|patch|diff|jinja2?|j2|tiktoken|vocab|rst|tex))"
        R"(|id_(?:rsa|dsa|ecdsa|ed25519).*|(?:readme|licen[cs]e|notice|changelog|faq|contributing|makefile|dockerfile)(?:[._-].*)?)"
        R"(|cmakelists\.txt|requirements.*\.txt|(?:vocab|merges)\.txt|credentials|known_hosts|authorized_keys)",
        RE2::Latin1);
    static const RE2 log(
        R"(.*\.(?:log|out|err|stdout|stderr|output)(?:[._-][\d._-]*|\.old|\.bak|\.txt)?|.*\.[oe]\d+)"
        R"(|(?:std(?:out|err)|console|messages|syslog|dmesg|vmcore.dmesg)(?:[._-][\d._-]*|\.txt)?)"
        R"(|(?:.*[^a-z])?logs?(?:[^a-z.][^.]*)?(?:\.txt|\.csv|\.jsonl?)?|(?:.*[^a-z])?(?:rank|worker)[-_]?\d+(?:[^a-z.][^.]*)?\.txt)",
        RE2::Latin1);
    static const RE2 data(R"(.*\.(?:jsonl?|ndjson|csv|tsv|md|markdown|html?))", RE2::Latin1);
    static const RE2 dataSet(R"((?:^|[^a-z])(?:corpus|dialog(?:ue)?s?|chats|conversations?|datasets?|prompts?)[^a-z])",
                             RE2::Latin1);
    static const RE2 vendorFolder(R"(/(?:asys_output_\d+|slog|hisi_logs|atrace|environment_check|process_log)/)",
                                  RE2::Latin1);

    const std::string name = lowerCase(path.substr(path.rfind('/') + 1));
    if (RE2::FullMatch(name, noLog) && !name.ends_with(".log"))
        return TextKind::NoLog;
    if (RE2::FullMatch(name, log) || RE2::PartialMatch(path, vendorFolder))
        return TextKind::Log;
    if (RE2::PartialMatch(name, dataSet))
        return TextKind::NoLog;
    return RE2::FullMatch(name, data) ? TextKind::Data : TextKind::Plain;
}

bool isPrivateFolder(std::string_view name)
{
    static const RE2 folder(
        R"(\.(?:git|hg|svn|ssh|gnupg|aws|kube|docker|config|cache|venv|tox|idea|vscode|ipynb_checkpoints)|(?:site|dist)-packages|node_modules|__pycache__)",
        RE2::Latin1);
    return RE2::FullMatch(name, folder);
}

bool readsLikeLog(std::string_view head)
{
    static const RE2 logLine(
        R"((?m)^[^\n]{0,60}?(?:\d\d:\d\d:\d\d[.,\]]|\b(?:INFO|WARNING|ERROR|DEBUG)\b|\[rank\d+\]|%\|)"
        R"(|\b(?i:loss)["']? ?[:= ] *-?\d))",
        RE2::Latin1);
    constexpr int enoughLines = 3;
    int lines = 0;
    int logLines = 0;
    forEachLine(head, [&](std::string_view line) {
        lines += trimmed(line).empty() ? 0 : 1;
        logLines += RE2::PartialMatch(line, logLine) ? 1 : 0;
    });
    return logLines >= enoughLines || (logLines > 0 && logLines * 2 >= lines);
}

bool quotesCannRecord(std::string_view text)
{
    static const RE2 record(R"((?:\):|\] |\d{4}: )\d{4}-\d\d-\d\d-\d\d:\d\d:\d\d(?:\.\d{3}\.\d{3}| \(PID))",
                            RE2::Latin1);
    return RE2::PartialMatch(text, record);
}

bool isLogExport(std::string_view head)
{
    static const RE2 messageKey(
        R"((?i)(?:^|[,;\t"])(?:_source\.|log\.)?(?:message|msg|log|line|content|_raw|日志内容|内容)["\r]*(?:$|[,;\t:]))",
        RE2::Latin1);
    static const RE2 timeKey(R"((?i)(?:^|[,;\t"])[@_]*(?:time|timestamp|date|datetime|ts|时间)_*["\r]*(?:$|[,;\t:]))",
                             RE2::Latin1);
    static const RE2 keyOfLogger(
        R"re((?i)"(?:log|[\w.]*level\w*|severity|stream|logger\w*|host\w*|pod\w*|container\w*|@timestamp)":)re",
        RE2::Latin1);
    constexpr int rowsUpToHeader = 5;
    int row = 0;
    bool isExport = false;
    forEachLine(head, [&](std::string_view line) {
        const bool mayBeDataSet = line.starts_with('{') && !RE2::PartialMatch(line, keyOfLogger);
        ++row;
        if (row <= rowsUpToHeader && !mayBeDataSet && RE2::PartialMatch(line, messageKey) &&
            RE2::PartialMatch(line, timeKey))
            isExport = true;
    });
    return isExport;
}

bool isOwnReport(std::string_view head)
{
    static const RE2 start(
        R"(<!DOCTYPE html>\s+<html lang="[\w-]*">\s+<head>\s+<meta charset="utf-8">\s+<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:;)"
        R"(|(?:# [^\n]*\n\s*)?(?:Written by |由 ?)Faultline \d)"
        R"re(|\{\s+"(?:summary|case|outcome)": "|\{"rows": \[)re"
        R"(|(?:faultline: [^\n]*\n)*(?:\d+ AI Core faults? |No AI Core fault, but |The job failed: \d|No fault found in |A failure cannot be ruled out: ))"
        R"(|(?:faultline: [^\n]*\n)*[^\n]*个文件（[\d,]+ 行）)"
        R"(|(?:faultline: [^\n]*\n)*(?:Case|工程|案例)\s[^\n]*\.faultline\n|time,pid,device,chip,die,|rank,capture,)",
        RE2::Latin1);
    return start.Match(head, 0, head.size(), RE2::ANCHOR_START, nullptr, 0);
}

bool isOwnTrace(std::string_view head)
{
    return head.starts_with(R"({"displayTimeUnit":"ns","baseTimeNanoseconds":)");
}

} // namespace faultline::inline cases
