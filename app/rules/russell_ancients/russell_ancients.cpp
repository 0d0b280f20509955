#include "rules/russell_ancients/russell_ancients.h"

#include <functional>

#include "model/effects.h"
#include "model/parameters.h"
#include "rules/russell_ancients/auto_player.h"
#include "rules/russell_ancients/board.h"
#include "rules/russell_ancients/combat.h"
#include "rules/russell_ancients/lines.h"
#include "rules/russell_ancients/movement.h"
#include "rules/russell_ancients/pack.h"
#include "rules/russell_ancients/rally.h"
#include "rules/russell_ancients/sequence.h"

namespace adjutant::russell {
namespace {

using Kind = Parameter::Kind;

Phrasebook wording() {
    using enum Tone;
    return {
        {"initiative", {"{side} has the initiative.", Note}},
        {"initiative-stays", {"It is a tie, so {side} keeps the initiative.", Note}},
        {"?roll-off", {"{side}: roll for the initiative. The highest wins."}},

        {"attack", {"{unit} on {from} attacks {target} on {to}.", Heading}},
        {"total", {"{unit}: strength {working}."}},
        {"combat", {"Rolled {working}: {result}."}},
        {"lapses", {"{unit} is gone, so its other loss lapses."}},
        {"?combat", {"{side}: roll for the attack of {unit} on {target}."}},

        {"step-loss", {"{unit} suffers a step loss.", Heading}},
        {"absorbs", {"{unit} takes the loss for {target}."}},
        {"no-absorber", {"Neither {unit} nor any friend next to it is at full strength."}},
        {std::string(lossEvent), {"{unit} loses {amount|step|steps}.", Loss}},
        {"flipped", {"Flip {unit}[ on {square}].", Order}},
        {"eliminated", {"Take {unit}[ on {square}] off the table.", Order}},
        {"no-rout", {"The rest of {side} checks for rout, and stands."}},
        {"rout",
         {"{side} checks for rout. {count|unit is|units are} not next to {friends} of the same type, nor "
          "next to a "
          "friend that is.",
          Note}},
        {"routs", {"{unit} routs: take it off {square}.", Order}},
        {"?absorb", {"{side}: which unit takes the loss for {unit}?"}},

        {"rally", {"{unit} needs {needs} or more to rally[, being {pressed}].[ Rolled {dice}.]", Heading}},
        {"rallied", {"Flip {unit} back to full strength.", Order}},
        {"not-rallied", {"It stays reduced.", SameLine}},
        {"?rally", {"{side}: roll for {unit} to rally, needing {needs} or more."}},
    };
}

std::vector<BattleAction> declareActions(const Rules& rules) {
    const Parameter to = required(squareParameter("to", "The square that it moves to", rules.size));
    std::vector<BattleAction> actions{
        {.spec = {"next",
                  "Go on to the next phase",
                  {{"side", Kind::Side, "As a turn begins: who has the initiative, in place of a roll-off"}},
                  "n"},
         .rule = withRules(rules, nextPhase),
         .remit = remits::turn},
        {.spec = {"move", "Move a unit", manoeuvreParameters(RussellBoard(rules).spec(), to)},
         .rule = withRules(rules, move)},
        {.spec = {"melee",
                  "Attack a neighbour",
                  {unitParameter("unit", "The primary unit"), targetParameter("The unit attacked")},
                  "m"},
         .rule = withRules(rules, melee),
         .hasOdds = true,
         .outlook = std::bind_front(meleeOutlook, std::cref(rules))},
        {.spec = {"step-loss",
                  "Enter a step loss from a table of your own",
                  {unitParameter("unit", "The unit that fought"),
                   choice({"absorb", Kind::Unit, "The unit that takes the loss"})},
                  "s"},
         .rule = withRules(rules, stepLoss),
         .hasOdds = true,
         .needsBattle = false,
         .remit = remits::ruling},
        {.spec = {"rally",
                  "Try to rally",
                  {{"unit", Kind::Unit, "The reduced unit; if left out, every one"}},
                  "r"},
         .rule = withRules(rules, rally),
         .hasOdds = true,
         .results = {rallies},
         .everyUnit = unitsToRally},
    };
    for (BattleAction& action : actions) {
        action.seesWholeTable = true;
    }
    return actions;
}

GameSpec declare(const Rules& rules, RuleReader& reader) {
    GameSpec spec{
        .id = "russell-ancients",
        .title = "Battle Lines",
        .credit =
            "After Tom Russell's design diary for Shields & Swords Ancients. The tables are Adjutant's own.",
        .words =
            {.formation = "wing", .box = "step", .boxes = "steps", .rowLabel = "Strength", .card = "phase"},
        .common = CommonRules::read(reader),
        .strength = numberParameter("steps", "2, or 1 for a unit that starts reduced", 1, fullSteps),
        .unitRatings = {squareParameter(squareKey.name, "Its square, such as c5; lined up for you if blank",
                                        rules.size)},
        .actions = declareActions(rules),
        .phrases = wording(),
        .fixedStrength = fullSteps,
        .countsTowardsDefeat = [](const Unit& /*unit*/) { return true; }};
    for (const TroopType& type : rules.types) {
        spec.types.push_back({type.id, type.name});
    }
    for (const Key<bool> mark : keys::lastingOnePhase) {
        spec.unitStates.push_back(yesNoParameter(mark.name, "In this phase"));
    }
    return spec;
}

class RussellAncients : public Game {
public:
    explicit RussellAncients(RuleReader& reader)
        : rules_(readRules(reader)), board_(rules_), spec_(declare(rules_, reader)) {}

    [[nodiscard]] const GameSpec& spec() const override { return spec_; }
    void complete(Unit& unit, Dice& /*dice*/) const override { unit.fullStrength = fullSteps; }

    [[nodiscard]] Sheet sheet(const Unit& unit) const override {
        const TroopType& type = rules_.typeOf(unit);
        return {.rows = {{std::to_string(type.full), 1}, {std::to_string(type.reduced), 1}},
                .facts = {{.label = "Move", .value = type.move, .isMove = true}}};
    }

    [[nodiscard]] Kit kit(const KitOrder& order) const override {
        return {.reference = quickReference(rules_, spec_, order.quote), .blankSheet = blankSheetOf(*this)};
    }

    [[nodiscard]] bool isMounted(const Unit& unit) const override { return rules_.typeOf(unit).mounted; }
    [[nodiscard]] Pace paceOf(const Card& card) const override {
        return card.id == phases::move.id ? rules_.pace : Pace{};
    }
    [[nodiscard]] Deck clockDeck(const std::vector<SideId>& /*sides*/) const override {
        return oneCardClock(phases::move);
    }

    [[nodiscard]] const BoardRules* board() const override { return &board_; }
    void afterRemoval(Battle& battle, const Unit& unit, Referee& referee) const override {
        checkRout(rules_, battle, unit, referee);
    }

    [[nodiscard]] Situation situation(const Battle& battle) const override { return situationOf(battle); }
    [[nodiscard]] Proposal propose(const Battle& battle, Dice& dice) const override {
        return proposeAction(rules_, battle, dice);
    }

private:
    Rules rules_;
    RussellBoard board_;
    GameSpec spec_;
};

}  // namespace

std::shared_ptr<const Game> makeGame(RuleReader& reader) {
    return std::make_shared<const RussellAncients>(reader);
}

}  // namespace adjutant::russell
