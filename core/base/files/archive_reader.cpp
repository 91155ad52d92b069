#include "core/base/files/archive_reader.h"

#include "core/base/files/input_file.h"
#include "core/base/text.h"

#include <cerrno>

namespace faultline::inline base {

ArchiveHandle newStreamReader()
{
    ArchiveHandle reader(archive_read_new(), archive_read_free);
    for (const auto enable :
         {archive_read_support_filter_gzip, archive_read_support_filter_bzip2, archive_read_support_filter_xz,
          archive_read_support_filter_zstd, archive_read_support_format_raw})
        enable(reader.get());
    return reader;
}

la_ssize_t readOuterFile(archive* reader, void* file, const void** buffer)
{
    const auto bytes = attempt([&] { return static_cast<InputFile*>(file)->read(archiveBufferSize); });
    if (!bytes) {
        archive_set_error(reader, EIO, "%s", bytes.error().what());
        return ARCHIVE_FATAL;
    }
    *buffer = bytes->data();
    return std::ssize(*bytes);
}

Error damagedArchive(const Message& cause)
{
    return Error(msg("the archive is damaged or cut short (%1). What came before was read.").with(cause));
}

Error lockedArchive()
{
    return Error(msg("not read: it needs a password. Unpack the archive first."));
}

Error archiveError(archive* reader)
{
    const char* text = archive_error_string(reader);
    const std::string cause = text ? text : "?";
    const std::string lowerCause = lowerCase(cause);
    if (contains(lowerCause, "encrypt") || contains(lowerCause, "passphrase"))
        return lockedArchive();
    if (contains(lowerCause, "unsupported") || contains(lowerCause, "not supported"))
        return Error(msg("not read: it is packed in a way that Faultline cannot read (%1). Unpack the archive first.")
                         .with(cause));
    return damagedArchive(verbatim(cause));
}

} // namespace faultline::inline base
