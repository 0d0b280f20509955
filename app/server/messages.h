#pragma once

#include <optional>
#include <string>

#include "base/refusal.h"
#include "server/http.h"
#include "session/request.h"

namespace adjutant::server {

// What a phone sends, read and checked. Nothing here knows the campaign.

/// A body that is not JSON of the right shape.
class BadMessage : public Refusal {
public:
    using Refusal::Refusal;
};

struct Message {
    /// The sender's own. One that is sent twice is done once.
    std::string id;
    std::optional<std::string> moment;
    /// With no seat.
    Request request;
    std::string question;
    std::string value;
};

Message readMessage(const std::string& body);

/// Empty if it has none.
std::string tokenOf(const HttpRequest& request);

/// Whether it was sent to an address and not to a name, which any site could point here, and by no other
/// site's page.
bool isFromOurOwnPage(const HttpRequest& request);

}  // namespace adjutant::server
