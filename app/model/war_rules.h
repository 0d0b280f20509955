#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/action.h"
#include "engine/referee.h"
#include "model/battle.h"
#include "model/calendar.h"

namespace adjutant {

/// The `[war]` table of a rule file. Each option is off unless it is there.
struct WarRules {
    static constexpr int lastPossibleTurn = 9999;

    struct Sieges {
        int breach = 5;
    };
    struct Supply {
        int reach = 8;
        Percent loss{10};
    };
    struct Costs {
        int pay = 1;
        int box = 1;
        int unit = 20;
    };
    struct Money {
        int start = 0;
        Percent desertion{10};
        Costs usual;
        std::map<std::string, Costs> byType;

        [[nodiscard]] Costs costsOf(const std::string& type) const;
    };
    struct Weather {
        std::string id;
        Percent pace{100};
        Percent loss;
    };
    struct Victory {
        std::optional<int> lastTurn;
        std::optional<int> points;
        std::function<bool(const Battle&, SideId)> winsIf;
    };
    /// A club's own rules, given every force and place.
    using Occasion = std::function<void(Battle&, Referee&)>;
    struct EventCard {
        std::string id;
        int copies = 1;
        /// Empty for a card on which nothing happens.
        Occasion run;
    };

    std::optional<Date> start;
    int days = 7;
    int foot = 6;
    int mounted = 12;
    bool alliesShareSightings = true;
    std::optional<Sieges> sieges;
    std::optional<Supply> supply;
    std::optional<Money> money;
    std::vector<Weather> weathers;
    /// For each month, the weather on each face of a d6.
    std::array<std::vector<std::string>, 12> weatherByMonth;
    Victory victory;

    std::vector<Parameter> counters;
    /// The places that formulas call by a name of their own.
    std::map<std::string, std::string> places;
    Occasion eachTurn;
    std::multimap<int, Occasion> byTurn;
    std::vector<EventCard> cards;

    [[nodiscard]] std::optional<Date> dateOf(int turn) const;
    /// "turn 3, 20 March 1643".
    [[nodiscard]] std::string describe(int turn) const;
    /// From its number, or a date: the first turn that begins on or after it. Refuses anything else.
    [[nodiscard]] int turnFrom(const std::string& text) const;
    /// One that the rules do not have changes nothing.
    [[nodiscard]] Weather weatherNamed(const std::string& id) const;
    /// In phases of road.
    [[nodiscard]] int paceIn(const std::string& weather, bool isMounted) const;
};

}  // namespace adjutant
