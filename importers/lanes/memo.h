#pragma once

#include <functional>
#include <map>

namespace faultline::importers {

/// Remembers what `make` returned for each key, and the last key above all: neighbouring rows tend to agree.
template<typename Key, typename Value>
class Memo {
public:
    explicit Memo(std::function<Value(const Key&)> make) : m_make(std::move(make)) {}

    Value& operator()(const Key& key)
    {
        if (!m_last || m_last->first != key) {
            auto found = m_values.find(key);
            if (found == m_values.end())
                found = m_values.emplace(key, m_make(key)).first;
            m_last = &*found;
        }
        return m_last->second;
    }

    std::map<Key, Value>& values() { return m_values; }

private:
    std::function<Value(const Key&)> m_make;
    std::map<Key, Value> m_values;
    std::pair<const Key, Value>* m_last = nullptr;
};

} // namespace faultline::importers
