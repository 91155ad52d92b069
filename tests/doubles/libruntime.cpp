// libruntime.so, as far as opening a device goes.
#include "mspti_double.h"

int rtSetDevice(std::int32_t device)
{
    constexpr int invalidDevice = 107001;
    return device >= 0 ? 0 : invalidDevice;
}
