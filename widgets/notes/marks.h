#pragma once

#include "core/case/query/clock_offsets.h"
#include "widgets/notes/notebook.h"

#include <QColor>

namespace faultline::widgets {

/// A note on a moment, a range or a slice, as the timeline draws it.
struct Mark {
    TimeRange time; ///< Raw.
    std::optional<CaptureId> capture;
    QString name;
    QColor colour;
    std::string uid;

    TimeRange shownTime(const ClockOffsets& offsets) const { return capture ? offsets.shown(*capture, time) : time; }
};

/// Of those notes that lie on the timeline. Each is named by its text.
std::vector<Mark> marksOf(const Case& source, std::span<const Note> notes);

/// The longest first, so that no flag hides a shorter one.
std::vector<const Mark*> inDrawingOrder(std::span<const Mark> marks);

/// The marks of the open case. One of them may be the current one.
class Marks : public QObject {
    Q_OBJECT

public:
    Marks(Notebook& notebook, QObject* parent);

    Notebook& notebook() const { return m_notebook; }

    const std::vector<Mark>& all() const { return m_marks; }

    /// Null if there is none.
    const Mark* current() const;

    /// By the note's uid; empty for none.
    void setCurrent(const std::string& uid);

    /// Numbers it, and makes it the current one. What has a mark already gets no second one.
    void add(const NoteAnchor& anchor);

    /// These do nothing without a current mark.
    void recolourCurrent(std::uint32_t rgb);
    void removeCurrent();

signals:
    void changed();

private:
    void follow();

    Notebook& m_notebook;
    std::vector<Mark> m_marks;
    std::string m_current;
};

} // namespace faultline::widgets
