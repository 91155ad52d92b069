#include "widgets/charts/tickers.h"

#include "core/base/units.h"
#include "widgets/kit/qt_text.h"

#include <QChar>
#include <QFontMetrics>
#include <QLocale>
#include <QRegularExpression>
#include <QSharedPointer>
#include <QSize>
#include <QVector>

#include <cmath>

namespace faultline::widgets {

namespace {

QString withoutTrailingZeros(const std::string& quantity)
{
    static const QRegularExpression trailingZeros(R"((\.\d*[1-9])0+ |\.0+ )");
    return toQString(quantity).replace(trailingZeros, "\\1 ");
}

class WholeNumberTicker : public QCPAxisTicker {
protected:
    double getTickStep(const QCPRange& range) override
    {
        return std::max(1.0, std::floor(QCPAxisTicker::getTickStep(range)));
    }
};

class DurationTicker : public WholeNumberTicker {
public:
    explicit DurationTicker(bool isLogarithmic) : m_isLogarithmic(isLogarithmic) {}

protected:
    QVector<double> createTickVector(double tickStep, const QCPRange& range) override
    {
        const double decades = m_isLogarithmic ? std::log10(range.upper / range.lower) : 0;
        m_step = decades < 0.8 ? tickStep : 0;
        if (m_step > 0)
            return QCPAxisTicker::createTickVector(tickStep, range);

        QVector<double> ticks;
        for (int power = 0; std::pow(10, power) < range.upper; ++power) {
            for (const int multiple : decades > 3 ? QList{1} : QList{1, 2, 5})
                ticks << multiple * std::pow(10, power);
        }
        return ticks;
    }

    /// Four figures cannot tell ticks apart that are close together and far from 0.
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override
    {
        if (m_step > 0 && std::abs(tick) > m_step * 200)
            return QString::number(tick / 1e6, 'g', 13) + " ms";
        return std::abs(tick) < 0.5 ? "0" : withoutTrailingZeros(formatDuration(std::llround(tick)));
    }

private:
    bool m_isLogarithmic;
    double m_step = 0;
};

class BytesTicker : public QCPAxisTicker {
protected:
    double getTickStep(const QCPRange& range) override
    {
        return std::exp2(std::ceil(std::log2(std::max(1.0, range.size() / 6))));
    }

    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override
    {
        return withoutTrailingZeros(formatBytes(tick));
    }
};

class LabelTicker : public QCPAxisTicker {
public:
    LabelTicker(QStringList labels, const QCPAxis& axis) : m_labels(std::move(labels)), m_axis(axis) {}

protected:
    double getTickStep(const QCPRange& range) override
    {
        const QFontMetrics metrics(m_axis.tickLabelFont());
        const bool isHorizontal = m_axis.orientation() == Qt::Horizontal;
        const int needed =
            isHorizontal ? metrics.horizontalAdvance(m_labels.value(m_labels.size() - 1)) + 12 : metrics.height() - 2;
        const QSize room = m_axis.parentPlot()->viewport().size() - QSize(80, 60); // The axis is not laid out yet.
        return std::max(1.0,
                        std::ceil(range.size() * needed / std::max(1, isHorizontal ? room.width() : room.height())));
    }

    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override
    {
        const QString label = m_labels.value(std::llround(tick)).simplified();
        return QFontMetrics(m_axis.tickLabelFont())
            .elidedText(label, Qt::ElideMiddle, m_axis.parentPlot()->viewport().width() * 2 / 5);
    }

private:
    QStringList m_labels;
    const QCPAxis& m_axis;
};

} // namespace

Ticker durationTicker(bool isLogarithmic)
{
    return QSharedPointer<DurationTicker>::create(isLogarithmic);
}

Ticker bytesTicker()
{
    return QSharedPointer<BytesTicker>::create();
}

Ticker wholeNumberTicker()
{
    return QSharedPointer<WholeNumberTicker>::create();
}

Ticker labelTicker(const QStringList& labels, const QCPAxis& axis)
{
    return QSharedPointer<LabelTicker>::create(labels, axis);
}

} // namespace faultline::widgets
