#pragma once

#include <string>
#include <string_view>

#include <wx/colour.h>
#include <wx/font.h>
#include <wx/sizer.h>
#include <wx/string.h>
#include <wx/window.h>

#include "desk/controller.h"
#include "reports/draw/palette.h"
#include "reports/play/played_cards.h"

// Text, colours and spacing, the same in every part of the window.
namespace adjutant::gui {

inline wxString wx(std::string_view text) {
    return wxString::FromUTF8(text.data(), text.size());
}

inline std::string utf8(const wxString& text) {
    return text.utf8_string();
}

/// For a label or a menu item, where a lone ampersand would mark a shortcut.
wxString literal(std::string_view text);

/// Light or dark, as the desktop is.
reports::Palette palette();
/// For a picture of play in this campaign.
reports::Easel easelFor(const reports::Canvas& canvas, const Controller& controller);

wxColour colourOf(const reports::Colour& colour);

/// The desktop's font at the referee's zoom, times `size`.
wxFont fontAt(double size);

/// The usual gap round a control.
wxSizerFlags spaced(int sides = wxALL, int proportion = 0);

}  // namespace adjutant::gui
