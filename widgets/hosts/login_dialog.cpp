#include "widgets/hosts/login_dialog.h"

#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"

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

    /// Only the first answer counts.
    void give(std::optional<std::string> text)
    {
        if (isWanted.exchange(false))
            answer.set_value(std::move(text));
    }
};

QLabel* wrappedLabel(QLabel* label)
{
    label->setWordWrap(true);
    label->setMinimumWidth(640); // A key's fingerprint then stays on one line.
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QDialog* newQuestionDialog(const QString& title, QWidget* parent)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* column = new QVBoxLayout(dialog);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(headingLabel(title));
    return dialog;
}

void openWhileWanted(QDialog* dialog, const std::shared_ptr<PendingAnswer>& pending)
{
    auto* watch = new QTimer(dialog);
    watch->callOnTimeout(dialog, [pending, dialog] {
        if (!pending->isWanted)
            dialog->close();
    });
    watch->start(std::chrono::milliseconds(200));
    dialog->open();
}

void showLoginDialog(const hosts::LoginQuestion& question, const std::shared_ptr<PendingAnswer>& pending,
                     QWidget* parent)
{
    constexpr int longestPreface = 1200;
    QDialog* dialog =
        newQuestionDialog(QObject::tr("Log in to %1").arg(QString::fromStdString(question.destination)), parent);
    dialog->setObjectName("login");
    QLayout* column = dialog->layout();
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
        pending->give(result == QDialog::Accepted ? std::optional(secret->text().toStdString()) : std::nullopt);
    });

    openWhileWanted(dialog, pending);
}

/// Its answer is `yes` or `no`. Escape gives none.
void showConsentDialog(const hosts::ConsentQuestion& question, const std::shared_ptr<PendingAnswer>& pending,
                       QWidget* parent)
{
    QDialog* dialog = newQuestionDialog(toQString(question.title), parent);
    dialog->setObjectName("consent");
    dialog->layout()->addWidget(wrappedLabel(plainLabel(toQString(question.text))));

    auto* buttons = new QDialogButtonBox;
    const QPushButton* yes = buttons->addButton(toQString(question.yes), QDialogButtonBox::YesRole);
    buttons->addButton(toQString(question.no), QDialogButtonBox::NoRole)->setDefault(true);
    dialog->layout()->addWidget(buttons);

    QObject::connect(buttons, &QDialogButtonBox::clicked, dialog, [=](const QAbstractButton* button) {
        pending->give(button == yes ? "yes" : "no");
        dialog->accept();
    });
    QObject::connect(dialog, &QDialog::finished, dialog, [pending] { pending->give(std::nullopt); });
    openWhileWanted(dialog, pending);
}

/// Blocks a background thread until the dialog that `show` opens is answered.
template<typename Question>
std::optional<std::string> awaitAnswer(void (*show)(const Question&, const std::shared_ptr<PendingAnswer>&, QWidget*),
                                       const Question& question, const QPointer<QWidget>& window,
                                       const hosts::IsWanted& isWanted)
{
    const auto pending = std::make_shared<PendingAnswer>();
    std::future<std::optional<std::string>> answer = pending->answer.get_future();
    QMetaObject::invokeMethod(
        qApp,
        [=] {
            QWidget* modal = QApplication::activeModalWidget();
            show(question, pending, modal ? modal : window.data());
        },
        Qt::QueuedConnection);

    while (answer.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
        if (!isWanted()) {
            pending->isWanted = false;
            return std::nullopt;
        }
    }
    return answer.get();
}

} // namespace

hosts::LoginPrompter dialogPrompter(QWidget& window)
{
    const QPointer parent(&window);
    const auto ask = [parent](const hosts::LoginQuestion& question, const hosts::IsWanted& isWanted) {
        return awaitAnswer(showLoginDialog, question, parent, isWanted);
    };
    const auto askForConsent = [parent](const hosts::ConsentQuestion& question, const hosts::IsWanted& isWanted) {
        const std::optional<std::string> answer = awaitAnswer(showConsentDialog, question, parent, isWanted);
        return answer ? std::optional(*answer == "yes") : std::nullopt;
    };
    return {.ask = ask, .askForConsent = askForConsent};
}

} // namespace faultline::widgets
