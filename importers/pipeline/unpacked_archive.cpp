#include "importers/pipeline/unpacked_archive.h"

#include "core/base/files/foreign_names.h"
#include "core/base/path.h"
#include "core/base/result.h"
#include "importers/format/file_class.h"
#include "importers/input/archive.h"

#include <fstream>

namespace faultline::importers {

namespace {

namespace fs = std::filesystem;

class Unpacker {
public:
    Unpacker(const InputPath& archive, const FormatList& formats, Progress& progress)
        : m_archive(archive), m_formats(formats), m_progress(progress)
    {}

    UnpackedArchive unpack()
    {
        ImportReport ofArchive;
        forEachFileIn(m_archive, m_progress, ofArchive, [this](InputFile& file) { take(file); });
        m_result.hasEvidence |= !m_result.folder;

        if (m_result.folder) {
            Discovery found = discover({root(), m_archive.name}, m_formats, m_progress);
            std::ranges::copy_if(found.files, std::back_inserter(m_result.files),
                                 [](const FoundFile& file) { return !file.format->readsArchives; });
            if (!m_result.hasEvidence || !m_result.files.empty() || m_hasRawData)
                std::ranges::move(found.report, std::back_inserter(m_result.report));
        }
        if (!m_result.hasEvidence || !m_result.isComplete) // Otherwise the search for logs says the same.
            std::ranges::move(ofArchive, std::back_inserter(m_result.report));
        return std::move(m_result);
    }

private:
    Path root() const { return m_result.folder->path(); }

    /// The archive's walker has refused all paths that would leave the root.
    Path copyPathOf(const std::string& name)
    {
        if (!m_result.folder) {
            const auto folder = attempt([] { return std::make_shared<ScratchFolder>(); });
            if (!folder)
                failToCopy(name, folder.error().what());
            m_result.folder = *folder;
        }
        return pathOfCopy(root(), memberPathOf(m_archive, name).string());
    }

    void take(InputFile& file)
    {
        const FileClass found = classify(file, m_formats);
        const Path member = memberPathOf(m_archive, file.name());
        if (!goesWithCopies(member, found, m_formats)) {
            m_result.hasEvidence |=
                found.type != FileType::Empty && (found.type != FileType::Unknown || mayHoldLogs(file.name()));
            return;
        }
        if (!m_result.isComplete)
            return;

        const Path copy = copyPathOf(file.name());
        std::error_code ignored; // Writing the file tells.
        fs::create_directories(copy.parent_path(), ignored);

        const bool isRaw = liesInWorkingFolder(member, m_formats);
        m_hasRawData |= isRaw;
        if (!isRaw || isCompanion(copy, m_formats))
            write(file, copy);
    }

    void write(InputFile& file, const Path& path)
    {
        constexpr std::size_t pieceSize = 256 << 10;
        std::ofstream copy(path, std::ios::binary);
        std::string_view piece;
        do {
            piece = file.read(pieceSize);
            if (!copy.write(piece.data(), std::ssize(piece)).flush())
                failToCopy(file.name(), std::generic_category().message(errno));
        } while (!piece.empty());
    }

    [[noreturn]] void failToCopy(const std::string& name, const std::string& cause)
    {
        m_result.isComplete = false;
        throw Error(msg("%1 and the profiles after it cannot be copied to the temporary folder: %2. Set TMPDIR, or "
                        "unpack the archive.")
                        .with(Path(name).filename().string(), cause));
    }

    const InputPath& m_archive;
    const FormatList& m_formats;
    Progress& m_progress;
    UnpackedArchive m_result;
    bool m_hasRawData = false;
};

} // namespace

UnpackedArchive unpackArchive(const InputPath& archive, const FormatList& formats, Progress& progress)
{
    return Unpacker(archive, formats, progress).unpack();
}

} // namespace faultline::importers
