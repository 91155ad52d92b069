#pragma once

#include "core/document/document.h"
#include "core/document/text.h"

#include <QString>
#include <QWidget>

class QLayout;
class QPushButton;
class QVBoxLayout;

namespace faultline::widgets {

/// Cards under each other: causes, failures and notes. It shows all that a `document::Card` can hold.
class CardColumn : public QWidget {
    Q_OBJECT

public:
    CardColumn();

    /// It may be called from a click on one of the cards.
    void clear();
    void addCard(const document::Card& card);
    /// `remark` stands at the right.
    void addHeading(const QString& title, const QString& remark = {});
    void addWidget(QWidget* widget);
    /// Null if no card has this subject.
    QWidget* cardOf(const Location& subject) const;

signals:
    void linkClicked(const faultline::Location& location);
    void actionClicked(const faultline::document::Action& action);

private:
    QLayout* makeWords(const document::Card& card);
    QLayout* makeSymptoms(const document::Card& card);
    QLayout* makeButtonRow(const document::Card& card);
    QPushButton* makeButton(const document::Span& span);

    QVBoxLayout* m_column;
    std::vector<std::pair<Location, QWidget*>> m_cards;
};

} // namespace faultline::widgets
