#include "app/demo/demo_snapshot.h"

#include "app/demo/demo_bundle.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <vector>

namespace faultline::app {

namespace {

/// Protocol 4. Texts and frames are written once, as Python does.
class DemoPickle {
public:
    void text(const std::string& value)
    {
        remembered(value, [&] { m_bytes.append("\x8c").append(1, static_cast<char>(value.size())).append(value); });
    }

    void integer(std::int64_t value)
    {
        m_bytes += "\x8a\x08";
        appendNumber(value, 8);
    }

    void field(const std::string& key, std::int64_t value)
    {
        text(key);
        integer(value);
    }

    void field(const std::string& key, const std::string& value)
    {
        text(key);
        text(value);
    }

    void dict(const std::function<void()>& fill)
    {
        m_bytes += "}(";
        fill();
        m_bytes += 'u';
    }

    void list(const std::function<void()>& fill)
    {
        m_bytes += "](";
        fill();
        m_bytes += 'e';
    }

    void remembered(const std::string& key, const std::function<void()>& write)
    {
        if (const auto known = m_memo.find(key); known != m_memo.end()) {
            m_bytes += 'j';
            appendNumber(known->second, 4);
            return;
        }
        write();
        m_bytes += '\x94';
        m_memo.emplace(key, std::ssize(m_memo));
    }

    std::string finish() { return std::move(m_bytes += '.'); }

private:
    void appendNumber(std::int64_t value, int length)
    {
        for (int byte = 0; byte < length; ++byte)
            m_bytes += static_cast<char>(value >> (8 * byte));
    }

    std::string m_bytes = "\x80\x04";
    std::map<std::string, std::int64_t> m_memo;
};

struct DemoFrame {
    std::string file;
    int line = 0;
    std::string function;
};

using DemoStack = std::vector<DemoFrame>;

DemoStack stackInLayer(const std::string& file, int line)
{
    const DemoFrame call{.file = "/venv/torch/nn/modules/module.py", .line = 1750, .function = "_call_impl"};
    return {{.file = "/venv/torch/nn/modules/" + file, .line = 125, .function = "forward"},
            call,
            {.file = "/job/model.py", .line = line, .function = "forward"},
            call,
            {.file = "/job/model.py", .line = 140, .function = "forward"},
            call,
            {.file = "/job/train.py", .line = 61, .function = "main"}};
}

/// Gives each tensor a segment of its own, and uses those of the same size again.
class DemoAllocator {
public:
    std::size_t allocate(std::int64_t bytes, const DemoStack& stack)
    {
        constexpr std::int64_t segmentUnit = 2 << 20;
        std::vector<std::size_t>& unused = m_unused[bytes];
        if (unused.empty()) {
            const std::int64_t address =
                m_segments.empty() ? 0x12c0'0000'0000 : m_segments.back().address + m_segments.back().reserved;
            unused.push_back(m_segments.size());
            m_segments.push_back({.address = address, .bytes = bytes, .reserved = bytes + segmentUnit});
            m_events.push_back(
                {.action = "segment_alloc", .address = address, .bytes = bytes + segmentUnit, .stack = &stack});
        }
        const std::size_t place = unused.back();
        unused.pop_back();
        m_segments[place].owner = &stack;
        m_events.push_back({.action = "alloc", .address = m_segments[place].address, .bytes = bytes, .stack = &stack});
        return place;
    }

    void free(std::size_t place)
    {
        Segment& segment = m_segments[place];
        for (const char* action : {"free_requested", "free_completed"})
            m_events.push_back(
                {.action = action, .address = segment.address, .bytes = segment.bytes, .stack = segment.owner});
        segment.owner = nullptr;
        m_unused[segment.bytes].push_back(place);
    }

    void fail(std::int64_t bytes, const DemoStack& stack)
    {
        m_events.push_back({.action = "oom", .bytes = bytes, .stack = &stack});
    }

    std::string pickle() const
    {
        DemoPickle out;
        out.dict([&] {
            out.text("segments");
            out.list([&] { std::ranges::for_each(m_segments, [&](const Segment& segment) { write(out, segment); }); });
            out.text("device_traces");
            out.list([&] {
                out.list([&] { std::ranges::for_each(m_events, [&](const Event& event) { write(out, event); }); });
            });
        });
        return out.finish();
    }

private:
    struct Segment {
        std::int64_t address = 0;
        std::int64_t bytes = 0;
        std::int64_t reserved = 0;
        const DemoStack* owner = nullptr;
    };

    struct Event {
        const char* action = "";
        std::int64_t address = 0;
        std::int64_t bytes = 0;
        const DemoStack* stack = nullptr;
    };

