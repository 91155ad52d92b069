#pragma once

#include "core/chips/history/fault_history.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;

namespace faultline {

class Notebook;
class RichText;

/// The failures of a case, and the verdict on the chosen one.
class FaultsPage : public QWidget {
    Q_OBJECT

public:
    FaultsPage(CasePointer source, std::shared_ptr<const Diagnosis> diagnosis,
               std::shared_ptr<const TimelineLinks> links, const Notebook& notebook, QWidget* parent = nullptr);

    /// The same failures, weighed or placed anew.
    void setDiagnosis(std::shared_ptr<const Diagnosis> diagnosis, std::shared_ptr<const TimelineLinks> links);
    void showFault(std::size_t fault);

    /// On the chosen failure; on the case if there is none.
    void writeNote();

signals:
    void showInTimeline(faultline::SliceId slice);
    void showTime(faultline::Nanos time);
    void showLine(const faultline::LogLine& line);

    void showChip(std::int64_t chip);
    void hostNamed(const faultline::NamedHost& host);

    /// Nothing means: infer it.
    void utcOffsetChosen(std::optional<faultline::Nanos> offset);

private:
    QWidget* makeList();
    QWidget* makeZoneRow();
    QWidget* makeVerdictPane();
    std::size_t currentFailure() const;
    void addToReport();
    void copyCurrent() const;
    void showCurrent();
    void showCurrentInTimeline();
    void followLink(const QUrl& link);
    void askForHost();

    CasePointer m_case;
    std::shared_ptr<const Diagnosis> m_diagnosis;
    std::shared_ptr<const TimelineLinks> m_links;
    const Notebook& m_notebook;
    QListWidget* m_list = nullptr; ///< The faults, then the other problems.
    QLabel* m_checklist = nullptr;
    QLabel* m_zoneNote = nullptr;
    QComboBox* m_zone = nullptr;
    RichText* m_verdict = nullptr;
};

} // namespace faultline
