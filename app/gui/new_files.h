#pragma once

#include <filesystem>
#include <optional>

#include <wx/window.h>

#include "exchange/armies/samples.h"

// Making campaign files from the window. Neither ever overwrites one.
namespace adjutant::gui {

inline constexpr const char* campaignEnding = ".adjutant";
inline constexpr const char* campaignFiles = "Campaigns|*.adjutant";

/// A name that no file has, and that every platform allows.
std::filesystem::path freeName(const std::filesystem::path& folder, const std::string& title,
                               const std::string& ending = campaignEnding);

/// Makes it in the campaign folder with no questions, so that a sample is one click.
std::filesystem::path makeSampleFile(const Sample& sample);

/// Asks for a name, a game or a rule file, and a folder. Empty if the referee cancels.
std::optional<std::filesystem::path> askForNewCampaign(wxWindow* parent, bool war);

}  // namespace adjutant::gui
