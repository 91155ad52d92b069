#pragma once

#include "core/case/model/bundle.h"
#include "core/failures/aicore/error_bits.h"
#include "core/failures/logs/log_record.h"
#include "core/failures/verdict/verdict.h"

#include <set>

namespace faultline::failures {

/// The operator's name: the kernel's name up to its hash, else as logged.
std::optional<std::string> operatorOf(const Fault& fault);

/// Equal for faults of one kernel with the same bits at the same offset. Empty if too little is known.
std::string signatureOf(const Fault& fault);

/// Chip and die, or empty: `device` is local to a process. Without the host, since two bundles may come from one.
std::string chipOf(const Fault& fault);

/// Of the runtime's three codes for device memory, only that of an ECC error rules software out.
bool provesBrokenMemory(const Clue* sign);

/// Which kinds of files a case has of one host.
struct HostFiles {
    std::set<FileRole> roles;
    bool hasDamagedDump = false;
    bool hasVerboseLog = false;
    bool hasSystemLog = false; ///< Of the device's own operating system.
};

/// All evidence of a case, indexed for the rules. The facts must outlive it.
class EvidenceIndex {
public:
    explicit EvidenceIndex(const std::vector<LogFacts>& allFacts);

    const std::vector<const Clue*>& clues(ClueKind kind) const;
    const std::vector<const Clue*>& cluesOf(const std::string& process) const;

    const HostFiles& filesOf(const std::string& origin) const;

    /// As any line of that process tells them. Empty, or nothing, if none does or if they disagree.
    std::string hostOf(const std::string& process) const;
    std::optional<std::int64_t> rankOf(const std::string& process) const;

    /// How many different kernels have failed on this fault's one core, and on no other chip.
    std::size_t kernelsFailingOnCoreOf(const Fault& fault) const;
    std::size_t chipsWithSignatureOf(const Fault& fault) const;

    /// The line of asys's info files that has this key, or null.
    const Clue* hostDetail(const std::string& origin, const std::string& key) const;

private:
    void addClue(const Clue& clue);

    std::map<ClueKind, std::vector<const Clue*>> m_clues;
    std::map<std::string, std::vector<const Clue*>> m_cluesOfProcess;
    std::map<std::string, std::set<std::string>> m_hostsOfProcess;
    std::map<std::string, std::set<std::int64_t>> m_ranksOfProcess;
    std::map<std::string, HostFiles> m_files;
    std::map<std::pair<std::string, std::string>, const Clue*> m_hostDetails; ///< By origin and key.
    std::map<std::string, std::set<std::string>> m_kernelsOnCore;
    std::map<std::string, std::set<std::string>> m_chipsOfSignature;
};

/// A fault, and what every rule wants to know about it.
struct FaultContext {
    FaultContext(const Fault& fault, const EvidenceIndex& index);

    const Fault& fault;
    const EvidenceIndex& index;
    ErrorClass errorClass;
    std::optional<ErrorBit> bit;
    std::string op; ///< Empty if the kernel is not known.

    /// "GatherV3" or "an unnamed kernel", to go into a sentence.
    Message kernel() const;

    /// Whether the operator's or kernel's name contains one of these lower-case words.
    bool isNamedLike(std::initializer_list<std::string_view> words) const;

    /// Whether an access to global memory failed.
    bool isAccessError() const;
    bool isCommunicating() const;
    bool isIndexing() const;

    /// A line of the same process that tells of a problem of this kind, or null.
    const Clue* problemSign(std::string_view kind) const;
    bool hasFile(FileRole role) const;
};

} // namespace faultline::failures
