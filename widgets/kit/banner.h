#pragma once

#include <QFrame>

#include <functional>

class QLabel;
class QPushButton;

namespace faultline::widgets {

/// A strip that tells of a problem without stopping the user. Hidden until it has something to say.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    void showNotice(const QString& text);

    void showError(const QString& text);
    void showWarning(const QString& text, const QString& actionTitle, std::function<void()> action);
    QString text() const;

private:
    void present(const QString& text, const char* tone);

    QLabel* m_label;
    QPushButton* m_actionButton;
    QPushButton* m_dismissButton;
    std::function<void()> m_action;
};

} // namespace faultline::widgets
