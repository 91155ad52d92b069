#pragma once

#include "core/case/model/kernel_names.h"
#include "core/case/model/kernel_role_cache.h"
#include "core/case/query/capture_scan.h"

namespace faultline::performance {

/// Tells which kernels of a capture communicate, once for each name. For one thread at a time.
class KernelRoles {
public:
    explicit KernelRoles(const CaptureScan& scan) : m_capture(scan.capture().id), m_reader(scan.source()) {}

    /// `slice` is the index of a kernel with that name.
    KernelRole of(StringId name, std::uint32_t slice)
    {
        return m_cache.of(name, [&] { return readRole(name, slice); });
    }

private:
    KernelRole readRole(StringId name, std::uint32_t slice);

    CaptureId m_capture;
    SliceReader m_reader;
    KernelRoleCache m_cache;
};

} // namespace faultline::performance
