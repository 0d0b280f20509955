#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "campaign/view/war_view.h"
#include "desk/controller.h"
#include "reports/page/paper.h"

// What the umpire's screen says and does, with no widgets.

namespace adjutant {

/// What is left to do in this step of the turn.
std::string nextThingInWar(const View& view);

/// The score, the purses and the order book.
std::vector<std::string> stateOfWar(const View& view);

/// Each side's strength, and its exact chance if the contact is diced.
std::string prospectsOfContact(const Controller& controller, const ContactView& contact);

Request requestAbout(const ContactView& contact, const std::string& action);
/// It names the force by its units' tags.
Request requestAbout(const View& view, const ForceView& force, const std::string& action);

/// Beside the campaign.
std::filesystem::path packetFolderOf(const Session& session);

/// Every player's packet, and the gazette. Returns what to tell the umpire.
std::string writePacketsAndGazette(const Session& session, const reports::Paper& paper,
                                   const std::filesystem::path& folder);

}  // namespace adjutant
