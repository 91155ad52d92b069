#pragma once

#include "app/demo/demo_model.h"

#include <optional>
#include <string>

namespace faultline::app {

/// Threads of the training process, as offsets from its pid.
enum class DemoThread : std::uint8_t { Main = 0, Autograd = 21, Queue = 9 };

struct DemoHostCall {
    enum Type : std::uint16_t {
        Runtime = 5000,
        Node = 10000,
        Acl = 20000,
        Operator = 50001,
        Queue = 50002,
        Python = 50003
    };

    Type type = Operator;
    DemoThread thread = DemoThread::Main;
    TimeRange time;
    std::string name;
    std::optional<std::int64_t> connection;
    std::optional<std::int64_t> sequence;
    const DemoOperator* op = nullptr; ///< Gives shapes and a call stack.
};

struct DemoTask {
    TimeRange time;
    int stream = DemoJob::computeStream;
    std::int64_t task = 0;
    std::int64_t connection = 0;
};

struct DemoCollective {
    DemoTask whole;
    std::int64_t index = 0;
    std::int64_t elements = 0;
    Nanos transferStart = 0; ///< When the last rank arrived.
};

struct DemoRange {
    DemoThread thread = DemoThread::Main;
    TimeRange time;
    std::string message;
    std::string_view domain = "default";
    std::optional<DemoTask> onDevice;
};

struct DemoBlock {
    std::string_view op;
    std::int64_t bytes = 0;
    TimeRange life;
};

/// Receives what a simulated rank does. This base drops it all.
class DemoRecorder {
public:
    virtual ~DemoRecorder() = default;

    virtual void hostCall(const DemoHostCall& /*call*/) {}

    virtual void kernel(const DemoTask& /*task*/, const DemoOperator& /*op*/) {}

    virtual void control(const DemoTask& /*task*/, std::string_view /*type*/) {}

    virtual void collective(const DemoCollective& /*collective*/) {}

    virtual void range(const DemoRange& /*range*/) {}

    virtual void step(int /*number*/, TimeRange /*time*/) {}

    virtual void allocated(Nanos /*time*/, std::int64_t /*totalBytes*/) {}

    virtual void released(const DemoBlock& /*block*/) {}

    /// Completes the files, and returns the number of events in them.
    virtual std::int64_t finish() { return 0; }
};

} // namespace faultline::app
