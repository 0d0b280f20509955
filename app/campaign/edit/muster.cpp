#include "campaign/edit/muster.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"
#include "campaign/edit/editors.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

using Kind = Parameter::Kind;

/// Numbered on from those that the side has, so that a second army of a nation repeats no name.
template <class Items>
std::string freshName(const Items& items, int side, const std::string& stem, bool numbered) {
    for (int number = 1;; ++number) {
        std::string name = number > 1 || numbered ? fmt::format("{} {}", stem, number) : stem;
        if (std::ranges::none_of(items, [&](const auto& item) {
                return item.side == SideId{side} && fold(item.name) == fold(name);
            })) {
            return name;
        }
    }
}

void muster(Stage& stage) {
    Campaign& campaign = stage.campaign;
    const std::vector<ListedArmy>& armies = stage.game.spec().armies;
    const ListedArmy& army = *std::ranges::find(armies, stage.arguments.text("army"), &ListedArmy::id);
    const std::string sideName = stage.arguments.text("side");
    const int side = numberOf(findOrAddSide(campaign, stage.game, sideName.empty() ? army.name : sideName));
    const std::string title = freshName(campaign.forces.formations, side, army.name + " army", false);
    Values shared{{"side", side}};
    shared.put("formation", formationEditor().add(campaign, stage.game, {{"side", side}, {"name", title}}));
    for (const char* field : {"place", "player"}) {
        if (const Value* value = stage.arguments.values().find(field)) {
            shared.put(field, *value);
        }
    }
    int added = 0;
    for (const ListedArmy::Troops& troops : army.troops) {
        for (int unit = 0; unit < troops.units; ++unit, ++added) {
            Values fields = shared;
            fields.put("name", freshName(campaign.forces.units, side, troops.name, troops.units > 1));
            fields.put("type", troops.type);
            fields.put("traits", troops.traits);
            unitEditor().add(campaign, stage.game, fields);
        }
    }
    stage.referee.tell({"mustered", {.side = SideId{side}}, {{"army", title}, {"count", added}}});
}

}  // namespace

std::vector<Action> musterActions(const GameSpec& game) {
    if (game.armies.empty()) {
        return {};
    }
    std::vector<std::string> ids(game.armies.size());
    std::ranges::transform(game.armies, ids.begin(), &ListedArmy::id);
    return {{{"muster",
              "Add a national army",
              {required(wordParameter("army", "Its nation", ids)),
               {"side", Kind::Name, "The side that it joins or founds; the nation's own if left out"},
               {"player", Kind::Name, "Who commands it"},
               tableParameter("Where it stands; the first table if left out")}},
             muster}};
}

Phrasebook musterPhrases() {
    return {{"mustered", {"{side} musters the {army}, of {count|unit|units}.", Tone::Note, Audience::Owner}}};
}

}  // namespace adjutant
