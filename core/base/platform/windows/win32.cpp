#include "core/base/platform/windows/win32.h"

#include "core/base/platform/file_facts.h"

#include <QDir>
#include <QUuid>

namespace faultline::inline base {

Path newTemporaryPath(std::string_view stem)
{
    constexpr int randomDigits = 12;
    return temporaryFolder() /
           (std::string(stem) + QUuid::createUuid().toString(QUuid::Id128).right(randomDigits).toStdString());
}

Path temporaryFolder()
{
    const QString chosen = qEnvironmentVariable("TMPDIR");
    return absolutePath((chosen.isEmpty() ? QDir::tempPath() : chosen).toStdString());
}

} // namespace faultline::inline base
