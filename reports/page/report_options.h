#pragma once

#include <optional>
#include <set>
#include <string>

#include "model/kit.h"
#include "reports/page/document.h"

namespace adjutant::reports {

enum class SheetSize {
    Compact,   ///< as many formations as fit on a page
    Half,      ///< a formation on each half of a page
    Full,      ///< a formation on each page
    IndexCard  ///< a unit on each card of three inches by five
};

enum class Backs {
    None,
    Cards,      ///< a page of backs after each page of cards
    Everything  ///< in a pack, also an empty page after each of the others
};

struct ReportOptions {
    Paper paper = Paper::a4();
    /// Whether losses so far are crossed off.
    bool losses = true;
    std::optional<PlaceId> place;
    /// The bytes of the map's picture, if it has one.
    std::string picture;
    /// Those that are wanted, if not all.
    std::optional<std::set<UnitId>> units;
    SheetSize size = SheetSize::Compact;
    /// Whether the spare space on a sheet takes the tables that its units need.
    bool tables = false;
    Backs backs = Backs::Cards;
    /// Any unambiguous beginning of the one deck or set of tokens that is wanted.
    std::string deck;
    Kit kit;
    /// The same topics with no signs, since a sheet has no key to them.
    std::vector<Topic> sheetTopics;
    Progress progress;

    /// Fills in the kit, from the campaign's own rules, and the flags that are pictures.
    void drawOn(const View& view, const Game& game, const RuleBook& book,
                const std::map<SideId, std::string>& flagPictures);
};

}  // namespace adjutant::reports
