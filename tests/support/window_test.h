#pragma once

#include "app/gui/main_window.h"
#include "app/gui/settle.h"
#include "core/base/path.h"
#include "tests/support/fixtures.h"
#include "tests/support/rooms.h"
#include "widgets/kit/chip_row.h"
#include "widgets/parts/work_queue.h"
#include "widgets/shell/rail.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QCoreApplication>
#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTest>
#include <QTextBrowser>

namespace faultline {

/// The real window, off screen.
class WindowTest : public testing::Test {
protected:
    WindowTest()
    {
        window.opener().setPreviewDelay(std::chrono::hours(1)); // What is shown must not depend on the machine's speed.
        window.resize(1400, 900);
        window.show();
        EXPECT_TRUE(QTest::qWaitForWindowActive(&window));
    }

    /// On the page that suits the case if `page` is empty.
    void open(const Path& path, const QString& page = {})
    {
        window.opener().open({path.c_str()}, page.toStdString());
        settle(window);
    }

    template<typename Widget>
    Widget& find(const QString& name = {}) const
    {
        auto* widget = window.findChild<Widget*>(name);
        if (!widget)
            throw std::logic_error("the window has no such widget");
        return *widget;
    }

    /// Like `find`, among those that can be seen.
    template<typename Widget>
    Widget& shown(const QString& name = {}) const
    {
        for (Widget* widget : window.findChildren<Widget*>(name.isEmpty() ? QString() : name)) {
            if (widget->isVisible())
                return *widget;
        }
        throw std::logic_error("the window shows no such widget");
    }

    std::string currentPage() { return window.navigator().here().page; }

    /// By the arrow keys, in the box with that key.
    void pick(const QString& name, const QString& title)
    {
        auto& box = shown<QComboBox>(name);
        QTest::keyClick(&box, Qt::Key_Home);
        for (int index = 0; index < box.count() && !box.currentText().contains(title); ++index)
            QTest::keyClick(&box, Qt::Key_Down);
        settle(window);
    }

    /// Outside the rail.
    QAbstractButton& button(const QString& title) const
    {
        for (QAbstractButton* candidate : window.findChildren<QAbstractButton*>()) {
            if (candidate->isVisible() && candidate->text().startsWith(title) &&
                !candidate->parentWidget()->inherits("faultline::widgets::Rail"))
                return *candidate;
        }
        throw std::logic_error("the window shows no such button");
    }

    void press(const QString& title)
    {
        QTest::mouseClick(&button(title), Qt::LeftButton);
        settle(window);
    }

    void pressInRail(const QString& title)
    {
        for (QAbstractButton* candidate : find<Rail>().findChildren<QAbstractButton*>()) {
            if (candidate->text() == title || candidate->accessibleName() == title) {
                QTest::mouseClick(candidate, Qt::LeftButton);
                settle(window);
                return;
            }
        }
        throw std::logic_error("the rail has no such button");
    }

    /// Into the note editor that is open, which it then saves.
    void writeInEditor(const QString& text)
    {
        auto* editor = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!editor)
            throw std::logic_error("no editor is open");
        editor->findChild<QPlainTextEdit*>()->setPlainText(text);
        editor->accept();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        window.activateWindow();
        settle(window);
    }

    /// An item of a menu, anywhere below `root`.
    void trigger(const QObject& root, const QString& title)
    {
        const QList<QAction*> actions = root.findChildren<QAction*>();
        const auto action =
            std::ranges::find_if(actions, [&](QAction* one) { return one->iconText().startsWith(title); });
        if (action == actions.end())
            throw std::logic_error("there is no such action");
        (*action)->trigger();
        settle(window);
    }

    /// Of all labels and text panes that can be seen.
    std::string visibleText() const
    {
        QStringList texts;
        for (const QLabel* label : window.findChildren<QLabel*>())
            texts << (label->isVisible() ? label->text() : QString());
        for (const ChipRow* chips : window.findChildren<ChipRow*>())
            texts << (chips->isVisible() ? chips->accessibleName() : QString());
        for (const QTextBrowser* pane : window.findChildren<QTextBrowser*>())
            texts << (pane->isVisible() ? pane->toPlainText() : QString());
        return texts.join('\n').toStdString();
    }

    /// No destructor of the window waits for its background work, which may still use the scratch folder.
    struct WorkGuard {
        ~WorkGuard() { WorkQueue::waitForAll(); }
    };

    Scratch scratch;
    WorkGuard workGuard;
    MainWindow window{scratch.workspace()};
};

} // namespace faultline
