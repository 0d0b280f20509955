#pragma once

#include <filesystem>
#include <optional>

class wxWindow;

namespace adjutant::gui {

/// One page on which to choose a game and write down both armies, officers and all. Empty if it is cancelled.
std::optional<std::filesystem::path> askForNewBattle(wxWindow* parent);

}  // namespace adjutant::gui
