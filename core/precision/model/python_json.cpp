#include "core/precision/model/python_json.h"

#include "core/base/files/input_file.h"
#include "core/base/result.h"

#include <filesystem>

namespace faultline::precision {

namespace {

/// The place after the string that begins at `quote`.
std::size_t endOfJsonString(std::string_view text, std::size_t quote)
{
    std::size_t place = quote + 1;
    while (place < text.size() && text[place] != '"')
        place += text[place] == '\\' ? 2 : 1;
    return std::min(place + 1, text.size());
}

std::size_t lengthOfBareWord(std::string_view text)
{
    for (const std::string_view word : {"NaN", "Infinity", "-Infinity"}) {
        if (text.starts_with(word))
            return word.size();
    }
    return 0;
}

PythonJson repairedJson(std::string_view text)
{
    constexpr std::size_t levelOfItems = 2;
    PythonJson json;
    std::string closers;
    std::size_t copied = 0;
    std::pair<std::size_t, std::string> lastWholeItem;
    for (std::size_t place = 0; place < text.size(); ++place) {
        const char character = text[place];
        if (character == '"') {
            place = endOfJsonString(text, place) - 1;
        } else if (character == '{' || character == '[') {
            closers += character == '{' ? '}' : ']';
        } else if ((character == '}' || character == ']') && !closers.empty()) {
            closers.pop_back();
            if (closers.size() == levelOfItems)
                lastWholeItem = {json.text.size() + place + 1 - copied, {closers.rbegin(), closers.rend()}};
        } else if (const std::size_t length = character == 'N' || character == 'I' || character == '-'
                                                  ? lengthOfBareWord(text.substr(place))
                                                  : 0;
                   length > 0) {
            json.text.append(text.substr(copied, place - copied))
                .append(1, '"')
                .append(text.substr(place, length))
                .append(1, '"');
            copied = place + length;
            place = copied - 1;
        }
    }
    json.text.append(text.substr(copied));
    json.isCut = !closers.empty() && lastWholeItem.first > 0;
    if (json.isCut)
        json.text.erase(lastWholeItem.first).append(lastWholeItem.second);
    return json;
}

} // namespace

PythonJson readPythonJson(const Path& path, const Progress& progress)
{
    constexpr std::size_t largest = std::size_t{1} << 30;
    constexpr std::size_t pieceSize = std::size_t{1} << 20;
    InputFile bytes = InputFile::open(path, path.string());
    if (std::filesystem::file_size(path) > largest)
        throw Error(msg("the file is larger than 1 GiB, which is the limit."));

    InputFile file = bytes.asText();
    std::string text;
    for (std::string_view piece = file.read(pieceSize); !piece.empty(); piece = file.read(pieceSize)) {
        progress.throwIfCancelled();
        text += piece;
    }
    return repairedJson(text);
}

} // namespace faultline::precision
