#include "widgets/parts/output_guard.h"

#include <QVariant>

namespace faultline::widgets {

namespace {

constexpr const char* outputGuardProperty = "outputGuard";

} // namespace

void setOutputGuard(QWidget& root, const OutputGuard& guard)
{
    root.setProperty(outputGuardProperty, QVariant::fromValue(guard));
}

OutputGuard outputGuardOf(const QWidget& widget)
{
    for (const QWidget* level = &widget; level; level = level->parentWidget()) {
        if (auto guard = level->property(outputGuardProperty).value<OutputGuard>())
            return guard;
    }
    return [](const Path&) {};
}

} // namespace faultline::widgets
