#pragma once

#include "app/gui/case_opener.h"

#include <QObject>

namespace faultline::app {

/// Writes the open case to another file, in the background.
class CaseSaver : public QObject {
    Q_OBJECT

public:
    /// `writer` runs that work, which the window waits for before it closes.
    CaseSaver(const WindowContext& context, CurrentCase& current, CaseOpener& opener, widgets::BackgroundJob& writer);

    /// Copies the case with its notes, and goes on in the copy.
    void saveTo(const QString& path);
    void chooseCaseFile();

    /// As Chrome trace JSON.
    void exportTraceTo(const QString& path);
    void chooseTraceFile();

private:
    void goOnInCopy(const Path& original, const QString& path, std::size_t keptNotes);

    WindowContext m_context;
    CurrentCase& m_current;
    CaseOpener& m_opener;
    widgets::BackgroundJob& m_writer;
};

} // namespace faultline::app
