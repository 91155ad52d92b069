#include "core/base/platform/shared_library.h"

#include <dlfcn.h>

namespace faultline::inline base {

bool SharedLibrary::load(const std::string& name)
{
    m_handle = dlopen(name.c_str(), RTLD_LAZY | RTLD_GLOBAL);
    return isLoaded();
}

void* SharedLibrary::symbol(const std::string& name) const
{
    return dlsym(m_handle, name.c_str());
}

} // namespace faultline::inline base
