#pragma once

#include "core/base/message.h"
#include "core/case/model/view_state.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

#include <string>
#include <vector>

namespace faultline::widgets {

/// A control whose value belongs to the location of its page. A page finds these among its children, so notes and
/// links restore them without any code in the page.
class Choice {
public:
    virtual ~Choice() = default;

    const std::string& key() const { return m_key; }

    /// The same in every language.
    virtual std::string value() const = 0;
    virtual void setValue(const std::string& value) = 0;

    /// For a report, such as "Rank 3". Empty if there is nothing to say.
    virtual Message summary() const = 0;

protected:
    explicit Choice(std::string key) : m_key(std::move(key)) {}

private:
    std::string m_key;
};

Choices choicesBelow(const QWidget& root);

/// A control whose key is not given stays as it is.
void restoreChoicesBelow(QWidget& root, const Choices& choices);

/// Of those that can be seen.
std::vector<Message> summariesBelow(const QWidget& root);

/// One of several options. A value that is not among them is remembered, and taken as soon as it is listed.
class ChoiceBox : public QComboBox, public Choice {
    Q_OBJECT

public:
    struct Option {
        std::string id;
        Message title;
        Message definition; ///< For a tooltip. It may be empty.

        bool operator==(const Option&) const = default;
    };

    using Options = std::vector<Option>;

    /// `name` is for a screen reader.
    ChoiceBox(const std::string& key, const Message& name, Options options = {});

    void setOptions(Options options);

    /// Of the option that is shown. Empty if there is none.
    std::string value() const override;
    void setValue(const std::string& value) override;
    Message summary() const override;

signals:
    /// Another option is shown.
    void changed();

    /// By the user or by `setValue`. It need not be listed.
    void requested(const std::string& value);

private:
    void showWanted();

    Options m_options;
    std::string m_wanted;
};

/// A line of text. Setting its value counts as finishing an edit.
class ChoiceField : public QLineEdit, public Choice {
    Q_OBJECT

public:
    ChoiceField(const std::string& key, Message name);

    std::string value() const override { return text().toStdString(); }

    void setValue(const std::string& value) override;
    Message summary() const override;

private:
    Message m_name;
};

/// Its value is `yes` or `no`.
class ChoiceFlag : public QCheckBox, public Choice {
    Q_OBJECT

public:
    ChoiceFlag(const std::string& key, Message title);

    std::string value() const override { return isChecked() ? "yes" : "no"; }

    void setValue(const std::string& value) override { setChecked(value == "yes"); }

    Message summary() const override { return isChecked() ? m_title : Message(); }

private:
    Message m_title;
};

} // namespace faultline::widgets
