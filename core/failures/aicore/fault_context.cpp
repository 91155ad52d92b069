#include "core/failures/aicore/fault_context.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace faultline::failures {

std::optional<std::string> operatorOf(const Fault& fault)
{
    if (!fault.kernel)
        return fault.op;

    constexpr std::size_t shortestHash = 16;
    std::string name;
    for (const std::string_view part : split(*fault.kernel, '_')) {
        if (part.size() >= shortestHash && part.find_first_not_of("0123456789abcdef") == std::string_view::npos)
            return name.starts_with("te_") ? fault.op.value_or(name.substr(3)) : name;
        name.append(name.empty() ? "" : "_").append(part);
    }
    return fault.op ? fault.op : fault.kernel;
}

std::string signatureOf(const Fault& fault)
{
    const CoreReport* core = leadingCore(fault);
    if (!core || !core->pcOffset())
        return fault.kernel.value_or("");
    return fmt::format("{} {} {}", fault.kernel.value_or(""), fmt::join(core->bits, ","), *core->pcOffset());
}

std::string chipOf(const Fault& fault)
{
    return fault.chip ? fmt::format("{} {}", *fault.chip, fault.die.value_or(0)) : std::string();
}

bool provesBrokenMemory(const Clue* sign)
{
    return sign->kind == ClueKind::Signature && sign->field("status") == "507054";
}

namespace {

/// Host, chip and core. Empty unless exactly one core of a known chip has failed.
std::string loneCoreOf(const Fault& fault)
{
    if (!fault.chip || fault.cores.size() != 1)
        return {};
    const CoreReport& core = fault.cores.front();
    return fmt::format("{} {} {} {}", chipOf(fault), coreTypeName(core.type), core.id, fault.origin);
}

template<typename Map>
const typename Map::mapped_type& valueOrEmpty(const Map& map, const typename Map::key_type& key)
{
    static const typename Map::mapped_type empty{};
    const auto found = map.find(key);
    return found == map.end() ? empty : found->second;
}

} // namespace

EvidenceIndex::EvidenceIndex(const std::vector<LogFacts>& allFacts)
{
    for (const LogFacts& facts : allFacts) {
        for (const BundleFile& file : facts.files) {
            HostFiles& files = m_files[file.origin];
            files.roles.insert(file.role);
            files.hasDamagedDump |= file.role == FileRole::Dump && file.isDamaged;
            files.hasVerboseLog |= file.isVerbose;
            files.hasSystemLog |= contains(file.name, "/device-os");
        }
        for (const Clue& clue : facts.clues)
            addClue(clue);
        for (const Fault& fault : facts.faults) {
            if (!signatureOf(fault).empty() && fault.chip)
                m_chipsOfSignature[signatureOf(fault)].insert(chipOf(fault));
        }
    }

    for (const LogFacts& facts : allFacts) {
        for (const Fault& fault : facts.faults) {
            const std::string core = loneCoreOf(fault);
            if (!core.empty() && fault.kernel && !fault.clue(ClueKind::Assertion) && chipsWithSignatureOf(fault) <= 1)
                m_kernelsOnCore[core].insert(*fault.kernel);
        }
    }
}

void EvidenceIndex::addClue(const Clue& clue)
{
    m_clues[clue.kind].push_back(&clue);
    if (clue.pid && !clue.host.empty())
        m_hostsOfProcess[clue.process()].insert(clue.host);
    if (clue.pid && clue.rank)
        m_ranksOfProcess[clue.process()].insert(*clue.rank);
    if (clue.kind != ClueKind::ErrorLine)
        m_cluesOfProcess[clue.process()].push_back(&clue);
    if (clue.kind != ClueKind::HostDetail)
        return;
    for (const auto& [key, value] : clue.fields)
        m_hostDetails.try_emplace({clue.origin, key}, &clue);
}

const std::vector<const Clue*>& EvidenceIndex::clues(ClueKind kind) const
{
    return valueOrEmpty(m_clues, kind);
}

const std::vector<const Clue*>& EvidenceIndex::cluesOf(const std::string& process) const
{
    return valueOrEmpty(m_cluesOfProcess, process);
}

std::string EvidenceIndex::hostOf(const std::string& process) const
{
    const std::set<std::string>& hosts = valueOrEmpty(m_hostsOfProcess, process);
    return hosts.size() == 1 ? *hosts.begin() : std::string();
}

std::optional<std::int64_t> EvidenceIndex::rankOf(const std::string& process) const
{
    const std::set<std::int64_t>& ranks = valueOrEmpty(m_ranksOfProcess, process);
    if (ranks.size() != 1)
        return std::nullopt;
    return *ranks.begin();
}

const HostFiles& EvidenceIndex::filesOf(const std::string& origin) const
{
    return valueOrEmpty(m_files, origin);
}

std::size_t EvidenceIndex::kernelsFailingOnCoreOf(const Fault& fault) const
{
    return valueOrEmpty(m_kernelsOnCore, loneCoreOf(fault)).size();
}

std::size_t EvidenceIndex::chipsWithSignatureOf(const Fault& fault) const
{
    return valueOrEmpty(m_chipsOfSignature, signatureOf(fault)).size();
}

const Clue* EvidenceIndex::hostDetail(const std::string& origin, const std::string& key) const
{
    return valueOrEmpty(m_hostDetails, {origin, key});
}

FaultContext::FaultContext(const Fault& fault, const EvidenceIndex& index)
    : fault(fault), index(index), errorClass(classOf(fault)), bit(leadingBit(fault)), op(operatorOf(fault).value_or(""))
{}

bool FaultContext::isAccessError() const
{
    return errorClass == ErrorClass::GlobalAddress || errorClass == ErrorClass::Bus;
}

bool FaultContext::isCommunicating() const
{
    // HCCL dumps its flags after one of its own vector kernels has failed.
    const auto isOfHccl = [](const Clue& clue) { return clue.fields.contains("isOfHccl"); };
    return std::ranges::any_of(fault.clues, isOfHccl) ||
           isNamedLike({"moedistribute", "allreduce", "allgather", "reducescatter", "alltoall", "dispatchffncombine",
                        "aivbroadcast", "aivscatter", "aivsend", "aivrecv", "hccl"});
}

bool FaultContext::isIndexing() const
{
    return isNamedLike({"gather", "scatter", "index", "embedding"}) && !isCommunicating();
}

const Clue* FaultContext::problemSign(std::string_view kind) const
{
    const std::vector<const Clue*>& clues = index.cluesOf(fault.process());
    const auto found = std::ranges::find_if(
        clues, [&](const Clue* clue) { return clue->kind == ClueKind::Signature && clue->field("kind") == kind; });
    return found == clues.end() ? nullptr : *found;
}

bool FaultContext::hasFile(FileRole role) const
{
    return index.filesOf(fault.origin).roles.contains(role);
}

Message FaultContext::kernel() const
{
    return op.empty() ? msg("an unnamed kernel") : verbatim(op);
}

bool FaultContext::isNamedLike(std::initializer_list<std::string_view> words) const
{
    std::string name = lowerCase(op + ' ' + fault.kernel.value_or(""));
    std::erase(name, '_');
    return std::ranges::any_of(words, [&](std::string_view word) { return contains(name, word); });
}

} // namespace faultline::failures
