#pragma once

#include "widgets/kit/cards.h"

namespace faultline::widgets {

/// One of the users' questions, with what to drop on it.
class QuestionCard : public CardFrame {
    Q_OBJECT

public:
    QuestionCard(const QString& icon, const QString& question, const QString& whatToDrop,
                 const QList<QWidget*>& buttons);

signals:
    void dropped(const QStringList& paths);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void setTarget(bool isTarget);
};

} // namespace faultline::widgets
