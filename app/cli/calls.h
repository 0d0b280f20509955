#pragma once

#include <string>
#include <vector>

#include "cli/commands.h"
#include "json/play.h"
#include "json/snapshot.h"
#include "session/session.h"

// What the commands share.
namespace adjutant::cli {

Session openSession(const Call& call);
/// That of --as.
Seat seatOf(const Call& call, const Session& session);
/// That of --place.
std::optional<PlaceId> placeOf(const Call& call, const Session& session);
Request requestOf(const Call& call, const Session& session);

/// Writes the result in whichever form was asked for.
void reply(const Call& call, const Json& json, const std::string& text);
void warn(const Call& call, const std::vector<std::string>& warnings);

}  // namespace adjutant::cli
