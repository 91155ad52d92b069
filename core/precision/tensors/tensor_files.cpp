#include "core/precision/tensors/tensor_files.h"

#include "core/base/natural_order.h"
#include "core/base/re2.h"
#include "core/base/result.h"
#include "core/precision/tensors/tensor_file.h"

#include <algorithm>
#include <cstring>
#include <deque>
#include <map>

namespace faultline::precision {

namespace {

struct ListedTensorFile {
    std::string name; ///< Within its folder.
    std::string time;
    std::string timelessName;
};

/// A `.npy` that cannot be read stays in, so that it fails the comparison.
bool holdsTensors(const Path& path)
{
    const auto readHeader = [&] {
        InputFile file = InputFile::open(path, path.string());
        return !readTensorHeader(file).tensors.empty();
    };
    return path.extension() == ".npy" || path.extension() == ".safetensors" || attempt(readHeader).value_or(false);
}

std::vector<ListedTensorFile> listTensorFiles(const Path& folder, std::vector<Message>& notes)
{
    static const RE2 timeInName(R"(\.(\d{16,17})(\.|$))");
    std::vector<ListedTensorFile> files;
    std::vector<std::string> skipped;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        const std::string name = Path(entry).lexically_relative(folder).string();
        if (entry.is_regular_file() && holdsTensors(entry.path())) {
            ListedTensorFile& file = files.emplace_back(ListedTensorFile{name, {}, name});
            RE2::PartialMatch(name, timeInName, &file.time);
            RE2::Replace(&file.timelessName, timeInName, "\\2");
        } else if (!entry.is_directory()) {
            skipped.push_back(name);
        }
    }

    if (files.empty())
        throw Error(msg("%1: the folder holds no .npy file and no dump.").with(folder.string()));
    if (!skipped.empty())
        notes.push_back(msg("%1: files that hold no tensors are skipped: %2, such as %3.")
                            .with(folder.string(), skipped.size(), std::ranges::min(skipped)));
    std::ranges::sort(files, [](const ListedTensorFile& left, const ListedTensorFile& right) {
        return left.time != right.time ? left.time < right.time : precedesNaturally(left.name, right.name);
    });
    return files;
}

} // namespace

std::vector<TensorFilePair> pairTensorFiles(const std::array<Path, 2>& roots, std::vector<Message>& notes)
{
    for (const Path& root : roots) {
        if (!exists(root))
            throw Error(msg("%1: No such file or directory").with(root.string()));
    }
    if (is_directory(roots[0]) != is_directory(roots[1]))
        throw Error(msg("%1 and %2: one is a folder and the other is not. Give two files or two folders.")
                        .with(roots[0].string(), roots[1].string()));
    if (!is_directory(roots[0]))
        return {{roots[0].filename().string(), roots}};

    std::vector<TensorFilePair> pairs;
    std::map<std::string, std::deque<std::size_t>> waiting;
    for (const ListedTensorFile& file : listTensorFiles(roots[0], notes)) {
        waiting[file.timelessName].push_back(pairs.size());
        pairs.push_back({file.name, {roots[0] / file.name, {}}});
    }
    for (const ListedTensorFile& file : listTensorFiles(roots[1], notes)) {
        if (std::deque<std::size_t>& partners = waiting[file.timelessName]; partners.empty()) {
            pairs.push_back({file.name, {Path(), roots[1] / file.name}});
        } else {
            pairs[partners.front()].files[1] = roots[1] / file.name;
            partners.pop_front();
        }
    }
    return pairs;
}

} // namespace faultline::precision
