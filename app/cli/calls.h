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
std::optional<SideId> viewerOf(const Call& call, Session& session);
Request requestOf(const Call& call);

/// Writes the result in whichever form was asked for.
void reply(const Call& call, const Json& json, const std::string& text);
void warn(const Call& call, const std::vector<std::string>& warnings);

}  // namespace adjutant::cli
