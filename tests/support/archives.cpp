#include "tests/support/archives.h"

#include "core/base/path.h"

#include <archive.h>
#include <archive_entry.h>

namespace faultline {

Path pack(const Path& path, const Files& members, const std::string& password)
{
    const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(), archive_write_free);
    archive_write_set_format_filter_by_ext(writer.get(), path.c_str());
    if (!password.empty()) {
        archive_write_set_options(writer.get(), "zip:encryption=traditional");
        archive_write_set_passphrase(writer.get(), password.c_str());
    }
    EXPECT_EQ(archive_write_open_filename(writer.get(), path.c_str()), ARCHIVE_OK);

    for (const auto& [name, content] : members) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        const bool isLink = name.starts_with("link");
        archive_entry_set_pathname(entry.get(), name.c_str());
        archive_entry_set_filetype(entry.get(), isLink ? AE_IFLNK : AE_IFREG);
        archive_entry_set_symlink(entry.get(), isLink ? content.c_str() : nullptr);
        archive_entry_set_size(entry.get(), isLink ? 0 : std::ssize(content));
        archive_write_header(writer.get(), entry.get());
        archive_write_data(writer.get(), content.data(), content.size());
    }
    return path;
}

} // namespace faultline
