#include "app/gui/report_dialog.h"
#include "core/document/redactor.h"
#include "tests/support/timeline_test.h"
#include "widgets/charts/table_bars.h"
#include "widgets/print/figures.h"
#include "widgets/print/pages.h"

#include <QScrollArea>

namespace faultline {

TEST_F(Timeline, TheReportDialogPreviewsSavesAndKeepsItsChoices)
{
    find<QLineEdit>("laneFilter").setText("stream");
    choose(openMenuAt({xOf(8000), 300}), "Add this view");
    writeInEditor("only the streams");
    press("Report…");
    EXPECT_THAT(find<ReportDialog>().findChild<QScrollArea*>()->findChildren<QLabel*>(), Not(IsEmpty()));

    find<QLineEdit>("reportTitle").setText("慢的原因");
    find<ReportDialog>().findChild<QPlainTextEdit*>()->setPlainText("Please look.");
    button("Top operators").click();
    find<ReportDialog>().saveTo((scratch / "r.html").c_str());
    find<ReportDialog>().reject(); // It waits for the file.
    settle(window);
    EXPECT_THAT(readFile(scratch / "r.html"),
                AllOf(HasSubstr("<h1>慢的原因</h1>"), HasSubstr("Please look."), Not(HasSubstr("Top operators")),
                      HasSubstr("only the streams"), HasSubstr("Filter lanes: stream</figcaption>")));

    reopen();
    EXPECT_EQ(find<Notebook>().reportChoices(), (ReportChoices{"慢的原因", "Please look.", {"operators"}}));
}

TEST(ReportPages, NoRowIsBrokenAndEachPageRepeatsTheHeader)
{
    Grid grid{{msg("Name"), msg("Text")}, {false, false}};
    for (std::size_t row = 0; row < 60; ++row)
        grid.rows.push_back({verbatim("row"), verbatim(std::string(40 * row, 'x'))});
    grid.rows.push_back({verbatim("endless"), verbatim(std::string(50'000, 'x'))});

    Progress progress;
    const std::vector<Strip> strips = stripsOf({.blocks = {grid}}, Wording(), progress);
    ASSERT_THAT(strips, SizeIs(grid.rows.size() + 1));
    EXPECT_THAT(strips, testing::Each(testing::Field(&Strip::height, testing::Lt(paper::textHeight))));

    constexpr int width = 595;
    const ReportPages pages({.blocks = {grid}}, Wording(), progress);
    const auto top = static_cast<int>(paper::margin * width / paper::width);
    ASSERT_GT(pages.count(), 3);
    for (std::size_t page = 0; page < pages.count(); ++page)
        EXPECT_EQ(pages.image(page, width).pixelColor(width - top - 10, top + 4), Theme::light().panel) << page;
}

TEST(ReportFigures, ANameInAChartIsPaintedOverAndNothingElse)
{
    const Table table{{{"name"}, {"dur", {}, ColumnType::Duration}}, {{{"sync atlas-17", 900}}, {{"MatMul", 500}}}};
    Report report;
    report.add(Figure{BarChart{table, {"name"}, "dur"}});
    drawCharts(report);
    const auto drawing = [&report] { return std::get<Drawing>(std::get<Figure>(report.blocks[0]).subject); };
    const Drawing plain = drawing();

    const auto redactor = std::make_shared<Redactor>();
    redactor->hide(Redactor::Kind::Host, "atlas-17");
    Progress progress;
    finishFigures(report, Wording({}, redactor), progress);

    const auto partOf = [](const Drawing& whole, const std::string& text) {
        const DrawnText& box = *std::ranges::find(whole.texts, text, &DrawnText::text);
        const QImage image =
            QImage::fromData(QByteArray::fromStdString(whole.png)).convertToFormat(QImage::Format_Grayscale8);
        const double scale = static_cast<double>(image.width()) / whole.width;
        return image.copy(QRectF(box.left * scale, box.top * scale, box.width * scale, box.height * scale).toRect());
    };
    const QImage name = partOf(plain, "sync atlas-17");
    EXPECT_LT(
        *std::min_element(name.constScanLine(name.height() / 2), name.constScanLine(name.height() / 2) + name.width()),
        160)
        << "the box holds the text";
    EXPECT_NE(partOf(drawing(), "sync atlas-17"), name);
    EXPECT_EQ(partOf(drawing(), "MatMul"), partOf(plain, "MatMul"));
}

} // namespace faultline
