#include "widgets/charts/drawing_recorder.h"

#include <QBuffer>
#include <QPaintEngine>
#include <QPainter>

namespace faultline::widgets {

namespace {

/// Draws nothing, and notes where each text would go.
class ListeningEngine : public QPaintEngine {
public:
    ListeningEngine() : QPaintEngine(AllFeatures) {}

    std::vector<DrawnText> texts;

    void drawTextItem(const QPointF& baseline, const QTextItem& item) override
    {
        const QRectF own(baseline.x(), baseline.y() - item.ascent(), item.width(), item.ascent() + item.descent());
        const QRectF box = painter()->transform().mapRect(own);
        texts.push_back({item.text().toStdString(), box.left(), box.top(), box.width(), box.height()});
    }

    bool begin(QPaintDevice* /*device*/) override { return true; }

    bool end() override { return true; }

    void updateState(const QPaintEngineState& /*state*/) override {}

    void drawPath(const QPainterPath& /*path*/) override {}

    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}

    void drawPixmap(const QRectF& /*target*/, const QPixmap& /*pixmap*/, const QRectF& /*part*/) override {}

    Type type() const override { return User; }
};

/// It has the measures of the image, so that text falls on the same places.
class ListeningImage : public QImage {
public:
    explicit ListeningImage(QSize size) : QImage(size, Format_RGB32) {}

    QPaintEngine* paintEngine() const override { return &engine; }

    mutable ListeningEngine engine;
};

} // namespace

Drawing recordDrawing(QSize size, const std::function<void(QPaintDevice&)>& paint)
{
    QImage image(size * figureScale, QImage::Format_RGB32);
    image.setDevicePixelRatio(figureScale);
    image.fill(Qt::white);
    paint(image);

    ListeningImage listener(size);
    paint(listener);
    return {pngOf(image), size.width(), size.height(), listener.engine.texts};
}

std::string pngOf(const QImage& image)
{
    QBuffer bytes;
    image.save(&bytes, "PNG");
    return bytes.data().toStdString();
}

} // namespace faultline::widgets
