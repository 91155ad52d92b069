#pragma once

#include "tests/support/fixtures.h"
#include "tests/support/rooms.h"

#include <QProcess>
#include <nlohmann/json.hpp>
#include <unistd.h>

namespace faultline {

struct ProgramResult {
    int status = 0;
    std::string out;
    std::string err;

    nlohmann::json json() const { return nlohmann::json::parse(out); }
};

/// Runs the real `faultline` in a scratch folder, with no display.
class ProgramTest : public testing::Test {
protected:
    void start(QProcess& process, const QStringList& arguments) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
            environment.remove(name);
        environment.insert("LC_ALL", locale);
        environment.insert("FAULTLINE_HOME", (scratch / "home").c_str());

        if (!process.childProcessModifier())
            process.setChildProcessModifier([] { setsid(); }); // Without a terminal, on which ssh could ask.
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory((scratch / "").c_str());
        process.start(FAULTLINE_PROGRAM, arguments);
    }

    ProgramResult run(const QStringList& arguments, const std::string& input = {}) const
    {
        QProcess process;
        start(process, arguments);
        process.write(QByteArray::fromStdString(input));
        process.closeWriteChannel();
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
    }

    Scratch scratch;
    QString locale = "C.UTF-8";
};

} // namespace faultline
