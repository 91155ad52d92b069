#include "app/opening/language.h"
#include "tests/support/log_lines.h"
#include "tests/support/profile_fixture.h"
#include "tests/support/window_test.h"

#include <QMenuBar>
#include <QTabBar>

namespace faultline {

namespace {

class Navigation : public WindowTest {
protected:
    void TearDown() override { chooseLanguage("en"); }

    QStringList tabTitles() const
    {
        const auto& tabs = find<QTabBar>("pageTabs");
        QStringList titles;
        for (int tab = 0; tabs.isVisible() && tab < tabs.count(); ++tab)
            titles << tabs.tabText(tab);
        return titles;
    }

    void clickTab(const QString& title)
    {
        auto& tabs = find<QTabBar>("pageTabs");
        QTest::mouseClick(&tabs, Qt::LeftButton, {},
                          tabs.tabRect(static_cast<int>(tabTitles().indexOf(title))).center());
        settle(window);
    }

    bool isDimmed(const QString& entry) const
    {
        const QList<QAbstractButton*> buttons = find<Rail>().findChildren<QAbstractButton*>();
        return !(*std::ranges::find(buttons, entry, &QAbstractButton::text))->accessibleDescription().isEmpty();
    }
};

} // namespace

TEST_F(Navigation, TheWelcomePageAsksFourQuestionsAndEachEntrySaysWhatToOpen)
{
    EXPECT_THAT(visibleText(), AllOf(HasSubstr("Why is my job slow?"), HasSubstr("Why did my job die?"),
                                     HasSubstr("Why are my numbers wrong?"), HasSubstr("Is this chip bad?")));
    EXPECT_TRUE(isDimmed("Speed"));
    pressInRail("Speed");
    EXPECT_THAT(visibleText(), HasSubstr("torch_npu.profiler"));
    pressInRail("Overview");
    press("Chip history");
    EXPECT_EQ(currentPage(), "chips");
}

TEST_F(Navigation, OnlyPagesWithDataHaveATab)
{
    open(writeProfile(scratch / "p.db"));
    EXPECT_TRUE(isDimmed("Failures"));
    EXPECT_FALSE(isDimmed("Speed"));
    pressInRail("Speed");
    EXPECT_THAT(tabTitles(), AllOf(Contains("Operators"), Not(Contains("Cluster")), Not(Contains("MSTX"))));
}

TEST_F(Navigation, BackAndForwardRestorePagesWithTheirChoices)
{
    open(scratch.writeSmallDemo());
    pressInRail("Speed");
    clickTab("Operators");
    pick("rank", "Rank 1");
    pressInRail("Chips");
    pressInRail("Failures");

    pressInRail("Back");
    EXPECT_EQ(currentPage(), "chips");
    QTest::keyClick(&window, Qt::Key_Left, Qt::AltModifier);
    settle(window);
    EXPECT_EQ(currentPage(), "operators");
    EXPECT_EQ(shown<QComboBox>("rank").currentText(), "Rank 1");

    QTest::mouseClick(window.windowHandle(), Qt::BackButton);
    settle(window);
    EXPECT_EQ(currentPage(), "findings");
    pressInRail("Forward");
    EXPECT_EQ(currentPage(), "operators");
}

TEST_F(Navigation, TheLanguageChangesWithoutARestartAndThePlaceStays)
{
    open(scratch.writeSmallDemo(), "operators");
    pick("rank", "Rank 1");
    trigger(*window.menuBar(), "简体中文");
    EXPECT_EQ(currentPage(), "operators");
    EXPECT_EQ(shown<QComboBox>("rank").currentText(), "Rank 1");
    EXPECT_THAT(tabTitles(), Contains("算子"));
    pressInRail("概览");
    EXPECT_THAT(visibleText(), AllOf(HasSubstr("失败"), HasSubstr("慢卡"), HasSubstr("未掩盖通信")));

    trigger(*window.menuBar(), "English");
    EXPECT_THAT(visibleText(), HasSubstr("is a slow rank"));
}

} // namespace faultline
