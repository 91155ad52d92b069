#include "core/base/platform/startup.h"

#include "core/base/platform/scoped_variable.h"
#include "core/base/platform/utf8_locale.h"

#include <QtGlobal>
#include <sys/prctl.h>

namespace faultline::inline base {

namespace {

Path adoptedFolder;

} // namespace

void prepareProcess()
{
    adoptedFolder = qgetenv(portableFolderVariable).toStdString();
    if (adoptedFolder.empty())
        return;

    qunsetenv(portableFolderVariable);
    prctl(PR_SET_NAME, "faultline"); // Otherwise `ps` shows the loader.

    // The system may lack this locale. Once it is loaded, it stays.
    const ScopedVariable ownLocales("LOCPATH", (adoptedFolder / "lib/locale").string());
    const Utf8Locale loaded;
}

const Path& portableFolder()
{
    return adoptedFolder;
}

} // namespace faultline::inline base
