#pragma once

#include "widgets/timeline/label_cache.h"
#include "widgets/timeline/scene.h"

#include <QObject>

namespace faultline::widgets {

class BackgroundJob;

/// The picture of the lanes. It is drawn from cached blocks only; those that it lacked are loaded for the next one.
class FrameCache : public QObject {
    Q_OBJECT

public:
    FrameCache(CasePointer source, QObject* parent);

    void setSource(CasePointer source);

    void invalidate() { m_isStale = true; }

    /// After a change of font or theme.
    void forgetLabels() { m_labels.reset(); }

    bool isStale() const { return m_isStale; }

    /// Whether the last frame had every block that it needed.
    bool isComplete() const { return m_isComplete && !m_isStale; }

    const QImage& frame(const Scene& scene, QSize size, qreal pixelRatio);

signals:
    void blocksArrived();
    void failed(const QString& message);

private:
    void loadBlocks(const BlockKeySet& missing);

    CasePointer m_case;
    QImage m_frame;
    bool m_isStale = true;
    bool m_isComplete = false;
    std::optional<LabelCache> m_labels;
    BlockKeySet m_damaged;
    BackgroundJob* m_loader;
};

} // namespace faultline::widgets
