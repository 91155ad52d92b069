#pragma once

#include "core/case/model/kernel_names.h"
#include "core/case/query/capture_scan.h"

namespace faultline {

/// Tells which kernels of a capture communicate, once for each name. For one thread at a time.
class KernelRoles {
public:
    explicit KernelRoles(const CaptureScan& scan) : m_capture(scan.capture().id), m_reader(scan.source()) {}

    /// `slice` is the index of a kernel with that name.
    KernelRole of(StringId name, std::uint32_t slice)
    {
        const auto number = static_cast<std::size_t>(name);
        return number < m_roles.size() && m_roles[number] ? *m_roles[number] : learn(name, slice);
    }

private:
    KernelRole learn(StringId name, std::uint32_t slice);

    CaptureId m_capture;
    SliceReader m_reader;
    std::vector<std::optional<KernelRole>> m_roles; ///< By name.
};

} // namespace faultline
