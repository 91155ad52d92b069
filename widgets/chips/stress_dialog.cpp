#include "widgets/chips/stress_dialog.h"

#include "core/hosts/devices/device_list.h"
#include "widgets/hosts/kept_container.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QVBoxLayout>

namespace faultline::widgets {

StressDialog::StressDialog(chips::StressRequest request, const QStringList& recent, QWidget* parent)
    : QDialog(parent),
      m_request(std::move(request)),
      m_checker(new BackgroundJob(this)),
      m_host(hostBox(recent)),
      m_container(new QLineEdit),
      m_test(new QComboBox),
      m_chips(new QLineEdit),
      m_rounds(new QSpinBox),
      m_seconds(new QSpinBox),
      m_news(plainLabel({}))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Run a stress test"));
    m_news->setObjectName("plan");
    m_news->setWordWrap(true);
    m_news->setAlignment(Qt::AlignTop);
    m_news->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_news->setMinimumSize(560, 7 * fontMetrics().lineSpacing());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_checkButton = buttons->addButton(tr("Check the Host"), QDialogButtonBox::ActionRole);
    m_startButton = buttons->addButton(tr("Start the Test"), QDialogButtonBox::AcceptRole);
    m_startButton->setAutoDefault(false); // Enter never changes a voltage.
    m_checkButton->setDefault(true);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(14);
    layout->addLayout(makeFields());
    layout->addWidget(m_news, 1);
    layout->addWidget(buttons);
    forgetPlan();

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_checkButton, &QPushButton::clicked, this, &StressDialog::checkHost);
    connect(m_checker, &BackgroundJob::failed, this, [this](const QString& cause) { tell(cause, true); });
    connect(m_startButton, &QPushButton::clicked, this, [this] {
        if (m_plan)
            emit confirmed(*m_plan);
        accept();
    });
}

QLayout* StressDialog::makeFields()
{
    m_host->setEditText(toQString(m_request.reader.host.destination));
    m_container->setPlaceholderText(tr("None; or the one that has torch_npu"));
    m_test->setObjectName("test");
    for (const chips::StressTest& test : chips::stressTests())
        m_test->addItem(toQString(msg("%1 (%2): %3").with(test.name, test.tool, test.title)), toQString(test.name));
    m_chips->setObjectName("chips");
    m_chips->setPlaceholderText(tr("All; or physical ids, such as 0,2,4-7"));
    offerKeptContainer(*m_host, *m_container);
    if (!m_request.physicalIds.empty())
        m_chips->setText(QString::number(m_request.physicalIds.front()));
    m_rounds->setObjectName("rounds");
    m_rounds->setRange(1, chips::maxStressRounds);
    m_seconds->setRange(-1, chips::longestStressSeconds);
    m_seconds->setValue(-1);
    m_seconds->setSpecialValueText(tr("As the tool decides"));

    connect(m_host, &QComboBox::editTextChanged, this, &StressDialog::forgetPlan);
    connect(m_test, &QComboBox::currentIndexChanged, this, &StressDialog::forgetPlan);
    for (const QLineEdit* field : {m_container, m_chips})
        connect(field, &QLineEdit::textChanged, this, &StressDialog::forgetPlan);
    for (const QSpinBox* field : {m_rounds, m_seconds})
        connect(field, &QSpinBox::valueChanged, this, &StressDialog::forgetPlan);

    auto* form = new QFormLayout;
    form->addRow(tr("&Host"), m_host);
    form->addRow(tr("C&ontainer"), m_container);
    form->addRow(tr("&Test"), m_test);
    form->addRow(tr("Ch&ips"), m_chips);
    form->addRow(tr("&Rounds"), m_rounds);
    form->addRow(tr("S&econds"), m_seconds);
    return form;
}

void StressDialog::forgetPlan()
{
    m_checker->cancel();
    m_plan.reset();
    m_startButton->setEnabled(false);
    m_seconds->setEnabled(
        chips::stressTestNamed(m_test->currentData().toString().toStdString()).leastSeconds.has_value());
    tell(tr("First the host is checked: a supported chip, no other job, enough free memory. That changes nothing."),
         false);
}

void StressDialog::checkHost()
{
    forgetPlan();
    const auto physicalIds = attempt([this] { return hosts::parseDistinctDevices(m_chips->text().toStdString()); });
    if (!physicalIds)
        return tell(toQString(physicalIds.error().message()), true);

    m_request.reader.host = {m_host->currentText().trimmed().toStdString(),
                             m_container->text().trimmed().toStdString()};
    m_request.test = m_test->currentData().toString().toStdString();
    m_request.physicalIds = *physicalIds;
    m_request.rounds = m_rounds->value();
    m_request.seconds =
        m_seconds->isEnabled() && m_seconds->value() >= 0 ? std::optional(m_seconds->value()) : std::nullopt;

    tell(tr("Checking…"), false);
    m_checker->start([request = m_request](Progress& progress) { return chips::planStressTests(request, progress); },
                     [this](chips::StressPlan plan) { showPlan(std::move(plan)); });
}

void StressDialog::showPlan(chips::StressPlan plan)
{
    if (!plan.obstacles.empty())
        return tell(toQString(joined(plan.obstacles, "\n")), true);

    tell(toQString(plan.summary()) + "\n\n" + toQString(joined(plan.cautions, "\n")), false);
    m_plan = std::move(plan);
    m_startButton->setEnabled(true);
}

void StressDialog::tell(const QString& text, bool isProblem)
{
    m_news->setText(text);
    markAsProblem(*m_news, isProblem);
    resize(size().expandedTo({0, heightForWidth(width())}));
}

} // namespace faultline::widgets
