#include "widgets/timeline/lane_filter.h"

#include "core/base/text.h"
#include "widgets/kit/qt_text.h"

#include <QStringList>

#include <algorithm>

namespace faultline::widgets {
namespace {

/// `term` is in lower case.
bool hasTerm(std::string_view name, std::string_view term)
{
    const auto isSame = [](char given, char lower) {
        return (given >= 'A' && given <= 'Z' ? given - 'A' + 'a' : given) == lower;
    };
    for (auto at = name.begin();; ++at) {
        at = std::search(at, name.end(), term.begin(), term.end(), isSame);
        if (at == name.end())
            return false;

        const auto after = at + std::ssize(term);
        if (!isDigit(term.back()) || after == name.end() || !isDigit(*after))
            return true;
    }
}

std::vector<std::string> termsOf(const QString& text)
{
    std::vector<std::string> terms;
    for (const QString& part : text.simplified().split(' ', Qt::SkipEmptyParts)) {
        const std::string word = lowerCase(part.toStdString());
        if (!terms.empty() && std::ranges::all_of(word, isDigit))
            terms.back() += ' ' + word;
        else
            terms.push_back(word);
    }
    return terms;
}

} // namespace

LaneFilter::LaneFilter(const QString& text)
{
    for (const QString& alternative : QString(text).replace(u'，', ',').split(',')) {
        if (std::vector<std::string> terms = termsOf(alternative); !terms.empty())
            m_alternatives.push_back(std::move(terms));
    }
}

LaneFilter::Match LaneFilter::match(const Capture& capture, const performance::CaptureLaneTitles& titles) const
{
    Match match{std::vector<bool>(capture.tracks.size())};
    const std::string names = toQString(capture.title()).toStdString() + '\n' + capture.host.value_or("");
    for (std::vector<std::string> terms : m_alternatives) {
        std::erase_if(terms, [&](const std::string& term) { return hasTerm(names, term); });
        match.isWholeCapture = match.isWholeCapture || terms.empty();

        for (std::size_t number = 0; number < capture.tracks.size(); ++number) {
            const Track& track = capture.tracks[number];
            const bool hasTitle = track.thread || titles.groups.contains(track.group);
            const std::string title =
                hasTitle ? titles.titleOfGroup(track) + '\n' + toQString(titles.titleOfLane(track)).toStdString()
                         : std::string();
            const auto occurs = [&](const std::string& term) {
                return hasTerm(title, term) || hasTerm(track.name, term) || hasTerm(track.group, term) ||
                       hasTerm(track.layerName(), term);
            };
            if (std::ranges::all_of(terms, occurs))
                match.tracks[number] = match.hasAny = true;
        }
    }
    return match;
}

} // namespace faultline::widgets
