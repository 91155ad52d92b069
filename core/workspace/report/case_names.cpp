#include "core/workspace/report/case_names.h"

#include "core/base/files/foreign_names.h"
#include "core/base/path.h"
#include "core/base/platform/system.h"
#include "core/base/text.h"
#include "core/case/logs/line_prefixes.h"
#include "core/document/markdown_writer.h"
#include "core/document/redactor.h"
#include "core/failures/scan/log_facts.h"

#include <array>

namespace faultline::workspace {

namespace {

/// Of a source that was fetched as `[USER@]HOST:PATH`.
void learnDestination(document::Redactor& redactor, std::string_view destination)
{
    const std::vector<std::string_view> parts = split(destination, '@');
    redactor.hide(document::Redactor::Kind::Host, parts.back());
    if (parts.size() > 1)
        redactor.hide(document::Redactor::Kind::User, parts.front());
}

void learnCaptures(document::Redactor& redactor, const Case& source)
{
    for (const Capture& capture : source.captures()) {
        redactor.hide(document::Redactor::Kind::Host, capture.host.value_or(""));
        for (const auto& [key, value] : capture.properties) {
            if (key == "host_uid")
                redactor.hide(document::Redactor::Kind::Serial, value);
            else if (key.ends_with("_version"))
                redactor.spare(value);
        }
    }

    for (const StoredSource& stored : source.sources()) {
        redactor.learnFrom(stored.path);
        learnDestination(redactor, destinationOfSource(stored.path));
        redactor.hide(document::Redactor::Kind::Host, stored.origin.substr(0, stored.origin.find(':')));
    }
}

/// The logs of several hosts lie in folders that are named after them.
void learnHostFolders(document::Redactor& redactor, const failures::LogFacts& bundle)
{
    std::set<Path> origins;
    for (const BundleFile& file : bundle.files)
        origins.insert(file.origin);

    for (const Path& origin : origins) {
        const Path& farthest = origin == *origins.begin() ? *origins.rbegin() : *origins.begin();
        const auto [own, other] = std::ranges::mismatch(origin, farthest);
        if (own != origin.end() && other != farthest.end() && !own->string().starts_with("asys_output"))
            redactor.hide(document::Redactor::Kind::Host, own->string().substr(0, own->string().find(".t")));
    }
}

/// A log names its host on every line or near its top, so the first lines of each suffice.
void learnLogs(document::Redactor& redactor, const Case& source, const failures::LogFacts& bundle,
               const Progress& progress)
{
    constexpr std::uint32_t linesOfLog = 50;
    for (const BundleFile& file : bundle.files) {
        progress.throwIfCancelled();
        if (file.pieces.empty())
            continue;

        const TextPiece& piece = file.pieces.front();
        const auto lines = source.uncachedBlock<TextBlock>({bundle.source, Part::Lines, piece.block});
        const std::uint32_t count =
            file.role == FileRole::HostInfo ? piece.lineCount : std::min(piece.lineCount, linesOfLog);
        std::string head;
        for (std::uint32_t line = 0; line < count; ++line)
            head.append(lines.at(line)).push_back('\n');
        redactor.learnFrom(head);

        const LinePrefixes prefixes(head);
        forEachLine(head, [&](std::string_view line) {
            redactor.hide(document::Redactor::Kind::Host, prefixes.strip(line).host);
        });
    }
}

void learnBundle(document::Redactor& redactor, const Case& source, const failures::LogFacts& bundle,
                 const Progress& progress)
{
    for (const Clue& clue : bundle.clues) {
        for (const auto& [key, value] : clue.fields) {
            if (clue.kind == ClueKind::HostDetail)
                redactor.spare(value);
        }
    }

    learnHostFolders(redactor, bundle);
    learnLogs(redactor, source, bundle, progress);
    for (const Fault& fault : bundle.faults) {
        progress.throwIfCancelled();
        for (const Clue& clue : fault.clues)
            redactor.learnFrom(clue.line.text);
    }
    for (const Clue& clue : bundle.clues)
        redactor.learnFrom(clue.line.text);
}

void learnThisMachine(document::Redactor& redactor)
{

    redactor.hide(document::Redactor::Kind::Host, hostName());
    redactor.hide(document::Redactor::Kind::User, loginName());
}

} // namespace

document::Wording redactingWording(const Report& report, const std::vector<CasePointer>& cases,
                                   const std::vector<std::string>& hiddenWords, const std::set<std::string>& knownHosts,
                                   const Message::Translator& translate, const Progress& progress)
{
    const auto redactor = std::make_shared<document::Redactor>();
    for (const CasePointer& source : cases) {
        learnCaptures(*redactor, *source);
        for (const failures::LogFacts& bundle : failures::readLogFacts(*source, failures::currentCatalogue(), progress))
            learnBundle(*redactor, *source, bundle, progress);
    }

    if (report.about.diagnosis) {
        for (const failures::Failure& failure : report.about.diagnosis->failures) {
            if (failure.aiCore)
                redactor->hide(document::Redactor::Kind::Host, failure.aiCore->historyHost);
            redactor->hide(document::Redactor::Kind::Host, failure.host);
        }
        for (const failures::RootCause::Rank& rank : report.about.diagnosis->rootCause.ranks)
            redactor->hide(document::Redactor::Kind::Host, rank.place.host);
    }
    for (const Note& note : report.about.notes) {
        redactor->hide(document::Redactor::Kind::User, note.author);
        redactor->learnFrom(note.text);
    }
    for (const std::string& word : hiddenWords)
        redactor->hide(document::Redactor::Kind::Word, word);
    learnThisMachine(*redactor);

    // A name may give itself away only on the last page, so the report is worded once for nothing.
    document::Wording wording(translate, redactor);
    document::markdownOf(report, wording);
    for (const std::string& host : knownHosts)
        redactor->hide(document::Redactor::Kind::Host, host);
    return wording;
}

} // namespace faultline::workspace
