#pragma once

#include "core/base/time.h"
#include "core/performance/steps/step_parts.h"

#include <QAbstractButton>

namespace faultline::widgets {

/// One part of the step in two runs: its name, the difference, and a bar for each.
class PartButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit PartButton(performance::StepPart part);

    /// Of the base and the new run. `longest` fills a bar. Without both, it says that it cannot tell.
    void setTimes(const std::array<std::optional<Nanos>, 2>& times, Nanos longest, const std::array<QString, 2>& names);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString differenceText() const;

    performance::StepPart m_part;
    std::array<std::optional<Nanos>, 2> m_times;
    std::array<QString, 2> m_names;
    Nanos m_longest = 1;
};

} // namespace faultline::widgets
