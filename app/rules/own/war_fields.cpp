#include "rules/own/war_fields.h"

#include <algorithm>
#include <chrono>

#include "base/text.h"
#include "rules/own/limits.h"
#include "rules/own/section.h"

namespace adjutant::own {
namespace {

/// Rules are also tried on battles that belong to no campaign, where all of these are 0.
template <class Read>
Field ofTheWar(std::string name, const Read& read, Sort sort = Sort::Number) {
    return {
        std::move(name),
        [read](const Battle& battle, int id) { return battle.war ? static_cast<int>(read(battle, id)) : 0; },
        sort};
}

void addCalendar(Glossary& glossary, const WarRules& war) {
    const auto ofTheDate = [&](const std::string& name, int (*part)(std::chrono::year_month_day)) {
        glossary.put(Sort::War, ofTheWar(name, [&war, part](const Battle& battle, int) {
                         const std::optional<Date> date = war.dateOf(battle.war->turn);
                         return date ? part(*date) : 0;
                     }));
    };
    glossary.put(Sort::War, ofTheWar("turn", [](const Battle& battle, int) { return battle.war->turn; }));
    ofTheDate("year", [](std::chrono::year_month_day date) { return int{date.year()}; });
    ofTheDate("month",
              [](std::chrono::year_month_day date) { return static_cast<int>(unsigned{date.month()}); });
    ofTheDate("day", [](std::chrono::year_month_day date) { return static_cast<int>(unsigned{date.day()}); });
    const std::vector<std::string> kinds = idsOf(war.weathers);
    Field weather = ofTheWar(
        "weather",
        [kinds](const Battle& battle, int) {
            const auto found = std::ranges::find(kinds, battle.war->weather);
            return found != kinds.end() ? static_cast<int>(found - kinds.begin()) : noWord;
        },
        Sort::Word);
    weather.words = kinds;
    glossary.put(Sort::War, weather);
}

void addTownFields(Glossary& glossary) {
    for (const std::string name : {"income", "walls", "stores", "depot", "besieged"}) {
        Field field = ofTheWar(name, [name](const Battle& battle, int id) {
            return byId(battle.sites, PlaceId{id}).town.get(Key<int>{name});
        });
        if (name != "depot" && name != "besieged") {
            field.role = Field::Role::Counter;
            field.most = 9999;
            field.put = [name](Battle& battle, int id, int value) {
                byId(battle.sites, PlaceId{id}).town.put(name, value);
            };
        }
        glossary.put(Sort::Place, field);
    }
    glossary.put(Sort::Place, ofTheWar(
                                  "owner",
                                  [](const Battle& battle, int id) {
                                      return byId(battle.sites, PlaceId{id}).holder.value_or(SideId{});
                                  },
                                  Sort::Side));
    for (const bool owners : {false, true}) {
        glossary.put(
            Sort::Place, ofTheWar(owners ? "garrison" : "units", [owners](const Battle& battle, int id) {
                const Site& site = byId(battle.sites, PlaceId{id});
                return std::ranges::count_if(battle.forces.units, [&](const Unit& unit) {
                    return unit.place == site.id && !unit.removed() && (!owners || unit.side == site.holder);
                });
            }));
    }
}

void addSideFieldsOfWar(Glossary& glossary) {
    for (const bool inPoints : {false, true}) {
        glossary.put(Sort::Side,
                     ofTheWar(inPoints ? "points" : "places", [inPoints](const Battle& battle, int id) {
                         int sum = 0;
                         for (const Site& site : battle.sites) {
                             const int worth = inPoints ? site.points : 1;
                             sum += site.holder == SideId{id} ? worth : 0;
                         }
                         return sum;
                     }));
    }
    Field purse =
        ofTheWar("purse", [](const Battle& battle, int id) { return battle.war->purses.at(SideId{id}); });
    purse.role = Field::Role::Counter;
    purse.most = limits::number;
    purse.put = [](Battle& battle, int id, int value) {
        if (battle.war) {
            battle.war->purses[SideId{id}] = value;
        }
    };
    glossary.put(Sort::Side, purse);
}

}  // namespace

void addWarFields(Glossary& glossary, const WarRules& war) {
    addCalendar(glossary, war);
    addTownFields(glossary);
    addSideFieldsOfWar(glossary);
    glossary.put(Sort::Unit, ofTheWar("supplied", [](const Battle& battle, int id) {
                     return !battle.war->unsupplied.contains(UnitId{id});
                 }));
    for (const auto& [name, place] : war.places) {
        glossary.put(Sort::War, ofTheWar(
                                    name,
                                    [wanted = fold(place)](const Battle& battle, int) {
                                        const auto found = std::ranges::find_if(
                                            battle.sites,
                                            [&](const Site& site) { return fold(site.name) == wanted; });
                                        return found != battle.sites.end() ? numberOf(found->id) : 0;
                                    },
                                    Sort::Place));
    }
}

}  // namespace adjutant::own
