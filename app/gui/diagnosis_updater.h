#pragma once

#include "app/gui/loaded_case.h"

#include <QObject>

#include <string>
#include <vector>

namespace faultline {

class BackgroundJob;
class Notebook;

/// Diagnoses the open case again when its zone, its host, a note on a fault or the history of the chips changes.
class DiagnosisUpdater : public QObject {
    Q_OBJECT

public:
    DiagnosisUpdater(const LoadedCase& loaded, const Notebook& notebook, QObject* parent);

    /// Drops a diagnosis of the earlier snapshot that is under way.
    void setCase(const LoadedCase& loaded);

    /// Nothing means: infer it. The choice holds for this window even if the case cannot be written.
    void chooseUtcOffset(std::optional<Nanos> offset);
    void nameHost(const NamedHost& host);

    /// In the background, with what the history knows now.
    void update();

signals:
    void updated(const faultline::CaseSnapshot& snapshot);
    void failed(const QString& message);

private:
    void followNotes();

    const Notebook& m_notebook;
    BackgroundJob* m_diagnoser;
    BackgroundJob* m_zoneWriter;
    CaseSnapshot m_snapshot;
    HistoryUse m_history;
    std::optional<Nanos> m_utcOffset;      ///< As the user has chosen it.
    std::vector<std::string> m_faultNotes; ///< As the history was given them.
};

} // namespace faultline
