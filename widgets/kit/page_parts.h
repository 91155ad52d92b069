#pragma once

#include "widgets/kit/scale.h"

#include <QLabel>
#include <QList>
#include <QPushButton>
#include <QSplitter>
#include <QString>
#include <QToolButton>
#include <QVBoxLayout>

#include <functional>

class QComboBox;
class QListWidget;

namespace faultline::widgets {

/// For a screen reader, where no label names the control.
template<typename Control>
Control* named(Control* control, const QString& name)
{
    control->setAccessibleName(name);
    return control;
}

/// A label that never takes its text for HTML.
QLabel* plainLabel(const QString& text);
QLabel* dimLabel(const QString& text);
QLabel* headingLabel(const QString& text, TextStyle style = TextStyle::Strong);
/// Running text that the user can select. It never makes its column wider.
QLabel* paragraphLabel(const QString& text, TextStyle style = TextStyle::Body, bool isDim = false);
/// `accent`, `warning` or `fault`; empty for the usual colour.
void setTone(QWidget& widget, const QString& tone);

/// For items of several lines. `name` is for a screen reader.
QListWidget* multiLineList(const QString& name);

QLabel* syntheticBadge();

/// In the colour of errors, or no longer.
void markAsProblem(QLabel& label, bool isProblem);

/// Where a host is typed, as for ssh, or chosen among the recent ones. Empty stands for this machine.
QComboBox* hostBox(const QStringList& recent);

/// For a row of tools. A click leaves the focus where it is.
QToolButton* flatButton(const QString& title, const QString& tip, const std::function<void()>& action);

/// A button that looks like a link.
QPushButton* linkButton(const QString& title, const std::function<void()>& action);
QPushButton* plainButton(const QString& title, const std::function<void()>& action);
/// For the one thing that a page asks for.
QPushButton* primaryButton(const QString& title, const std::function<void()>& action);

/// Stands in for a page that has nothing to show, and says what would fill it.
QWidget* emptyState(const QString& title, const QString& advice, const QList<QWidget*>& buttons = {});

/// The row of filters above a page. A label names the control after it. `trailing` stands at its right end.
QWidget* toolRow(const QList<QWidget*>& leading, const QList<QWidget*>& trailing = {});

/// `content` under its title, with perhaps a control at the right of that.
QWidget* titled(QLabel* title, QWidget* content, QWidget* control = nullptr);

/// A layout without margins or gaps.
QVBoxLayout* tightColumn(QWidget* owner, const QList<QWidget*>& widgets = {});

/// Two panes that share the space in the given proportion.
QSplitter* splitPanes(Qt::Orientation orientation, QWidget* first, int firstShare, QWidget* second, int secondShare);

} // namespace faultline::widgets
