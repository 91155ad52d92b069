#include "importers/formats.h"

namespace faultline::importers {

// Each line names a function `Format name()` in the folder of its format. A narrow format stands before a wide one:
// profiles take any CSV file and any database, and logs take any text.
// clang-format off
#define FAULTLINE_FORMATS(FORMAT) \
    FORMAT(curveFormat) \
    FORMAT(layerDumpFormat) \
    FORMAT(monitorFormat) \
    FORMAT(snapshotFormat) \
    FORMAT(memoryComponentFormat) \
    FORMAT(memscopeFormat) \
    FORMAT(kernelProfileFormat) \
    FORMAT(servingFormat) \
    FORMAT(profileFormat) \
    FORMAT(recordingFormat) \
    FORMAT(logsFormat)
// clang-format on

#define FAULTLINE_DECLARE(name) Format name();
FAULTLINE_FORMATS(FAULTLINE_DECLARE)

const FormatList& allFormats()
{
#define FAULTLINE_CALL(name) name(),
    static const FormatList formats = {FAULTLINE_FORMATS(FAULTLINE_CALL)};
    return formats;
}

} // namespace faultline::importers
