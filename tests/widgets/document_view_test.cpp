#include "tests/support/fixtures.h"
#include "tests/support/sample_document.h"
#include "widgets/kit/document_view.h"

#include <QUrl>

namespace faultline {

namespace {

TEST(DocumentView, ShowsEveryWordAndTakesNoneForMarkup)
{
    const std::string tail = " <b>x</b> %1 &amp;";
    SampleDocument sample(tail);
    for (std::string& word : sample.words)
        word += tail;

    DocumentView view(8);
    view.setContent(sample.document);
    EXPECT_EQ(sample.wordsIn(view.toPlainText().toStdString()), sample.words);
}

TEST(DocumentView, TellsWhichLinkOrActionWasClicked)
{
    const Location line{.logFile = "plog.log", .logLine = 12};
    const Action naming{.type = Action::Type::NameHost, .subject = {.failure = 2}};
    Document document;
    document.add(Excerpt{.place = verbatim("plog.log:12"), .text = verbatim("error"), .link = line});
    document.add(
        Paragraph{.text = {button(verbatim("Name it"), naming), onlyIn(Medium::Terminal, verbatim("--host"))}});

    DocumentView view(8);
    view.setContent(document);
    std::vector<Location> locations;
    std::vector<Action> actions;
    QObject::connect(&view, &DocumentView::linkClicked,
                     [&](const Location& location) { locations.push_back(location); });
    QObject::connect(&view, &DocumentView::actionClicked, [&](const Action& action) { actions.push_back(action); });
    EXPECT_THAT(view.toHtml().toStdString(), AllOf(HasSubstr("href=\"link:1\""), Not(HasSubstr("--host"))));

    emit view.anchorClicked(QUrl("link:0"));
    emit view.anchorClicked(QUrl("link:1"));
    EXPECT_TRUE(locations == std::vector{line});
    EXPECT_TRUE(actions == std::vector{naming});
}

} // namespace

} // namespace faultline
