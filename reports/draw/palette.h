#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>

#include "campaign/view/view.h"
#include "reports/draw/canvas.h"

namespace adjutant::reports {

/// Colour only ever repeats what a shape or a word already says.
struct Palette {
    Colour paper{1.0, 1.0, 1.0};
    Colour ink = Colour::rgb(0x1a1a1c);
    Colour alarm = Colour::rgb(0xcc0d0d);
    std::array<Colour, 4> sides{Colour::rgb(0x941a29), Colour::rgb(0x1a4a85), Colour::rgb(0x216638),
                                Colour::rgb(0x8f5705)};
    std::array<Colour, 4> decks{Colour::rgb(0x5c4530), Colour::rgb(0x85610a), Colour::rgb(0x2e5947),
                                Colour::rgb(0x4d3861)};
    /// The share of a colour that is in its wash.
    double tint = 0.10;
    /// Whether shapes are outlined that would otherwise be filled.
    bool savesInk = false;

    /// The same inks for a screen: on a paper that does not glare, or by lamplight.
    static Palette light() { return {.paper = Colour::rgb(0xfcfaf4)}; }
    static Palette dark() {
        return {.paper = Colour::rgb(0x23211e),
                .ink = Colour::rgb(0xefebe0),
                .alarm = {1.0, 0.45, 0.40},
                .sides = {{{0.98, 0.58, 0.60}, {0.55, 0.74, 1.0}, {0.55, 0.85, 0.60}, {0.96, 0.76, 0.42}}},
                .decks = {Colour::rgb(0xd2b48f), Colour::rgb(0xe3c25f), Colour::rgb(0x8fcab0),
                          Colour::rgb(0xbfa6dc)}};
    }
    static Palette blackAndWhite();

    [[nodiscard]] Colour faint() const { return ink.towards(paper, savesInk ? 0.2 : 0.38); }
    [[nodiscard]] Colour rule() const { return ink.towards(paper, savesInk ? 0.6 : 0.76); }
    [[nodiscard]] Colour wash(const Colour& colour) const { return paper.towards(colour, tint); }

    /// Behind what the players must do to the models.
    [[nodiscard]] Colour highlight() const { return Colour{1.0, 0.80, 0.0}.towards(paper, 0.7); }
    /// Behind controls.
    [[nodiscard]] Colour desk() const { return paper.towards(decks.front(), 0.12); }
    /// As it is, or in black and white the grey that is as light.
    [[nodiscard]] Colour toned(const Colour& colour) const;
    /// Ink, for a side that the view does not hold, as on a blank sheet.
    [[nodiscard]] Colour of(const View& view, SideId side) const;
    bool operator==(const Palette&) const = default;
};

/// One of `liveryColours`.
std::optional<Colour> colourNamed(const std::string& name);

}  // namespace adjutant::reports
