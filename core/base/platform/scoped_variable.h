#pragma once

#include <QByteArray>
#include <QtGlobal>

#include <string>

namespace faultline::inline base {

/// Sets a variable of the environment while it lives, for a library that reads it once.
class ScopedVariable {
public:
    ScopedVariable(const char* name, const std::string& value) : m_name(name), m_earlier(qgetenv(name))
    {
        qputenv(name, QByteArray::fromStdString(value));
    }

    ~ScopedVariable()
    {
        if (m_earlier.isNull())
            qunsetenv(m_name);
        else
            qputenv(m_name, m_earlier);
    }

    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;

private:
    const char* m_name;
    QByteArray m_earlier;
};

} // namespace faultline::inline base
