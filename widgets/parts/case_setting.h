#pragma once

#include "core/base/path.h"
#include "core/case/file/case.h"

#include <QObject>
#include <QThreadPool>

namespace faultline {

/// Writes one key of a case's settings, in order and off the GUI thread. The destructor waits for the last write.
class CaseSetting : public QObject {
    Q_OBJECT

public:
    CaseSetting(const Case& source, std::string key, QObject* parent);
    ~CaseSetting() override;

    void write(const QByteArray& value);

signals:
    void failed(const QString& message);

private:
    Path m_path;
    std::string m_key;
    QThreadPool m_pool;
};

} // namespace faultline
