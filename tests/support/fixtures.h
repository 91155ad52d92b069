#pragma once

#include "app/opening/workspace.h"
#include "core/base/path.h"
#include "core/base/table.h"
#include "core/case/building/capture_builder.h"
#include "tests/support/rooms.h"

#include <QTemporaryDir>
#include <gmock/gmock.h>

namespace faultline {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

using Lines = std::vector<std::string>;

/// A folder that lasts as long as the test, with a data folder of its own inside.
class Scratch {
public:
    Path operator/(const Path& name) const { return fs::canonical(m_folder.path().toStdString()) / name; }

    Path write(const Path& name, std::string_view content) const;

    Workspace workspace() const { return Workspace(*this / "home"); }

    Result<CasePointer> tryOpen(const std::vector<Path>& paths) const;
    CasePointer open(const Path& path) const;

    /// A case with this one capture, of rank 0.
    CasePointer store(CaptureBuilder& builder, std::size_t cacheBytes = Case::defaultCacheBytes) const;

    /// A small demo job: two ranks, two steps and the fault.
    Path writeSmallDemo() const;

    /// The demo with this cause alone, in a folder of that name.
    Path writePlantedDemo(const std::string& plant) const;

private:
    QTemporaryDir m_folder;
};

std::string readFile(const Path& path);

/// Each row with `|` between its cells, and `null` for what is not known.
Lines linesOf(const Table& table);
Lines query(const CasePointer& source, std::string_view sql);
SliceId sliceWhere(const CasePointer& source, const std::string& condition);
Lines warningsOf(const CasePointer& source);

/// The error's text, or "no error".
template<typename T>
std::string errorOf(const Result<T>& result)
{
    return result ? "no error" : result.error().what();
}

/// A path among the real samples, which lie outside the repository. Tests skip themselves if it is not there.
Path samplePath(const Path& name);

} // namespace faultline
