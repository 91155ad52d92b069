#include "core/failures/scan/line_sieve.h"

#include "core/base/re2.h"
#include "core/base/result.h"
#include "core/base/secrets.h"
#include "core/failures/aicore/reading/message_forms.h"
#include "core/failures/logs/error_forms.h"

#include <fmt/ranges.h>
#include <re2/set.h>

#include <array>
#include <mutex>

namespace faultline::failures {

namespace {

/// The places of the patterns in the set.
enum HitKind : std::uint8_t { ReportHit, ErrorHit, SignatureHit, SecretHit };

RE2::Options scanningOptions()
{
    RE2::Options options(RE2::Latin1);
    options.set_max_mem(64 << 20); // Room for the automaton, without which matching is far slower.
    options.set_never_capture(true);
    return options;
}

} // namespace

/// One pattern finds the next line of any kind in a whole text, and a set then tells the kinds of that line.
struct LineSieve::Automata {
    explicit Automata(const std::array<std::string, 4>& patterns)
        : any(fmt::to_string(fmt::join(patterns, "|")), scanningOptions()), kinds(scanningOptions(), RE2::UNANCHORED)
    {
        for (const std::string& pattern : patterns)
            kinds.Add(pattern, nullptr);
        if (!any.ok() || !kinds.Compile())
            throw Error(msg("The patterns of the catalogue are too large to be used together."));
    }

    RE2 any;
    RE2::Set kinds;
};

std::shared_ptr<const LineSieve> LineSieve::of(const CataloguePointer& catalogue)
{
    static std::mutex mutex;
    static std::shared_ptr<const LineSieve> last;
    const std::scoped_lock lock(mutex);
    if (!last || last->m_catalogue != catalogue)
        last = std::make_shared<const LineSieve>(catalogue);
    return last;
}

LineSieve::LineSieve(CataloguePointer catalogue)
    : m_catalogue(std::move(catalogue)),
      m_automata(std::make_unique<const Automata>(
          std::array{suspiciousLinePattern(), errorHintPattern(), m_catalogue->hintPattern(), secretHintPattern()}))
{}

LineSieve::~LineSieve() = default;

SiftedLines LineSieve::sift(std::string lines) const
{
    SiftedLines sifted{.text = std::move(lines)};
    const bool mayHoldSecret = findHits(sifted);
    if (!mayHoldSecret)
        return sifted;

    const std::string unmasked = sifted.text;
    maskSecrets(sifted.text);
    if (sifted.text != unmasked)
        findHits(sifted);
    return sifted;
}

/// Returns whether a line may hold a secret.
bool LineSieve::findHits(SiftedLines& lines) const
{
    const std::string_view text = lines.text;
    lines.hits.clear();
    bool mayHoldSecret = false;

    re2::StringPiece match;
    std::vector<int> kinds;
    std::size_t from = 0;
    while (from < text.size() && m_automata->any.Match(text, from, text.size(), RE2::UNANCHORED, &match, 1)) {
        const auto at = static_cast<std::size_t>(match.data() - text.data());
        const std::size_t lineStart = text.rfind('\n', at) + 1;
        from = std::min(text.find('\n', at + 1), text.size());
        m_automata->kinds.Match(pieceOf(text.substr(lineStart, from - lineStart)), &kinds);

        const auto has = [&](HitKind kind) { return std::ranges::count(kinds, kind) > 0; };
        mayHoldSecret = mayHoldSecret || has(SecretHit);
        if (has(ReportHit) || has(ErrorHit) || has(SignatureHit))
            lines.hits.push_back({.start = lineStart,
                                  .mayBeReport = has(ReportHit),
                                  .mayBeError = has(ErrorHit),
                                  .mayMatchSignature = has(SignatureHit)});
    }
    return mayHoldSecret;
}

} // namespace faultline::failures
