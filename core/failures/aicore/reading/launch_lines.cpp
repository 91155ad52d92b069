#include "core/failures/aicore/reading/launch_lines.h"

#include "core/base/re2.h"
#include "core/base/text.h"
#include "core/case/model/element_types.h"

#include <algorithm>

namespace faultline::failures {
namespace {

constexpr std::size_t maxArgumentWords = 8192;
constexpr std::size_t maxLoggedTensors = 1024;

/// In graph mode the kernel line has only a node's label, such as `2_0_11_GatherV2`.
void addOperatorLine(const Clue& clue, Fault& fault)
{
    static const RE2 compiledName(R"(te_.*|.*_[0-9a-f]{32}.*)");
    const std::string function = clue.field("function");
    if (!function.empty() && !fault.kernel.value_or("").starts_with(function) &&
        !RE2::FullMatch(fault.kernel.value_or(""), compiledName))
        fault.kernel = function;
    if (clue.fields.contains("subKernel"))
        fault.kernel = clue.field("subKernel");
    if (!fault.op && clue.fields.contains("op"))
        fault.op = clue.field("op");
}

void addLocationLine(const Clue& clue, SourceLocation& source)
{
    if (source.symbol.empty())
        source.symbol = clue.field("symbol");
    if (const std::string place = clue.field("source"); source.file.empty() && !place.empty()) {
        source.file = place.substr(0, place.rfind(':'));
        source.line = parseInteger(place.substr(place.rfind(':') + 1)).value_or(0);
    }
    source.object = clue.line.file;
}

std::vector<std::uint64_t> wordsOf(const Clue& clue)
{
    constexpr std::size_t nearlyFullRecord = 800;
    std::string text = clue.field("words");
    const bool mayBeCut = text.size() > nearlyFullRecord && !text.ends_with(',');
    std::ranges::replace(text, ',', ' ');

    std::vector<std::uint64_t> words;
    for (const std::string_view item : split(text, ' ')) {
        if (const auto word = parseUnsigned(item))
            words.push_back(*word);
        else if (!item.empty())
            return words;
    }
    if (mayBeCut && !words.empty())
        words.pop_back();
    return words;
}

std::string roleOfLoaded(std::string_view what)
{
    for (const char* role : {"input", "output", "workspace", "tiling"}) {
        if (what.starts_with(role))
            return role;
    }
    return "argument";
}

Tensor describedTensor(const Clue& clue)
{
    Tensor tensor{.role = clue.field("role"),
                  .index = clue.integer("index").value_or(0),
                  .dtype = dtypeOfVendorName(clue.field("dtype")),
                  .format = clue.field("format"),
                  .address = clue.word("address"),
                  .bytes = clue.word("bytes")};
    if (const std::string shape = clue.field("shape"); !shape.empty())
        tensor.shape = parseShape(shape);
    return tensor;
}

/// The two kinds of log describe one tensor by its address; each knows what the other does not.
void mergeTensor(Tensor tensor, std::vector<Tensor>& tensors)
{
    const auto same = std::ranges::find_if(tensors, [&](const Tensor& other) {
        return other.address == tensor.address && other.role == tensor.role &&
               (other.slot.has_value() != tensor.slot.has_value() ||
                (tensor.slot ? other.slot == tensor.slot : other.index == tensor.index));
    });
    if (same == tensors.end()) {
        if (tensor.slot)
            tensor.index = std::ranges::count(tensors, tensor.role, &Tensor::role);
        if (tensors.size() < maxLoggedTensors)
            tensors.push_back(std::move(tensor));
    } else if (tensor.slot) {
        same->slot = tensor.slot;
    } else {
        tensor.slot = same->slot;
        tensor.bytes = tensor.bytes ? tensor.bytes : same->bytes;
        *same = std::move(tensor);
    }
}

} // namespace

bool LaunchLines::add(const Clue& clue, Fault& fault)
{
    switch (clue.kind) {
    case ClueKind::Operator:
        addOperatorLine(clue, fault);
        return true;
    case ClueKind::Location:
        addLocationLine(clue, fault.source);
        return true;
    case ClueKind::Launch:
        fault.blockDim = std::max(fault.blockDim, clue.integer("blockDim"));
        return true;
    case ClueKind::Arguments:
        return addArguments(clue, fault);
    case ClueKind::Tensor:
        addTensorLine(clue, fault);
        return false;
    default:
        return true;
    }
}

/// The block comes in pieces, and from two modules. Only its first printing counts.
bool LaunchLines::addArguments(const Clue& clue, Fault& fault)
{
    const bool isFirstPiece = clue.integer("first").value_or(0) == 0;
    int& copies = m_argumentCopies[clue.field("when")];
    copies += isFirstPiece ? 1 : 0;

    std::vector<std::uint64_t>& words = clue.field("when") == "before" ? fault.argsBefore : fault.argsAfter;
    if (copies != 1 || words.size() >= maxArgumentWords)
        return false;
    std::ranges::copy(wordsOf(clue), std::back_inserter(words));
    return isFirstPiece;
}

void LaunchLines::addTensorLine(const Clue& clue, Fault& fault)
{
    if (clue.fields.contains("role")) {
        mergeTensor(describedTensor(clue), fault.loggedTensors);
    } else if (clue.fields.contains("loading")) {
        m_loading = Tensor{.role = roleOfLoaded(clue.field("loading")), .slot = clue.integer("slot").value_or(0)};
    } else if (m_loading && clue.fields.contains("direction")) {
        m_loading->role = roleOfTensorType(clue.word("direction").value_or(0), m_loading->role);
    } else if (m_loading) {
        m_loading->address = clue.word("address");
        m_loading->bytes = clue.word("bytes");
        mergeTensor(*m_loading, fault.loggedTensors);
    }
}

} // namespace faultline::failures
