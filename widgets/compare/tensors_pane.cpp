#include "widgets/compare/tensors_pane.h"

#include "core/base/text.h"
#include "widgets/kit/choices.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"
#include "widgets/parts/table_view.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>

#include <cmath>
#include <utility>

namespace faultline::widgets {

namespace {

QRectF areaOfPatch(const ErrorMap& map, std::size_t patch)
{
    const std::uint64_t row = patch / map.width * map.rowsInPatch;
    const std::uint64_t column = patch % map.width * map.columnsInPatch;
    return {static_cast<double>(column), static_cast<double>(row),
            static_cast<double>(std::min(map.columnsInPatch, map.columns - column)),
            static_cast<double>(std::min(map.rowsInPatch, map.rows - row))};
}

QString describePatch(const ErrorMap& map, std::size_t patch)
{
    const auto span = [](double first, double count) {
        return QString::number(first, 'f', 0) +
               (count > 1 ? "–" + QString::number(first + count - 1, 'f', 0) : QString());
    };
    const QRectF area = areaOfPatch(map, patch);
    const double error = map.errors.at(patch);
    return TensorsPane::tr("Row %1, column %2\n%3")
        .arg(span(area.y(), area.height()), span(area.x(), area.width()),
             std::isinf(error) ? TensorsPane::tr("NaN or infinity") : TensorsPane::tr("Largest error: %1").arg(error));
}

BoxPicture heatMap(const ErrorMap& map, const Tolerance& limits, const Theme& theme)
{
    const std::array<QColor, 3> colours = {theme.tinted(theme.good, 0.5F), theme.isDark ? 0xd9bd3c : 0xf2d13f,
                                           theme.fault};
    BoxPicture picture{{ChartAxis::Number, TensorsPane::tr("Last axis")},
                       {ChartAxis::Number, TensorsPane::tr("All other axes"), {}, true}};
    picture.legend = {{TensorsPane::tr("Error below %1").arg(limits.yellowFrom), colours[0]},
                      {TensorsPane::tr("Below %1").arg(limits.redFrom), colours[1]},
                      {TensorsPane::tr("From %1, NaN or infinity").arg(limits.redFrom), colours[2]}};
    picture.notice = TensorsPane::tr("The values of these tensors cannot be compared.");
    picture.tooltip = [map](std::size_t patch) { return describePatch(map, patch); };

    for (std::size_t patch = 0; patch < map.errors.size(); ++patch) {
        const double error = map.errors[patch];
        QColor colour = colours[0];
        if (error >= limits.redFrom)
            colour = colours[2];
        else if (error >= limits.yellowFrom)
            colour = colours[1];
        picture.boxes.push_back({.area = areaOfPatch(map, patch), .colour = colour, .item = patch});
    }
    return picture;
}

} // namespace

TensorsPane::TensorsPane(CompareServices services)
    : m_services(std::move(services)),
      m_fields(new PathFields({{{msg("A"), tr("A .npy file, a dump, or a folder")}, {msg("B"), tr("The reference")}}},
                              true)),
      m_chart(new BoxChart),
      m_chartTitle(dimLabel({})),
      m_mapper(new BackgroundJob(this))
{
    layOut(numberField("atol", verbatim("ATOL"), m_tolerance.absolute) +
               numberField("rtol", verbatim("RTOL"), m_tolerance.relative) +
               numberField("yellow", msg("Yellow from"), m_tolerance.yellowFrom) +
               numberField("red", msg("Red from"), m_tolerance.redFrom) +
               QList{flagBox("equal-nan", msg("NaN equals NaN"), m_tolerance.isNanEqual),
                     flagBox("other-type", msg("Types may differ"), m_tolerance.allowsOtherType)},
           titled(m_chartTitle, m_chart));
    addTopRow(m_fields);

    connect(m_fields, &PathFields::changed, this, &TensorsPane::refreshWhenShown);
    connect(&tableView(), &TableView::rowChosen, this, &TensorsPane::chooseTensor);
    connect(m_mapper, &BackgroundJob::failed, m_chartTitle, &QLabel::setText);
}

/// What is no number from 0 up is put back.
QList<QWidget*> TensorsPane::numberField(const std::string& key, const Message& label, double& value)
{
    auto* field = new ChoiceField(key, label);
    field->setText(QString::number(value));
    field->setMaximumWidth(70);
    connect(field, &QLineEdit::editingFinished, this, [this, field, &value] {
        const std::optional<double> typed = parseReal(field->text().trimmed().replace(',', '.').toStdString());
        if (typed >= 0 && std::exchange(value, *typed) != *typed)
            refreshWhenShown();
        field->setText(QString::number(value));
    });
    return {plainLabel(toQString(label)), field};
}

QWidget* TensorsPane::flagBox(const std::string& key, const Message& label, bool& value)
{
    auto* box = new ChoiceFlag(key, label);
    connect(box, &QCheckBox::toggled, this, [this, &value](bool isSet) {
        value = isSet;
        refreshWhenShown();
    });
    return box;
}

void TensorsPane::refresh()
{
    m_mapper->cancel();
    if (!m_fields->areBothGiven()) {
        job().cancel();
        return showEmpty(
            tr("Compare tensors"),
            tr("Name two .npy files, dumps, or folders of them. Elements agree if |A − B| ≤ ATOL + RTOL × |B|."));
    }

    job().start([compare = m_services.compareTensors, paths = m_fields->paths(),
                 tolerance = m_tolerance](Progress& progress) { return compare(paths, tolerance, progress); },
                [this](FileComparison result) { showResult(std::move(result)); });
}

/// It starts on the first tensor that diverges.
void TensorsPane::showResult(FileComparison result)
{
    const auto failed = std::ranges::find_if(result.cases, [](const TestCase& one) { return one.failure.has_value(); });
    setHeadline(result.headline);
    showTable(std::move(result.table), 0);
    tableView().selectTableRow(failed == result.cases.end() ? 0
                                                            : static_cast<std::size_t>(failed - result.cases.begin()));
}

void TensorsPane::chooseTensor(std::size_t row)
{
    const std::string name = exactText(tableView().table().at(row, "name"));
    setPaneTitle(*m_chartTitle, msg("Absolute error of %1").with(name));
    m_chart->setPicture({});
    m_mapper->start([mapOf = m_services.errorMapOf, paths = m_fields->paths(), name,
                     tolerance = m_tolerance](Progress& progress) { return mapOf(paths, name, tolerance, progress); },
                    [this](ErrorMap map) {
                        m_chart->setPicture([errors = std::move(map), limits = m_tolerance](const Theme& theme) {
                            return heatMap(errors, limits, theme);
                        });
                    });
}

} // namespace faultline::widgets
