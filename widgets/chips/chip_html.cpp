#include "widgets/chips/chip_html.h"

#include "core/chips/history/history_tables.h"
#include "widgets/chips/fleet_grid.h"
#include "widgets/faults/detail_html.h"

namespace faultline {

namespace {

QString slotMatesHtml(const ChipRecord& chip)
{
    QStringList links;
    for (const ChipSummary& mate : chip.slotMates) {
        const Message what = mate.isInService ? msg("The chip that is there now")
                             : mate.replaced  ? msg("A chip that was replaced %1").with(describeMoment(mate.replaced))
                                              : msg("An earlier chip");
        links << QString("<a href='chip:%1'>%2</a>")
                     .arg(QString::number(mate.id), html(msg("%1: %2").with(what, stateTitle(mate.state))));
    }
    return links.join("<br>");
}

} // namespace

QString chipHtml(const ChipRecord& chip, const Theme& theme)
{
    const Message advice = chip.isInService ? chip.assessment.advice : msg("It is no longer in its slot.");
    const QColor colour = colourOfState(chip.isInService ? chip.state : ChipState::Untested, theme);
    return cardHtml(msg("%1: %2").with(chip.title(), stateTitle(chip.state)), advice, colour, theme) +
           section(msg("Evidence"), listHtml(chip.assessment.evidence)) + factsHtml(factsOf(chip)) +
           section(msg("Also in its slot"), slotMatesHtml(chip));
}

} // namespace faultline
