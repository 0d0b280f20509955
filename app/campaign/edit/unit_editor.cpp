#include <fmt/format.h>

#include "base/text.h"
#include "campaign/battle/boards.h"
#include "campaign/edit/editors.h"
#include "campaign/view/counters.h"
#include "campaign/war/players.h"
#include "model/parameters.h"
#include "model/positions.h"

namespace adjutant {
namespace {

using Kind = Parameter::Kind;

Parameter typeField(const GameSpec& game) {
    Parameter type = required({"type", game.types.empty() ? Kind::Name : Kind::Word, "Its type"});
    for (const UnitType& each : game.types) {
        type.words.push_back(each.id);
    }
    return type;
}

void writeWords(const Values& fields, Unit& unit) {
    unit.name = fields.find(Key<std::string>{"name"}).value_or(unit.name);
    unit.type = fields.find(Key<std::string>{"type"}).value_or(unit.type);
    unit.player = fields.find(Key<std::string>{"player"}).value_or(unit.player);
    unit.notes = fields.find(Key<std::string>{"notes"}).value_or(unit.notes);
    if (const auto traits = fields.find(Key<std::string>{"traits"})) {
        const std::vector<std::string> words = split(*traits, " ");
        unit.traits = {words.begin(), words.end()};
    }
}

void writeStrength(Campaign& campaign, const Game& game, const Values& fields, Unit& unit, bool recount) {
    const std::string& field = game.spec().strength.name;
    const int losses = unit.losses();
    const std::optional<int> fixed = game.spec().fixedStrength;
    if (fields.find(field) != nullptr || fixed || recount) {
        unit.fullStrength = fixed.value_or(fields.get(Key<int>{field}));
    }
    withSetUpDice(campaign, unit.side, [&](Dice& dice) { game.complete(unit, dice); });
    if (const int given = fields.get(Key<int>{field}); !fixed && given > 0 && given != unit.fullStrength) {
        throw Refusal(
            fmt::format("The other ratings of {} give it {} {}, not {}. Change those, or leave its {} blank.",
                        unit.name, unit.fullStrength, game.spec().words.boxes, given, field));
    }
    const int left = std::max(0, unit.fullStrength - losses);
    unit.strength = fields.find(Key<int>{"strength"})
                        .value_or(fixed ? fields.find(Key<int>{field}).value_or(left) : left);
    if (unit.strength > unit.fullStrength) {
        throw Refusal(fmt::format("{} has only {} {} when fresh. Give {} or less, or set its {} first.",
                                  unit.name, unit.fullStrength, game.spec().words.boxes, unit.fullStrength,
                                  field));
    }
}

class UnitEditor : public Editor {
public:
    [[nodiscard]] Kind kind() const override { return Kind::Unit; }

    [[nodiscard]] std::vector<Parameter> fields(const GameSpec& game) const override {
        std::vector<Parameter> all{sideField(), nameField(), typeField(game), formationField(game),
                                   counting(clearable(game.strength))};
        append(all, clearables(unitDeclarations(game)));
        if (!game.traits.empty()) {
            all.push_back(clearable({.name = "traits",
                                     .kind = Kind::Words,
                                     .help = "Its traits",
                                     .most = game.traitsHaveNumbers ? 1 : 0,
                                     .words = game.traits}));
        }
        append(all, {{"place", Kind::Place,
                      "Where it stands; if left out, the first table, or in a war a town of its own"},
                     clearable({"player", Kind::Name, "Who commands it"}),
                     clearable({"notes", Kind::Text, "Anything else, for its sheet"})});
        return all;
    }

    [[nodiscard]] std::vector<Parameter> rulings(const GameSpec& game) const override {
        std::vector<Parameter> all{
            counting(numberParameter("strength", "What it has left", 0, game.strength.most))};
        append(all, game.unitStates);
        return all;
    }

