#include "widgets/parts/case_setting.h"

#include "core/case/file/case_writer.h"
#include "widgets/parts/qt_text.h"

namespace faultline {

CaseSetting::CaseSetting(const Case& source, std::string key, QObject* parent)
    : QObject(parent), m_path(source.path()), m_key(std::move(key))
{
    m_pool.setMaxThreadCount(1);
}

CaseSetting::~CaseSetting()
{
    m_pool.waitForDone();
}

void CaseSetting::write(const QByteArray& value)
{
    m_pool.clear(); // An older value that still waits is out of date.
    m_pool.start([this, text = value.toStdString()] {
        const Result<void> written = attempt([&] {
            if (!std::filesystem::exists(m_path)) // The writer would leave an empty case in its place.
                throw Error(msg("%1: no longer exists.").with(m_path.string()));
            CaseWriter(m_path).setSetting(m_key, text);
        });
        if (!written)
            emit failed(toQString(written.error().message()));
    });
}

} // namespace faultline
