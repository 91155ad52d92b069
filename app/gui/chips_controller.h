#pragma once

#include "app/gui/preferences.h"
#include "app/opening/workspace.h"
#include "core/base/path.h"
#include "core/chips/history/records.h"
#include "core/chips/results/stress_scanner.h"
#include "core/chips/running/stress_session.h"

#include <QWidget>

class QVBoxLayout;

namespace faultline::widgets {
class ChipsPage;
class BackgroundJob;
class Banner;
} // namespace faultline::widgets

namespace faultline::app {

/// The page of the chips, and the long work that starts from it: tests, imports and reports.
class ChipsController : public QWidget {
    Q_OBJECT

public:
    /// `reader` names the program that calls DCMI.
    ChipsController(Workspace workspace, Preferences& preferences, hosts::DeviceReader reader,
                    QWidget* parent = nullptr);

    void showFleet(bool isDemo, std::optional<std::int64_t> chip);
    void askForImport(const QStringList& paths);

    /// In the background, in the format of the path.
    void saveReport(const Path& history, std::int64_t chip, const QString& path);
    /// Whether a test, an import or a report is running.
    bool isAtWork() const;

    /// Asks, if a test is running.
    bool mayQuit();

signals:
    void historyChanged();

private:
    void askForTest(const chips::ChipIdentity& chip);
    void startTests(const chips::StressPlan& plan);
    void announce(const chips::StressOutcome& outcome);
    void importResults(const std::vector<std::string>& paths, const chips::SuppliedFacts& supplied);
    void chooseReportFile(const Path& history, const chips::ChipRecord& chip);
    void showChanges();

    Workspace m_workspace;
    Preferences& m_preferences;
    hosts::DeviceReader m_reader;
    widgets::BackgroundJob* m_importer;
    widgets::BackgroundJob* m_reporter;
    widgets::Banner* m_banner;
    widgets::ChipsPage* m_page;
    QVBoxLayout* m_column;
};

} // namespace faultline::app
