#pragma once

#include "core/document/palette.h"

#include <QSize>
#include <QString>
#include <QWidget>

namespace faultline::widgets {

/// Short facts in rounded boxes, or the keys of a legend. It shows as many as fit, and its tooltip has them all.
class ChipRow : public QWidget {
    Q_OBJECT

public:
    struct Chip {
        QString text;
        std::optional<document::Tone> tone; ///< With one, it is a coloured key without a box.
    };

    explicit ChipRow(std::vector<Chip> chips = {});

    void setChips(std::vector<Chip> chips);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int widthOf(const Chip& chip) const;

    std::vector<Chip> m_chips;
};

} // namespace faultline::widgets
