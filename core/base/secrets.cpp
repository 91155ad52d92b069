#include "core/base/secrets.h"

#include "core/base/re2.h"
#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

namespace faultline::inline base {

namespace {

/// The ends of keys. A model's tokens and an operator's keys are common, so the short words count only in capitals.
const std::string secretKey =
    R"((?:(?i:token|secret|secret[_-]?id|passw(?:or)?d|passphrase|[_-]pwd|api[_-]?keys?|credentials?|authorization))"
    R"(|(?i:(?:access|secret|private|account|auth|license|master)[_-]?key(?:[_-]?id)?|[_-]auth|[_-][as]k|\b[as]k))"
    R"(|_KEY|_PASS|密码|口令|密钥))";

/// Also as JSON inside JSON escapes it.
const std::string quoteMark = R"(\\*["'])";

/// A list, a quoted text, or a word.
const std::string anyValue = R"((\[ ?)" + quoteMark + R"([^\]\n]*|[bu]?\\*"[^"\n]*|[bu]?\\*'[^'\n]*|[^\s"'\\]+))";

/// In each form, the first group is what leads to the secret, and the second the secret.
std::vector<std::string> secretForms()
{
    const std::string assigned = R"([ \t]*(?:=>|[=:]|：)[ \t]*)";
    const std::string aligned = R"( \.{3,} *|\t+| +\| +)";
    const std::string knownToken = R"((?:hf_|gh[pousr]_|github_pat_)[A-Za-z0-9_]{20,}|(?:sk|glpat|xox[abp])-[\w-]{20,})"
                                   R"(|(?:AKIA|ASIA|LTAI|AKID)[A-Za-z0-9]{12,}|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)";
    return {
        // Headers.
        R"(((?i:authorization)(?:)" + quoteMark + ")?" + assigned + "(?:" + quoteMark +
            R"()?[A-Za-z][\w-]* )([^\s"'\\]+))",
        R"((\b[Bb]earer )([\w.~+/=-]{8,}))",
        R"((\b(?i:cookie): *)([\w.-]+=[^\n"'\\]+))",

        // URLs.
        R"((://)([^/\s"']+)@)",
        R"((://)([^/\s:@"']+:\d*[^\d/\s@"'][^\s@"']*)@)",
        R"(([?&](?i:[\w-]*(?:signature|credential|token|accesskeyid)|sig|key)=)([^\s&"'\\]+))",

        R"((https://[^\s"']*/(?:hook|webhooks|services)/)([\w/-]{20,}))",

        // A key and its value, and a flag, also in a list of arguments.
        "(" + secretKey + "(?:" + quoteMark + R"(\]?)?(?:)" + assigned + '|' + aligned + "))" + anyValue,
        R"((--[\w-]*)" + secretKey + "(?: +|" + quoteMark + ", *))" + anyValue,
        "(" + secretKey + quoteMark + R"((?:, ?b|, ?)" + quoteMark + "value" + quoteMark + ": ?))" + anyValue,
        R"((<\w*)" + secretKey + R"(>)([^<\n]+)</)",
        R"((--api-keys? +(?:\S+ +)?<masked> +)([\w-]{8,}))",
        R"((\blogin\((?:[^)\n]*, ?)?key=|API key provided: ))" + anyValue,
        R"(((?i:secret_access_key|access_key_id|\bpassword) +)([\w/+=]*\d[\w/+=]*))",

        // Commands whose flags are single letters, or that have none.
        R"((\b(?:wandb|swanlab) login +(?:--host[ =]\S+ +|-[\w-]+ +)*)([A-Za-z0-9][\w-]{11,}))",
        R"((\b(?:sshpass|(?:docker|podman) login\b[^\n]*?) -p *))" + anyValue,
        R"((\b(?:mysql[a-z]*\b[^\n]*? -p|redis-cli\b[^\n]*? -a +)))" + anyValue,
        R"((\b(?:obs|oss)util\w*\b[^\n]*? -i[ =]))" + anyValue,
        R"((\b(?:obs|oss)util\w*\b[^\n]*? -k[ =]))" + anyValue,
        R"((\b(?:obs|oss)util\w*\b[^\n]*? -t[ =]))" + anyValue,
        R"((\becho +(?:-n +)?)("[^"\n]*|'[^'\n]*|[^\s"'|]+)["']? *\|[^\n]*--password-stdin)",
        R"((\bmc (?:alias set|config host add) +\S+ +\S+ +\S+ +))" + anyValue,
        R"((\bcurl\b[^\n]*? (?:-u|--user) +["']?[^\s:]+:)([^\s"']+))",

