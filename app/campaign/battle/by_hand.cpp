#include "campaign/battle/by_hand.h"

#include <fmt/format.h>

#include "base/matching.h"
#include "campaign/battle/battles.h"
#include "model/effects.h"
#include "model/parameters.h"
#include "model/positions.h"

namespace adjutant {
namespace {

void takeLosses(const Game& game, Battle& battle, Unit& unit, int amount, Referee& referee) {
    crossOff(unit, amount, referee, [&](const Unit& worn) { return game.sheet(worn).morale; });
    if (amount > 0 && unit.removed()) {
        game.afterRemoval(battle, unit, referee);
    }
}

Verdict damage(const Game& game, Battle& battle, const Arguments& arguments, Referee& referee) {
    Unit& unit = standingUnit(battle, arguments, "unit");
    referee.tell({"damage", unit.subject()});
    takeLosses(game, battle, unit, arguments.required("amount"), referee);
    return {};
}

Verdict restore(const Game& game, Battle& battle, const Arguments& arguments, Referee& referee) {
    Unit& unit = battle.unit(arguments.id<UnitId>("unit"));
    if (unit.losses() == 0) {
        throw Refusal(fmt::format("{} has lost nothing, so there is nothing to restore.", unit.name));
    }
    const bool returns = unit.removed();
    const int amount = std::min(arguments.required("amount"), unit.losses());
    unit.strength += amount;
    referee.tell({"restore", unit.subject(), {{"amount", amount}}});
    tellSheet(unit, game.sheet(unit).morale, referee);
    if (returns) {
        referee.tell({"returned", unit.subject()});
        // Its old square may have been taken since.
        const std::optional<Square> square = squareOf(unit);
        if (square && game.board() != nullptr &&
            Occupancy(battle).inTheWayOf(unit, *square, *game.board()) != nullptr) {
            takeOffBoard(unit);
        }
    }
    return {};
}

Verdict settle(const Game& game, Battle& battle, const Arguments& arguments, Referee& referee) {
    Unit& unit = standingUnit(battle, arguments, "unit");
    Unit& target = standingUnit(battle, arguments, "target");
    requireEnemies(battle, unit, target);
    Event event{"settled", unit.against(target)};
    Verdict verdict{arguments.findId<SideId>("winner")};
    if (verdict.winner) {
        const std::string& name = battle.forces.nameOf(*verdict.winner);
        if (verdict.winner != unit.side && verdict.winner != target.side) {
            throw Refusal(fmt::format("{} is not in this fight. Name the side of {} or of {} as the winner.",
                                      name, unit.name, target.name));
        }
        event.values.put("winner", name);
    }
    referee.tell(event);
    takeLosses(game, battle, unit, arguments.required("unit-loss"), referee);
    takeLosses(game, battle, target, arguments.required("target-loss"), referee);
    return verdict;
}

void note(Stage& stage) {
    if (const auto open = stage.campaign.openBattles(); open.size() == 1) {
        stage.battle = open.front()->id;
    }
    stage.referee.tell({.kind = "note", .values = {{"text", stage.arguments.text("text")}}});
}

}  // namespace

std::vector<Action> actionsByHand(const Game& game) {
    const auto local = [&game](ActionSpec spec,
                               Verdict (*rule)(const Game&, Battle&, const Arguments&, Referee&),
                               Remit::Role role = Remit::Role::Ruling) {
        return inItsBattle({.spec = std::move(spec),
                            .rule = std::bind_front(rule, std::cref(game)),
                            .needsBattle = false,
                            .remit = remits::ruling.as(role),
                            .seesWholeTable = game.board() != nullptr});
    };
    const std::string& boxes = game.spec().words.boxes;
    const auto amount = [&](std::string_view name, const std::string& help, int least) {
        constexpr int most = 9999;
        return required(counting(numberParameter(name, help, least, most)));
    };
    return {
        local({"damage",
               "Cross off " + boxes + " by hand",
               {unitParameter("unit", "The unit"), amount("amount", "How many " + boxes, 1)},
               "x"},
              damage, Remit::Role::Losses),
        local({"restore",
               "Give " + boxes + " back",
               {unitParameter("unit", "The unit"), amount("amount", "How many " + boxes, 1)}},
              restore),
        local({"settle",
               "Enter the result of a fight settled on the table",
               {unitParameter("unit", "The unit that attacked"),
                unitParameter("target", "The unit attacked"),
                amount("unit-loss", "What the attacker lost", 0),
                amount("target-loss", "What the target lost", 0),
                {"winner", Parameter::Kind::Side, "The side that won, if one did"}}},
              settle),
        {{"note", "Write a note in the log", {required({"text", Parameter::Kind::Text, "The note"})}},
         note,
         remits::ruling.as(Remit::Role::Remark)},
    };
}

Phrasebook phrasesByHand(const Vocabulary& words) {
    return {
        {"damage", {"Ruling: {unit} takes losses by hand.", Tone::Ruling}},
        {"restore",
         {fmt::format("Ruling: {{unit}} gets {{amount|{}|{}}} back.", words.box, words.boxes), Tone::Ruling}},
        {"returned", {"Put {unit} back on the table.", Tone::Order}},
        {"settled",
         {"Ruling: {unit} against {target} is settled on the table.[ {winner} wins.]", Tone::Ruling}},
        {"note", {"Note: {text}", Tone::Note, Audience::Owner}},
        {"?referee-allows", {"From {player}. {action}. Do you allow it?"}},
    };
}

}  // namespace adjutant
