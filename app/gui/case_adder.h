#pragma once

#include "app/gui/case_opener.h"

#include <QObject>

namespace faultline::app {

/// Adds files, folders and pasted text to the open case, and keeps its notes.
class CaseAdder : public QObject {
    Q_OBJECT

public:
    /// `writer` runs the work that changes a file, which the window waits for before it closes.
    CaseAdder(const WindowContext& context, CurrentCase& current, CaseOpener& opener, widgets::BackgroundJob& writer);

    /// A saved case takes them into its file.
    void add(const QStringList& paths);

    /// Text joins what is open, unless that is the demo, and takes the place of an earlier paste. Files are opened.
    void paste();

signals:
    void saveAsWanted();

private:
    void join(const QStringList& kept, const QStringList& added, const std::string& page);
    void extendSavedCase(const QString& casePath, const QStringList& added, const std::string& page);

    WindowContext m_context;
    CurrentCase& m_current;
    CaseOpener& m_opener;
    widgets::BackgroundJob& m_writer;
};

} // namespace faultline::app
