#include "widgets/hosts/login_dialog.h"

#include "widgets/kit/page_parts.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QTimer>
#include <QVBoxLayout>

#include <atomic>
#include <future>

namespace faultline::widgets {

namespace {

/// Shared between the thread that asks and the dialog.
struct PendingAnswer {
    std::promise<std::optional<std::string>> answer;
    std::atomic<bool> isWanted = true;
};

QLabel* wrappedLabel(QLabel* label)
{
    label->setWordWrap(true);
    label->setMinimumWidth(640); // A key's fingerprint then stays on one line.
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

void showLoginDialog(const hosts::LoginQuestion& question, const std::shared_ptr<PendingAnswer>& pending,
                     QWidget* parent)
{
    constexpr int longestPreface = 1200;
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("login");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Log in to %1").arg(QString::fromStdString(question.destination)));

    auto* column = new QVBoxLayout(dialog);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(headingLabel(dialog->windowTitle()));
    if (const QString preface = QString::fromStdString(question.preface).trimmed(); !preface.isEmpty())
        column->addWidget(wrappedLabel(plainLabel(preface.right(longestPreface))));
    const QString text = QString::fromStdString(question.text).trimmed();
    column->addWidget(wrappedLabel(plainLabel(text)));

    auto* secret = named(new QLineEdit, text);
    secret->setEchoMode(QLineEdit::Password);
    column->addWidget(secret);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    if (question.wantsYesOrNo()) {
        secret->setText("yes");
        secret->hide();
        column->addWidget(
            dimLabel(QObject::tr("Go on only if this fingerprint is the one that the host's administrator gives.")));
        buttons->addButton(QObject::tr("Trust and Connect"), QDialogButtonBox::AcceptRole)->setAutoDefault(false);
        buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    } else {
        column->addWidget(dimLabel(QObject::tr("Faultline passes this to ssh, and does not store it.")));
        buttons->addButton(QObject::tr("Log In"), QDialogButtonBox::AcceptRole)->setDefault(true);
    }
    column->addWidget(buttons);

    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::finished, dialog, [pending, secret](int result) {
        if (pending->isWanted.exchange(false))
            pending->answer.set_value(result == QDialog::Accepted ? std::optional(secret->text().toStdString())
                                                                  : std::nullopt);
    });

    auto* watch = new QTimer(dialog);
    watch->callOnTimeout(dialog, [pending, dialog] {
        if (!pending->isWanted)
            dialog->close();
    });
    watch->start(std::chrono::milliseconds(200));
    dialog->open();
}

} // namespace

hosts::LoginPrompter dialogPrompter(QWidget& window)
{
    return {[parent = QPointer(&window)](const hosts::LoginQuestion& question,
                                         const hosts::IsWanted& isWanted) -> std::optional<std::string> {
        const auto pending = std::make_shared<PendingAnswer>();
        std::future<std::optional<std::string>> answer = pending->answer.get_future();
        QMetaObject::invokeMethod(
            qApp,
            [=] {
                QWidget* modal = QApplication::activeModalWidget();
                showLoginDialog(question, pending, modal ? modal : parent.data());
            },
            Qt::QueuedConnection);

        while (answer.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
            if (!isWanted()) {
                pending->isWanted = false;
                return std::nullopt;
            }
        }
        return answer.get();
    }};
}

} // namespace faultline::widgets
