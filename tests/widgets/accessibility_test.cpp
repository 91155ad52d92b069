#include "app/opening/language.h"
#include "tests/support/npu_host.h"
#include "tests/support/window_test.h"

#include <QRegularExpression>
#include <QTabWidget>

namespace faultline {
namespace {

class Accessibility : public WindowTest {
protected:
    static bool isControl(const QWidget& widget)
    {
        const QWidget* owner = widget.parentWidget();
        const bool isPart = owner->inherits("QComboBox") || owner->inherits("QAbstractSpinBox") ||
                            owner->inherits("QLineEdit") || owner->inherits("QTabBar") ||
                            widget.inherits("QHeaderView") || widget.inherits("QTableCornerButton");
        return !isPart &&
               std::ranges::any_of(std::array{"QAbstractButton", "QAbstractItemView", "QAbstractSpinBox", "QComboBox",
                                              "QLineEdit", "QPlainTextEdit", "QTextEdit",
                                              "faultline::widgets::TimelineView", "faultline::widgets::RankGrid"},
                                   [&](const char* type) { return widget.inherits(type); });
    }

    /// Of what is in view, and behind each of its tabs.
    void inspect(const QString& place)
    {
        settle(window);
        inspectControls(place);
        for (QTabWidget* tabs : window.findChildren<QTabWidget*>()) {
            for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
                tabs->setCurrentIndex(tab);
                settle(window);
                inspectControls(place + '/' + tabs->tabText(tab));
            }
        }
    }

    void inspectControls(const QString& place)
    {
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            if (!widget->isVisible() || !isControl(*widget) || !m_seen.insert(widget).second)
                continue;
            const QString what = QString("%1: %2 %3 in %4")
                                     .arg(place, widget->metaObject()->className(), widget->objectName(),
                                          widget->parentWidget()->metaObject()->className());
            const bool hasLabel = std::ranges::count(window.findChildren<QLabel*>(), widget, &QLabel::buddy) > 0;
            const auto* titled = qobject_cast<QAbstractButton*>(widget);
            if (!hasLabel && widget->accessibleName().isEmpty() && (!titled || titled->text().isEmpty()))
                faults.push_back("no name: " + what.toStdString());
            // Tab reaches one button of a group, and the arrow keys reach the others.
            if (!(widget->focusPolicy() & Qt::TabFocus) && !(titled && titled->group()))
                faults.push_back("not reached by Tab: " + what.toStdString());
        }
    }

    Lines faults;

private:
    std::set<const QWidget*> m_seen;
};

TEST_F(Accessibility, EveryControlHasANameAndIsReachedByKeyboard)
{
    const NpuHost host(scratch, false);
    window.navigator().setDeviceReader({.program = FAULTLINE_PROGRAM});
    inspect("welcome");
    open(host.demo());
    for (const char* page :
         {"overview", "timeline", "findings", "cluster", "precision", "steps", "operators", "memory", "communication",
          "critical path", "mstx", "compare", "faults", "logs", "sql", "sources", "notes"}) {
        window.navigator().goTo({.page = page});
        inspect(page);
    }
    window.navigator().goTo({.page = "cluster", .choices = {{"compare", "1"}}});
    inspect("comparison");
    window.navigator().goTo({.page = "devices"});
    inspect("host");
    window.navigator().goTo({.page = "chips"});
    inspect("chips");
    for (const char* dialog : {"Run a Test", "Import", "Report"}) {
        if (dialog == std::string_view("Report"))
            pressInRail("Overview");
        press(dialog);
        inspect(dialog);
        QApplication::activeModalWidget()->hide();
    }
    EXPECT_THAT(faults, IsEmpty());
}

TEST_F(Accessibility, EveryCommandIsTranslated)
{
    chooseLanguage("zh_CN");
    installLanguage();
    open(scratch.writeSmallDemo());
    const UiCommands commands = window.caseView()->pages().commands();
    chooseLanguage("en");

    EXPECT_GT(commands.size(), 40U);
    for (const UiCommand& command : commands)
        EXPECT_TRUE(command.title.contains(QRegularExpression(R"(\p{Han})"))) << command.title.toStdString();
}

} // namespace
} // namespace faultline
