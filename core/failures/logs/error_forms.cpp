#include "core/failures/logs/error_forms.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/case/logs/log_head.h"

namespace faultline::failures {

namespace {

const std::string echoWords =
    R"(rtGetDevMsg execut|ctx is NULL|ERR99999|EngineDeadError|EngineGenerateError|watchdog thread terminated)"
    R"(|main process disappeared|ChildFailedError|GetDevErrMsg|GetDevMsg|report error module_type|call trace: hcclRet)"
    R"(|E[A-Z0-9]9999: Inner Error!?\s*$|error is reported (?:as )?above|See root cause above|initialization failed due to an)"
    R"(|EngineCore (?:failed to start|encountered)|WorkerProc failed to start|closing signal SIG|BrokenPipeError|^EOFError:?\s*$)"
    R"(|Connection (?:reset|closed) by peer|CancelledError|^Status: +Failed$|CrashLoopBackOff|^SystemExit|^(?:Base)?ExceptionGroup: |ERR\d{5} [A-Z]+ )";

/// What launchers, schedulers, shells and the kernel say of a process that has ended badly.
const std::string endingWords =
    R"(failed \(exitcode: *-?\d+|exitcode +: +-?[1-9]|Signal \d+ \(SIG\w+\) received|exits with return code = -?[1-9])"
    R"(|(?:terminated|exited) (?:with|on|by) (?:exit code|signal|code|status) (?:SIG|-?[1-9])|[Ee]xited with exit code [1-9])"
    R"(|exited with non-zero status|returned non-zero exit status|died with <Signals|died unexpectedly|BAD TERMINATION OF ONE)"
    R"(|[Rr]eceived (?:\d+|Signals\.\w+) death signal|got signal: \d+|is killed by signal|KeyboardInterrupt)"
    R"(|A worker died or was killed|The actor died|command terminated with exit code [1-9])"
    R"(|OOMKilled|Exit Code: +[1-9]|ExitStatus=[1-9]|CANCELLED AT .* DUE TO|srun: error: .*task)"
    R"(|Reason: +Evicted|Main process exited, code=\w+, status=[1-9])"
    R"(|(?:Aborted|Bus error|Illegal instruction|Floating point exception|Trace/breakpoint trap) +\(core dumped\))"
    R"(|核心已转储|(?:已杀死|段错误|已放弃))";

/// The shell's word for a signal, alone or after `line 12: 4711`.
const std::string shellSignalWords = R"(Killed|Terminated|Aborted|Bus error|Illegal instruction|Segmentation fault)";

/// Errors after which a process cannot go on.
const std::string fatalWords =
    R"((?:Out of memory|[Mm]emory cgroup out of memory): Kill|Detected \d+ oom[-_]kill|Kernel panic - not syncing|Fatal Python error: )"
    R"(|terminate called |^ *what\(\): |double free or corruption|(?:free|malloc|realloc)\(\): (?:invalid|corrupted)|Check failed: )"
    R"(|error while loading shared libraries|symbol lookup error|: error: (?:unrecognized arguments|the following arguments|argument ))"
    R"(|execve\(\): |can't open file '|: No module named |panicked at |Assertion `.*' failed\.)";

const std::string cannHeading = R"(\b(?:E[1-9A-Z]\d{4})(?:\): |: |\[PID| {2}\S))";

/// A status of CANN that is not 0, after the words that tell it from other numbers.
const std::string failedCall =
    R"((?i:err(?:or)?_? ?code(?: is)?|runtime result|\bret(?:code|urn)?(?: is)?|acl ?error|failed(?:, ret)?) ?[:=\[(]? ?[1-5][046][0-9]{4}\b)"
    R"(|HCCL (?:function )?error|NPU (?:function )?error|CANN error|ATC run failed|\[FUNC:\w+\]\[FILE:|Operation (?:setup|execute) failed)";

const std::string mentionWords =
    R"(\b(?:ERROR|FATAL|CRITICAL)\b|(?:^|[: \[])(?:[Ee]rror|[Ff]atal)(?::|\]| response)|(?:^|[ :])[EF]\d{4} \d\d:\d\d)"
    R"(|command not found|No space left on device|Permission denied|(?:dcmi|DCMI|drv)\w* .*failed)";

bool isInLine(std::string_view line, const RE2& pattern)
{
    return RE2::PartialMatch(line, pattern);
}

/// A warning tells of an error that the job expects.
bool isLoggedAsHarmless(std::string_view head)
{
    static const RE2 level(R"(\b(?:WARNING|WARN|INFO|DEBUG|EVENT|TRACE)\b|(?:^|[ \[:])[WI]\d{3,4} \d\d:\d\d)",
                           RE2::Latin1);
    return isInLine(head, level);
}

/// `module.Name: text`. Outside a traceback, the name must look like that of an exception.
std::optional<ErrorForm> exceptionIn(std::string_view message, bool isInTraceback)
{
    static const RE2 named(R"((?:[\w.]+ : )?((?:\w+\.)*\w*(?:Error|Exception|Interrupt|Exit))(?:(?:: |\()(.*)|:|\s*))",
                           RE2::Latin1);
    static const RE2 anyClass(R"(((?:\w+\.)+(?:[A-Z]\w+|\w*error|timeout)|[A-Z][a-z]+(?:[A-Z][a-z]+)+)(?:: (.*))?)",
                              RE2::Latin1);
    static const RE2 vendorCall(failedCall + "|[Ee]rror code is|call acl|ERR\\d{5}", RE2::Latin1);
    static const RE2 vendorWords(
        R"(\bNPU\b|\bACL\b|HCCL|acl[a-z]{2}|Ascend|torch_npu/csrc|[Ll]aunch kernel failed|[Ss]ync stream)",
        RE2::Latin1);

    std::string name;
    std::string text;
    if (!RE2::FullMatch(message, named, &name, &text) &&
        !(isInTraceback && RE2::FullMatch(message, anyClass, &name, &text)))
        return std::nullopt;
    if (!isInTraceback && (name == "Error" || (text.empty() && !(contains(name, ".") && message.ends_with(':')))))
        return std::nullopt;

    const bool isWrapper = trimmed(text).empty() || isInLine(text, vendorCall);
    return ErrorForm{.weight = isWrapper ? ErrorWeight::Wrapper : ErrorWeight::Specific,
                     .isVendors = isInLine(text, vendorCall) || isInLine(text, vendorWords)};
}

const RE2& echoPattern()
{
    static const RE2 pattern(echoWords, RE2::Latin1);
    return pattern;
}

std::optional<ErrorForm> formOfCannRecord(std::string_view line, const LogHead& head)
{
    const RE2& echo = echoPattern();
    static const RE2 place(R"( *(?:\[[^\]]*\] ?)?(?:\[(?:tid:)?\d+\]|tid:\d+,|\d+ )?)", RE2::Latin1);
    if (head.level != LogLevel::Error)
        return std::nullopt;

    re2::StringPiece message = pieceOf(line.substr(head.length));
    RE2::Consume(&message, place);
    return ErrorForm{.weight = isInLine(line, echo) ? ErrorWeight::Echo : ErrorWeight::Specific,
                     .isVendors = true,
                     .text = std::string(message)};
}

/// Those that launchers log as a warning too.
std::optional<ErrorForm> endingIn(std::string_view message)
{
    static const RE2 ending(endingWords, RE2::Latin1);
    static const RE2 shell(R"((?:.*: (?:line \d+: )? *\d+ |\[\d+\][-+]? +)?(?:)" + shellSignalWords + R"()(?:  .*)?)",
                           RE2::Latin1);
    static const RE2 fatal(fatalWords, RE2::Latin1);
    if (isInLine(message, fatal)) {
        const bool saysWhy = !contains(message, "terminate called");
        return ErrorForm{.weight = saysWhy ? ErrorWeight::Specific : ErrorWeight::Ending, .endsProcess = true};
    }
    if (isInLine(message, ending) || RE2::FullMatch(message, shell)) {
        const bool isOfHelper = contains(message, "returned non-zero"); // Python's subprocess; a job may catch it.
        return ErrorForm{.weight = ErrorWeight::Ending, .endsProcess = !isOfHelper};
    }
    return std::nullopt;
}

std::optional<ErrorForm> formOfMessage(std::string_view head, std::string_view message, bool isInTraceback)
{
    const RE2& echo = echoPattern();
    static const RE2 lastWord(
        R"(ERR99999|ChildFailedError|EngineDeadError|EngineCore (?:failed|encountered a fatal)|closing signal)",
        RE2::Latin1);
    static const RE2 heading(cannHeading, RE2::Latin1);
    static const RE2 call(failedCall, RE2::Latin1);
    static const RE2 mention(mentionWords, RE2::Latin1);
    static const RE2 metric(
        R"((?i)error ?: *(?:tensor\()?[-+]?(?:\d*\.\d+(?:e[-+]?\d+)?|\de-\d+)(?:$|[,%)]| \|)|\berror ?: *0(?:$|,))",
        RE2::Latin1);

    const bool isHarmless = isLoggedAsHarmless(head) || contains(message.substr(0, 200), "Warning: ");
    if (isInLine(message, echo) && (!isHarmless || contains(message, "closing signal")))
        return ErrorForm{.weight = ErrorWeight::Echo, .endsProcess = isInLine(message, lastWord), .isVendors = true};
    if (std::optional<ErrorForm> ending = endingIn(message);
        ending && (!isHarmless || contains(message, "death signal")))
        return ending;
    if (isHarmless || (!isInTraceback && !isInLine(head, mention) && isInLine(message, metric)))
        return std::nullopt;

    if (isInLine(message, heading))
        return ErrorForm{.weight = ErrorWeight::Specific, .isVendors = true};
    if (std::optional<ErrorForm> exception = exceptionIn(message, isInTraceback))
        return exception;
    if (isInLine(message, call))
        return ErrorForm{.weight = ErrorWeight::Wrapper, .isVendors = true};
    if (isInLine(head, mention) || isInLine(message.substr(0, 200), mention))
        return ErrorForm{.weight = ErrorWeight::Mention};
    return std::nullopt;
}

/// A progress bar leaves its line open for the next words. A group of exceptions is drawn in a frame.
std::string_view withoutDrawing(std::string_view message, bool isInTraceback)
{
    static const RE2 progressBar(R"(.*\[[\d:]+<[\d:?]+, +[\d.?]+\w*/\w+[^\]]*\] ?)", RE2::Latin1);
    static const RE2 frame(R"( {2,}\| )", RE2::Latin1);
    re2::StringPiece rest = pieceOf(message);
    if (!RE2::Consume(&rest, progressBar) && isInTraceback)
        RE2::Consume(&rest, frame);
    return {rest.data(), rest.size()};
}

} // namespace

std::string_view withoutLoggerHead(std::string_view line)
{
    static const RE2 head(
        R"((?: ?(?:\([^()]*pid=\d+[^()]*\)|\[(?:rank|default)\d+\]:?)"
        R"(|(?:ERROR|WARNING|INFO|DEBUG|CRITICAL)(?: [\d-]+ [\d:.,]+ \[?[\w./]+:\d+\]|:[\w.]+:|: {2,}))"
        R"(|\[?[EWIF]\d{3,4} [\d:.]+ +(?:\d+ )?\S+:\d+\]|\[?\d{4}-\d\d-\d\d[ T-][\d:.,]+\]?(?: -| \|)?)"
        R"(|(?:- |\| )?\[?(?:ERROR|WARNING|WARN|INFO|DEBUG|CRITICAL|FATAL)\b\]?(?: -| *\||:)?))* ?)",
        RE2::Latin1);
    re2::StringPiece message = pieceOf(line);
    RE2::Consume(&message, head);
    return {message.data(), message.size()};
}

std::optional<ErrorForm> errorFormOf(std::string_view line, bool isInTraceback)
{
    static const RE2 sourceLine(R"( {2,}(?:File "|raise |except\b|assert |print\(|logger\.|[~^]+$))", RE2::Latin1);
    if (const std::optional<LogHead> head = parseCannHead(line))
        return formOfCannRecord(line, *head);

    const std::string_view afterHead = withoutLoggerHead(line);
    const std::string_view head = line.substr(0, line.size() - afterHead.size());
    const std::string_view message = withoutDrawing(afterHead, isInTraceback);
    re2::StringPiece start = pieceOf(message);
    if (trimmed(message).empty() || RE2::Consume(&start, sourceLine) || (isInTraceback && message.starts_with("  ")))
        return std::nullopt;

    std::optional<ErrorForm> form =
        formOfMessage(head, message.substr(0, message.find_last_not_of(" \t") + 1), isInTraceback);
    if (!form)
        return std::nullopt;

    // torch gives this head only to an exception that nobody has caught.
    static const RE2 headOfUncaught(R"(\[rank\d+\]: )", RE2::Latin1);
    form->endsProcess = form->endsProcess || (isInTraceback && RE2::FullMatch(head, headOfUncaught));
    form->text = trimmed(message);
    return form;
}

bool mentionsErrorInPassing(std::string_view line)
{
    static const RE2 request(R"(\b(?:INFO|DEBUG)\b.*?\b(?:prompt|[Rr]equest|messages|output)\b)", RE2::Latin1);
    static const RE2 expectedLack(R"(\bWARN(?:ING)?\b.*out of memory)", RE2::Latin1);
    const std::string_view message = withoutLoggerHead(line);
    const bool isHarmless = !parseCannHead(line) && isLoggedAsHarmless(line.substr(0, line.size() - message.size()));
    return isHarmless && (isInLine(line, request) || isInLine(line, expectedLack));
}

std::string errorHintPattern()
{
    return R"(ERR(?:OR|\d)|Error|FATAL|CRITICAL|[Ff]atal|error[: \]_]|Exception|Interrupt|Exit|Traceback \(|", line \d+, in |[EF]\d{4} \d\d:|E[1-9A-Z]\d{4})"
           R"(|exitcode|exit(?:s|ed) |exit (?:code|status)|signal|Signal|died|BAD TERMINATION|OOMKilled|Evicted|Status: +Failed|CrashLoop|CANCELLED|core dumped|核心已转储|已杀死|段错误|已放弃)"
           R"(|Killed|Terminated|Aborted|Illegal instruction|Segmentation|ut of memory|oom[-_]kill|panic|terminate called|what\(\):)"
           R"(|double free|\(\): (?:invalid|corrupted)|failed|can't open file|No module named|\[FUNC:|ErrCode|errorCode|runtime result)"
           R"(|\bret(?:code|Code|urn)?(?: is)? ?[:=\[(]? ?[1-5][046]\d{4}|command not found|No space left|Permission denied|by peer|ctx is NULL|watchdog thread|disappeared|)" +
           completionPattern();
}

std::string progressPattern()
{
    return R"((?i:\bloss\w*["']? ?(?:[:=]|is )? *\[?-?\d|\b(?:iteration|iter|step|epoch)\b[ :=\[]+\d+ ?[/|,\]])"
           R"(|throughput[^\n\d]{0,20}[0.]*[1-9])|"POST \S+ HTTP/[\d.]+" 200)";
}

std::string completionPattern()
{
    return R"('train_runtime'|\[after training is done\]|Training completed\. Do not forget|exits successfully|ATC run success)";
}

std::string processTagOf(std::string_view line)
{
    static const RE2 tag(R"((pid=\d+|\[(?:rank|default)\d+\]))", RE2::Latin1);
    std::string found;
    RE2::PartialMatch(line.substr(0, line.size() - withoutLoggerHead(line).size()), tag, &found);
    return found;
}

std::string quoteOfError(std::string_view text)
{
    constexpr std::size_t longestQuote = 600;
    text = trimmed(text.substr(0, text.find("[FUNC:", 1)));
    if (text.size() <= longestQuote)
        return std::string(text);

    std::size_t end = longestQuote;
    while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xc0) == 0x80)
        --end;
    return std::string(text.substr(0, end)) + "…";
}

} // namespace faultline::failures
