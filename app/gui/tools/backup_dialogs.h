#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include <wx/window.h>

#include "desk/controller.h"

// Bookmarks, copies and going back to a backup. The first two throw Refusal.
namespace adjutant::gui {

void askForBookmark(wxWindow* parent, Controller& controller);
void askToSaveCopy(wxWindow* parent, Controller& controller);

/// Lists the backups with the newest chosen. `trouble` says why the file cannot be used, if it cannot.
/// If one is restored, this returns what to tell the referee, and the campaign must be opened again. `letGo`
/// closes it first, since Windows cannot set aside a file that is open.
std::optional<std::string> askToRestore(wxWindow* parent, const std::filesystem::path& campaign,
                                        const std::string& trouble, const std::function<void()>& letGo);

}  // namespace adjutant::gui
