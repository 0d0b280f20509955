#pragma once

#include <filesystem>
#include <optional>

class wxWindow;

namespace adjutant::gui {

/// Asks for a starter to copy, or a rule file to open, and edits it. Gives a new campaign of that game, if
/// the referee asks to play it.
std::optional<std::filesystem::path> makeOwnGame(wxWindow* parent);

}  // namespace adjutant::gui
