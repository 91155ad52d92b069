#pragma once

#include "tests/support/profile_fixture.h"
#include "tests/support/rooms.h"
#include "tests/support/window_test.h"
#include "widgets/kit/theme.h"
#include "widgets/parts/table_view.h"
#include "widgets/timeline/timeline_view.h"

#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QToolTip>

#include <cmath>

namespace faultline {

/// Ranks 3 and 4 of the small profile, which are alike but for one name.
class Timeline : public WindowTest {
protected:
    void SetUp() override
    {
        writeProfile(scratch / "job/a.db",
                     "UPDATE COMPUTE_TASK_INFO SET name = S('<b>Mul'); CREATE TABLE AICORE_FREQ AS"
                     " SELECT 1 AS deviceId, column1 AS timestampNs, column2 AS freq FROM (VALUES (1000, 1800), (5000, "
                     "800), (9000, 800));");
        writeProfile(scratch / "job/b.db", "UPDATE RANK_DEVICE_MAP SET rankId = 4;");
        open(scratch / "job", "timeline");
    }

    TimelineView& timeline() const { return find<TimelineView>(); }

    QWidget* canvas() const { return timeline().viewport(); }

    TimeRange visible() const { return timeline().view().visible(); }

    /// The first of that name in the given capture, counted from 0.
    Slice sliceNamed(const std::string& name, std::size_t capture = 0) const
    {
        const CasePointer& source = timeline().source();
        const std::string id = std::to_string(source->captures().at(capture).id);
        return SliceReader(*source).slice(sliceWhere(source, "name = '" + name + "' AND id >> 32 = " + id));
    }

    QPoint centreOf(const std::string& name, std::size_t capture = 0) const
    {
        return timeline().rectOf(sliceNamed(name, capture)).center().toPoint();
    }

    int xOf(Nanos time) const { return static_cast<int>(std::lround(timeline().scene().xOf(time))); }

    const LaneNode* node(const QString& title) const
    {
        const auto shown = timeline().lanes().shownBetween(INT_MIN, INT_MAX);
        const auto found = std::ranges::find(shown, title, &LaneNode::shownTitle);
        return found == shown.end() ? nullptr : *found;
    }

    QPoint pointOn(const QString& title, int x) const
    {
        return {x, timeline().scene().yOf(node(title)->top + node(title)->height / 2)};
    }

    std::string selected() const { return timeline().selection() ? timeline().selection()->name : "nothing"; }

    void click(QPoint position, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(canvas(), Qt::LeftButton, modifiers, position);
        settle(window);
    }

    /// Into whichever widget has the focus.
    void type(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        settle(window);
    }

    void type(const QString& text)
    {
        QTest::keyClicks(QApplication::focusWidget(), text);
        settle(window);
    }

    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) { drag(canvas(), from, to, modifiers); }

    void drag(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mousePress(widget, Qt::LeftButton, modifiers, from);
        QMouseEvent move(QEvent::MouseMove, to, widget->mapToGlobal(to), Qt::NoButton, Qt::LeftButton, modifiers);
        QApplication::sendEvent(widget, &move);
        QTest::mouseRelease(widget, Qt::LeftButton, modifiers, to);
        settle(window);
    }

    QMenu& openMenuAt(QPoint position)
    {
        QContextMenuEvent event(QContextMenuEvent::Mouse, position, canvas()->mapToGlobal(position));
        QApplication::sendEvent(canvas(), &event);
        settle(window);
        return *qobject_cast<QMenu*>(QApplication::activePopupWidget());
    }

    void choose(QMenu& menu, const QString& title)
    {
        const QList<QAction*> items = menu.actions();
        const auto item = std::ranges::find_if(items, [&](QAction* one) { return one->text().startsWith(title); });
        if (item == items.end())
            throw std::logic_error("the menu has no such item");

        // Later versions of Qt take no click on a menu until the pointer has moved over it a few times.
        const QPoint place = menu.actionGeometry(*item).center();
        for (int offset = 8; offset >= 0; --offset) {
            const QPoint onTheWay = place - QPoint(offset, 0);
            QMouseEvent move(QEvent::MouseMove, onTheWay, menu.mapToGlobal(onTheWay), Qt::NoButton, {}, {});
            QApplication::sendEvent(&menu, &move);
        }
        QTest::mouseClick(&menu, Qt::LeftButton, {}, place);
        settle(window);
    }

    void reopen()
    {
        window.currentCase().close();
        open(scratch / "job", "timeline");
    }

    void wheel(QPoint position, QPoint angle, Qt::KeyboardModifiers modifiers)
    {
        QWheelEvent event(position, canvas()->mapToGlobal(position), {}, angle, Qt::NoButton, modifiers,
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(canvas(), &event);
    }

    std::string tooltipAt(QPoint position)
    {
        QHelpEvent event(QEvent::ToolTip, position, canvas()->mapToGlobal(position));
        QApplication::sendEvent(canvas(), &event);
        settle(window);
        return QToolTip::text().toStdString();
    }

    int pixelsOf(const QColor& colour, const QRect& area) const
    {
        const QImage picture = canvas()->grab(area).toImage().convertToFormat(QImage::Format_RGB32);
        const std::span pixels(reinterpret_cast<const QRgb*>(picture.constBits()),
                               static_cast<std::size_t>(picture.sizeInBytes()) / sizeof(QRgb));
        return static_cast<int>(std::ranges::count(pixels, colour.rgb()));
    }
};

} // namespace faultline