        // Tokens that are known by their own start, and a key block on one line.
        R"((\b)()" + knownToken + ')',
        R"((PRIVATE KEY(?: BLOCK)?-----)((?:\\+n| )[\w+/=\\ ]{16,}))",
    };
}

constexpr std::string_view keyBlockMark = "PRIVATE KEY";

/// A value without the marks that open it, and without those that belong to the text after it.
std::string_view bareValue(std::string_view value)
{
    static const RE2 opening(R"((?:\[ ?)?[bu]?\\*["'])", RE2::Latin1);
    re2::StringPiece rest = pieceOf(value);
    const bool isQuoted = RE2::Consume(&rest, opening);
    value = {rest.data(), rest.size()};
    return value.substr(0, value.find_last_not_of(isQuoted ? "\\\"' " : ",;)]}") + 1);
}

/// `lead` is the text before the value, which ends in its key.
bool isWorthMasking(std::string_view lead, std::string_view value)
{
    static const RE2 noValue(R"((?i)|none|null|nil|true|false|\*+|\$[{(]?\w+[})]?|[\[{(]|<masked>.*|--[a-z][\w-]*)",
                             RE2::Latin1);
    static const RE2 alwaysSecret(R"((?i)pass|pwd|://|密码|口令| -p| -u)", RE2::Latin1);
    static const RE2 numberOrSpecialToken(R"([-+]?[\d.]+(?:e[-+]?\d+)?(?:[a-z]{1,2})?|[<\[].*)", RE2::Latin1);
    constexpr std::size_t shortestToken = 6;
    constexpr std::size_t longestNumber = 24;
    if (RE2::FullMatch(value, noValue))
        return false;
    if (RE2::PartialMatch(lead, alwaysSecret) || (value.size() > longestNumber && !value.starts_with('<')))
        return true;
    return value.size() >= shortestToken && !RE2::FullMatch(value, numberOrSpecialToken);
}

std::string withFormMasked(std::string_view line, const RE2& form)
{
    std::string masked;
    std::size_t copied = 0;
    std::array<re2::StringPiece, 3> match;
    for (std::size_t from = 0; form.Match(line, from, line.size(), RE2::UNANCHORED, match.data(), match.size());) {
        const std::string_view lead(match[1].data(), match[1].size());
        const std::string_view value = bareValue({match[2].data(), match[2].size()});
        const auto start = static_cast<std::size_t>(value.data() - line.data());
        from = start;
        if (!isWorthMasking(lead, value)) {
            from += lead.empty() ? value.size() : 0;
            continue;
        }

        masked.append(line.substr(copied, start - copied)).append(maskedValue);
        copied = start + value.size();
        from = copied;
    }
    return masked.append(line.substr(copied));
}

std::string withLineMasked(std::string_view line)
{
    static const std::vector<std::unique_ptr<RE2>> forms = [] {
        std::vector<std::unique_ptr<RE2>> compiled;
        for (const std::string& form : secretForms())
            compiled.push_back(std::make_unique<RE2>(form, RE2::Latin1));
        return compiled;
    }();

    std::string masked(line);
    for (const std::unique_ptr<RE2>& form : forms)
        masked = withFormMasked(masked, *form);
    return masked;
}

/// Hides the lines between `BEGIN ... PRIVATE KEY` and its `END`. A text may start or end inside such a block.
std::string withKeyBlocksMasked(std::string_view text)
{
    static const RE2 mark(R"(-----(BEGIN|END) [A-Z ]*PRIVATE KEY)", RE2::Latin1);
    static const RE2 blockLine(R"(((?:.*[ ":\]])?)[A-Za-z0-9+/=]+((?:\\n".*)?\r?\n?))", RE2::Latin1);
    std::string firstMark;
    bool isInBlock = RE2::PartialMatch(text, mark, &firstMark) && firstMark == "END";

    std::string masked;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
        text.remove_prefix(line.size());

        std::string before;
        std::string after;
        if (RE2::PartialMatch(line, mark)) {
            isInBlock = !contains(line, "-----END");
            masked.append(line);
        } else if (isInBlock && RE2::FullMatch(line, blockLine, &before, &after)) {
            masked.append(before).append(maskedValue).append(after);
        } else {
            constexpr std::size_t longestBlockHeader = 80; // Such as `DEK-Info:`, or an empty line.
            isInBlock =
                isInBlock && line.size() <= longestBlockHeader && (contains(line, "-") || trimmed(line).empty());
            masked.append(line);
        }
    }
    return masked;
}

