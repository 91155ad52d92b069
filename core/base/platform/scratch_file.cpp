#include "core/base/platform/scratch_file.h"

#include "core/base/result.h"

#include <system_error>

namespace faultline::inline base {

void ScratchFile::fail(int cause) const
{
    throw Error(msg("a temporary file in %1 cannot be used (%2). Make room there, or set TMPDIR to another folder")
                    .with(m_folder.string(), std::generic_category().message(cause)));
}

} // namespace faultline::inline base
