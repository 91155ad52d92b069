#include "widgets/kit/choices.h"

#include "widgets/kit/qt_text.h"

#include <QSignalBlocker>

#include <algorithm>

namespace faultline::widgets {

Choices choicesBelow(const QWidget& root)
{
    Choices choices;
    for (const QWidget* control : root.findChildren<QWidget*>()) {
        if (const auto* choice = dynamic_cast<const Choice*>(control))
            choices[choice->key()] = choice->value();
    }
    return choices;
}

void restoreChoicesBelow(QWidget& root, const Choices& choices)
{
    // A choice may make the page replace other widgets, so the list is complete before the first is set.
    std::vector<Choice*> controls;
    for (QWidget* control : root.findChildren<QWidget*>()) {
        if (auto* choice = dynamic_cast<Choice*>(control); choice && choices.contains(choice->key()))
            controls.push_back(choice);
    }
    for (Choice* choice : controls)
        choice->setValue(choices.at(choice->key()));
}

std::vector<Message> summariesBelow(const QWidget& root)
{
    std::vector<Message> summaries;
    for (const QWidget* control : root.findChildren<QWidget*>()) {
        const auto* choice = dynamic_cast<const Choice*>(control);
        if (choice && control->isVisibleTo(&root) && !choice->summary().empty())
            summaries.push_back(choice->summary());
    }
    return summaries;
}

ChoiceBox::ChoiceBox(const std::string& key, const Message& name, Options options) : Choice(key)
{
    setObjectName(toQString(key));
    setAccessibleName(toQString(name));
    setSizeAdjustPolicy(AdjustToContents);
    setOptions(std::move(options));

    connect(this, &QComboBox::currentIndexChanged, this, [this] {
        m_wanted = value();
        emit requested(value());
        emit changed();
    });
}

void ChoiceBox::setOptions(Options options)
{
    if (options == m_options)
        return;

    const std::string earlier = value();
    m_options = std::move(options);
    {
        const QSignalBlocker quiet(this);
        clear();
        for (const Option& option : m_options)
            addItem(toQString(option.title));
    }
    showWanted();
    if (value() != earlier)
        emit changed();
}

std::string ChoiceBox::value() const
{
    return currentIndex() < 0 ? std::string() : m_options.at(static_cast<std::size_t>(currentIndex())).id;
}

void ChoiceBox::setValue(const std::string& value)
{
    const std::string earlier = this->value();
    m_wanted = value;
    showWanted();
    emit requested(value);
    if (this->value() != earlier)
        emit changed();
}

Message ChoiceBox::summary() const
{
    return currentIndex() < 0 ? Message() : m_options.at(static_cast<std::size_t>(currentIndex())).title;
}

/// The first option stands in for one that is not listed.
void ChoiceBox::showWanted()
{
    const QSignalBlocker quiet(this);
    const auto wanted = std::ranges::find(m_options, m_wanted, &Option::id);
    setCurrentIndex(wanted == m_options.end() ? 0 : static_cast<int>(wanted - m_options.begin()));
}

ChoiceField::ChoiceField(const std::string& key, Message name) : Choice(key), m_name(std::move(name))
{
    setObjectName(toQString(key));
    setAccessibleName(toQString(m_name));
}

void ChoiceField::setValue(const std::string& value)
{
    if (value == this->value())
        return;
    setText(toQString(value));
    emit editingFinished();
}

Message ChoiceField::summary() const
{
    return text().isEmpty() ? Message() : msg("%1: %2").with(m_name, value());
}

ChoiceFlag::ChoiceFlag(const std::string& key, Message title) : Choice(key), m_title(std::move(title))
{
    setObjectName(toQString(key));
    setText(toQString(m_title));
}

} // namespace faultline::widgets
