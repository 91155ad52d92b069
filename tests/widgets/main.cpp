#include "tests/support/rooms.h"
#include "widgets/kit/scale.h"
#include "widgets/kit/theme.h"

#include <QApplication>
#include <gtest/gtest.h>

int main(int argc, char** argv)
{
    testing::InitGoogleTest(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setStyle("Fusion");
    faultline::chooseApplicationFont();
    faultline::Theme::light().apply();
    return RUN_ALL_TESTS();
}
