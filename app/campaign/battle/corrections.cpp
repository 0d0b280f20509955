#include "campaign/battle/corrections.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <span>
#include <tuple>

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/state/names.h"
#include "campaign/view/results.h"
#include "model/positions.h"

namespace adjutant {
namespace {

class Amends {
public:
    Amends(const Course& old, const Course& now, const Phrasebook& phrases, std::optional<PlaceId> table)
        : old_(old), now_(now), phrases_(phrases), table_(table) {}

    void compareUnits() {
        std::map<UnitId, int> back = groundLost(now_.events, phrases_);
        for (const auto& [unit, distance] : groundLost(old_.events, phrases_)) {
            back[unit] -= distance;
        }
        for (const Unit& unit : now_.campaign.forces.units) {
            if (const Unit* was = old_.campaign.forces.units.find(unit.id)) {
                compare(*was, unit, back[unit.id]);
            }
        }
    }

    void compareOfficers() {
        for (const Officer& officer : now_.campaign.forces.officers) {
            const Officer* was = old_.campaign.forces.officers.find(officer.id);
            if (was != nullptr && was->status != OfficerStatus::Active &&
                officer.status == OfficerStatus::Active) {
                tell({"officer-back", {.side = officer.side, .officer = officer.id}}, officer.place);
            }
        }
    }

    void compareCounters(const GameSpec& game) {
        for (const BattleState* battle : now_.campaign.openBattles()) {
            const BattleState* was = old_.campaign.battles.find(battle->id);
            for (const BattleSide& side : battle->sides) {
                const BattleSide* before = was != nullptr ? findById(was->sides, side.id) : nullptr;
                for (const Parameter& counter :
                     std::span(game.counters)
                         .first(before != nullptr ? std::min(game.countersShown, game.counters.size()) : 0)) {
                    const Key<int> key{counter.name};
                    if (before->values.get(key) != side.values.get(key)) {
                        tell({"counter-now",
                              {.side = side.id},
                              {{"counter", labelFor(counter.name)},
                               {"old", before->values.get(key)},
                               {"new", side.values.get(key)}}},
                             std::nullopt);
                    }
                }
            }
        }
    }

    /// Markers and the like, which only the game's own orders tell of.
    void compareOrders() {
        std::vector<Event> stale = ordersIn(old_.events);
        std::vector<Event> fresh;
        for (const Event& order : ordersIn(now_.events)) {
            const auto same = std::ranges::find_if(stale, [&](const Event& each) {
                return std::tie(each.kind, each.about, each.values) ==
                       std::tie(order.kind, order.about, order.values);
            });
            if (same != stale.end()) {
                stale.erase(same);
            } else {
                fresh.push_back(order);
            }
        }
        for (const auto& [orders, kind] : {std::pair{&stale, "order-withdrawn"}, {&fresh, "order-added"}}) {
            for (const Event& order : *orders) {
                const Unit* unit =
                    order.about.unit ? now_.campaign.forces.units.find(*order.about.unit) : nullptr;
                told.push_back({.kind = kind,
                                .about = {.side = order.about.side},
                                .values = {{"order", fillPattern(phraseOf(order, phrases_).pattern, order,
                                                                 now_.campaign.scale)}},
                                .audience = unit != nullptr && unit->place == table_ ? order.audience
                                                                                     : Audience::Owner});
            }
        }
    }

    std::vector<Event> told;

private:
    void tell(Event event, std::optional<PlaceId> place) {
        event.audience = place && place == table_ ? phraseOf(event, phrases_).audience : Audience::Owner;
        stampNames(event, now_.campaign);
        told.push_back(std::move(event));
    }

    void compare(const Unit& was, const Unit& unit, int back) {
        const auto order = [&](const char* kind, Values values) {
            tell({kind, unit.subject(), std::move(values)}, unit.place);
        };
        if (const int more = unit.strength - was.strength; more != 0) {
            order(more > 0 ? "rub-out" : "cross-off", {{"amount", std::abs(more)}});
        }
        if (unit.removed() != was.removed()) {
            order(unit.removed() ? "removed" : "returned", {});
        }
        if (unit.removed()) {
            return;
        }
        if (back != 0) {
            order(back > 0 ? "fall-back" : "goes-forward", {{"distance", std::abs(back)}});
        }
        if (const std::optional<Square> square = squareOf(unit);
            square && (was.removed() || square != squareOf(was) ||
                       unit.values.get(facingKey) != was.values.get(facingKey))) {
            Values post{{"square", nameOf(*square)}};
            if (const std::optional<Facing> facing = facingNamed(unit.values.get(facingKey))) {
                post.put("facing", wordFor(*facing));
            }
            order("belongs-on", post);
        }
    }

    [[nodiscard]] std::vector<Event> ordersIn(const std::vector<Event>& events) const {
        std::vector<Event> orders;
        std::ranges::copy_if(events, std::back_inserter(orders), [&](const Event& event) {
            const Phrase& phrase = phraseOf(event, phrases_);
            const Unit* unit =
                event.about.unit ? now_.campaign.forces.units.find(*event.about.unit) : nullptr;
            // The units themselves have shown the rest, and on a board they show everything.
            return phrase.tone == Tone::Order && phrase.gesture == Gesture::None &&
                   event.audience != Audience::Secret && event.kind != "removed" &&
                   event.kind != "returned" && (unit == nullptr || !squareOf(*unit));
        });
        return orders;
    }

    const Course& old_;
    const Course& now_;
    const Phrasebook& phrases_;
    std::optional<PlaceId> table_;
};

}  // namespace

std::vector<Event> amendsBetween(const Course& old, const Course& now, const Game& game,
                                 const Phrasebook& phrases, std::optional<PlaceId> table) {
    Amends amends(old, now, phrases, table);
    amends.compareUnits();
    amends.compareOfficers();
    amends.compareOrders();
    amends.compareCounters(game.spec());
    if (amends.told.empty()) {
        amends.told.push_back({.kind = "table-stands", .audience = Audience::Owner});
    }
    return std::move(amends.told);
}

Phrasebook correctionPhrases(const Vocabulary& words) {
    const std::string boxes = fmt::format("{{amount|{}|{}}}", words.box, words.boxes);
    return {{"correction", {"The referee corrects an earlier action.", Tone::Heading}},
            {"correction-of", {"(number {number}, {summary}: {change})", Tone::SameLine, Audience::Owner}},
            {"corrected", {"Corrected.", Tone::Ruling}},
            {"struck-out", {"An action was struck out.", Tone::Ruling}},
            {"corrected-how", {"({change})", Tone::SameLine, Audience::Owner}},
            {"assumed",
             {"Action {number} now asks what it never did, and the usual answer is taken: {keys}.",
              Tone::Note, Audience::Owner}},
            {"rub-out", {"Rub out " + boxes + " on {unit}.", Tone::Order}},
            {"cross-off", {"Cross off " + boxes + " from {unit}.", Tone::Order}},
            {"belongs-on", {"Put {unit} on {square}[, facing {facing}].", Tone::Order}},
            {"officer-back", {"Put {officer} back on the table.", Tone::Order}},
            {"counter-now", {"{side}: {counter} {new}, not {old}.", Tone::Note, Audience::Owner}},
            {"order-withdrawn", {"Undo this on the table: {order}", Tone::Order}},
            {"order-added", {"{order}", Tone::Order}},
            {"table-stands", {"Nothing changes on the table or the sheets.", Tone::Note, Audience::Owner}}};
}

}  // namespace adjutant
