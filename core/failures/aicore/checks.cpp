#include "core/failures/aicore/checks.h"

#include "core/base/text.h"

#include <algorithm>

namespace faultline::failures {
namespace {

/// Gives a check its outcome.
class CheckOf {
public:
    CheckOf(std::string id, Message title) : m_id(std::move(id)), m_title(std::move(title)) {}

    Check passed(Message detail) const
    {
        return {.id = m_id, .title = m_title, .outcome = Check::Outcome::Passed, .detail = std::move(detail)};
    }

    Check notRun(Message detail) const
    {
        return {.id = m_id, .title = m_title, .outcome = Check::Outcome::NotRun, .detail = std::move(detail)};
    }

    Check failed(Message detail, std::vector<LogLine> evidence = {}) const
    {
        return {.id = m_id,
                .title = m_title,
                .outcome = Check::Outcome::Failed,
                .detail = std::move(detail),
                .evidence = std::move(evidence)};
    }

private:
    std::string m_id;
    Message m_title;
};

std::vector<LogLine> linesOfKind(const Fault& fault, ClueKind kind)
{
    std::vector<LogLine> lines;
    for (const Clue& clue : fault.clues) {
        if (clue.kind == kind)
            lines.push_back(clue.line);
    }
    return lines;
}

std::vector<LogLine> dumpEvidence(const Fault& fault, const Message& finding)
{
    return {{fault.dumpFile, 0, finding.english()}};
}

/// Device memory starts at 0x10 to 0x12 in the top byte of 48 bits; a CPU pointer lies elsewhere.
bool isDeviceAddress(std::uint64_t address)
{
    return address >> 40 >= 0x10 && address >> 40 <= 0x12;
}

/// The log also lists constants that stay on the host and never reach the kernel.
std::vector<const Tensor*> tensorsPassed(const Fault& fault)
{
    std::vector<const Tensor*> passed;
    for (const Tensor& tensor : fault.loggedTensors) {
        const auto isAmong = [&](const std::vector<std::uint64_t>& words) {
            return std::ranges::count(words, tensor.address) > 0;
        };
        if (tensor.address && tensor.bytes != 0U &&
            (tensor.slot || (tensor.address != 0U && (isAmong(fault.argsBefore) || isAmong(fault.argsAfter)))))
            passed.push_back(&tensor);
    }
    return passed;
}

const Tensor* dumpedTensor(const Fault& fault, std::string_view role, std::int64_t index)
{
    const auto found = std::ranges::find_if(fault.dumpedTensors,
                                            [&](const Tensor& one) { return one.role == role && one.index == index; });
    return found == fault.dumpedTensors.end() ? nullptr : &*found;
}

/// The length of the axis that a gather indexes: given as its third input, or seen from the shape of its output.
std::optional<std::int64_t> gatheredAxisLength(const Fault& fault, const std::vector<std::int64_t>& data,
                                               const Tensor& indices)
{
    const Tensor* axis = dumpedTensor(fault, "input", 2);
    if (axis && axis->statistics && axis->statistics->count == 1 && axis->statistics->wholeMin) {
        const std::int64_t position =
            *axis->statistics->wholeMin + (axis->statistics->wholeMin < 0 ? std::ssize(data) : 0);
        if (position >= 0 && position < std::ssize(data))
            return data[static_cast<std::size_t>(position)];
    }

    const Tensor* output = dumpedTensor(fault, "output", 0);
    for (auto position = data.begin(); output && indices.shape && position != data.end(); ++position) {
        std::vector<std::int64_t> expected(data.begin(), position);
        expected.insert(expected.end(), indices.shape->begin(), indices.shape->end());
        expected.insert(expected.end(), position + 1, data.end());
        if (expected == output->shape)
            return *position;
    }
    return std::nullopt;
}

} // namespace

Check checkAccumulator(const FaultContext& context)
{
    const CheckOf check("accumulator", msg("Output cleared first"));
    const Fault& fault = context.fault;
    if (!fault.metadata)
        return check.notRun(msg("needs the kernel's .json"));
    if (!fault.metadata->needsClearedMemory)
        return check.passed(msg("the kernel does not ask for it"));

    const auto clearsIt = [&](const Clue* clue) {
        return clue->origin == fault.origin && clue->field("node").starts_with(fault.op.value_or(""));
    };
    if (std::ranges::any_of(context.index.clues(ClueKind::AtomicClean), clearsIt))
        return check.passed(msg("the log shows the launch that clears it"));
    if (!context.index.filesOf(fault.origin).hasVerboseLog)
        return check.notRun(msg("the kernel asks for it, but only a log at level INFO shows whether it happened"));
    return check.failed(msg("the kernel asks for it, and the log shows no such launch"),
                        {{fault.metadata->file, 0, "\"parameters\" has an entry that is not null"}});
}

Check checkAddresses(const FaultContext& context)
{
    const CheckOf check("addresses", msg("Tensor addresses"));
    const Fault& fault = context.fault;
    const std::vector<const Tensor*> tensors = tensorsPassed(fault);
    const bool areOthersOnDevice =
        std::ranges::any_of(tensors, [](const Tensor* tensor) { return isDeviceAddress(tensor->address.value_or(0)); });

    std::vector<LogLine> evidence = linesOfKind(fault, ClueKind::BadAddress);
    for (const Tensor* tensor : tensors) {
        const std::uint64_t address = tensor->address.value_or(0);
        const bool isSyncArea = tensor->slot == 0 && address >> 32 == 0xe7ff; // The first argument of a mixed kernel.
        if (address == 0 || (areOthersOnDevice && !isDeviceAddress(address) && !isSyncArea)) {
            std::ranges::copy(linesOfKind(fault, ClueKind::Arguments), std::back_inserter(evidence));
            return check.failed(address == 0
                                    ? msg("%1 is a null pointer, but not empty").with(tensor->label())
                                    : msg("%1 is at %2, far from the others").with(tensor->label(), hexText(address)),
                                evidence);
        }
    }

    if (const Clue* bad = fault.clue(ClueKind::BadAddress); bad && bad->fields.contains("owner"))
        return check.failed(msg("%1 belongs to device %2").with(bad->field("address"), bad->field("owner")), evidence);
    if (!evidence.empty())
        return check.failed(msg("the runtime could not read one of them"), evidence);
    return tensors.empty() ? check.notRun(msg("needs the tensor lines of an exception dump's log"))
                           : check.passed(msg("none stands out"));
}

Check checkArguments(const FaultContext& context)
{
    const CheckOf check("arguments", msg("Arguments unchanged"));
    const Fault& fault = context.fault;
    const std::size_t count = std::min(fault.argsBefore.size(), fault.argsAfter.size());
    if (count == 0)
        return check.notRun(msg("needs them logged both before and after the launch"));

    std::vector<std::size_t> changed;
    for (std::size_t slot = 0; slot < count; ++slot) {
        if (fault.argsBefore[slot] != fault.argsAfter[slot])
            changed.push_back(slot);
    }
    if (changed.empty())
        return check.passed(msg("all %1 words are equal").with(count));
    return check.failed(msg("%1 of %2 words changed, from slot %3 on").with(changed.size(), count, changed.front()),
                        linesOfKind(fault, ClueKind::Arguments));
}

Check checkAtomicOverflow(const FaultContext& context)
{
    const CheckOf check("atomic_overflow", msg("No atomic-add overflow"));
    const Fault& fault = context.fault;
    const CoreReport* core = leadingCore(fault);
    if (!core)
        return check.notRun(msg("needs a core's report"));

    const auto status = std::ranges::find_if(
        fault.clues, [](const Clue& clue) { return clue.kind == ClueKind::AtomicStatus && clue.word("status") > 0U; });
    if (core->layout != RegisterLayout::Early || std::ranges::count(core->bits, 23) == 0 || status == fault.clues.end())
        return check.passed(msg("the registers show no sign of one"));
    if (fault.clue(ClueKind::PageFault))
        return check.passed(msg("the device logged a real page fault"));

    if (!context.index.filesOf(fault.origin).hasSystemLog)
        return check.notRun(msg("the DHA status allows one; only the device-os log can rule out a bad address"));
    return check.failed(msg("the DHA status is set, and the device logged no page fault"), {status->line});
}

Check checkBarrier(const FaultContext& context)
{
    const CheckOf check("barrier", msg("Not at a barrier"));
    const SourceLocation& source = context.fault.source;
    const auto line = std::ranges::find(source.excerpt, source.line, &LogLine::line);
    if (line == source.excerpt.end())
        return check.notRun(msg("needs the .o and .cce of a debug build"));
    if (contains(line->text, "PIPE_ALL"))
        return check.failed(msg("it stands at a barrier, so a set flag and a wait flag do not pair up"), {*line});
    return check.passed(msg("the failing line is none"));
}

Check checkBlockDim(const FaultContext& context)
{
    const CheckOf check("block_dim", msg("Blocks fit the cores"));
    const Clue* detail = context.index.hostDetail(context.fault.origin, "AI Core Count");

    // hardware_info.txt has "total (each * devices)", status_info.txt only the number.
    const std::string text = detail ? detail->field("AI Core Count") : "";
    const std::string_view each = std::string_view(text).substr(text.find('(') + 1);
    const std::optional<std::int64_t> cores = parseInteger(each.substr(0, each.find_first_not_of("0123456789")));
    const std::optional<std::int64_t> blocks = context.fault.blockDim;
    if (!cores || !blocks)
        return check.notRun(msg("needs the logged blockDim and asys's status_info.txt"));

    const Message counts = msg("it was launched with %1 blocks on a chip of %2 AI Cores").with(*blocks, *cores);
    if (*blocks / 2 + *blocks % 2 <= *cores) // Each has two vector cores.
        return check.passed(counts);
    std::vector<LogLine> evidence = linesOfKind(context.fault, ClueKind::Launch);
    evidence.push_back(detail->line);
    return check.failed(counts, evidence);
}

Check checkIndices(const FaultContext& context)
{
    const CheckOf check("indices", msg("Indices within their axis"));
    if (!context.isIndexing())
        return check.notRun(msg("only for operators that index"));

    const Fault& fault = context.fault;
    const Tensor* data = dumpedTensor(fault, "input", 0);
    const Tensor* indices = dumpedTensor(fault, "input", 1);
    const bool takesIndicesSecond = context.isNamedLike(
        {"gatherv", "gathernd", "gatherelements", "scatterelements", "scatterupdate", "scatteradd", "scatterndupdate"});
    if (!takesIndicesSecond || !data || !data->shape || data->shape->empty() || !indices || !indices->statistics ||
        !indices->statistics->wholeMin)
        return check.notRun(msg("needs a dump with the shape of the data and the values of the indices"));

    // Where the axis is not known, an index is surely wrong only if it fits none.
    const std::optional<std::int64_t> axis =
        context.isNamedLike({"gatherv"}) ? gatheredAxisLength(fault, *data->shape, *indices) : std::nullopt;
    const std::int64_t length = axis.value_or(std::ranges::max(*data->shape));
    const std::int64_t lowest = indices->statistics->wholeMin.value_or(0);
    const std::int64_t highest = indices->statistics->wholeMax.value_or(0);
    if (highest >= length || lowest < -length) {
        const bool isAxisKnown = axis || data->shape->size() == 1;
        const Message sentence = isAxisKnown ? msg("input 1 holds the index %1, and the axis has %2 entries")
                                             : msg("input 1 holds the index %1, and no axis has more than %2 entries");
        const std::int64_t wrongIndex = highest >= length ? highest : lowest;
        const Message finding = sentence.with(wrongIndex, length);
        return check.failed(finding, dumpEvidence(fault, finding));
    }

    const Message range = msg("they run from %1 to %2").with(lowest, highest);
    if (lowest < 0)
        return check.notRun(msg("%1, and not every kernel accepts a negative one").with(range));
    if (fault.clue(ClueKind::BadAddress) || (!axis && data->shape->size() > 1))
        return check.notRun(msg("%1, but the axis or the dump is in doubt").with(range));
    return check.passed(range);
}

/// Outputs and workspace were copied after the fault, so NaN there proves nothing.
Check checkInputValues(const FaultContext& context)
{
    const CheckOf check("input_values", msg("Inputs finite"));
    bool hasValues = false;
    for (const Tensor& tensor : context.fault.dumpedTensors) {
        if (tensor.role != "input" || !tensor.statistics)
            continue;
        hasValues = true;
        if (tensor.statistics->nan + tensor.statistics->inf > 0) {
            const Message finding =
                msg("%1 holds %2 NaN and %3 Inf").with(tensor.label(), tensor.statistics->nan, tensor.statistics->inf);
            return check.failed(finding, dumpEvidence(context.fault, finding));
        }
    }
    return hasValues ? check.passed(msg("no NaN or Inf")) : check.notRun(msg("needs a dump whose types are known"));
}

Check checkProgramCounter(const FaultContext& context)
{
    const CheckOf check("pc", msg("PC inside the kernel"));
    const CoreReport* core = leadingCore(context.fault);
    if (!core || !core->pcStart || !core->pcCurrent)
        return check.notRun(msg("needs a core's report"));
    if (!core->pcOffset())
        return check.failed(
            msg("it is %1, as when the kernel's code was freed or overwritten").with(hexText(*core->pcCurrent)),
            {core->line});
    return check.passed(msg("it lies past the kernel's entry"));
}

std::vector<Check> allChecks(const FaultContext& context)
{
    return {checkProgramCounter(context), checkArguments(context),   checkAddresses(context),
            checkIndices(context),        checkInputValues(context), checkAtomicOverflow(context),
            checkAccumulator(context),    checkBlockDim(context),    checkBarrier(context)};
}

} // namespace faultline::failures
