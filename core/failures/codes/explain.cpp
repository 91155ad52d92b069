#include "core/failures/codes/explain.h"

#include "core/base/knowledge.h"
#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/failures/aicore/error_bits.h"
#include "core/failures/catalogue/catalogue.h"
#include "core/failures/codes/error_codes.h"

#include <algorithm>
#include <bit>

namespace faultline::failures {
namespace {

Cell firstStepFor(std::string_view family)
{
    if (family.empty() || family == "unrecognised") // Its steps speak of lines in a log.
        return {};
    const std::vector<Message> steps = adviceFor(family);
    return steps.empty() ? Cell() : Cell(steps.front());
}

std::string familyOfClass(ErrorClass errorClass)
{
    switch (errorClass) {
    case ErrorClass::Hardware:
        return "faulty_core";
    case ErrorClass::Numeric:
        return "bad_data";
    case ErrorClass::Timeout:
        return "hang";
    case ErrorClass::Trap:
        return "unexplained_trap";
    default:
        return "kernel_bug/" +
               std::string(className(errorClass == ErrorClass::Bus ? ErrorClass::GlobalAddress : errorClass));
    }
}

class Explainer {
public:
    explicit Explainer(std::string_view code)
        : m_code(trimmed(code)), m_lower(lowerCase(m_code)), m_number(parseUnsigned(m_code))
    {}

    Table explain()
    {
        addSignal();
        addStatusCodes();
        addCallCodes();
        addHealthEvent();
        addBitsNamed();
        addTorchCode();
        // Nearly any number can be read as error bits, so a long one that is known as something else is not.
        if (m_table.rows.empty() || (m_number && *m_number < 0x1000U))
            addErrorWords();
        return std::move(m_table);
    }

private:
    void add(const std::string& kind, std::string_view name, Message meaning, std::string_view family)
    {
        m_table.rows.push_back({{m_code, kind, std::string(name), std::move(meaning), firstStepFor(family)}});
    }

    void addBit(const char* kind, const ErrorBit& bit)
    {
        add(kind, bit.name, bit.meaning, familyOfClass(bit.errorClass));
    }

    /// By its name, as a launcher's negative exit code, or as a shell's 128 plus its number.
    void addSignal()
    {
        const bool isName = m_lower.starts_with("sig");
        const int signal = signalIn(isName ? upperCase(m_code) : "exit code " + m_code);
        if (const std::optional<Message> meaning = meaningOfSignal(signal))
            add("signal", std::to_string(signal), *meaning, {});
    }

    void addStatusCodes()
    {
        static const auto statusCodes = readKnowledge("status_codes");
        for (const KnowledgeRow& row : statusCodes) {
            const bool isStatus =
                lowerCase(row.at("code")) == m_lower || (m_number && parseUnsigned(row.at("code")) == m_number);
            if (isStatus || (m_lower.starts_with("0x") && m_number && parseUnsigned(row.at("result")) == m_number))
                add(isStatus ? "status" : "task_result", row.at("code"), translatable(row.at("meaning")),
                    row.at("family"));
        }
    }

    /// HCCL and the driver both count from 1, so a small number has a row for each.
    void addCallCodes()
    {
        for (const KnowledgeRow& row : callCodes()) {
            const std::string_view scheme = row.at("scheme");
            const bool isByName = !row.at("name").empty() && scheme != "cann" && lowerCase(row.at("name")) == m_lower;
            if (!isByName && (scheme == "torch_npu" || lowerCase(row.at("code")) != m_lower))
                continue;
            const bool hasOwnNumbers = scheme == "hccl" || scheme == "driver" || scheme == "dcmi";
            add(hasOwnNumbers ? std::string(scheme) + "_status" : "status",
                row.at("name").empty() ? row.at("code") : row.at("name"), translatable(row.at("meaning")),
                row.at("family"));
        }
    }

    void addTorchCode()
    {
        static const RE2 formOfCode(R"(err\d{5})");
        if (!RE2::FullMatch(m_lower, formOfCode))
            return;
        const std::string code = "ERR" + m_lower.substr(3);
        const Message echo = msg("torch_npu prints this after any exception. The cause is in the lines above it.");
        add("status", code, decodeCodeIn(code).value_or(echo), "unrecognised");
    }

    void addHealthEvent()
    {
        static const RE2 formOfEvent("0x8[01c][0-9a-f]{2}(?:8[0-9a-f]|4e|a[0-9a-f]|[012][28])0[0-9a-f]");
        const std::string id = m_lower.starts_with("0x") ? m_lower : "0x" + m_lower;
        const int setBits = std::popcount(parseUnsigned(id).value_or(0));
        constexpr int maxBitsOfErrorWord = 5;

        if (const HealthEvent* event = findHealthEvent(id))
            add("health_event", event->id, event->meaning, event->family == "hbm_scrub" ? "hbm_ecc" : event->family);
        else if (RE2::FullMatch(id, formOfEvent) && setBits > maxBitsOfErrorWord)
            add("health_event", id, msg("it has the form of a health event, but Faultline does not know this one"),
                "chip_part");
    }

    void addBitsNamed()
    {
        static const auto errorBits = readKnowledge("error_bits");
        for (const KnowledgeRow& row : errorBits) {
            const bool isDavid = row.at("family") == "david";
            if (lowerCase(row.at("name")) == m_lower)
                addBit(isDavid ? "error_bit_950" : "error_bit",
                       errorBit(isDavid ? RegisterLayout::David : RegisterLayout::Split,
                                static_cast<int>(parseInteger(row.at("index")).value_or(0))));
        }
    }

    /// Hexadecimal words, or the 950's decimal indexes; one, or several with commas.
    void addErrorWords()
    {
        std::string list = m_lower.substr(m_lower.starts_with("errcode:") ? 8 : 0);
        std::erase_if(list, [](char character) { return character == '(' || character == ')' || character == ' '; });

        std::vector<std::uint64_t> numbers;
        for (const std::string_view item : split(list, ',')) {
            if (!parseUnsigned(item))
                return;
            numbers.push_back(parseUnsigned(item).value_or(0));
        }

        if (std::ranges::max(numbers) == 0) {
            add("error_word", "none",
                msg("no error bit: a trap or a timeout, unless a higher word of errcode:(...) has one"),
                "unexplained_trap");
        } else if (contains(list, "0x")) {
            for (const int index : bitsOfErrorWords(numbers))
                addBit("error_bit", errorBit(RegisterLayout::Split, index));
        } else {
            for (const std::uint64_t index : numbers) {
                if (const ErrorBit bit =
                        errorBit(RegisterLayout::David, static_cast<int>(std::min<std::uint64_t>(index, 9999)));
                    bit.errorClass != ErrorClass::Unknown)
                    addBit("error_bit_950", bit);
            }
        }
    }

    std::string m_code;
    std::string m_lower;
    std::optional<std::uint64_t> m_number;
    Table m_table{{{"code", msg("Code")},
                   {"kind", msg("Kind")},
                   {"name", msg("Name")},
                   {"meaning", msg("Meaning")},
                   {"next_step", msg("Next step")}}};
};

} // namespace

Table explainCode(std::string_view code)
{
    static const RE2 codeInSentence(R"(\s.*?\b(\d{6}|E[A-Z0-9]\d{4}|ERR\d{5}|SIG[A-Z]+)\b)", RE2::Latin1);
    Table table = Explainer(code).explain();
    if (std::string pasted; table.rows.empty() && RE2::PartialMatch(code, codeInSentence, &pasted))
        return Explainer(pasted).explain();
    return table;
}

} // namespace faultline::failures
