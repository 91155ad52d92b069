#pragma once

#include "core/document/text.h"
#include "core/performance/findings/finding_document.h"
#include "widgets/kit/card_column.h"
#include "widgets/notes/notebook.h"

namespace faultline::widgets {

/// Findings, with the snapshot that they are of.
struct ShownFindings {
    CasePointer source;
    std::shared_ptr<const performance::Findings> findings; ///< Null until the checks have run.

    /// For background work.
    static ShownFindings of(const OpenCasePointer& openCase, Progress& progress);
};

/// The card of a cause, and under it those of its notes.
void addCause(CardColumn& column, const ShownFindings& shown, std::size_t cause, const Notebook& notebook,
              performance::FindingDetail detail);

/// Does what a button of such a card asks for. Dialogs open over `page`.
void actOnCause(const document::Action& action, const ShownFindings& shown, Notebook& notebook, QWidget& page);

} // namespace faultline::widgets
