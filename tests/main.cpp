#include <gmock/gmock.h>

#include "base/os/system.h"

int main(int argc, char** argv) {
    adjutant::os::findOwnFonts();
    testing::InitGoogleMock(&argc, argv);
    return RUN_ALL_TESTS();
}
