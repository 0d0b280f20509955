// Any bytes are refused, or are a request within the limits whose message is read or refused.
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "server/messages.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace adjutant::server;
    const std::optional<HttpRequest> request = readHttpRequest({reinterpret_cast<const char*>(data), size});
    if (!request) {
        return 0;
    }
    if (request->body.size() > mostBodyBytes || (isFromOurOwnPage(*request) && request->host.empty()) ||
        tokenOf(*request).find(' ') != std::string::npos) {
        std::abort();
    }
    try {
        static_cast<void>(readMessage(request->body));
    } catch (const BadMessage& refusal) {
        static_cast<void>(errorReply(400, refusal.what()));
    }
    return 0;
}
