#pragma once

#include "core/failures/failure_document.h"
#include "widgets/shell/page.h"

#include <optional>

class QComboBox;
class QLabel;
class QListWidget;

namespace faultline::widgets {

class ContentPane;
class DocumentView;

/// The failures of a case, and the verdict on the chosen one.
class FaultsPage : public Page {
    Q_OBJECT

public:
    explicit FaultsPage(const PageContext& context);

    void goTo(const Location& location) override;
    Location location() const override;

    /// On the chosen failure; on the case if there is none.
    void writeNote() override;

protected:
    void takeSnapshot(const CaseSnapshot& earlier) override;

private:
    QWidget* makeList();
    QWidget* makeZoneRow();
    QWidget* makeVerdictPane();
    std::optional<std::size_t> currentFailure() const;
    failures::FailureSources failureSources() const;
    void showZone();
    void showCurrent(bool keepsScroll);
    void goToLaunch();
    void addFailureToReport();
    void copyCurrent() const;
    void act(const document::Action& action);
    void askForHost(std::size_t failure);

    PageContext m_context;
    ContentPane* m_content = nullptr;
    QListWidget* m_list = nullptr; ///< As `Diagnosis::failures`.
    QLabel* m_headline = nullptr;
    QLabel* m_checklist = nullptr;
    QWidget* m_zoneRow = nullptr;
    QLabel* m_zoneNote = nullptr;
    QComboBox* m_zone = nullptr;
    DocumentView* m_verdict = nullptr;
};

} // namespace faultline::widgets
