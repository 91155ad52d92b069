#pragma once

#include "core/hosts/ssh/host_choices.h"

#include <QComboBox>
#include <QLineEdit>

namespace faultline::widgets {

/// Fills in the container that is kept for the host in the box, now and whenever that changes. One that the user has
/// typed stays.
inline void offerKeptContainer(QComboBox& host, QLineEdit& container)
{
    const auto fill = [&container](const QString& destination) {
        if (!container.isModified())
            container.setText(QString::fromStdString(hosts::keptContainerOf(destination.trimmed().toStdString())));
    };
    if (container.text().isEmpty())
        fill(host.currentText());
    QObject::connect(&host, &QComboBox::editTextChanged, &container, fill);
}

} // namespace faultline::widgets
