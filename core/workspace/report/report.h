#pragma once

#include "core/case/model/note.h"
#include "core/case/query/log_lines.h"
#include "core/case/query/open_case.h"
#include "core/document/document.h"
#include "core/failures/failure_document.h"

#include <memory>

namespace faultline::workspace {

/// A case, and what is worked out about it.
struct ReportedCase {
    CasePointer source;
    OpenCasePointer openCase;
    std::shared_ptr<const failures::Diagnosis> diagnosis;
    std::shared_ptr<const LogIndex> logs;
    std::shared_ptr<const failures::TimelineLinks> links;
    std::vector<Note> notes;
    std::set<std::string> dismissed; ///< The keys of the findings that are left out.

    failures::FailureSources failureSources() const
    {
        return {.source = *source, .diagnosis = *diagnosis, .links = *links, .notes = notes};
    }

    /// With the notes that its file holds now.
    static ReportedCase of(const OpenCasePointer& openCase, const failures::Diagnosis& diagnosis,
                           const failures::TimelineLinks& links);
};

/// A document that goes into a file.
struct Report : document::Document {
    Report() = default;
    /// Its subtitle says which version wrote it, and when.
    explicit Report(Message itsTitle);

    ReportedCase about; ///< For drawing the figures. Empty unless it is about one case.
};

} // namespace faultline::workspace
