#include "widgets/hosts/host_page.h"

#include "widgets/capture/capture_pane.h"
#include "widgets/hosts/devices_pane.h"
#include "widgets/hosts/doctor_pane.h"
#include "widgets/hosts/environment_pane.h"
#include "widgets/hosts/kept_container.h"
#include "widgets/hosts/rank_table_pane.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"

#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QToolButton>

namespace faultline::widgets {

HostPage::HostPage(hosts::DeviceReader reader, CapturePane* capture, const QStringList& recent, QWidget* parent)
    : QWidget(parent),
      m_reader(std::move(reader)),
      m_devices(new DevicesPane),
      m_capture(capture),
      m_doctor(new DoctorPane),
      m_rankTable(new RankTablePane),
      m_environment(new EnvironmentPane),
      m_panes(new QTabWidget)
{
    m_panes->addTab(m_devices, tr("Devices"));
    m_panes->addTab(m_capture, tr("Capture"));
    m_panes->addTab(m_doctor, tr("Doctor"));
    m_panes->addTab(m_rankTable, tr("Rank Table"));
    m_panes->addTab(m_environment, tr("Environment"));
    tightColumn(this, {makeHostRow(recent), m_panes});
    setFocusProxy(m_destination);

    connect(m_environment, &EnvironmentPane::containerChosen, this, [this](const QString& name) {
        m_destination->setEditText(toQString(m_reader.host.destination));
        m_container->setText(name);
        connectToHost();
    });
    connect(m_devices, &DevicesPane::failed, this, &HostPage::failed);
    connect(m_rankTable, &RankTablePane::warned, this, &HostPage::warned);
    connect(m_devices, &DevicesPane::answered, this,
            [this] { emit hostAnswered(toQString(m_reader.host.destination)); });
    connectToHost();
}

QWidget* HostPage::makeHostRow(const QStringList& recent)
{
    m_destination = hostBox(recent);
    m_container = new QLineEdit;
    m_container->setObjectName("container");
    m_container->setPlaceholderText(tr("None"));
    m_container->setMaximumWidth(200);

    offerKeptContainer(*m_destination, *m_container);
    if (m_reader.host != hosts::Host()) {
        m_destination->setEditText(toQString(m_reader.host.destination));
        m_container->setText(toQString(m_reader.host.container));
    }

    const auto compare = [this] { m_capture->setAwaitsHost(typedHost() != m_reader.host); };
    connect(m_destination, &QComboBox::editTextChanged, this, compare);
    connect(m_container, &QLineEdit::textChanged, this, compare);

    auto* button = new QPushButton(tr("Connect"));
    connect(button, &QPushButton::clicked, this, &HostPage::connectToHost);
    connect(m_destination, &QComboBox::activated, this, &HostPage::connectToHost);
    connect(m_destination->lineEdit(), &QLineEdit::returnPressed, this, &HostPage::connectToHost);
    connect(m_container, &QLineEdit::returnPressed, this, &HostPage::connectToHost);

    m_openButton = flatButton(tr("Open a Path on It…"), tr("Fetch a profile or a fault bundle, and open it"),
                              [this] { askForPath(); });
    return toolRow(
        {plainLabel(tr("Host")), m_destination, plainLabel(tr("Container")), m_container, button, m_openButton});
}

hosts::Host HostPage::typedHost() const
{
    return {m_destination->currentText().trimmed().toStdString(), m_container->text().trimmed().toStdString()};
}

void HostPage::connectToHost()
{
    m_reader.host = typedHost();
    m_openButton->setEnabled(!m_reader.host.destination.empty());
    m_devices->watch(m_reader);
    m_capture->setHost(m_reader.host);
    m_capture->setAwaitsHost(false);
    m_doctor->watch(m_reader);
    m_rankTable->setHost(m_reader.host);
    m_environment->setHost(m_reader.host);
}

void HostPage::askForPath()
{
    const QString host = toQString(m_reader.host.destination);
    auto* question = new QInputDialog(this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setWindowTitle(tr("Open a path on the host"));
    question->setLabelText(tr("A profile, fault bundle or log on the host, outside any container:"));
    connect(question, &QInputDialog::textValueSelected, this, [this, host](const QString& path) {
        if (!path.trimmed().isEmpty())
            emit openWanted(host + ':' + path.trimmed());
    });
    question->open();
}

void HostPage::showPane(const QString& name)
{
    m_panes->setCurrentIndex(static_cast<int>(paneNames().indexOf(name)));
}

QString HostPage::currentPane() const
{
    return paneNames().value(m_panes->currentIndex());
}

} // namespace faultline::widgets
