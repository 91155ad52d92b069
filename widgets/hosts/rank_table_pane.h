#pragma once

#include "core/hosts/rank_table/rank_table.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QPlainTextEdit;

namespace faultline::widgets {

class BackgroundJob;
class RichText;

/// A rank table that was made, opened or pasted, beside its mistakes. They follow each edit.
class RankTablePane : public QWidget {
    Q_OBJECT

public:
    explicit RankTablePane(QWidget* parent = nullptr);

    /// It stands for the hosts while their field is empty.
    void setHost(const hosts::Host& host);

    void openFile(const QString& path);
    void saveTo(const QString& path);

signals:
    void warned(const QString& message);

private:
    QWidget* makeFields();
    QWidget* makeButtons();
    void make();
    void check();

    hosts::Host m_host;

    QString m_fileName = "rank_table.json";
    BackgroundJob* m_job;
    BackgroundJob* m_writer;
    BackgroundJob* m_checker;
    QLineEdit* m_hosts = nullptr;
    QLineEdit* m_ids = nullptr;
    QLineEdit* m_devices = nullptr;
    QCheckBox* m_isFirst910 = nullptr;
    QPlainTextEdit* m_table;
    RichText* m_mistakes;
};

} // namespace faultline::widgets
