#pragma once

#include <filesystem>
#include <string>
#include <vector>

// What the window remembers of this user, apart from any campaign.
namespace adjutant::gui::preferences {

double zoom();
/// Kept within what can be read and what fits.
void setZoom(double zoom);

/// Newest first, and only those that still exist.
std::vector<std::filesystem::path> recentFiles();
void addRecentFile(const std::filesystem::path& path);

/// Where new campaigns go.
std::filesystem::path campaignFolder();
void setCampaignFolder(const std::filesystem::path& folder);

/// From the file in which this system keeps them.
void load();

int number(const std::string& key, int otherwise);
void setNumber(const std::string& key, int value);
std::string text(const std::string& key, const std::string& otherwise);
void setText(const std::string& key, const std::string& value);

}  // namespace adjutant::gui::preferences
