#pragma once

#include "core/base/message.h"
#include "widgets/compare/compare_services.h"

#include <QWidget>

class QLineEdit;

namespace faultline::widgets {

/// A row with the two things to compare, each typed, dropped or chosen in a dialog.
class PathFields : public QWidget {
    Q_OBJECT

public:
    struct Side {
        Message label;
        QString hint;
    };

    PathFields(const std::array<Side, 2>& sides, bool takesFolders, QWidget* parent = nullptr);

    void setHint(std::size_t side, const QString& hint);

    /// Either may be empty.
    const PathPair& paths() const { return m_paths; }

    bool areBothGiven() const { return !m_paths[0].empty() && !m_paths[1].empty(); }

signals:
    /// Also when Enter is pressed again, since the files may be new.
    void changed();

private:
    void take(std::size_t side, QLineEdit& field);

    std::array<QLineEdit*, 2> m_fields{};
    PathPair m_paths;
};

} // namespace faultline::widgets
