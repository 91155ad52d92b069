#pragma once

#include "widgets/kit/qt_text.h"
#include "widgets/timeline/block_requests.h"

#include <QCache>
#include <QColor>
#include <QFont>
#include <QImage>

class QPainter;

namespace faultline::widgets {

/// A slice that is wide enough for its name. Positions are in device pixels.
struct LabelSpot {
    const Capture* capture = nullptr;
    StringId name = StringId::Empty;
    SliceKind kind = SliceKind::Other;
    QRect box;
};

/// Names as ready pictures. Shaping and eliding thousands of texts anew would take longer than the rest of a frame.
class LabelCache {
public:
    LabelCache(const QFont& font, const QColor& colour, qreal pixelRatio, TextFilter wording = {});

    /// Centres the name in its box, cut at a letter if it is too long. `painter` works in device pixels.
    void draw(QPainter& painter, const LabelSpot& spot, BlockRequests& blocks);

private:
    struct Label {
        QImage image;
        std::vector<int> letterEnds;
    };

    Label render(const QString& text) const;
    const Label* find(const LabelSpot& spot, BlockRequests& blocks);

    QFont m_font;
    QColor m_colour;
    qreal m_pixelRatio;
    TextFilter m_wording;
    Label m_ellipsis;
    QCache<std::int64_t, Label> m_labels;
};

} // namespace faultline::widgets
