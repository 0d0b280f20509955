#include "gui/widgets/look.h"

#include <wx/control.h>
#include <wx/settings.h>

#include "gui/widgets/preferences.h"

namespace adjutant::gui {

wxString literal(std::string_view text) {
    return wxControl::EscapeMnemonics(wx(text));
}

reports::Palette palette() {
    return wxSystemSettings::GetAppearance().IsDark() ? reports::Palette::dark() : reports::Palette::light();
}

wxColour colourOf(const reports::Colour& colour) {
    const auto channel = [](double share) { return static_cast<unsigned char>(share * 255); };
    return {channel(colour.red), channel(colour.green), channel(colour.blue)};
}

wxFont fontAt(double size) {
    return wxSystemSettings::GetFont(wxSYS_DEFAULT_GUI_FONT)
        .Scaled(static_cast<float>(size * preferences::zoom()));
}

wxSizerFlags spaced(int sides, int proportion) {
    return wxSizerFlags(proportion).Expand().Border(sides);
}

reports::Easel easelFor(const reports::Canvas& canvas, const Controller& controller) {
    return {canvas, controller.view(), palette(), controller.decks()};
}

}  // namespace adjutant::gui
