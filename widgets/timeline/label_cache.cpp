#include "widgets/timeline/label_cache.h"

#include "core/case/query/slice_details.h"
#include "widgets/kit/qt_text.h"

#include <QPainter>
#include <QTextLayout>
#include <QTextLine>

#include <algorithm>
#include <cmath>

namespace faultline::widgets {
namespace {

constexpr qsizetype cacheBytes = qsizetype{32} << 20;
constexpr qsizetype longestLabel = 120;

} // namespace

LabelCache::LabelCache(const QFont& font, const QColor& colour, qreal pixelRatio, TextFilter wording)
    : m_font(font),
      m_colour(colour),
      m_pixelRatio(pixelRatio),
      m_wording(std::move(wording)),
      m_ellipsis(render("…")),
      m_labels(cacheBytes)
{}

LabelCache::Label LabelCache::render(const QString& text) const
{
    QTextLayout layout(text, m_font);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();

    const auto toPixels = [this](qreal length) { return static_cast<int>(std::ceil(length * m_pixelRatio)); };
    Label label{QImage(std::max(1, toPixels(line.naturalTextWidth())), toPixels(line.height()),
                       QImage::Format_ARGB32_Premultiplied)};
    for (int end = 0; end < text.size();) {
        end = layout.nextCursorPosition(end);
        label.letterEnds.push_back(toPixels(line.cursorToX(end)));
    }

    label.image.fill(Qt::transparent);
    QPainter painter(&label.image);
    painter.scale(m_pixelRatio, m_pixelRatio);
    painter.setPen(m_colour);
    layout.draw(&painter, {0, 0});
    painter.end();
    return label;
}

const LabelCache::Label* LabelCache::find(const LabelSpot& spot, BlockRequests& blocks)
{
    const std::int64_t key = SliceId{spot.capture->id, static_cast<std::uint32_t>(spot.name)}.number();
    if (const Label* known = m_labels.object(key))
        return known;

    const auto [number, place] = spot.capture->index.locate(spot.name);
    const auto strings = blocks.get<TextBlock>({spot.capture->id, Part::Strings, number});
    if (!strings)
        return nullptr;

    const QString name = toQString(labelOf(std::string(strings->at(place)), spot.kind));
    const QString text = (m_wording ? m_wording(name) : name).simplified();
    auto* label = new Label(render(text.size() > longestLabel ? text.left(longestLabel) + "…" : text));
    m_labels.insert(key, label, label->image.sizeInBytes());
    return m_labels.object(key);
}

void LabelCache::draw(QPainter& painter, const LabelSpot& spot, BlockRequests& blocks)
{
    const Label* label = find(spot, blocks);
    if (!label)
        return;

    const QImage& image = label->image;
    const int room = spot.box.width() - static_cast<int>(4 * m_pixelRatio);
    const int top = spot.box.top() + (spot.box.height() - image.height()) / 2;
    if (image.width() <= room)
        return painter.drawImage(spot.box.left() + (spot.box.width() - image.width()) / 2, top, image);

    const auto tooFar = std::ranges::upper_bound(label->letterEnds, room - m_ellipsis.image.width());
    if (tooFar - label->letterEnds.begin() < 2)
        return;

    const int kept = tooFar[-1];
    const int left = spot.box.left() + (spot.box.width() - kept - m_ellipsis.image.width()) / 2;
    painter.drawImage(left, top, image, 0, 0, kept, image.height());
    painter.drawImage(left + kept, top, m_ellipsis.image);
}

} // namespace faultline::widgets
