#include "widgets/ranges/domain_button.h"

#include "widgets/kit/qt_text.h"

#include <QAction>
#include <QMenu>
#include <fmt/ranges.h>

namespace faultline::widgets {

DomainButton::DomainButton(const std::string& key, Message title, Message whenEmpty)
    : Choice(key), m_title(std::move(title)), m_whenEmpty(std::move(whenEmpty))
{
    setMenu(new QMenu(this));
    showCaption();
}

void DomainButton::setDomains(std::set<std::string> domains)
{
    if (domains == m_domains)
        return;
    m_domains = std::move(domains);
    fillMenu();
}

/// A domain that is chosen is listed even if the case lacks it, so that it can be taken out.
void DomainButton::fillMenu()
{
    std::set<std::string> listed = m_domains;
    listed.insert(m_chosen.begin(), m_chosen.end());

    menu()->clear();
    for (const std::string& domain : listed) {
        QAction* action = menu()->addAction(plainCaption(toQString(domain)));
        action->setCheckable(true);
        action->setChecked(m_chosen.contains(domain));
        connect(action, &QAction::toggled, this, [this, domain](bool isChosen) {
            if (isChosen)
                m_chosen.insert(domain);
            else
                m_chosen.erase(domain);
            showCaption();
            emit changed();
        });
    }
}

void DomainButton::showCaption()
{
    constexpr qsizetype longestName = 30;
    Message names = m_whenEmpty;
    if (m_chosen.size() == 1)
        names = verbatim(toQString(*m_chosen.begin()).left(longestName).toStdString());
    else if (m_chosen.size() > 1)
        names = verbatim(std::to_string(m_chosen.size()));
    setText(plainCaption(toQString(m_title.with(names))));
}

std::string DomainButton::value() const
{
    return fmt::to_string(fmt::join(m_chosen, "\n"));
}

void DomainButton::setValue(const std::string& value)
{
    if (value == this->value())
        return;

    m_chosen.clear();
    for (const QString& domain : toQString(value).split('\n', Qt::SkipEmptyParts))
        m_chosen.insert(domain.toStdString());
    fillMenu();
    showCaption();
    emit changed();
}

Message DomainButton::summary() const
{
    return m_chosen.empty() ? Message() : m_title.with(fmt::to_string(fmt::join(m_chosen, ", ")));
}

} // namespace faultline::widgets
