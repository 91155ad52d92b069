#include "core/base/platform/shared_library.h"

namespace faultline::inline base {

// Faultline loads only the libraries of the NPU's driver, and there are none for Windows.

bool SharedLibrary::load(const std::string& /*name*/)
{
    return false;
}

void* SharedLibrary::symbol(const std::string& /*name*/) const
{
    return nullptr;
}

} // namespace faultline::inline base
