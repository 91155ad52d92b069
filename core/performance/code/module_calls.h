#pragma once

#include "core/case/query/capture_scan.h"

namespace faultline::performance {

/// The calls of the model's modules: the `nn.Module` frames of a profile with stacks or modules, and the MSTX ranges of
/// the domain `Module`. They nest by time.
class ModuleCalls {
public:
    /// One module of the model, with all its calls.
    struct Module {
        std::string path; ///< Such as `Model_0/Block_3/Linear_1`.
        std::optional<std::size_t> parent;
    };

    struct Call {
        TimeRange time;
        std::size_t module = 0;
        std::optional<std::size_t> outer; ///< The call around it.
        MaybeNumber layer;                ///< Which of the model's repeated layers it lies in, from 0.
    };

    explicit ModuleCalls(CaptureScan& scan);

    const std::vector<Module>& modules() const { return m_modules; }

    /// The innermost. Null if there is none.
    const Call* callAt(Nanos time) const;

private:
    std::optional<std::size_t> openCallAt(std::optional<std::size_t> latest, Nanos time) const;
    std::size_t moduleNamed(const std::string& name, std::optional<std::size_t> parent);

    std::vector<Module> m_modules;
    std::map<std::pair<std::optional<std::size_t>, std::string>, std::size_t> m_moduleOfName;
    std::vector<Call> m_calls; ///< By start.
};

/// What to record, for a table that has no modules.
Message noModulesAdvice();

} // namespace faultline::performance
