#pragma once

#include "core/base/message.h"

#include <tl/expected.hpp>

#include <stdexcept>
#include <type_traits>

namespace faultline::inline base {

/// Why a piece of work cannot go on. It is thrown inside that work, and leaves it as a `Result`.
class Error : public std::runtime_error {
public:
    explicit Error(Message message) : std::runtime_error(message.english()), m_message(std::move(message)) {}

    static Error cancelled()
    {
        Error failure(msg("Cancelled."));
        failure.m_isCancellation = true;
        return failure;
    }

    const Message& message() const { return m_message; }

    bool isCancellation() const { return m_isCancellation; }

private:
    Message m_message;
    bool m_isCancellation = false;
};

template<typename T>
using Result = tl::expected<T, Error>;

/// Runs `work` and turns whatever it throws into an error value.
template<typename Work, typename T = std::invoke_result_t<Work>>
Result<T> attempt(const Work& work)
{
    try {
        if constexpr (std::is_void_v<T>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (const Error& failure) {
        return tl::unexpected(failure);
    } catch (const std::bad_alloc&) {
        return tl::unexpected(Error(msg("There is not enough memory.")));
    } catch (const std::exception& error) {
        return tl::unexpected(Error(verbatim(error.what())));
    }
}

/// The opposite of `attempt`, for a step that the surrounding work cannot do without.
template<typename T>
T required(Result<T> result)
{
    if (!result)
        throw Error(result.error());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

} // namespace faultline::inline base
