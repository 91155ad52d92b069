#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>

namespace re2 {
class RE2;
}

namespace faultline::document {

/// Replaces names with aliases such as `host-A`. An alias tells nothing but the order in which the name was met.
///
/// It works in two passes. The first learns names from where they stand: `li@node7:~$ ping 10.1.2.3` gives away a user
/// and a host. The second replaces each known name wherever it stands, so that line becomes
/// `user-A@host-A:~$ ping ip-A`, and a bare `node7` in any later text becomes `host-A` too.
///
/// For one thread at a time.
class Redactor {
public:
    enum class Kind : std::uint8_t { Host, User, Address, Serial, Word };

    Redactor();
    ~Redactor();

    /// From now on it is replaced wherever it stands as a word, in any letter case. A `Word`, and a host with a number
    /// in its name, go from inside others too.
    void hide(Kind kind, std::string_view name);

    /// Such as a driver's version 24.1.0.3, which would pass for an address.
    void spare(std::string_view version);

    /// Hides the names that a text gives away by where they stand, as in `/home/li` or `hostname=node7`.
    void learnFrom(std::string_view text);

    /// It learns from the text first.
    std::string redacted(std::string text);

private:
    const std::string& aliasOf(Kind kind, std::string_view name);
    std::string withoutHomes(const std::string& text);
    std::string withoutAddresses(const std::string& text);
    std::string withoutMailAddresses(const std::string& text);
    std::string withoutWords(const std::string& text);
    std::string withoutNames(const std::string& text);
    std::string withoutNumberedHosts(const std::string& text);
    std::string withoutCutNames(std::string text) const;

    std::map<std::string, std::string> m_aliases; ///< By the name in lower case.
    std::map<Kind, std::size_t> m_counts;
    std::set<std::string> m_names;         ///< Those that are replaced wherever they stand.
    std::set<std::string> m_numberedHosts; ///< Such as `node17`, which no ordinary word contains.
    std::set<std::string> m_words;
    std::set<std::string, std::less<>> m_versions;
    std::unique_ptr<re2::RE2> m_anyName; ///< These are null until they are needed.
    std::unique_ptr<re2::RE2> m_anyNumberedHost;
    std::unique_ptr<re2::RE2> m_anyWord;
};

} // namespace faultline::document
