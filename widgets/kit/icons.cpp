#include "widgets/kit/icons.h"

#include "widgets/kit/theme.h"

#include <QFile>
#include <QIODevice>
#include <QIconEngine>
#include <QPaintEvent>
#include <QPainter>
#include <QSvgRenderer>

namespace faultline::widgets {

namespace {

/// The colour of the lines in the files. It suits both themes, for where a style sheet shows a file as it is.
constexpr const char* colourInFiles = "#7f8b9c";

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
    QFile file(":/icons/" + name + ".svg");
    if (file.open(QIODevice::ReadOnly))
        QSvgRenderer(file.readAll().replace(colourInFiles, colour.name().toLatin1())).render(&painter, box);
}

QIcon themedIcon(const QString& name)
{
    return QIcon(new ThemedIconEngine(name));
}

QPixmap applicationIcon(int size, qreal pixelRatio)
{
    QPixmap icon(QSize(size, size) * pixelRatio);
    icon.fill(Qt::transparent);
    {
        QPainter painter(&icon);
        QSvgRenderer(QString(":/icons/faultline.svg")).render(&painter);
    }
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