const RE2& secretHint()
{
    static const RE2 hint = [] {
        RE2::Options options(RE2::Latin1);
        options.set_max_mem(32 << 20); // Room for the automaton, without which matching is far slower.
        options.set_never_capture(true);
        return RE2(secretHintPattern(), options);
    }();
    return hint;
}

} // namespace

std::string secretHintPattern()
{
    return secretKey + R"((?:\\*["']| *[=:|>]|\t| *：| \.\.\.)|(?:--[\w-]*|\bname: ["']?\w*))" + secretKey +
           R"(|(?i:access_key(?:_id)? |password |cookie:)|[Bb]earer |://[^\s"']*@|[?&](?i:[\w-]*signature|sig|key)=)"
           R"(| login |login\(|key provided|password-stdin|\bmc (?:alias|config)|/(?:hook|webhooks|services)/|sshpass|mysql|redis-cli|o[bs]sutil|curl |PRIVATE KEY)"
           R"(|\b(?:hf_[A-Za-z0-9]{8}|gh[pousr]_|github_pat_|sk-|glpat-|xox[abp]-|AKIA|ASIA|LTAI|AKID|eyJ))";
}

bool mayHoldSecret(std::string_view text)
{
    return RE2::PartialMatch(text, secretHint());
}

std::string withoutSecrets(std::string text)
{
    maskSecrets(text);
    return text;
}

void maskSecrets(std::string& text)
{
    if (contains(text, keyBlockMark))
        text = withKeyBlocksMasked(text);

    // Kubernetes gives a variable's name and value on two lines.
    static const RE2 variable(R"((\bname: ["']?\w*)" + secretKey + R"(["']?\r?\n[^\n]*?\bvalue: +)[^\r\n]+)",
                              RE2::Latin1);
    if (contains(text, "value: "))
        RE2::GlobalReplace(&text, variable, "\\1" + std::string(maskedValue));

    std::string masked;
    std::size_t copied = 0;
    for (re2::StringPiece hint; secretHint().Match(text, copied, text.size(), RE2::UNANCHORED, &hint, 1);) {
        const auto at = static_cast<std::size_t>(hint.data() - text.data());
        const std::size_t lineStart = text.rfind('\n', at) + 1;
        const std::size_t lineEnd = std::min(text.find('\n', at), text.size());
        masked.append(text, copied, lineStart - copied);
        masked += withLineMasked(std::string_view(text).substr(lineStart, lineEnd - lineStart));
        copied = lineEnd;
    }
    if (copied > 0)
        text = masked.append(text, copied);
}

bool isSecretKey(std::string_view key)
{
    static const RE2 ending(secretKey + '$', RE2::Latin1);
    return RE2::PartialMatch(key, ending);
}

bool isSecretValue(std::string_view key, std::string_view value)
{
    return isSecretKey(key) && isWorthMasking(key, bareValue(value));
}

bool isHarmlessVariable(std::string_view name)
{
    static const RE2 harmless(
        R"((?:ASCEND|HCCL|ACL|ATB|NPU|GE|PYTORCH|TORCH|OMP|TASK_QUEUE|LD|LC)_\w*|\w*PATH|HOME|HOSTNAME|LANG|PWD|SHELL|TZ|(?:LOCAL_)?RANK\w*|WORLD_SIZE)",
        RE2::Latin1);
    static const RE2 mayNameSecret(R"((?i)token|secret|pass|key|auth|cred|cookie|cert|_[as]k$)", RE2::Latin1);
    return RE2::FullMatch(name, harmless) && !RE2::PartialMatch(name, mayNameSecret);
}

} // namespace faultline::inline base
