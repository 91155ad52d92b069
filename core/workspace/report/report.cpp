#include "core/workspace/report/report.h"

#include "core/case/file/note_store.h"
#include "core/document/note_document.h"

#include <chrono>

namespace faultline::workspace {

ReportedCase ReportedCase::of(const OpenCasePointer& openCase, const failures::Diagnosis& diagnosis,
                              const failures::TimelineLinks& links)
{
    const Case& source = openCase->source();
    return {.source = openCase->sourcePointer(),
            .openCase = openCase,
            .diagnosis = std::make_shared<const failures::Diagnosis>(diagnosis),
            .logs = std::make_shared<const LogIndex>(source.bundles()),
            .links = std::make_shared<const failures::TimelineLinks>(links),
            .notes = NoteStore(source.path()).notes()};
}

Report::Report(Message itsTitle)
{
    const std::chrono::nanoseconds now = std::chrono::system_clock::now().time_since_epoch();
    title = std::move(itsTitle);
    subtitle = msg("Written by Faultline %1 on %2.").with(FAULTLINE_VERSION, document::formatDate(now.count()));
}

} // namespace faultline::workspace
