#pragma once

#include "importers/lanes/memo.h"
#include "importers/profile/trace/trace_plan.h"

namespace faultline::importers {

/// What an event's `cat` says about it.
struct Category {
    SliceKind kind = SliceKind::Other;
    bool isOnGpu = false;
};

/// Nothing for a category that neither PyTorch on Ascend nor, if `isKineto` is set, Kineto writes.
std::optional<Category> categoryNamed(std::string_view name, bool isKineto);

/// Tells what an event is. For one thread.
class Classifier {
public:
    Classifier(const TracePlan& plan, CaptureBuilder& builder);

    SliceKind kindOf(const ThreadPlan& thread, StringId name, StringId category, std::string_view args);

    /// By its first event.
    bool holds(const ThreadPlan& thread, SliceKind kind);

private:
    bool isMstx(StringId category, std::string_view args);
    SliceKind kindOnDevice(const ThreadPlan& thread, StringId name, StringId category, std::string_view args);

    const StringPool& m_strings;
    TraceKeys m_keys;
    Memo<StringId, std::optional<Category>> m_categories;
    Memo<StringId, SliceKind> m_overlapKinds;
    Memo<StringId, bool> m_isMstxType;
};

} // namespace faultline::importers
