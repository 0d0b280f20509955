#include "reports/draw/palette.h"

#include <map>

namespace adjutant::reports {

std::optional<Colour> colourNamed(const std::string& name) {
    // Each is dark enough for small white lettering.
    static const std::map<std::string, unsigned> colours{
        {"red", 0x941a29},    {"blue", 0x1a4a85}, {"green", 0x216638}, {"gold", 0x8c6d00},
        {"tawny", 0xb0520a},  {"teal", 0x0d6b6b}, {"brown", 0x5e3d21}, {"navy", 0x141f54},
        {"purple", 0x5c2b7a}, {"grey", 0x5c6166}, {"black", 0x1a1a1c}};
    const auto found = colours.find(name);
    return found != colours.end() ? std::optional(Colour::rgb(found->second)) : std::nullopt;
}

Palette Palette::blackAndWhite() {
    Palette plain{.ink = {}, .alarm = {}, .tint = 0.0, .savesInk = true};
    plain.sides.fill({});
    plain.decks.fill({});
    return plain;
}

Colour Palette::toned(const Colour& colour) const {
    const double grey = (0.3 * colour.red) + (0.59 * colour.green) + (0.11 * colour.blue);
    return savesInk ? Colour{grey, grey, grey} : colour;
}

Colour Palette::of(const View& view, SideId side) const {
    const SideView* bearer = findById(view.sides, side);
    if (bearer == nullptr || savesInk) {
        return ink;
    }
    if (const std::optional<Colour> chosen = colourNamed(bearer->livery.colour)) {
        return paper.green < ink.green ? chosen->towards(ink, 0.55) : *chosen;
    }
    return sides.at(static_cast<std::size_t>(bearer - view.sides.data()) % sides.size());
}

}  // namespace adjutant::reports
