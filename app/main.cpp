#include "app/cli/command_line.h"
#include "core/base/platform/system.h"

int main(int argc, char** argv)
{
    faultline::tuneAllocator();
    return faultline::app::runCommandLine(argc, argv);
}
