#pragma once

#include <string>

namespace faultline::inline base {

/// A library that is loaded while the program runs, and stays loaded.
class SharedLibrary {
public:
    /// By its path, or by a name that the system looks up.
    bool load(const std::string& name);

    bool isLoaded() const { return m_handle != nullptr; }

    /// Null if the library lacks it.
    void* symbol(const std::string& name) const;

private:
    void* m_handle = nullptr;
};

} // namespace faultline::inline base
