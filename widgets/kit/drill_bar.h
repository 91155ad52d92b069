#pragma once

#include "widgets/kit/choices.h"

#include <QWidget>

class QPushButton;

namespace faultline::widgets {

/// The way from a table down to finer ones and back, such as from a type to its shapes and their instances.
class DrillBar : public QWidget, public Choice {
    Q_OBJECT

public:
    DrillBar();

    /// The names of the rows that were drilled into, from the top down.
    const std::vector<std::string>& path() const { return m_path; }

    /// Offers to go down into the row of this name. An empty title offers nothing.
    void offer(const QString& title, const std::string& name = {});

    std::string value() const override;
    void setValue(const std::string& value) override;
    Message summary() const override;

signals:
    void changed();

private:
    void setPath(std::vector<std::string> path);

    QPushButton* m_up;
    QPushButton* m_down;
    std::vector<std::string> m_path;
    std::string m_offered;
};

} // namespace faultline::widgets
