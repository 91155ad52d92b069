#include "app/cli/junit.h"

#include "app/cli/terminal.h"
#include "core/base/platform/whole_file.h"
#include "core/base/result.h"

#include <QXmlStreamWriter>

namespace faultline::app {

void writeJunit(const std::string& path, const std::string& suite, const std::vector<TestCase>& cases)
{
    const auto text = [](const std::string& plain) { return QString::fromStdString(base::printable(plain)); };
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", text(suite));
    xml.writeAttribute("tests", QString::number(cases.size()));
    xml.writeAttribute("failures", QString::number(std::ranges::count_if(
                                       cases, [](const TestCase& one) { return one.failure.has_value(); })));
    xml.writeAttribute("errors", "0");

    for (const TestCase& one : cases) {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", text(suite));
        xml.writeAttribute("name", text(one.name));
        if (one.failure) {
            xml.writeStartElement("failure");
            xml.writeAttribute("message", text(one.failure->english()));
            xml.writeCharacters(text(one.failure->english()));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    writeWholeFile(path, bytes.toStdString());
}

} // namespace faultline::app
