#pragma once

#include "app/gui/case_opener.h"
#include "core/hosts/devices/device_reader.h"

#include <QObject>

namespace faultline::widgets {
class CapturePane;
class HostPage;
} // namespace faultline::widgets

namespace faultline::hosts {
struct CaptureRequest;
struct CaptureOutcome;
} // namespace faultline::hosts

namespace faultline::app {

/// The page of the hosts, and the way from a capture on one of them to an open case.
class HostController : public QObject {
    Q_OBJECT

public:
    /// `reader` names the program that calls DCMI.
    HostController(const WindowContext& context, CurrentCase& current, CaseOpener& opener,
                   const hosts::DeviceReader& reader);

    /// One of `HostPage::paneNames`.
    void showPane(const QString& pane);

    /// Sets the form to profile this kernel.
    void offerKernel(const std::string& name);

    widgets::HostPage& page() const { return *m_page; }

    /// Whether a capture is running, or the user has filled in its form.
    bool holdsWork() const;

    /// Asks, if a capture is running.
    bool mayQuit();

private:
    void openCapture(const hosts::CaptureRequest& request, const hosts::CaptureOutcome& outcome);
    void announceCapture(const hosts::CaptureRequest& request, const hosts::CaptureOutcome& outcome);
    bool offerCollection(const hosts::CaptureRequest& request, const hosts::CaptureOutcome& outcome,
                         const failures::Diagnosis& diagnosis);

    WindowContext m_context;
    CurrentCase& m_current;
    CaseOpener& m_opener;
    widgets::CapturePane* m_capturePane = nullptr;
    widgets::HostPage* m_page = nullptr;
};

} // namespace faultline::app
