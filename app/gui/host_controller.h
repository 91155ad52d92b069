#pragma once

#include "app/gui/case_opener.h"
#include "core/hosts/devices/device_reader.h"

#include <QObject>

namespace faultline {

class CapturePane;
class HostPage;
struct CaptureOutcome;
struct CaptureRequest;

/// The page of the hosts, and the way from a capture on one of them to an open case.
class HostController : public QObject {
    Q_OBJECT

public:
    /// `reader` names the program that calls DCMI.
    HostController(const WindowContext& context, CurrentCase& current, CaseOpener& opener, const DeviceReader& reader);

    /// One of `HostPage::paneNames`.
    void showPane(const QString& pane);

    /// Asks, if a capture is running.
    bool mayQuit();

signals:
    void closeWanted();

private:
    void openCapture(const CaptureRequest& request, const CaptureOutcome& outcome);
    void announceCapture(const CaptureRequest& request, const CaptureOutcome& outcome);
    bool offerCollection(const CaptureRequest& request, const CaptureOutcome& outcome, const Diagnosis& diagnosis);

    WindowContext m_context;
    CurrentCase& m_current;
    CaseOpener& m_opener;
    CapturePane* m_capturePane = nullptr;
    HostPage* m_page = nullptr;
};

} // namespace faultline
