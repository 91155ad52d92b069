#include "widgets/compare/path_fields.h"

#include "widgets/kit/choices.h"
#include "widgets/kit/page_parts.h"
#include "widgets/kit/qt_text.h"

#include <QFileDialog>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace faultline::widgets {

PathFields::PathFields(const std::array<Side, 2>& sides, bool takesFolders, QWidget* parent) : QWidget(parent)
{
    setObjectName("topBar");
    setAttribute(Qt::WA_StyledBackground);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 6, 12, 6);

    for (std::size_t side = 0; side < 2; ++side) {
        auto* field = new ChoiceField("path" + std::to_string(side), sides[side].label);
        m_fields.at(side) = field;
        field->setPlaceholderText(sides[side].hint);

        connect(field, &QLineEdit::returnPressed, this, [=, this] { take(side, *field); });
        connect(field, &QLineEdit::editingFinished, this, [=, this] {
            if (Path(field->text().toStdString()) != m_paths[side])
                take(side, *field);
        });

        const auto fill = [=, this](const QString& path) {
            if (!path.isEmpty()) {
                field->setText(path);
                take(side, *field);
            }
        };
        layout->addWidget(plainLabel(toQString(sides[side].label)));
        layout->addWidget(field, 1);
        layout->addWidget(
            flatButton(tr("File…"), tr("Choose a file"), [=, this] { fill(QFileDialog::getOpenFileName(this)); }));
        if (takesFolders)
            layout->addWidget(flatButton(tr("Folder…"), tr("Choose a folder"),
                                         [=, this] { fill(QFileDialog::getExistingDirectory(this)); }));
        layout->addSpacing(side == 0 ? 16 : 0);
    }
}

void PathFields::setHint(std::size_t side, const QString& hint)
{
    m_fields.at(side)->setPlaceholderText(hint);
}

void PathFields::take(std::size_t side, QLineEdit& field)
{
    field.setText(typedPath(field.text()));
    m_paths[side] = field.text().toStdString();
    emit changed();
}

} // namespace faultline::widgets
