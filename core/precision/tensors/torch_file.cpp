#include "core/precision/tensors/torch_file.h"

#include "core/base/files/archive_reader.h"
#include "core/base/result.h"
#include "core/precision/tensors/torch_pickle.h"

#include <archive_entry.h>

#include <algorithm>
#include <cstring>
#include <memory>

namespace faultline::precision {

namespace {

constexpr std::uint64_t largestGathered = std::uint64_t{128} << 20;
constexpr std::uint64_t torchPieceSize = std::uint64_t{1} << 20;

/// Goes from member to member, and starts over where the next one lies before.
class ZipMembers {
public:
    explicit ZipMembers(std::string path) : m_path(std::move(path)) {}

    /// By the end of its path, since the folder inside may have any name.
    void goTo(const std::string& ending)
    {
        if (m_reader && findNext(ending))
            return;
        m_reader = ArchiveHandle(archive_read_new(), archive_read_free);
        archive_read_support_format_zip_seekable(m_reader.get());
        if (archive_read_open_filename(m_reader.get(), m_path.c_str(), archiveBufferSize) != ARCHIVE_OK)
            throw Error(msg("not a valid file of torch.save: its zip is damaged or cut short."));
        if (!findNext(ending))
            throw Error(msg("not a valid file of torch.save: it lacks %1.").with(ending));
    }

    std::uint64_t size() const { return m_size; }

    std::string read(std::uint64_t count)
    {
        std::string bytes(count, '\0');
        for (std::size_t done = 0; done < count;) {
            const la_ssize_t got = archive_read_data(m_reader.get(), &bytes[done], count - done);
            if (got <= 0)
                throw Error(msg("not a valid file of torch.save: its zip is damaged or cut short."));
            done += static_cast<std::size_t>(got);
        }
        return bytes;
    }

private:
    bool findNext(const std::string& ending)
    {
        for (archive_entry* entry = nullptr; archive_read_next_header(m_reader.get(), &entry) == ARCHIVE_OK;) {
            const char* name = archive_entry_pathname(entry);
            m_size = static_cast<std::uint64_t>(archive_entry_size(entry));
            if (name && std::string_view(name).ends_with(ending))
                return true;
        }
        return false;
    }

    std::string m_path;
    ArchiveHandle m_reader{nullptr, archive_read_free};
    std::uint64_t m_size = 0;
};

/// The elements of a view, from its part of the storage.
std::string gatheredElements(const SavedTensor& saved, std::string_view storage)
{
    const std::vector<std::int64_t> shape = saved.tensor.shape.value_or(std::vector<std::int64_t>());
    std::string bytes;
    for (std::uint64_t index = 0; bytes.size() < saved.tensor.bytes; ++index) {
        std::uint64_t place = 0;
        std::uint64_t rest = index;
        for (std::size_t axis = shape.size(); axis-- > 0;) {
            const auto extent = static_cast<std::uint64_t>(shape[axis]);
            place += rest % extent * saved.strides[axis];
            rest /= extent;
        }
        bytes += storage.substr(place * saved.width, saved.width);
    }
    return bytes;
}

class TorchElements {
public:
    explicit TorchElements(const std::string& path) : m_zip(path)
    {
        m_zip.goTo("/data.pkl");
        if (m_zip.size() > largestGathered)
            throw Error(msg("the pickle in the file is larger than 128 MiB, which is the limit."));
        tensors = tensorsInPickle(m_zip.read(m_zip.size()));
    }

    std::size_t readInto(std::span<char> buffer)
    {
        while (m_given == m_piece.size()) {
            if (m_left == 0 && m_next == tensors.size())
                return 0;
            m_given = 0;
            m_piece = m_left > 0 ? nextPiece() : start(tensors[m_next++]);
        }
        const std::size_t count = m_piece.copy(buffer.data(), buffer.size(), m_given);
        m_given += count;
        return count;
    }

    std::vector<SavedTensor> tensors;

private:
    std::string nextPiece()
    {
        const std::uint64_t count = std::min(m_left, torchPieceSize);
        m_left -= count;
        return m_zip.read(count);
    }

    /// Returns its first piece, which may be empty.
    std::string start(const SavedTensor& saved)
    {
        if (saved.span == 0)
            return {};
        m_zip.goTo("/data/" + saved.storage);
        if ((saved.offset + saved.span) * saved.width > m_zip.size())
            throw Error(msg("the tensor %1 reaches past the end of its storage.").with(saved.tensor.role));
        for (m_left = saved.offset * saved.width; m_left > 0;)
            nextPiece();

        if (saved.strides.empty()) {
            m_left = saved.span * saved.width;
            return {};
        }
        if (std::max(saved.span * saved.width, saved.tensor.bytes.value_or(0)) > largestGathered)
            throw Error(msg("the tensor %1 is a view of over 128 MiB, which is the limit. Save it with contiguous().")
                            .with(saved.tensor.role));
        return gatheredElements(saved, m_zip.read(saved.span * saved.width));
    }

    ZipMembers m_zip;
    std::size_t m_next = 0;
    std::uint64_t m_left = 0; ///< The bytes of the open tensor that are still in the zip.
    std::string m_piece;
    std::size_t m_given = 0;
};

} // namespace

TensorHeader openTorchFile(InputFile& file)
{
    const auto elements = std::make_shared<TorchElements>(file.name());
    TensorHeader header;
    for (const SavedTensor& saved : elements->tensors)
        header.tensors.push_back(saved.tensor);
    file = InputFile(file.name(), [elements](std::span<char> buffer) { return elements->readInto(buffer); });
    return header;
}

} // namespace faultline::precision
