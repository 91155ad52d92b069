#include "widgets/timeline/frame_cache.h"

#include "core/base/parallel.h"
#include "widgets/kit/qt_text.h"
#include "widgets/parts/background_job.h"
#include "widgets/timeline/frame_painter.h"

#include <QtMath>

namespace faultline::widgets {
namespace {

constexpr std::size_t blocksPerBatch = 512;

struct DamagedBlock {
    BlockKey key;
    Message cause;
};

std::vector<DamagedBlock> loadAll(const Case& source, const std::vector<BlockKey>& keys, const Progress& progress)
{
    std::mutex mutex;
    std::vector<DamagedBlock> damaged;
    forEachInParallel(keys.size(), keys.size() > 16 ? 2 : 1, [&](std::size_t i) {
        progress.throwIfCancelled();
        if (const auto block = attempt([&] { return source.load(keys[i]); }); !block) {
            const std::scoped_lock lock(mutex);
            damaged.push_back({keys[i], block.error().message()});
        }
    });
    return damaged;
}

} // namespace

FrameCache::FrameCache(CasePointer source, QObject* parent)
    : QObject(parent), m_case(std::move(source)), m_loader(new BackgroundJob(this))
{}

void FrameCache::setSource(CasePointer source)
{
    m_loader->cancel();
    m_case = std::move(source);
    m_damaged.clear();
    forgetLabels();
    invalidate();
}

const QImage& FrameCache::frame(const Scene& scene, QSize size, qreal pixelRatio)
{
    const bool isOtherScreen = m_frame.devicePixelRatio() != pixelRatio;
    if (!m_isStale && !isOtherScreen)
        return m_frame;

    if (isOtherScreen || !m_labels)
        m_labels.emplace(scene.font, Theme::current().sliceText, pixelRatio);
    if (const QSize pixels(qCeil(size.width() * pixelRatio), qCeil(size.height() * pixelRatio));
        m_frame.size() != pixels)
        m_frame = QImage(pixels, QImage::Format_RGB32);

    BlockRequests blocks(*m_case, m_damaged);
    m_frame.setDevicePixelRatio(1);
    FramePainter(m_frame, pixelRatio, scene, blocks).paint(*m_labels);
    m_frame.setDevicePixelRatio(pixelRatio);

    m_isStale = false;
    m_isComplete = blocks.missing().empty();
    if (!m_isComplete && !m_loader->isBusy())
        loadBlocks(blocks.missing());
    return m_frame;
}

/// Each batch ends in a new frame, which asks for what is then still missing.
void FrameCache::loadBlocks(const BlockKeySet& missing)
{
    std::vector<BlockKey> keys(missing.begin(), missing.end());
    keys.resize(std::min(keys.size(), blocksPerBatch));
    m_loader->start([source = m_case, keys](Progress& progress) { return loadAll(*source, keys, progress); },
                    [this](const std::vector<DamagedBlock>& damaged) {
                        for (const DamagedBlock& block : damaged)
                            m_damaged.insert(block.key);
                        if (!damaged.empty())
                            emit failed(toQString(damaged.front().cause));
                        emit blocksArrived();
                    });
}

} // namespace faultline::widgets
