#include "app/output/report_file.h"

#include "app/opening/known_hosts.h"
#include "app/opening/language.h"
#include "app/output/output_file.h"
#include "core/base/bytes.h"
#include "core/base/platform/whole_file.h"
#include "core/base/text.h"
#include "core/document/html_writer.h"
#include "core/workspace/report/case_names.h"

#include <QByteArray>
#include <QString>

namespace faultline::app {

namespace {

namespace fs = std::filesystem;

constexpr std::string_view picturePrefix = "figure-";

/// Logs may hold any bytes.
std::string validUtf8(const std::string& text)
{
    return QString::fromStdString(text).toStdString();
}

std::string dataAddressOf(const Drawing& drawing)
{
    return "data:image/png;base64," + QByteArray::fromStdString(drawing.png).toBase64().toStdString();
}

/// Those of an earlier report may show what this one hides.
void removeOtherPictures(const Path& folder, const std::set<Path>& kept)
{
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        const Path name = entry.path().filename();
        if (name.string().starts_with(picturePrefix) && name.extension() == ".png" && !kept.contains(name))
            fs::remove(entry, ignored);
    }
    if (fs::is_directory(folder, ignored))
        fs::remove(folder, ignored); // Only if it is empty.
}

/// Pictures are named by their content, so an earlier report keeps its own until the new one is complete.
void writeMarkdownReport(const ReportDraft& draft, const Path& path)
{
    const std::string folderName = path.stem().string() + "-pictures";
    const Path folder = path.parent_path() / folderName;
    std::set<Path> names;
    const auto savePicture = [&](const Drawing& drawing) {
        const std::string name = std::string(picturePrefix) + fingerprintOf(drawing.png).substr(0, 12) + ".png";
        if (std::error_code error; !fs::create_directory(folder, error) && error)
            throw Error(msg("%1: cannot be written: %2").with(path.string(), error.message()));
        writeWholeFile(folder / name, drawing.png);
        names.insert(name);
        return QByteArray::fromStdString(folderName).toPercentEncoding().toStdString() + '/' + name;
    };

    writeWholeFile(path, validUtf8(document::markdownOf(draft.report, draft.wording, savePicture)));
    removeOtherPictures(folder, names);
}

} // namespace

std::optional<ReportFormat> reportFormatOf(const Path& path)
{
    const std::string ending = lowerCase(path.extension().string());
    if (ending == ".html" || ending == ".htm")
        return ReportFormat::Html;
    if (ending == ".md" || ending == ".markdown")
        return ReportFormat::Markdown;
    return ending == ".pdf" ? std::optional(ReportFormat::Pdf) : std::nullopt;
}

ReportDraft ReportDraft::of(workspace::Report report)
{
    report.splitWideTables();
    return {.report = std::move(report), .wording = document::Wording(inUsersLanguage)};
}

void ReportDraft::redact(const std::vector<CasePointer>& cases, const std::vector<std::string>& hiddenWords,
                         const Path& dataFolder, const Progress& progress)
{
    report.subtitle =
        msg("%1 Hosts, users, addresses and serial numbers are replaced by aliases.").with(report.subtitle);
    wording =
        workspace::redactingWording(report, cases, hiddenWords, knownHostsIn(dataFolder), inUsersLanguage, progress);
}

void writeTextReport(const ReportDraft& draft, const Path& path)
{
    if (reportFormatOf(path) == ReportFormat::Markdown)
        writeMarkdownReport(draft, path);
    else
        writeWholeFile(path, validUtf8(document::htmlOf(draft.report, draft.wording, dataAddressOf)));
}

} // namespace faultline::app
