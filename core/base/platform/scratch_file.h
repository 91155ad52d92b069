#pragma once

#include "core/base/path.h"

#include <cstdint>
#include <span>
#include <string_view>

namespace faultline::inline base {

/// A private file without a name, so that it is gone however the program ends. It lies in `TMPDIR`, or else in
/// `/var/tmp`, since `/tmp` is often held in memory; on Windows in the user's temporary folder. Thread-safe. Errors
/// name the folder and the system's cause.
class ScratchFile {
public:
    ScratchFile();
    ~ScratchFile();
    ScratchFile(const ScratchFile&) = delete;
    ScratchFile& operator=(const ScratchFile&) = delete;

    void write(std::uint64_t offset, std::string_view bytes) const;
    void read(std::uint64_t offset, std::span<char> bytes) const;

private:
    [[noreturn]] void fail(int cause) const;

    Path m_folder;
    int m_file = -1;
};

} // namespace faultline::inline base
