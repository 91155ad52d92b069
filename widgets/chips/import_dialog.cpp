#include "widgets/chips/import_dialog.h"

#include "core/base/result.h"
#include "core/hosts/devices/device_list.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace faultline::widgets {

StressImportDialog::StressImportDialog(const QStringList& paths, QWidget* parent)
    : QDialog(parent),
      m_paths(new QPlainTextEdit(paths.join('\n'))),
      m_host(new QLineEdit),
      m_time(new QLineEdit),
      m_physicalIds(new QLineEdit),
      m_problem(plainLabel({}))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Import results"));
    m_paths->setPlaceholderText(tr("Files, folders, archives or HOST:PATH, one a line: records from training, plogs, "
                                   "console output, asys tables, ascend-dmi reports, or another history.db"));
    m_paths->setTabChangesFocus(true);
    m_paths->setMinimumWidth(480);
    m_paths->setMaximumHeight(100);
    m_host->setObjectName("host");
    m_time->setObjectName("time");
    m_time->setPlaceholderText(tr("Such as 2026-03-02 09:14"));
    m_physicalIds->setPlaceholderText(tr("The physical ids of its devices 0, 1 and so on, such as 3 or 0-7"));
    markAsProblem(*m_problem, true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &StressImportDialog::confirm);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Results"), m_paths);
    form->addRow(QString(), makePathButtons());
    form->addRow(
        dimLabel(tr("Used if a file does not give them. A result counts for a chip only if its host is known.")));
    form->addRow(tr("&Host"), m_host);
    form->addRow(tr("&Time"), m_time);
    form->addRow(tr("&Chips"), m_physicalIds);
    form->addRow(m_problem);
    form->addRow(buttons);
}

QLayout* StressImportDialog::makePathButtons()
{
    auto* files = new QPushButton(tr("Add Files…"));
    auto* folder = new QPushButton(tr("Add a Folder…"));
    connect(files, &QPushButton::clicked, this, [this] {
        for (const QString& path : QFileDialog::getOpenFileNames(this))
            m_paths->appendPlainText(path);
    });
    connect(folder, &QPushButton::clicked, this, [this] {
        if (const QString path = QFileDialog::getExistingDirectory(this); !path.isEmpty())
            m_paths->appendPlainText(path);
    });

    auto* row = new QHBoxLayout;
    row->addWidget(files);
    row->addWidget(folder);
    row->addStretch();
    return row;
}

void StressImportDialog::confirm()
{
    std::vector<std::string> paths;
    for (const QString& line : m_paths->toPlainText().split('\n')) {
        if (const QString path = typedPath(line); !path.isEmpty())
            paths.push_back(path.toStdString());
    }
    const std::optional<chips::Moment> time = chips::Moment::parse(m_time->text().toStdString());
    const auto physicalIds =
        attempt([this] { return hosts::parseDistinctDevices(m_physicalIds->text().toStdString()); });

    if (paths.empty())
        return m_problem->setText(tr("Name at least one file or folder."));
    if (!time && !m_time->text().trimmed().isEmpty())
        return m_problem->setText(tr("Write the time with its year first, such as 2026-03-02 09:14."));
    if (!physicalIds)
        return m_problem->setText(toQString(physicalIds.error().message()));

    emit confirmed(paths, {.host = m_host->text().trimmed().toStdString(), .time = time, .physicalIds = *physicalIds});
    accept();
}

} // namespace faultline::widgets
