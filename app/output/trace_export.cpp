#include "app/output/trace_export.h"

#include "app/output/output_file.h"
#include "core/base/platform/whole_file.h"

#include <archive.h>
#include <archive_entry.h>

namespace faultline::app {

namespace {

/// Compresses one stream into a file.
class GzipWriter {
public:
    explicit GzipWriter(WholeFile& file) : m_file(file)
    {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_write_add_filter_gzip(m_writer.get());
        archive_write_set_filter_option(m_writer.get(), "gzip", "compression-level", "3");
        archive_write_set_format_raw(m_writer.get());
        archive_write_set_bytes_in_last_block(m_writer.get(), 1);

        const auto collect = [](archive*, void* target, const void* bytes, std::size_t size) -> la_ssize_t {
            static_cast<std::string*>(target)->append(static_cast<const char*>(bytes), size);
            return static_cast<la_ssize_t>(size);
        };
        archive_write_open(m_writer.get(), &m_compressed, nullptr, collect, nullptr);
        archive_write_header(m_writer.get(), entry.get());
    }

    void write(std::string_view text)
    {
        archive_write_data(m_writer.get(), text.data(), text.size());
        m_file.write(std::exchange(m_compressed, {}));
    }

    void finish()
    {
        archive_write_close(m_writer.get());
        m_file.write(m_compressed);
    }

private:
    WholeFile& m_file;
    std::string m_compressed;
    std::unique_ptr<archive, decltype(&archive_write_free)> m_writer{archive_write_new(), archive_write_free};
};

} // namespace

std::int64_t exportTrace(const Case& source, const workspace::TraceSelection& selection, const Path& path,
                         Progress& progress)
{
    refuseToReplaceSource(source, path);
    progress.setActivity(msg("Writing %1").with(path.string()));

    WholeFile file(path);
    std::optional<GzipWriter> gzip;
    if (path.extension() == ".gz")
        gzip.emplace(file);

    const auto write = [&](std::string_view text) {
        if (gzip)
            gzip->write(text);
        else
            file.write(text);
    };
    const std::int64_t slices = workspace::writeChromeTrace(source, selection, write, progress);
    if (gzip)
        gzip->finish();
    file.commit();
    return slices;
}

} // namespace faultline::app
