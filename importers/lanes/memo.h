#pragma once

#include "core/base/ids.h"
#include "importers/lanes/id_hash.h"

#include <tsl/robin_map.h>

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

/// The same for a text. Neighbouring rows rarely agree in their names, so this one uses a hash table.
template<typename Value>
class Memo<StringId, Value> {
public:
    explicit Memo(std::function<Value(StringId)> make) : m_make(std::move(make)) {}

    /// Valid until the next call.
    const Value& operator()(StringId key)
    {
        const auto found = m_values.find(key);
        return found != m_values.end() ? found->second : m_values.emplace(key, m_make(key)).first->second;
    }

private:
    std::function<Value(StringId)> m_make;
    tsl::robin_map<StringId, Value, IdHash> m_values;
};

} // namespace faultline::importers
