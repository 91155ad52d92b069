#include "core/failures/catalogue/pattern_hints.h"

#include "core/base/re2.h"

#include <re2/filtered_re2.h>

#include <algorithm>
#include <numeric>

namespace faultline::failures {

// RE2 takes a pattern apart into its plain texts, the atoms, and can tell whether a set of them allows a match.
// `(?:error|ret) code (?:is )?507013` has the atoms "error code ", "ret code " and "507013". Short atoms are common, so
// from the shortest on, each is taken to be in the line as long as that still allows no match. Those that remain
// cannot all be absent.
std::vector<std::string> hintsOfPattern(const std::string& pattern)
{
    constexpr int shortestAtom = 4;
    re2::FilteredRE2 filter(shortestAtom);
    int id = 0;
    if (filter.Add(pattern, RE2::Options(RE2::Latin1), &id) != RE2::NoError)
        return {};
    std::vector<std::string> atoms;
    filter.Compile(&atoms);

    const auto allowsMatch = [&](const std::vector<int>& present) {
        std::vector<int> possible;
        filter.AllPotentials(present, &possible);
        return !possible.empty();
    };
    if (allowsMatch({}))
        return {};

    // A number such as a status is rarer than a word of its length.
    const auto rarity = [&](int atom) {
        const std::string& text = atoms[static_cast<std::size_t>(atom)];
        const auto digits =
            std::ranges::count_if(text, [](char character) { return character >= '0' && character <= '9'; });
        return std::pair(std::ssize(text) + 2 * digits, text);
    };
    std::vector<int> commonFirst(atoms.size());
    std::iota(commonFirst.begin(), commonFirst.end(), 0);
    std::ranges::sort(commonFirst, {}, rarity);

    std::vector<int> present;
    std::vector<std::string> hints;
    for (const int atom : commonFirst) {
        present.push_back(atom);
        if (allowsMatch(present)) {
            present.pop_back();
            hints.push_back(atoms[static_cast<std::size_t>(atom)]);
        }
    }
    return hints;
}

} // namespace faultline::failures
