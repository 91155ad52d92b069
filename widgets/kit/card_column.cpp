#include "widgets/kit/card_column.h"

#include "widgets/kit/cards.h"
#include "widgets/kit/code_font.h"
#include "widgets/kit/evidence_bars.h"
#include "widgets/kit/icons.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/kit/scale.h"

#include <QGridLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QLayout>
#include <QPushButton>
#include <QVBoxLayout>

namespace faultline::widgets {

namespace {

/// Without its buttons.
QString plainWordsOf(const document::Text& text)
{
    QString words;
    for (const document::Span& span : text.spans) {
        const bool isButton = (span.link || span.action) && span.only;
        if (span.isShownIn(document::Medium::Window) && !isButton)
            words += toQString(span.words);
    }
    return words;
}

std::vector<document::Span> buttonsIn(const document::Text& text)
{
    std::vector<document::Span> buttons;
    std::ranges::copy_if(text.spans, std::back_inserter(buttons),
                         [](const document::Span& span) { return (span.link || span.action) && span.only; });
    return buttons;
}

QWidget* makeGain(const document::KeyFigure& gain)
{
    QLabel* value = headingLabel(toQString(gain.value), TextStyle::Verdict);
    setTone(*value, "accent");
    QLabel* caveat = paragraphLabel(toQString(gain.caveat), TextStyle::Caption);
    setTone(*caveat, "warning");

    auto* box = new QWidget;
    box->setFixedWidth(value->fontMetrics().horizontalAdvance("888.8 ms") + spacing::page + spacing::tight);
    box->setToolTip(plainTooltip(toQString(gain.definition)));
    box->setAccessibleName(toQString(gain.name));
    tightColumn(box, {paragraphLabel(toQString(gain.name), TextStyle::Caption, true), value,
                      paragraphLabel(toQString(gain.caption), TextStyle::Caption, true), caveat})
        ->setContentsMargins(0, 0, spacing::tight, 0);
    return box;
}

/// A shaded box, with an icon unless its name is empty.
QWidget* makeWell(const QString& icon, QLabel* text)
{
    auto* well = new QFrame;
    well->setObjectName("well");
    auto* row = new QHBoxLayout(well);
    row->setContentsMargins(spacing::small, 6, spacing::small, 6);
    if (!icon.isEmpty())
        row->addWidget(new IconLabel(icon, 16), 0, Qt::AlignTop);
    row->addWidget(text, 1);
    return well;
}

QWidget* makeExcerpt(const Message& line)
{
    constexpr qsizetype longest = 280;
    const QString text = toQString(line).simplified();
    QLabel* label = paragraphLabel(text.size() > longest ? "…" + text.right(longest) : text, TextStyle::Caption, true);
    QFont code = label->font();
    code.setFamily(codeFont().family());
    label->setFont(code);
    return label;
}

} // namespace

CardColumn::CardColumn() : m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins({});
    m_column->setSpacing(spacing::small + 2);
    m_column->addStretch(1);
}

void CardColumn::clear()
{
    m_cards.clear();
    for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        child->hide();
        m_column->removeWidget(child);
        child->deleteLater();
    }
}

void CardColumn::addWidget(QWidget* widget)
{
    m_column->insertWidget(m_column->count() - 1, widget);
    widget->show();
}

void CardColumn::addHeading(const QString& title, const QString& remark)
{
    auto* heading = new QWidget;
    auto* row = new QHBoxLayout(heading);
    row->setContentsMargins({});
    row->addWidget(headingLabel(title, TextStyle::Title));
    QLabel* right = paragraphLabel(remark, TextStyle::Caption, true);
    right->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    row->addWidget(right, 1);
    addWidget(heading);
}

