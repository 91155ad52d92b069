#include "widgets/welcome/question_card.h"

#include "widgets/kit/icons.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/kit/scale.h"

#include <QDragEnterEvent>
#include <QDragLeaveEvent>
#include <QDropEvent>
#include <QHBoxLayout>
#include <QStyle>

namespace faultline::widgets {

QuestionCard::QuestionCard(const QString& icon, const QString& question, const QString& whatToDrop,
                           const QList<QWidget*>& buttons)
{
    setAcceptDrops(true);
    setAccessibleName(question);

    auto* heading = new QHBoxLayout;
    heading->setSpacing(spacing::medium);
    heading->addWidget(new IconLabel(icon, 26, document::Tone::Neutral));
    heading->addWidget(paragraphLabel(question, TextStyle::Verdict), 1);

    auto* row = new QHBoxLayout;
    for (QWidget* button : buttons)
        row->addWidget(button);
    row->addStretch(1);

    column().setContentsMargins(spacing::page, spacing::large, spacing::page, spacing::large);
    column().setSpacing(spacing::small);
    column().addLayout(heading);
    column().addWidget(paragraphLabel(whatToDrop, TextStyle::Body, true), 1);
    column().addLayout(row);
}

void QuestionCard::dragEnterEvent(QDragEnterEvent* event)
{
    if (localPaths(*event->mimeData()).isEmpty())
        return;
    event->setDropAction(Qt::CopyAction); // After a move, the file manager would delete the source.
    event->accept();
    setTarget(true);
}

void QuestionCard::dragLeaveEvent(QDragLeaveEvent* /*event*/)
{
    setTarget(false);
}

void QuestionCard::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    setTarget(false);
    emit dropped(localPaths(*event->mimeData()));
}

void QuestionCard::setTarget(bool isTarget)
{
    setProperty("isTarget", isTarget);
    style()->polish(this);
}

} // namespace faultline::widgets
