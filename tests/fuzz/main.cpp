// libFuzzer's entry points. FUZZ_TARGET names the target, and FUZZ_SEEDS a folder to write its seeds to.
#include "core/base/path.h"
#include "core/base/result.h"
#include "tests/fuzz/targets.h"
#include "tests/support/tiny_pieces.h"

#include <filesystem>
#include <fstream>
#include <iostream>
#include <optional>

namespace {

/// Without a name that it knows, it lists them and ends the program.
const faultline::FuzzTarget& chosenTarget()
{
    const char* name = std::getenv("FUZZ_TARGET");
    for (const faultline::FuzzTarget& target : faultline::fuzzTargets()) {
        if (name && target.name == name)
            return target;
    }
    for (const faultline::FuzzTarget& target : faultline::fuzzTargets())
        std::cout << target.name << '\n';
    std::exit(name ? 2 : 0);
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/)
{
    const faultline::FuzzTarget& target = chosenTarget();
    if (const char* folder = std::getenv("FUZZ_SEEDS")) {
        std::filesystem::create_directories(folder);
        for (int number = 0; const std::string& seed : target.seeds())
            std::ofstream(faultline::Path(folder) / ("seed-" + std::to_string(number++))) << seed;
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    static const faultline::FuzzTarget& target = chosenTarget();

    // Every other size of input is read in tiny pieces.
    std::optional<faultline::TinyPieces> tiny;
    if (size % 2 == 1)
        tiny.emplace();
    std::ignore = faultline::attempt([&] { target.read({bytes, size}); });
    return 0;
}

// NOLINTEND(readability-identifier-naming)
