#include "widgets/kit/cards.h"

#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/kit/scale.h"
#include "widgets/kit/theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPaintEvent>
#include <QPainter>
#include <QScrollArea>
#include <QSplitter>
#include <QVBoxLayout>

namespace faultline::widgets {

namespace {

class ToneDot : public QWidget {
public:
    explicit ToneDot(document::Tone tone) : m_tone(tone) { setFixedSize(10, 10); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Theme::current().colourOf(m_tone));
        painter.drawRoundedRect(rect(), 3, 3);
    }

private:
    document::Tone m_tone;
};

QWidget* makeCanvas()
{
    auto* canvas = new QWidget;
    canvas->setObjectName("canvas");
    return canvas;
}

} // namespace

CardFrame::CardFrame() : m_column(new QVBoxLayout(this))
{
    setObjectName("card");
    m_column->setContentsMargins(spacing::large, spacing::medium, spacing::large, spacing::small);
    m_column->setSpacing(spacing::tight);
}

CardFrame::CardFrame(QLabel* title, QWidget* control) : CardFrame()
{
    title->setFont(fontOf(TextStyle::Title));
    title->setObjectName("title");
    title->setMinimumWidth(1);

    auto* row = new QHBoxLayout;
    row->addWidget(title, 1);
    if (control)
        row->addWidget(control);
    m_column->addLayout(row);
}

QWidget* inCard(QWidget* content)
{
    auto* card = new CardFrame;
    card->column().setContentsMargins(spacing::tight, spacing::tight, spacing::tight, spacing::tight);
    card->column().addWidget(content);
    return card;
}

QSplitter* splitCards(Qt::Orientation orientation, QWidget* first, int firstShare, QWidget* second, int secondShare)
{
    QSplitter* splitter = splitPanes(orientation, first, firstShare, second, secondShare);
    splitter->setProperty("holdsCards", true);
    splitter->setHandleWidth(spacing::medium);
    return splitter;
}

QWidget* onCanvas(QWidget* content)
{
    QWidget* canvas = makeCanvas();
    tightColumn(canvas, {content})
        ->setContentsMargins(spacing::medium, spacing::medium, spacing::medium, spacing::medium);
    return canvas;
}

QScrollArea* scrollingCanvas(QWidget* content, const QString& name)
{
    constexpr int widestContent = 1800;
    content->setMaximumWidth(widestContent);

    QWidget* canvas = makeCanvas();
    auto* row = new QHBoxLayout(canvas);
    row->setContentsMargins(spacing::page, spacing::large, spacing::page, spacing::large);
    row->setSpacing(0);
    row->addStretch(1);
    row->addWidget(content, widestContent);
    row->addStretch(1);

    auto* scroller = named(new QScrollArea, name);
    scroller->setObjectName("canvas");
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(canvas);
    return scroller;
}

QWidget* figureTile(const document::KeyFigure& figure)
{
    constexpr qsizetype longestLargeValue = 16;
    auto* tile = new CardFrame;
    tile->column().setSpacing(0);
    tile->setToolTip(plainTooltip(toQString(figure.definition)));
    tile->setAccessibleName(toQString(figure.name));
    tile->setAccessibleDescription(toQString(figure.definition));

    auto* heading = new QHBoxLayout;
    heading->setSpacing(spacing::small);
    if (figure.tone)
        heading->addWidget(new ToneDot(*figure.tone));
    heading->addWidget(paragraphLabel(toQString(figure.name), TextStyle::Body, true), 1);
    tile->column().addLayout(heading);

    const QString value = toQString(figure.value);
    tile->column().addWidget(
        paragraphLabel(value, value.size() > longestLargeValue ? TextStyle::Verdict : TextStyle::Figure));
    tile->column().addWidget(paragraphLabel(toQString(figure.caption), TextStyle::Caption, true));
    if (!figure.caveat.empty()) {
        QLabel* caveat = paragraphLabel(toQString(figure.caveat), TextStyle::Caption);
        setTone(*caveat, "warning");
        tile->column().addWidget(caveat);
    }
    tile->column().addStretch();
    return tile;
}

QWidget* figureRow(const document::KeyFigures& figures)
{
    auto* tiles = new QWidget;
    auto* row = new QHBoxLayout(tiles);
    row->setContentsMargins({});
    row->setSpacing(spacing::medium);
    for (const document::KeyFigure& figure : figures.figures)
        row->addWidget(figureTile(figure), 1);
    return tiles;
}

} // namespace faultline::widgets
