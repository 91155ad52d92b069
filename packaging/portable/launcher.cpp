// bin/faultline of the portable package. It is linked statically, and starts the program through the package's own
// loader and libraries. So it needs nothing of the system, not even a shell or /proc.

#include "core/base/platform/startup.h"

#include <sys/auxv.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <string>
#include <vector>

namespace {

int launch(int argc, char** argv)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel passes the address as a number.
    const auto* startedAs = reinterpret_cast<const char*>(getauxval(AT_EXECFN));
    const std::filesystem::path top = std::filesystem::canonical(startedAs).parent_path().parent_path();
    setenv(faultline::portableFolderVariable, top.c_str(), 1);

    // The loader cuts a list at each colon, so it gets the folder as a word that it fills in by itself. The user's own
    // list follows, for the driver's libdcmi.
    std::string libraries = "$ORIGIN/../lib";
    if (const char* further = std::getenv("LD_LIBRARY_PATH"); further && *further != '\0')
        libraries += ':' + std::string(further);

    std::vector<std::string> words = {top / "lib/ld.so", "--library-path", libraries, top / "libexec/faultline"};
    words.insert(words.end(), argv + 1, argv + argc);
    std::vector<char*> arguments;
    for (std::string& word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);

    execv(arguments.front(), arguments.data());
    std::fprintf(stderr, "faultline: error: %s cannot be started: %s. Keep the unpacked folder whole.\n",
                 arguments.front(), std::strerror(errno));
    return 1;
}

} // namespace

int main(int argc, char** argv)
try {
    return launch(argc, argv);
} catch (const std::exception& error) {
    std::fprintf(stderr, "faultline: error: %s\n", error.what());
    return 1;
}
