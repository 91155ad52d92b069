#pragma once

#include "core/case/model/fault.h"
#include "core/case/model/slice.h"

namespace faultline {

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

struct BundleFile {
    std::string name;
    std::string origin; ///< The folder that holds the files of its host.
    FileRole role = FileRole::OtherText;
    bool isVerbose = false; ///< A debug log with lines below WARNING.
    bool isDamaged = false;
    std::vector<TextPiece> pieces; ///< Empty unless its text is in the case.

    std::int64_t lineCount() const
    {
        std::int64_t count = 0;
        for (const TextPiece& piece : pieces)
            count += piece.lineCount - (piece.endsInsideLine ? 1 : 0);
        return count;
    }
};

/// What the logs and other evidence of one import say.
struct Bundle {
    CaptureId source = 0; ///< Set on reading.
    std::vector<Fault> faults;
    std::vector<Clue> clues; ///< Those that are no part of a fault's own report.
    std::vector<BundleFile> files;
    bool hasErrorLines = false; ///< False in cases from 0.1.0, whose clues lack the kind `ErrorLine`.
};

} // namespace faultline
