#pragma once

#include "core/document/palette.h"

#include <QIcon>
#include <QWidget>

class QPainter;

namespace faultline::widgets {

/// Draws `resources/icons/NAME.svg` in a colour.
void drawIcon(QPainter& painter, const QString& name, const QRectF& box, const QColor& colour);
/// It follows the theme.
QIcon themedIcon(const QString& name);
QPixmap applicationIcon(int size, qreal pixelRatio);

/// An icon by itself, in the colour of a tone or else in that of dim text.
class IconLabel : public QWidget {
public:
    IconLabel(QString name, int size, std::optional<document::Tone> tone = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_name;
    std::optional<document::Tone> m_tone;
};

} // namespace faultline::widgets