    static void writeFrames(DemoPickle& out, const DemoStack& stack)
    {
        out.text("frames");
        out.list([&] {
            for (const DemoFrame& frame : stack) {
                const auto fill = [&] {
                    out.field("filename", frame.file);
                    out.field("line", frame.line);
                    out.field("name", frame.function);
                };
                out.remembered(fmt::format("{}:{}", frame.file, frame.line), [&] { out.dict(fill); });
            }
        });
    }

    static void write(DemoPickle& out, const Segment& segment)
    {
        constexpr std::int64_t padded = 512;
        const std::int64_t used = segment.owner ? segment.bytes + padded : 0;
        const auto writeBlock = [&](std::int64_t offset, std::int64_t bytes, const DemoStack* owner) {
            out.dict([&] {
                out.field("address", segment.address + offset);
                out.field("size", bytes);
                out.field("requested_size", segment.bytes);
                out.field("state", owner ? "active_allocated" : "inactive");
                writeFrames(out, owner ? *owner : DemoStack());
            });
        };
        out.dict([&] {
            out.field("device", 0);
            out.field("address", segment.address);
            out.field("total_size", segment.reserved);
            out.field("stream", 0);
            out.field("segment_type", "large");
            out.text("blocks");
            out.list([&] {
                if (segment.owner)
                    writeBlock(0, used, segment.owner);
                writeBlock(used, segment.reserved - used, nullptr);
            });
        });
    }

    static void write(DemoPickle& out, const Event& event)
    {
        constexpr std::int64_t leftOnDevice = 200 << 20;
        out.dict([&] {
            out.field("action", event.action);
            out.field(event.address != 0 ? "addr" : "device_free", event.address != 0 ? event.address : leftOnDevice);
            out.field("size", event.bytes);
            out.field("stream", 0);
            writeFrames(out, *event.stack);
        });
    }

    std::vector<Segment> m_segments;
    std::map<std::int64_t, std::vector<std::size_t>> m_unused; ///< By size.
    std::vector<Event> m_events;
};

} // namespace

std::string pickleOfDemoSnapshot(const DemoSnapshot& wanted)
{
    const DemoStack weights = {{.file = "/venv/torch/nn/modules/module.py", .line = 930, .function = "_apply"},
                               {.file = "/job/train.py", .line = 34, .function = "main"}};
    const DemoStack state = {{.file = "/venv/torch/optim/adamw.py", .line = 176, .function = "_init_group"},
                             {.file = "/job/train.py", .line = 41, .function = "main"}};
    const DemoStack batch = {{.file = "/job/train.py", .line = 59, .function = "main"}};
    const DemoStack kept = {{.file = "/job/metrics.py", .line = 23, .function = "record"},
                            {.file = "/job/train.py", .line = 66, .function = "main"}};
    const std::array layer = {stackInLayer("linear.py", 88), stackInLayer("activation.py", 97)};

    DemoAllocator allocator;
    for (int index = 0; index < wanted.layers; ++index) {
        allocator.allocate(wanted.activationBytes / 2, weights);
        allocator.allocate(wanted.activationBytes * 3 / 4, state);
    }
    for (int step = 0; step < wanted.steps + (wanted.runsOut ? 1 : 0); ++step) {
        std::vector<std::size_t> held = {allocator.allocate(wanted.activationBytes / 8, batch)};
        for (int index = 0; index < wanted.layers; ++index) {
            for (const DemoStack& stack : layer)
                held.push_back(allocator.allocate(wanted.activationBytes, stack));
        }
        if (step == wanted.steps) {
            allocator.fail(std::max(wanted.leakedBytes, wanted.activationBytes),
                           wanted.leakedBytes > 0 ? kept : layer.front());
            break;
        }
        if (wanted.leakedBytes > 0)
            allocator.allocate(wanted.leakedBytes, kept);
        for (; !held.empty(); held.pop_back())
            allocator.free(held.back());
    }
    return allocator.pickle();
}

void writeDemoOutOfMemory(const Path& folder)
{
    writeDemoFile(folder / "oom_snapshot_4100_20260302100512.pickle", pickleOfDemoSnapshot({}));
    writeDemoFile(
        folder / "console.log",
        "Traceback (most recent call last):\n"
        "  File \"/job/train.py\", line 66, in main\n"
        "    metrics.record(logits)\n"
        "  File \"/job/metrics.py\", line 23, in record\n"
        "    self.outputs.append(logits.float())\n"
        "RuntimeError: NPU out of memory. Tried to allocate 1.50 GiB (NPU 0; 32.00 GiB total capacity; 31.56 GiB "
        "already allocated; 31.56 GiB current active; 200.00 MiB free; 31.67 GiB reserved in total by PyTorch)\n");
}

} // namespace faultline::app
