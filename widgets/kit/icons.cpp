#include "widgets/kit/icons.h"

#include "widgets/kit/theme.h"

#include <QIconEngine>
#include <QImage>
#include <QPaintEvent>
#include <QPainter>
#include <QPixmapCache>

namespace faultline::widgets {

namespace {

/// The build draws each SVG file large, and this scales that down.
QImage iconImage(const QString& name, const QSize& pixels)
{
    return QImage(":/icons/" + name + ".png")
        .convertToFormat(QImage::Format_ARGB32_Premultiplied)
        .scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

class ThemedIconEngine : public QIconEngine {
public:
    explicit ThemedIconEngine(QString name) : m_name(std::move(name)) {}

    void paint(QPainter* painter, const QRect& box, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const Theme& theme = Theme::current();
        drawIcon(*painter, m_name, box, mode == QIcon::Disabled ? theme.tinted(theme.dimText, 0.4F) : theme.dimText);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        painter.end();
        return picture;
    }

    QIconEngine* clone() const override { return new ThemedIconEngine(m_name); }

private:
    QString m_name;
};

} // namespace

void drawIcon(QPainter& painter, const QString& name, const QRectF& box, const QColor& colour)
{
    const QSize pixels = (box.size() * painter.device()->devicePixelRatio()).toSize();
    const QString key =
        QString("icon %1 %2 %3 %4").arg(name).arg(pixels.width()).arg(pixels.height()).arg(colour.rgba());
    QPixmap icon;
    if (!QPixmapCache::find(key, &icon)) {
        QImage image = iconImage(name, pixels);
        if (image.isNull())
            return;
        QPainter tint(&image);
        tint.setCompositionMode(QPainter::CompositionMode_SourceIn);
        tint.fillRect(image.rect(), colour);
        tint.end();
        icon = QPixmap::fromImage(image);
        QPixmapCache::insert(key, icon);
    }
    painter.drawPixmap(box, icon, icon.rect());
}

QIcon themedIcon(const QString& name)
{
    return QIcon(new ThemedIconEngine(name));
}

QPixmap applicationIcon(int size, qreal pixelRatio)
{
    QPixmap icon = QPixmap::fromImage(iconImage("faultline", QSize(size, size) * pixelRatio));
    icon.setDevicePixelRatio(pixelRatio);
    return icon;
}

IconLabel::IconLabel(QString name, int size, std::optional<document::Tone> tone) : m_name(std::move(name)), m_tone(tone)
{
    setFixedSize(size, size);
}

void IconLabel::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::current();
    QPainter painter(this);
    drawIcon(painter, m_name, rect(), m_tone ? theme.colourOf(*m_tone) : theme.dimText);
}

} // namespace faultline::widgets
