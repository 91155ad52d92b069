#pragma once

#include "core/document/document.h"
#include "widgets/kit/rich_text.h"

#include <vector>

namespace faultline::widgets {

/// The window's writer: shows a document in the current theme. It leaves out figures, for which pages have charts.
class DocumentView : public RichText {
    Q_OBJECT

public:
    explicit DocumentView(int margin, QWidget* parent = nullptr);

    /// Shows it from its top.
    void setContent(document::Document content);
    /// For a newer version of the same subject: it stays where the user has scrolled to.
    void updateContent(document::Document content);
    /// To the card with this subject, if there is one.
    void scrollTo(const Location& subject);

    /// The links and buttons that are shown. The address of each is `link:` and its place in this list.
    const std::vector<document::Span>& links() const { return m_links; }

signals:
    void linkClicked(const faultline::Location& location);
    void actionClicked(const faultline::document::Action& action);

private:
    void follow(const QUrl& address);

    document::Document m_content;
    std::vector<document::Span> m_links;
};

} // namespace faultline::widgets
