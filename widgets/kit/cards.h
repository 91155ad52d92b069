#pragma once

#include "core/document/document.h"

#include <QFrame>
#include <QLabel>
#include <QScrollArea>
#include <QSplitter>
#include <QString>
#include <QVBoxLayout>
#include <QWidget>

namespace faultline::widgets {

/// A box for one subject, on a canvas. Its layout has the usual margins.
class CardFrame : public QFrame {
    Q_OBJECT

public:
    CardFrame();
    /// With a title, and perhaps a control at the right of that.
    explicit CardFrame(QLabel* title, QWidget* control = nullptr);

    QVBoxLayout& column() const { return *m_column; }

private:
    QVBoxLayout* m_column;
};

/// A chart or a table that fills a card.
QWidget* inCard(QWidget* content);
/// Two cards, with a gap between them that can be dragged.
QSplitter* splitCards(Qt::Orientation orientation, QWidget* first, int firstShare, QWidget* second, int secondShare);
/// `content` with a margin around it.
QWidget* onCanvas(QWidget* content);
/// A canvas that scrolls. On a wide screen `content` stays narrow enough to be read, in the middle.
QScrollArea* scrollingCanvas(QWidget* content, const QString& name);

/// Its definition is its tooltip.
QWidget* figureTile(const document::KeyFigure& figure);
/// Tiles of equal width.
QWidget* figureRow(const document::KeyFigures& figures);

} // namespace faultline::widgets
