#include "widgets/capture/capture_form.h"

#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QListWidgetItem>
#include <QRegularExpression>
#include <QSpinBox>
#include <QToolButton>

#include <array>

namespace faultline::widgets {

namespace {

std::vector<std::string> listedNames(const std::string& text)
{
    static const QRegularExpression separator("[,，]");
    std::vector<std::string> names;
    for (const QString& name : toQString(text).split(separator)) {
        if (!name.trimmed().isEmpty())
            names.push_back(name.trimmed().toStdString());
    }
    return names;
}

QString adviceOnMode(hosts::CaptureMode mode)
{
    const std::array advice = {
        CaptureForm::tr(
            "Runs a command under msprof. That does not see the marks of torch_npu.npu.mstx; Steps and Live do."),
        CaptureForm::tr("Records a job that was started with PROFILING_MODE=dynamic, until you stop. The job goes on."),
        CaptureForm::tr(
            "Records some steps of a torch_npu job that was started with PROF_CONFIG_PATH=FOLDER. The job goes on."),
        CaptureForm::tr("Records a vLLM server that was started with --profiler-config, until you stop. Send it "
                        "requests meanwhile."),
        CaptureForm::tr("Runs a command and shows its kernels, calls, collectives and MSTX ranges as they come. Stop "
                        "ends the job."),
        CaptureForm::tr("Collects logs and dumps, also from the job's folder and container, and diagnoses them. With a "
                        "command, it runs that first."),
        CaptureForm::tr("Takes the Python stacks of all ranks of a job that hangs, and names the rank that holds it "
                        "up. It needs py-spy on the host. The job goes on."),
        CaptureForm::tr("Runs a command under msprof op, and says why one of its kernels is slow. The command runs to "
                        "its end, so give it a short input.")};
    return advice.at(static_cast<std::size_t>(mode));
}

} // namespace

CaptureForm::CaptureForm(QWidget* parent)
    : QWidget(parent),
      m_rows(new QGridLayout(this)),
      m_mode(named(new QComboBox, tr("Mode"))),
      m_advice(dimLabel({})),
      m_lister(new BackgroundJob(this))
{
    m_mode->setObjectName("mode");
    m_mode->addItems({tr("Launch: run a job under msprof"), tr("Attach: a running job"),
                      tr("Steps: of a running torch_npu job"), tr("Serve: a running vLLM server"),
                      tr("Live: watch a job as it runs"), tr("Collect: the logs of a failed job"),
                      tr("Stacks: of a job that hangs"), tr("Kernel: one kernel under msprof op")});
    m_advice->setWordWrap(true);
    m_rows->setContentsMargins(12, 12, 12, 12);
    m_rows->setColumnStretch(1, 1);
    m_rows->addWidget(m_mode, 0, 0, 1, 2);
    m_rows->addWidget(m_advice, 1, 0, 1, 2);

    addCommandFields();
    addJobFields();
    addJobList();
    addRecordingFields();
    addTimeFields();
    addKernelFields();
    addStageFields();
    m_rows->setRowStretch(m_rows->rowCount(), 1);
    connect(m_mode, &QComboBox::currentIndexChanged, this, &CaptureForm::showMode);
    showMode();
}

void CaptureForm::addField(const QString& title, const char* name, Field field)
{
    field.widget->setObjectName(name);
    field.label = plainLabel(title);
    field.label->setBuddy(field.widget);
    const int row = m_rows->rowCount();
    m_rows->addWidget(field.label, row, 0);
    m_rows->addWidget(field.widget, row, 1);
    m_fields.push_back(std::move(field));
}

/// `read` is called unless it is empty.
void CaptureForm::addText(const QString& title, const char* name, const QString& hint, const Modes& modes,
                          const std::function<void(hosts::CaptureRequest&, const std::string&)>& read)
{
    auto* edit = new QLineEdit;
    edit->setPlaceholderText(hint);
    connect(edit, &QLineEdit::textChanged, this, &CaptureForm::changed);
    addField(title, name, {edit, modes, [=](hosts::CaptureRequest& request) {
                               if (const QString text = edit->text().trimmed(); !text.isEmpty())
                                   read(request, text.toStdString());
                           }});
}

/// `read` is called unless it shows `whenLowest`.
QSpinBox* CaptureForm::addNumber(const QString& title, const char* name, const QString& whenLowest, const Modes& modes,
                                 const std::function<void(hosts::CaptureRequest&, int)>& read)
{
    auto* box = new QSpinBox;
    box->setRange(0, 100'000'000);
    box->setSpecialValueText(whenLowest);
    connect(box, &QSpinBox::valueChanged, this, &CaptureForm::changed);
    addField(title, name, {box, modes, [=](hosts::CaptureRequest& request) {
                               if (whenLowest.isEmpty() || box->value() > box->minimum())
                                   read(request, box->value());
                           }});
    return box;
}

QComboBox* CaptureForm::addChoice(const QString& title, const char* name, const QStringList& choices,
                                  const Modes& modes, const std::function<void(hosts::CaptureRequest&, int)>& read)
{
    auto* box = new QComboBox;
    box->addItems(choices);
    connect(box, &QComboBox::currentIndexChanged, this, &CaptureForm::changed);
    addField(title, name, {box, modes, [=](hosts::CaptureRequest& request) { read(request, box->currentIndex()); }});
    return box;
}

/// Collect has a command of its own, so that it never runs the last job again by surprise.
void CaptureForm::addCommandFields()
{
    using enum hosts::CaptureMode;
    const auto setCommand = [](hosts::CaptureRequest& request, const std::string& line) {
        request.command = {"bash", "-c", line};
    };
    addText(tr("Command"), "command", tr("As in a shell: python train.py"), {Launch, Live, Kernel}, setCommand);
    addText(tr("First run"), "failingCommand", tr("Nothing; or the command that fails"), {Collect}, setCommand);
    addText(tr("In folder"), "workingFolder", tr("Over SSH, the home folder"), {Launch, Live, Collect, Kernel},
            [](hosts::CaptureRequest& request, const std::string& folder) { request.workingFolder = folder; });
}

void CaptureForm::addJobFields()
{
    using enum hosts::CaptureMode;
    addText(tr("Further hosts"), "furtherHosts", tr("None; or names with commas"), {Collect, Stacks},
            [](hosts::CaptureRequest& request, const std::string& names) {
                for (const std::string& name : listedNames(names))
                    request.hosts.push_back({name, request.hosts.front().container});
            });
    addText(tr("Further files"), "furtherFiles", tr("None; or consoles, as logs/rank-*.txt"), {Collect},
            [](hosts::CaptureRequest& request, const std::string& patterns) {
                request.furtherFiles = listedNames(patterns);
            });
    addNumber(tr("Replay on device"), "replayDevice", tr("Do not run msaicerr"), {Collect},
              [](hosts::CaptureRequest& request, int device) { request.replayDevice = device; })
        ->setRange(-1, 63);
    findChild<QSpinBox*>("replayDevice")->setValue(-1);

    const auto setJobFolder = [](hosts::CaptureRequest& request, const std::string& folder) {
        request.jobFolder = folder;
    };
    addText(tr("Folder"), "configFolder", tr("The job's PROF_CONFIG_PATH"), {Steps}, setJobFolder);
    addText(tr("Address"), "address", tr("From the host: http://127.0.0.1:8000"), {Serve},
            [](hosts::CaptureRequest& request, const std::string& address) { request.address = address; });
    addText(tr("Folder"), "profileFolder", tr("The server's torch_profiler_dir"), {Serve}, setJobFolder);
    addText(tr("The job's Python"), "python", "python3", {Steps, Serve},
            [](hosts::CaptureRequest& request, const std::string& python) { request.python = python; });
}

void CaptureForm::addJobList()
{
    m_jobs = named(new QListWidget, tr("Jobs"));
    m_jobs->setObjectName("jobs");
    m_jobs->setSelectionMode(QAbstractItemView::MultiSelection);
    m_jobs->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_jobs->setFixedHeight(fontMetrics().height() * 9);
    m_jobsNotice = dimLabel({});
    m_jobsNotice->setWordWrap(true);
    connect(m_jobs, &QListWidget::itemSelectionChanged, this, &CaptureForm::changed);
    connect(m_lister, &BackgroundJob::failed, m_jobsNotice, &QLabel::setText);

    auto* box = new QWidget;
    tightColumn(box,
                {m_jobs, m_jobsNotice,
                 flatButton(tr("List Again"), tr("Look for jobs that can be attached to"), [this] { listJobs(); })});
    addField(tr("Processes"), "jobBox", {box, {hosts::CaptureMode::Attach}, [this](hosts::CaptureRequest& request) {
                                             for (const QListWidgetItem* item : m_jobs->selectedItems())
                                                 request.pids.push_back(item->data(Qt::UserRole).toLongLong());
                                         }});
}

void CaptureForm::addRecordingFields()
{
    using enum hosts::CaptureMode;
    const Modes filtered = {Launch, Attach, Steps, Live};
    addChoice(tr("Record"), "preset", {tr("MSTX only"), tr("Standard"), tr("Full")}, filtered,
              [](hosts::CaptureRequest& request, int index) { request.preset = static_cast<hosts::Preset>(index); })
        ->setCurrentIndex(1);
    addText(tr("Only domains"), "domains", tr("All; or names with commas"), filtered,
            [](hosts::CaptureRequest& request, const std::string& names) { request.domains = listedNames(names); });
    addText(
        tr("Without domains"), "excludedDomains", tr("None"), filtered,
        [](hosts::CaptureRequest& request, const std::string& names) { request.excludedDomains = listedNames(names); });
    addChoice(tr("Export as"), "exportType", {tr("Database"), tr("Text, for old releases")}, {Launch, Attach, Steps},
              [](hosts::CaptureRequest& request, int index) { request.exportType = index == 0 ? "db" : "text"; });
}

void CaptureForm::addTimeFields()
{
    using enum hosts::CaptureMode;
    using std::chrono::seconds;
    QSpinBox* steps = addNumber(tr("Steps"), "steps", {}, {Steps},
                                [](hosts::CaptureRequest& request, int count) { request.stepCount = count; });
    steps->setRange(1, 10'000);
    steps->setValue(hosts::CaptureRequest().stepCount);
    addNumber(tr("From step"), "startStep", tr("The next"), {Steps},
              [](hosts::CaptureRequest& request, int step) { request.startStep = step; });

    addNumber(tr("Begin after"), "delay", tr("At once"), {Launch}, [](hosts::CaptureRequest& request, int value) {
        request.delay = seconds(value);
    })->setSuffix(" s");
    const auto setDuration = [](hosts::CaptureRequest& request, int value) { request.duration = seconds(value); };
    addNumber(tr("Record for"), "duration", tr("Until Stop"), {Launch, Attach, Serve}, setDuration)->setSuffix(" s");
    addNumber(tr("End the job after"), "liveDuration", tr("Only on Stop"), {Live}, setDuration)->setSuffix(" s");
    QSpinBox* last = addNumber(tr("Keep the last"), "last", tr("Keep everything"), {Live},
                               [](hosts::CaptureRequest& request, int value) { request.lastSeconds = seconds(value); });
    last->setMaximum(600);
    last->setSuffix(" s");
}

void CaptureForm::addKernelFields()
{
    const Modes modes = {hosts::CaptureMode::Kernel};
    addText(tr("Kernel"), "kernelName", tr("The first; or how its name begins"), modes,
            [](hosts::CaptureRequest& request, const std::string& name) { request.kernelName = name; });
    addNumber(tr("Launches"), "launchCount", {}, modes, [](hosts::CaptureRequest& request, int count) {
        request.launchCount = count;
    })->setRange(1, 5000);
    addText(tr("Metrics"), "kernelMetrics", toQString(hosts::CaptureRequest().kernelMetrics), modes,
            [](hosts::CaptureRequest& request, const std::string& metrics) { request.kernelMetrics = metrics; });
    addText(tr("Simulate"), "simulatedChip", tr("No; or a chip, such as Ascend910B4"), modes,
            [](hosts::CaptureRequest& request, const std::string& chip) { request.simulatedChip = chip; });
}

void CaptureForm::offerKernel(const std::string& name)
{
    m_mode->setCurrentIndex(static_cast<int>(hosts::CaptureMode::Kernel));
    findChild<QLineEdit*>("kernelName")->setText(toQString(name));
}

void CaptureForm::addStageFields()
{
    using enum hosts::CaptureMode;
    addText(tr("Stage in"), "stage", toQString(hosts::CaptureRequest().stageParent),
            {Launch, Attach, Steps, Serve, Live, Collect, Stacks, Kernel},
            [](hosts::CaptureRequest& request, const std::string& folder) { request.stageParent = folder; });
    addChoice(tr("Raw data there"), "keep", {tr("Delete once it is fetched"), tr("Keep")},
              {Launch, Attach, Steps, Collect, Kernel},
              [](hosts::CaptureRequest& request, int index) { request.keepsStage = index == 1; });
    addText(tr("Collector"), "collector", tr("Built on the host; or a folder there"), {Live},
            [](hosts::CaptureRequest& request, const std::string& folder) { request.collectorFolder = folder; });
}

hosts::CaptureMode CaptureForm::mode() const
{
    return static_cast<hosts::CaptureMode>(m_mode->currentIndex());
}

void CaptureForm::showMode()
{
    m_advice->setText(adviceOnMode(mode()));
    for (const Field& field : m_fields) {
        const bool isUsed = std::ranges::count(field.modes, mode()) > 0;
        field.label->setVisible(isUsed);
        field.widget->setVisible(isUsed);
    }
    if (mode() == hosts::CaptureMode::Attach)
        listJobs();
    emit changed();
}

void CaptureForm::listJobs()
{
    m_jobs->clear();
    m_jobsNotice->setText(tr("Looking…"));
    m_lister->start([host = m_host](Progress& progress) { return hosts::attachableJobs(host, progress); },
                    [this](const std::vector<hosts::AttachableJob>& jobs) {
                        m_jobsNotice->setText(jobs.empty() ? toQString(hosts::noAttachableJobAdvice(m_host))
                                                           : QString());
                        for (const hosts::AttachableJob& job : jobs) {
                            auto* item = new QListWidgetItem(
                                QString("%1  %2").arg(QString::number(job.pid), toQString(job.command)), m_jobs);
                            item->setData(Qt::UserRole, qint64{job.pid});
                            item->setToolTip(plainTooltip(toQString(job.command)));
                            item->setSelected(jobs.size() == 1);
                        }
                    });
}

void CaptureForm::setHost(const hosts::Host& host)
{
    m_host = host;
    showMode();
}

void CaptureForm::renewToken()
{
    m_token = hosts::CaptureRequest::newToken();
    emit changed();
}

hosts::CaptureRequest CaptureForm::request() const
{
    hosts::CaptureRequest request{.mode = mode(), .hosts = {m_host}, .token = m_token};
    for (const Field& field : m_fields) {
        if (std::ranges::count(field.modes, mode()) > 0)
            field.read(request);
    }
    return request;
}

} // namespace faultline::widgets
