#include "campaign/view/spectacle.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <memory>

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/view/board_view.h"
#include "model/effects.h"

namespace adjutant {
namespace {

struct Deeds {
    int inflicted = 0;
    int suffered = 0;
};
struct Luck {
    int hits = 0;
    double expected = 0;
};

void countLosses(std::map<UnitId, Deeds>& deeds, const std::vector<Event>& action) {
    const auto fight = std::ranges::find_if(
        action, [](const Event& event) { return event.about.unit && event.about.target; });
    for (const Event& event : action) {
        if (event.kind != lossEvent || !event.about.unit) {
            continue;
        }
        const int amount = event.values.get(Key<int>{"amount"});
        deeds[*event.about.unit].suffered += amount;
        if (fight != action.end()) {
            deeds[*(event.about.side == fight->about.side ? fight->about.target : fight->about.unit)]
                .inflicted += amount;
        }
    }
}

void countLuck(std::map<SideId, Luck>& luck, const Event& event) {
    const Throw& dice = event.dice;
    if (!dice.countsHits() || !event.about.side) {
        return;
    }
    for (const int face : dice.rolled) {
        luck[*event.about.side].hits += dice.hitsOn(face) ? 1 : 0;
        luck[*event.about.side].expected +=
            std::clamp((dice.hitsTo - dice.hitsFrom + 1.0) / dice.faces, 0.0, 1.0);
    }
}

}  // namespace

View inPlainSight(const View& whole, PlaceId table) {
    View seen{.title = whole.title,
              .about = whole.about,
              .gameTitle = whole.gameTitle,
              .words = whole.words,
              .scale = whole.scale};
    for (const SideView& side : whole.sides) {
        seen.sides.push_back({.id = side.id, .name = side.name, .livery = side.livery});
    }
    const Place& place = byId(whole.places, table);
    seen.places.push_back({.id = table, .name = place.name, .scenario = place.scenario});
    const BattleView* battle = whole.battleAt(table);
    for (const BattleView& ended : whole.battlesEnded) {
        battle = ended.place == table && whole.battleAt(table) == nullptr ? &ended : battle;
    }
    if (battle == nullptr) {
        seen.places.front().scenario = place.scenario.fromAfar();
        return seen;
    }
    for (const auto& [id, part] : battle->units) {
        seen.units.push_back(
            {id, part.side, table, part.name, part.type, whole.nameOfType(part.type), part.left == 0});
    }
    if (const auto board = whole.boards.find(table);
        board != whole.boards.end() && board->second->isInUse() && whole.battleAt(table) != nullptr) {
        BoardView plain = *board->second;
        plain.brittle.clear();
        std::erase_if(plain.pieces, [&](const Piece& piece) {
            return findById(seen.units, piece.unit) == nullptr || !piece.square;
        });
        for (Piece& piece : plain.pieces) {
            piece.face = {.letters = piece.face.letters, .leader = piece.face.leader};
        }
        seen.boards[table] = std::make_shared<const BoardView>(std::move(plain));
    }
    return seen;
}

void addHonours(Spectacle& shown, const std::vector<std::vector<Event>>& actions) {
    const View& view = shown.view;
    std::map<UnitId, Deeds> deeds;
    std::map<SideId, Luck> luck;
    for (const std::vector<Event>& action : actions) {
        countLosses(deeds, action);
        for (const Event& event : action) {
            countLuck(luck, event);
        }
    }
    const auto award = [&](const char* title, const char* verb,
                           const std::function<int(const UnitView&)>& measure) {
        const auto best = std::ranges::max_element(view.units, {}, measure);
        if (best != view.units.end() && measure(*best) > 0) {
            shown.honours.push_back({title, best->name,
                                     verb + counted(measure(*best), view.words.box, view.words.boxes),
                                     best->side});
        }
    };
    award("Deadliest", "cost the enemy ", [&](const UnitView& unit) { return deeds[unit.id].inflicted; });
    award("Steadiest", "stood to the end, having lost ",
          [&](const UnitView& unit) { return unit.removed ? 0 : deeds[unit.id].suffered; });
    const auto luckiest = std::ranges::max_element(
        luck, {}, [](const auto& each) { return each.second.hits - each.second.expected; });
    if (luckiest != luck.end() && luckiest->second.hits > std::lround(luckiest->second.expected)) {
        shown.honours.push_back(
            {"Luckiest dice", view.nameOf(luckiest->first),
             fmt::format("{} where {:.0f} were due", counted(luckiest->second.hits, "success", "successes"),
                         luckiest->second.expected),
             luckiest->first});
    }
}

}  // namespace adjutant
