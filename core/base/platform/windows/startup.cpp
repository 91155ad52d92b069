#include "core/base/platform/startup.h"

#include "core/base/platform/console.h"
#include "core/base/platform/windows/console_output.h"
#include "core/base/platform/windows/win32.h"

#include <fcntl.h>
#include <winternl.h>

#include <cstdio>
#include <cstdlib>

namespace faultline::inline base {

namespace {

Path installedFolder;

/// The manifest asks for long paths, but Windows grants them only where an administrator has allowed them. This flag is
/// how it grants them. It is not documented; Go's runtime sets it in every program.
void allowLongPaths()
{
    constexpr BYTE isLongPathAware = 0x80;
    NtCurrentTeb()->ProcessEnvironmentBlock->Reserved2[0] |= isLongPathAware;
}

/// Bytes pass through pipes as they are, and the console shows them as UTF-8.
void prepareStreams()
{
    for (std::FILE* stream : {stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    if (!isInputTerminal())
        _setmode(_fileno(stdin), _O_BINARY);

    showUtf8OnConsole();
}

} // namespace

void prepareProcess()
{
    _fmode = _O_BINARY;
    allowLongPaths();
    prepareStreams();

    const std::filesystem::path program =
        wideTextFrom([](wchar_t* text, DWORD size) { return GetModuleFileNameW(nullptr, text, size); });
    installedFolder = program.parent_path().parent_path();
}

const Path& portableFolder()
{
    return installedFolder;
}

} // namespace faultline::inline base
