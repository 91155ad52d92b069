#pragma once

#include "app/gui/loaded_case.h"

#include <QObject>

#include <string>
#include <vector>

namespace faultline::widgets {
class BackgroundJob;
class Notebook;
} // namespace faultline::widgets

namespace faultline::app {

/// Diagnoses the open case again when its zone, its host, a note on a fault or the history of the chips changes.
class DiagnosisUpdater : public QObject {
    Q_OBJECT

public:
    DiagnosisUpdater(const LoadedCase& loaded, const widgets::Notebook& notebook, QObject* parent);

    /// Drops a diagnosis of the earlier snapshot that is under way.
    void setCase(const LoadedCase& loaded);

    /// Nothing means: infer it. The choice holds for this window even if the case cannot be written.
    void chooseUtcOffset(std::optional<Nanos> offset);
    void nameHost(const chips::NamedHost& host);

    /// In the background, with what the history knows now.
    void update();

signals:
    void updated(const faultline::widgets::CaseSnapshot& snapshot);
    void failed(const QString& message);

private:
    void followNotes();

    const widgets::Notebook& m_notebook;
    widgets::BackgroundJob* m_diagnoser;
    widgets::BackgroundJob* m_zoneWriter;
    widgets::CaseSnapshot m_snapshot;
    HistoryUse m_history;
    std::optional<Nanos> m_utcOffset;      ///< As the user has chosen it.
    std::vector<std::string> m_faultNotes; ///< As the history was given them.
};

} // namespace faultline::app
