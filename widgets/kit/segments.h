#pragma once

#include "widgets/kit/choices.h"

#include <QWidget>

class QButtonGroup;

namespace faultline::widgets {

/// A few options side by side, all in view. The arrow keys move between them.
class Segments : public QWidget, public Choice {
    Q_OBJECT

public:
    /// `name` is for a screen reader. The first option is chosen.
    Segments(const std::string& key, const Message& name, ChoiceBox::Options options);

    std::string value() const override;
    /// One that is not among the options is passed over.
    void setValue(const std::string& value) override;
    Message summary() const override;

signals:
    void changed();

private:
    const ChoiceBox::Option& chosen() const;

    ChoiceBox::Options m_options;
    QButtonGroup* m_buttons;
};

} // namespace faultline::widgets
