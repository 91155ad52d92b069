#pragma once

#include "core/case/model/fault.h"
#include "core/case/model/slice.h"

namespace faultline::inline cases {

/// The values are stored in case files.
enum class FileRole : std::uint8_t {
    HostLog,
    DeviceLog,
    OtherText,
    HostInfo,
    Dump,
    KernelMetadata,
    KernelObject,
    KernelSource,
    Graph
};

/// A block of whole lines of a stored file.
struct TextPiece {
    std::uint32_t block = 0;
    std::uint32_t lineCount = 0;
    bool hasErrors = false;
    bool endsInsideLine = false; ///< Its last line goes on in the next piece, as a long progress bar does.
};

/// A log, or another file of a fault bundle.
struct BundleFile {
    std::string name;
    std::string origin; ///< The folder that holds the files of its host.
    FileRole role = FileRole::OtherText;
    bool isVerbose = false; ///< A debug log with lines below WARNING.
    bool isDamaged = false;
    std::vector<TextPiece> pieces; ///< Empty unless its text is in the case.
    bool isSearched = true;        ///< False for stored text that is no log.
    int year = 0;                  ///< The latest that its lines give, or 0. Syslog leaves the year out.
    std::string digest;            ///< Of its text.
    std::string input;             ///< The file on the disk that it was read from, which may be an archive.
    std::string stamp;             ///< Changes with that file. Empty if it must be read again in any case.
    std::int64_t id = 0;           ///< In the case. 0 until it is stored.

    std::int64_t lineCount() const
    {
        std::int64_t count = 0;
        for (const TextPiece& piece : pieces)
            count += piece.lineCount - (piece.endsInsideLine ? 1 : 0);
        return count;
    }
};

/// The files of one source of logs. What their lines say is worked out on reading.
struct Bundle {
    CaptureId source = 0; ///< Set on reading.
    std::vector<BundleFile> files;
    /// The faults about which dumps, kernel files or graphs tell more. The case does not hold those files.
    std::vector<Fault> faultsWithFiles;
};

/// What a search has found in one log, kept so that the search need not run again. The case does not look inside.
struct CachedScan {
    std::string key; ///< Changes with what is searched for.
    std::string bytes;
};

} // namespace faultline::inline cases