    [[nodiscard]] Values read(const Campaign& campaign, const Game& game,
                              const Target& target) const override {
        const Unit& unit = byId(campaign.forces.units, UnitId{target.id});
        Values values = unit.values;
        readCounters(game.spec().campaign->unitCounters, unit.values, values);
        values.put("side", numberOf(unit.side));
        values.put("name", unit.name);
        values.put("type", unit.type);
        values.put("formation", referenceTo(unit.formation));
        values.put(game.spec().strength.name,
                   game.spec().fixedStrength ? std::max(1, unit.strength) : unit.fullStrength);
        values.put("strength", unit.strength);
        values.put("traits", join({unit.traits.begin(), unit.traits.end()}, " "));
        values.put("place", referenceTo(unit.place));
        values.put("player", unit.player);
        values.put("notes", unit.notes);
        return values;
    }

    void write(Campaign& campaign, const Game& game, const Target& target,
               const Values& fields) const override {
        Unit& unit = byId(campaign.forces.units, UnitId{target.id});
        const SideId oldSide = unit.side;
        writeAllegiance(campaign, fields, unit.side, unit.formation);
        if (unit.side != oldSide) {
            const std::string& letter = byId(campaign.forces.sides, unit.side).letter;
            unit.tag =
                letter + std::to_string(++campaign.counters[fmt::format("tag-{}", numberOf(unit.side))]);
        }
        if (const auto place = Arguments(fields).findId<PlaceId>("place")) {
            relocate(unit, place);
        }
        const auto figures = [&] {
            return std::pair(unit.values.get(outfit::models), unit.values.get(outfit::wounds));
        };
        const std::pair figuresBefore = figures();
        writeWords(fields, unit);
        writeDeclared(unitDeclarations(game.spec()), fields, unit.values);
        writeDeclared(game.spec().unitStates, fields, unit.values);
        if (const std::string arrives = fields.get(arrivesKey);
            !arrives.empty() && hasArrivals(game.spec())) {
            std::ignore = game.spec().campaign->war->turnFrom(arrives);
        }
        writeStrength(campaign, game, fields, unit, game.spec().countsModels && figures() != figuresBefore);
    }

    int add(Campaign& campaign, const Game& game, const Values& fields) const override {
        const auto id = campaign.newId<UnitId>("unit");
        campaign.forces.units.put({.id = id, .place = campaign.places.front().id});
        write(campaign, game, {numberOf(id)}, fields);
        if (campaign.war.isOn() && !Arguments(fields).findId<PlaceId>("place")) {
            Unit& unit = byId(campaign.forces.units, id);
            unit.place = homeOf(campaign, unit);
        }
        requireOwnSquare(campaign, game, campaign.forces.units.back());
        return numberOf(id);
    }

    void remove(Campaign& campaign, int id) const override {
        campaign.forces.units.eraseIf([&](const Unit& unit) { return unit.id == UnitId{id}; });
        for (const BattleState* battle : campaign.openBattles()) {
            byId(campaign.battles, battle->id).roll.erase(UnitId{id});
        }
    }
};

}  // namespace

bool hasArrivals(const GameSpec& game) {
    const auto lacksIt = [](const std::vector<Parameter>& own) {
        return std::ranges::count(own, arrivesKey.name, &Parameter::name) == 0;
    };
    return game.campaign->war && lacksIt(game.unitRatings) && lacksIt(game.unitStates) &&
           lacksIt(game.campaign->unitCounters);
}

std::vector<Parameter> unitDeclarations(const GameSpec& game) {
    std::vector<Parameter> declared = game.unitRatings;
    append(declared, game.campaign->unitCounters);
    if (hasArrivals(game)) {
        declared.push_back(
            {std::string(arrivesKey.name), Kind::Name, "The turn or date until which it is off the map"});
    }
    return declared;
}

const Editor& unitEditor() {
    static const UnitEditor editor;
    return editor;
}

}  // namespace adjutant
