#pragma once

#include "widgets/kit/choices.h"

#include <QPushButton>

#include <set>
#include <string>

namespace faultline::widgets {

/// Chooses any number of MSTX domains from its menu.
class DomainButton : public QPushButton, public Choice {
    Q_OBJECT

public:
    /// The place of `title` gets what is chosen, or else `whenEmpty`.
    DomainButton(const std::string& key, Message title, Message whenEmpty);

    void setDomains(std::set<std::string> domains);

    const std::set<std::string>& chosen() const { return m_chosen; }

    std::string value() const override;
    void setValue(const std::string& value) override;
    Message summary() const override;

signals:
    void changed();

private:
    void fillMenu();
    void showCaption();

    Message m_title;
    Message m_whenEmpty;
    std::set<std::string> m_domains;
    std::set<std::string> m_chosen;
};

} // namespace faultline::widgets
