#pragma once

#include "core/document/document.h"

#include <QWidget>

namespace faultline::widgets {

/// A small picture of two or three values: each a label, a bar and its figure.
class EvidenceBars : public QWidget {
    Q_OBJECT

public:
    explicit EvidenceBars(std::vector<document::EvidenceBar> bars);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int rowHeight() const;

    std::vector<document::EvidenceBar> m_bars;
};

} // namespace faultline::widgets
