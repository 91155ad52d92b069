#pragma once

#include "core/case/model/note.h"
#include "widgets/kit/theme.h"

class QUrl;
class QWidget;

namespace faultline::widgets {

/// The notes as cards, for a `RichText`. Each has a link that edits it.
QString notesHtml(std::span<const Note> notes, const Theme& theme);

/// Opens the editor if it is one of those links, and says whether it was.
bool followNoteLink(const QUrl& link, QWidget& parent);

} // namespace faultline::widgets
