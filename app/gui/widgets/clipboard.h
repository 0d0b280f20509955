#pragma once

#include <string>

namespace adjutant::gui {

/// What stands for a file's name in messages and the log.
inline constexpr const char* clipboardName = "Clipboard";

/// Refuses if it holds no text.
std::string clipboardText();
void setClipboardText(const std::string& text);

}  // namespace adjutant::gui
