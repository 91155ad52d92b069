#include "widgets/hosts/environment_pane.h"

#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QShowEvent>

namespace faultline::widgets {

namespace {

QComboBox* installationBox(const char* name)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr);
    box->lineEdit()->setClearButtonEnabled(true);
    box->lineEdit()->setPlaceholderText(EnvironmentPane::tr("As in your shell; or choose or type a folder"));
    return box;
}

void offerInstallations(QComboBox& box, const std::vector<hosts::Installation>& found, const std::string& chosen)
{
    box.clear();

    for (const hosts::Installation& one : found) {
        const QString path = toQString(one.path);
        box.addItem(one.version.empty() ? path : QString("%1  (%2)").arg(path, toQString(one.version)), path);
    }
    if (!chosen.empty() && box.findData(toQString(chosen)) < 0)
        box.addItem(toQString(chosen), toQString(chosen));
    box.setCurrentIndex(chosen.empty() ? -1 : box.findData(toQString(chosen)));
}

/// That of an item, or one that was typed.
std::string folderIn(const QComboBox& box)
{
    const int item = box.findText(box.currentText());
    return (item < 0 ? box.currentText().trimmed() : box.itemData(item).toString()).toStdString();
}

} // namespace

EnvironmentPane::EnvironmentPane(QWidget* parent)
    : QWidget(parent),
      m_job(new BackgroundJob(this)),
      m_container(new QComboBox),
      m_cann(installationBox("cann")),
      m_python(installationBox("pythonEnvironment")),
      m_status(plainLabel({}))
{
    m_container->setObjectName("keptContainer");
    m_status->setWordWrap(true);
    QLabel* advice =
        dimLabel(tr("Captures, the doctor and stress tests use what you choose here. It is kept for this host."));
    advice->setWordWrap(true);
    auto* keep = new QPushButton(tr("Use These"));
    keep->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

    auto* form = new QWidget;
    form->setMaximumWidth(900);
    auto* rows = new QFormLayout(form);
    rows->setContentsMargins(12, 12, 12, 12);
    rows->addRow(advice);
    rows->addRow(tr("Container"), m_container);
    rows->addRow("CANN", m_cann);
    rows->addRow("Python", m_python);
    rows->addRow(QString(), keep);
    rows->addRow(m_status);
    tightColumn(this, {form})->addStretch();

    connect(m_job, &BackgroundJob::failed, this, [this](const QString& cause) { tell(cause, true); });
    connect(m_job, &BackgroundJob::busyChanged, keep, &QWidget::setDisabled);
    connect(m_container, &QComboBox::activated, this, &EnvironmentPane::chooseContainer);
    connect(keep, &QPushButton::clicked, this, &EnvironmentPane::chooseInstallations);
}

void EnvironmentPane::setHost(const hosts::Host& host)
{
    m_host = host;
    m_hasLooked = false;
    m_job->cancel();
    if (isVisible())
        look();
}

void EnvironmentPane::showEvent(QShowEvent* /*event*/)
{
    if (!m_hasLooked)
        look();
}

void EnvironmentPane::look()
{
    m_hasLooked = true;
    showInventory({});
    tell(tr("Asking %1…").arg(toQString(m_host.title())), false);
    m_job->start(
        [host = m_host](Progress& progress) { return hosts::inventoryOf(host, hosts::keptChoicesOf(host), progress); },
        [this](const hosts::HostInventory& found) { showInventory(found); });
}

void EnvironmentPane::showInventory(const hosts::HostInventory& found)
{
    m_container->clear();
    m_container->addItem(tr("None"), QString());
    for (const std::string& name : found.containers)
        m_container->addItem(toQString(name), toQString(name));
    const QString current = toQString(m_host.container);
    if (!current.isEmpty() && m_container->findData(current) < 0)
        m_container->addItem(current, current);
    m_container->setCurrentIndex(current.isEmpty() ? 0 : m_container->findData(current));

    const hosts::HostChoices kept = hosts::keptChoicesOf(m_host);
    offerInstallations(*m_cann, found.canns, kept.cann);
    offerInstallations(*m_python, found.pythons, kept.python);
    tell(found.problem ? toQString(*found.problem) : QString(), found.problem.has_value());
}

void EnvironmentPane::chooseContainer()
{
    emit containerChosen(m_container->currentData().toString());
}

void EnvironmentPane::chooseInstallations()
{
    tell(tr("Checking…"), false);
    m_job->start(
        [host = m_host, typed = hosts::HostChoices{folderIn(*m_cann), folderIn(*m_python)}](Progress& progress) {
            hosts::keepChoices(host, hosts::checkedChoices(host, typed, progress));
            hosts::keepContainer(host);
            return host.title();
        },
        [this](const Message& title) { tell(tr("Kept for %1.").arg(toQString(title)), false); });
}

void EnvironmentPane::tell(const QString& text, bool isProblem)
{
    m_status->setText(text);
    markAsProblem(*m_status, isProblem);
}

} // namespace faultline::widgets
