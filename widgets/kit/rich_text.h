#pragma once

#include "widgets/kit/theme.h"

#include <QTextBrowser>

#include <functional>

namespace faultline::widgets {

/// Selectable HTML that is written again when the theme changes. Links only emit `anchorClicked`.
class RichText : public QTextBrowser {
    Q_OBJECT

public:
    using Writer = std::function<QString(const Theme&)>;

    explicit RichText(int margin, QWidget* parent = nullptr);

    void setWriter(Writer writer);

    /// Calls the writer again, and stays where the user has scrolled to.
    void refresh();
    /// For a page that scrolls as a whole: it is then always as tall as its text.
    void growWithContent();

protected:
    void changeEvent(QEvent* event) override;

private:
    void rewrite();

    Writer m_writer;
    const Theme* m_theme = nullptr;
};

/// A row of a two-column table. `valueHtml` must be escaped already.
QString factRow(const QString& label, const QString& valueHtml);

} // namespace faultline::widgets