void CardColumn::addCard(const document::Card& card)
{
    auto* frame = new CardFrame;
    frame->setAccessibleName(plainWordsOf(card.title));
    if (card.tone == document::Tone::Fault)
        frame->setProperty("tone", "fault");
    if (card.colour)
        frame->setStyleSheet(QString("#card { border-left: 4px solid %1; }").arg(QColor(*card.colour).name()));

    auto* top = new QHBoxLayout;
    top->setSpacing(spacing::large);
    top->addLayout(makeWords(card), 1);
    if (!card.bars.empty())
        top->addWidget(new EvidenceBars(card.bars), 0, Qt::AlignTop);

    auto* body = new QVBoxLayout;
    body->setSpacing(6);
    body->addLayout(top);
    if (!card.symptoms.empty())
        body->addLayout(makeSymptoms(card));
    if (!card.fix.empty())
        body->addWidget(makeWell("fix", named(paragraphLabel(toQString(card.fix)), tr("Fix"))));
    body->addLayout(makeButtonRow(card));

    auto* row = new QHBoxLayout;
    row->setSpacing(spacing::tight);
    if (!card.gain.value.empty())
        row->addWidget(makeGain(card.gain), 0, Qt::AlignTop);
    row->addLayout(body, 1);
    frame->column().addLayout(row);

    m_cards.emplace_back(card.subject, frame);
    addWidget(frame);
}

QLayout* CardColumn::makeWords(const document::Card& card)
{
    auto* words = new QVBoxLayout;
    words->setSpacing(spacing::tight);
    const auto addLine = [words](const QString& text, TextStyle style, bool isDim) {
        if (!text.isEmpty())
            words->addWidget(paragraphLabel(text, style, isDim));
    };

    addLine(plainWordsOf(card.title), TextStyle::Title, false);
    addLine(plainWordsOf(card.footer), TextStyle::Caption, true);
    addLine(toQString(card.text), TextStyle::Body, false);
    if (!card.excerpt.empty())
        words->addWidget(makeExcerpt(card.excerpt));
    for (const document::Fact& fact : card.facts)
        addLine(toQString(msg("%1: %2").with(fact.label, fact.value.wordsIn(document::Medium::Window))),
                TextStyle::Caption, true);

    words->addStretch();
    return words;
}

/// Symptoms without buttons share one paragraph.
QLayout* CardColumn::makeSymptoms(const document::Card& card)
{
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(spacing::small);
    grid->setVerticalSpacing(spacing::tight);
    grid->setColumnStretch(1, 1);
    grid->addWidget(dimLabel(card.tone == document::Tone::Fault ? tr("It led to") : tr("Symptoms")), 0, 0,
                    Qt::AlignTop);

    std::vector<Message> withoutButtons;
    int row = 0;
    for (const document::Text& symptom : card.symptoms) {
        const std::vector<document::Span> buttons = buttonsIn(symptom);
        if (buttons.empty()) {
            withoutButtons.push_back(symptom.wordsIn(document::Medium::Window));
            continue;
        }
        QPushButton* button = makeButton(buttons.front());
        button->setToolTip(button->text());
        button->setText(tr("Show"));
        grid->addWidget(paragraphLabel(plainWordsOf(symptom)), row, 1);
        grid->addWidget(button, row, 2, Qt::AlignTop);
        ++row;
    }
    if (!withoutButtons.empty())
        grid->addWidget(paragraphLabel(toQString(joined(withoutButtons, "  ·  "))), row, 1);
    return grid;
}

QLayout* CardColumn::makeButtonRow(const document::Card& card)
{
    std::vector<document::Span> buttons = card.buttons;
    std::ranges::copy(buttonsIn(card.footer), std::back_inserter(buttons));

    auto* row = new QHBoxLayout;
    row->setSpacing(spacing::tight);
    QPushButton* dismiss = nullptr;
    for (const document::Span& span : buttons) {
        if (span.action && span.action->type == document::Action::Type::Dismiss)
            dismiss = makeButton(span);
        else
            row->addWidget(makeButton(span));
    }
    row->addStretch(1);
    if (dismiss) {
        dismiss->setProperty("look", "quiet");
        dismiss->setToolTip(tr("Hide this finding, and leave it out of the report"));
        row->addWidget(dismiss);
    }
    return row;
}

QPushButton* CardColumn::makeButton(const document::Span& span)
{
    return linkButton(toQString(span.words), [this, span] {
        if (span.link)
            emit linkClicked(*span.link);
        else if (span.action)
            emit actionClicked(*span.action);
    });
}

QWidget* CardColumn::cardOf(const Location& subject) const
{
    const auto found = std::ranges::find(m_cards, subject, &std::pair<Location, QWidget*>::first);
    return found == m_cards.end() ? nullptr : found->second;
}

} // namespace faultline::widgets
