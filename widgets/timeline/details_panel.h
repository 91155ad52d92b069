#pragma once

#include "core/case/query/location.h"
#include "core/case/query/slice_details.h"
#include "core/performance/communication/peers.h"
#include "widgets/parts/background_job.h"

#include <QWidget>

class QSplitter;
class QStackedWidget;
class QTabWidget;

namespace faultline::widgets {

class Notebook;
class RichText;
class TableView;

/// The selected slice: its figures and arguments, the slices linked to it, and what ran inside it.
class DetailsPanel : public QWidget {
    Q_OBJECT

public:
    explicit DetailsPanel(const Notebook& notebook, QWidget* parent = nullptr);

    /// `details` may be null. `origin` is the raw time of the slice's capture from which starts are counted.
    void setDetails(const OpenCasePointer& openCase, const std::shared_ptr<const SliceDetails>& details, Nanos origin);

    /// Of its two halves: vertical where the panel stands at the side.
    void setOrientation(Qt::Orientation orientation);

signals:
    void navigate(const faultline::Location& location);
    void failed(const QString& message);

private:
    void findPeers(const OpenCasePointer& openCase, SliceId collective);
    void showPeers(performance::CollectivePeers peers, SliceId own);
    const Notebook& m_notebook;
    QStackedWidget* m_stack;
    RichText* m_fields;
    QTabWidget* m_tables;
    TableView* m_linked;
    TableView* m_inside;
    TableView* m_peers;
    QSplitter* m_halves = nullptr;
    BackgroundJob* m_peerFinder;
    QString m_peersHtml; ///< Who came last. Empty unless the slice is a collective with peers.
};

} // namespace faultline::widgets
