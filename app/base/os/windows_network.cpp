#ifdef _WIN32

#include <vector>

// clang-format off: each needs the one before
#include <windows.h>
#include <bcrypt.h>
#include <iphlpapi.h>
// clang-format on

#include "base/os/system.h"

namespace adjutant::os {

std::string randomBytes(std::size_t count) {
    std::string bytes(count, '\0');
    if (BCryptGenRandom(nullptr, reinterpret_cast<UCHAR*>(bytes.data()), static_cast<ULONG>(count),
                        BCRYPT_USE_SYSTEM_PREFERRED_RNG) != 0) {
        throw std::runtime_error("no random bytes");
    }
    return bytes;
}

std::vector<Network> networks() {
    constexpr std::size_t mostAdapters = 64;
    std::vector<IP_ADAPTER_INFO> adapters(mostAdapters);
    auto size = static_cast<ULONG>(adapters.size() * sizeof(IP_ADAPTER_INFO));
    std::vector<Network> found;
    for (const IP_ADAPTER_INFO* each = GetAdaptersInfo(adapters.data(), &size) == NO_ERROR ? adapters.data()
                                                                                           : nullptr;
         each != nullptr; each = each->Next) {
        // One that is not connected has the address of nought.
        if (const std::string address = each->IpAddressList.IpAddress.String;
            address != "0.0.0.0" && !address.starts_with("127.")) {
            found.push_back({address, each->Description});
        }
    }
    return found;
}

}  // namespace adjutant::os

#endif
