#pragma once

#include "core/case/model/view_state.h"
#include "core/hosts/recording/capture_monitor.h"
#include "widgets/timeline/lane_tree.h"

#include <QAbstractScrollArea>

namespace faultline::widgets {

class BackgroundJob;

/// Makes a case in memory. Unless `isWhole`, it need only be good enough to draw.
using SnapshotMaker = std::function<CasePointer(const hosts::Recorder::Frames&, bool isWhole, Progress&)>;

/// The moving timeline of a live capture. Each picture is made in the background from the newest records alone, so its
/// cost does not grow with the capture. It stands still while it is disabled.
class FollowView : public QAbstractScrollArea {
    Q_OBJECT

public:
    FollowView(std::shared_ptr<const hosts::CaptureMonitor> monitor, SnapshotMaker makeSnapshot,
               QWidget* parent = nullptr);

    /// Lanes and time as they are shown, or nothing before the first picture.
    std::optional<TimelineState> state() const;

signals:
    /// Records up to this moment are now on the screen.
    void shown(faultline::Nanos newest);
    void pauseWanted();
    void failed(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void timerEvent(QTimerEvent* event) override;

private:
    /// One picture, and what it was drawn from.
    struct Picture {
        CasePointer source;
        std::shared_ptr<LaneTree> lanes;
        TimeRange time;
        Nanos origin = 0;
        int scroll = 0;
        QImage image;
    };

    struct Canvas {
        QSize size;
        qreal pixelRatio = 1;
        QFont font;
        int scroll = 0;
        std::optional<TimelineState> lanes;
    };

    static Picture drawn(CasePointer source, const Picture& earlier, const Canvas& canvas, const Progress& progress);
    void refresh();

    std::shared_ptr<const hosts::CaptureMonitor> m_monitor;
    SnapshotMaker m_makeSnapshot;
    BackgroundJob* m_painter;
    Picture m_picture;
    std::optional<TimelineState> m_toggled; ///< Not set until the user folds or opens a lane.
    std::int64_t m_recordsDrawn = 0;
    std::chrono::steady_clock::time_point m_nextSnapshot;
    bool m_isStale = false; ///< Though there may be no new record.
};

} // namespace faultline::widgets
