#include "widgets/kit/rich_text.h"

#include "widgets/kit/code_font.h"
#include "widgets/kit/qt_text.h"

#include <QAbstractTextDocumentLayout>
#include <QEvent>
#include <QScrollBar>
#include <QTextOption>
#include <QtMath>

namespace faultline::widgets {

RichText::RichText(int margin, QWidget* parent) : QTextBrowser(parent)
{
    setOpenLinks(false);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    document()->setDocumentMargin(margin);
}

void RichText::setWriter(Writer writer)
{
    m_writer = std::move(writer);
    rewrite();
}

void RichText::refresh()
{
    if (!m_writer)
        return;

    const int position = verticalScrollBar()->value();
    rewrite();
    verticalScrollBar()->setValue(position);
}

void RichText::growWithContent()
{
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](const QSizeF& size) { setFixedHeight(qCeil(size.height())); });
}

void RichText::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (isThemeChange(*event) && m_writer && m_theme != &Theme::current())
        rewrite();
}

void RichText::rewrite()
{
    m_theme = &Theme::current();
    document()->setDefaultStyleSheet(
        QString(".dim { color: %1; } a { color: %2; text-decoration: none; } .code { font-family: '%3'; }"
                "td.label { color: %1; padding-right: 16px; white-space: nowrap; } td { padding-bottom: 3px; }"
                "h3 { font-size: medium; margin-top: 16px; margin-bottom: 5px; }")
            .arg(m_theme->dimText.name(), m_theme->accent.name(), codeFont().family()));
    setHtml(m_writer(*m_theme));
}

QString factRow(const QString& label, const QString& valueHtml)
{
    return QString("<tr><td class='label'>%1</td><td width='100%'>%2</td></tr>").arg(escaped(label), valueHtml);
}

} // namespace faultline::widgets
