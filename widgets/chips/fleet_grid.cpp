#include "widgets/chips/fleet_grid.h"

#include "widgets/chips/fleet_model.h"

#include <QHeaderView>
#include <QPainter>
#include <QResizeEvent>
#include <QStyle>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>

namespace faultline::widgets {

namespace {

constexpr int tilePadding = 6;

class TilePainter : public QStyledItemDelegate {
public:
    explicit TilePainter(FleetModel* model) : QStyledItemDelegate(model), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const chips::ChipSummary* chip = m_model->chipAt(index);
        if (!chip)
            return;

        const Theme& theme = Theme::current();
        const chips::ChipState state = chip->isInService ? chip->state : chips::ChipState::Untested;
        const QColor colour = colourOfState(state, theme);
        const bool isLoud = state == chips::ChipState::Faulty;
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(isLoud ? colour : theme.tinted(colour, state >= chips::ChipState::Watch ? 0.36F : 0.16F));
        painter->drawRoundedRect(option.rect.adjusted(3, 3, -3, -3), 3, 3);
        if (isChosen) {
            painter->setPen(QPen(theme.accent, 2));
            painter->setBrush(Qt::NoBrush);
            painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 4, 4);
        }

        writeTexts(*painter, option, index, isLoud ? theme.background : theme.text, state >= chips::ChipState::Watch);
        painter->restore();
    }

private:
    static void writeTexts(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index,
                           const QColor& colour, bool isWorrying)
    {
        const QRect box = option.rect.adjusted(tilePadding + 2, tilePadding - 1, -tilePadding - 2, 1 - tilePadding);
        const auto write = [&](int role, Qt::Alignment alignment, int width) {
            const QString text = painter.fontMetrics().elidedText(index.data(role).toString(), Qt::ElideRight, width);
            painter.drawText(box, static_cast<int>(alignment), text);
            return painter.fontMetrics().horizontalAdvance(text);
        };

        QFont font = option.font;
        font.setBold(isWorrying);
        painter.setFont(font);
        painter.setPen(colour);
        const int used = write(Qt::DisplayRole, Qt::AlignTop, box.width());

        font = option.font;
        font.setPointSizeF(font.pointSizeF() * 0.9);
        painter.setFont(font);
        painter.setPen(isWorrying ? colour : Theme::current().dimText);
        write(FleetModel::ageRole, Qt::AlignTop | Qt::AlignRight, box.width() - used - 2);
        write(FleetModel::verdictRole, Qt::AlignBottom, box.width());
    }

    const FleetModel* m_model;
};

} // namespace

QColor colourOfState(chips::ChipState state, const Theme& theme)
{
    const std::array<QColor, chips::chipStateNames.size()> colours = {theme.good, theme.activity, theme.warning,
                                                                      theme.fault, theme.fault};
    return colours.at(static_cast<std::size_t>(state));
}

FleetGrid::FleetGrid(QWidget* parent) : QTableView(parent), m_model(new FleetModel(this))
{
    setModel(m_model);
    setItemDelegate(new TilePainter(m_model));
    setAccessibleName(tr("Chips by host"));
    setShowGrid(false);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Fixed);
        header->setSectionsClickable(false);
        header->setHighlightSections(false);
    }
    verticalHeader()->setDefaultSectionSize(2 * (fontMetrics().height() + tilePadding) - 2);
    verticalHeader()->setMaximumWidth(220);
    verticalHeader()->setTextElideMode(Qt::ElideMiddle);
}

void FleetGrid::setFleet(std::shared_ptr<const chips::Fleet> fleet, const chips::ChipFilter& filter)
{
    m_model->setFleet(std::move(fleet), filter);
    updateGeometries();
    fitTiles();

    const QModelIndex kept = m_chosen ? m_model->indexOf(*m_chosen) : QModelIndex();
    if (const QModelIndex chosen = kept.isValid() ? kept : m_model->mostWorrying(); chosen.isValid())
        setCurrentIndex(chosen);
    else
        emit chipChosen(std::nullopt);
}

void FleetGrid::choose(std::int64_t chip)
{
    m_chosen = chip;
    if (const QModelIndex index = m_model->indexOf(chip); index.isValid())
        setCurrentIndex(index);
}

std::size_t FleetGrid::shownCount() const
{
    return m_model->chipCount();
}

void FleetGrid::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    if (const chips::ChipSummary* chip = m_model->chipAt(current)) {
        m_chosen = chip->id;
        emit chipChosen(m_chosen);
    }
}

void FleetGrid::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitTiles();
}

void FleetGrid::fitTiles()
{
    const int narrowest = fontMetrics().horizontalAdvance(tr("Untested") + " 10 d") + 2 * tilePadding;
    const int share = viewport()->width() / std::max(1, m_model->columnCount());
    horizontalHeader()->setDefaultSectionSize(std::clamp(share, narrowest, 2 * narrowest));
}

} // namespace faultline::widgets
