#include "widgets/kit/segments.h"

#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QPushButton>

namespace faultline::widgets {

Segments::Segments(const std::string& key, const Message& name, ChoiceBox::Options options)
    : Choice(key), m_options(std::move(options)), m_buttons(new QButtonGroup(this))
{
    setObjectName(toQString(key));
    setAccessibleName(toQString(name));
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);

    auto* frame = new QFrame;
    frame->setObjectName("segments");
    tightColumn(this, {frame});
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins(1, 1, 1, 1);
    row->setSpacing(0);
    for (int place = 0; const ChoiceBox::Option& option : m_options) {
        auto* button = new QPushButton(plainCaption(toQString(option.title)));
        button->setCheckable(true);
        button->setChecked(place == 0);
        button->setAutoDefault(false);
        button->setMinimumWidth(1);
        button->setToolTip(option.definition.empty() ? QString() : plainTooltip(toQString(option.definition)));
        m_buttons->addButton(button, place++);
        row->addWidget(button);
    }

    connect(m_buttons, &QButtonGroup::idToggled, this, [this](int, bool isChecked) {
        if (isChecked)
            emit changed();
    });
}

const ChoiceBox::Option& Segments::chosen() const
{
    return m_options.at(static_cast<std::size_t>(m_buttons->checkedId()));
}

std::string Segments::value() const
{
    return chosen().id;
}

void Segments::setValue(const std::string& value)
{
    const auto option = std::ranges::find(m_options, value, &ChoiceBox::Option::id);
    if (option != m_options.end())
        m_buttons->button(static_cast<int>(option - m_options.begin()))->setChecked(true);
}

Message Segments::summary() const
{
    return chosen().title;
}

} // namespace faultline::widgets
