#include "rules/sweet_ancients/sweet_ancients.h"

#include <functional>
#include <utility>

#include "model/effects.h"
#include "model/parameters.h"
#include "rules/sweet_ancients/auto_player.h"
#include "rules/sweet_ancients/board.h"
#include "rules/sweet_ancients/catapults.h"
#include "rules/sweet_ancients/deployments.h"
#include "rules/sweet_ancients/melee.h"
#include "rules/sweet_ancients/movement.h"
#include "rules/sweet_ancients/nations.h"
#include "rules/sweet_ancients/pack.h"
#include "rules/sweet_ancients/sequence.h"
#include "rules/sweet_ancients/shooting.h"
#include "rules/sweet_ancients/troops.h"
#include "rules/sweet_ancients/wording.h"

namespace adjutant::sweet {
namespace {

using Kind = Parameter::Kind;

Parameter coverParameter() {
    return yesNoParameter("cover", "Without the board: the target's square is protected");
}

ActionSpec fireSpec() {
    Parameter range =
        numberParameter("range", "Without the board: the range in squares", oneSquare, 99 * oneSquare);
    range.kind = Kind::Decimal;
    return {"fire",
            "Shoot at a unit",
            {unitParameter("unit", "The unit that shoots"), targetParameter("The unit shot at"), range,
             coverParameter(),
             yesNoParameter("same-target", "Without the board: it shot at that unit last turn")},
            "f"};
}

ActionSpec discSpec(const Rules& rules) {
    Parameter hit =
        clearable(repeatable({"hit", Kind::Unit, "A unit that the toy's disc hit, friend or foe"}));
    hit.counts = "stands";
    hit.whose = Parameter::Whose::Anyones;
    return {
        "disc",
        "Enter what a toy catapult hit",
        {unitParameter("unit", "The catapult"), hit, yesNoParameter("miss", "The toy's disc hit nothing"),
         numberParameter("shots", "How many shots this is: one with the toy, and otherwise all that are left",
                         1, rules.catapult.shots)}};
}

ActionSpec catapultSpec(const Rules& rules) {
    ActionSpec spec{"catapult", "Shoot a catapult", discSpec(rules).parameters, "c"};
    Parameter at = squareParameter("at", "With no toy: the unit or the square aimed at", rules.size);
    at.kind = Kind::Unit;
    at.whose = Parameter::Whose::Anyones;
    spec.parameters.insert(spec.parameters.begin() + 1, at);
    spec.parameters.push_back(coverParameter());
    return spec;
}

ActionSpec meleeSpec(const Rules& rules) {
    const auto support = [](const MeleeRole& role, const std::string& whose) {
        Parameter parameter =
            clearable(repeatable({role.supports, Kind::Unit,
                                  "A support of " + whose + "; on the board, all that can if left out"}));
        parameter.friendOf = role.lead;
        parameter.whose = role.whose;
        return parameter;
    };
    return {"melee",
            "Fight a melee",
            {unitParameter("unit", "The unit that attacks"), targetParameter("The unit attacked"),
             support(attacking, "the attacker"), support(defending, "the target"),
             choice(wordParameter("attacker-deployment", "The attacker's token", deploymentChoices(rules))),
             opponentsChoice(
                 wordParameter("defender-deployment", "The defender's token", deploymentChoices(rules))),
             coverParameter(), yesNoParameter("attacker-alone", "The attacker calls no supports"),
             belongingTo(Parameter::Whose::Opponent,
                         yesNoParameter("defender-alone", "The defender calls no supports"))},
            "m"};
}

std::vector<BattleAction> declareActions(const Rules& rules) {
    const Parameter to = squareParameter("to", "The square that it moves to", rules.size);
    std::vector<BattleAction> actions{
        {.spec = {"next",
                  "Go on to the next phase",
                  {{"side", Kind::Side, "The side that has the first move, in place of a roll-off"}},
                  "n"},
         .rule = withRules(rules, nextPhase),
         .remit = remits::turn},
        {.spec = {"move", "Move or turn a unit", manoeuvreParameters(SweetBoard(rules).spec(), to)},
         .rule = withRules(rules, move)},
        {.spec = {"attach",
                  "Attach a commander to a unit",
                  {unitParameter("unit", "The commander"),
                   clearable(unitParameter("to", "The unit that he joins, or none"))},
                  "a"},
         .rule = withRules(rules, attach),
         .needsBattle = false},
        {.spec = fireSpec(), .rule = withRules(rules, fire), .hasOdds = true},
        {.spec = catapultSpec(rules), .rule = withRules(rules, catapult), .hasOdds = true},
        {.spec = discSpec(rules), .rule = withRules(rules, catapult)},
        {.spec = meleeSpec(rules),
         .rule = withRules(rules, melee),
         .hasOdds = true,
         .results = {fallsBack},
         .outlook = std::bind_front(meleeOutlook, std::cref(rules))},
    };
    for (BattleAction& action : actions) {
        action.seesWholeTable = true;
    }
    return actions;
}

std::vector<Parameter> declareStates() {
    const auto tag = [](Key<std::string> key, std::string help) {
        return clearable({std::string(key.name), Kind::Name, std::move(help)});
    };
    std::vector<Parameter> states{
        tag(keys::attachedTo, "Without the board: the tag of the unit that this commander is with"),
        tag(keys::target, "The tag of the unit that it has shot at in this phase"),
        tag(keys::lastTarget, "The tag of the unit that it shot at last turn"),
        numberParameter(keys::hit.name, "Stands lost in this phase, which still shoot", 0, mostStands),
        numberParameter(keys::shots.name, "Shots thrown in this phase", 0, 999),
        yesNoParameter(keys::detached.name, "This commander shares a square, but stays when the unit moves")};
    for (const Key<bool> mark : keys::lastingOnePhase) {
        states.push_back(yesNoParameter(mark.name, "In this phase"));
    }
    return states;
}

GameSpec declare(const Rules& rules, RuleReader& reader) {
    GameSpec spec{
        .id = "sweet-ancients",
        .title = "Ancients on a Grid",
        .credit = "Charlie Sweet's rules as recalled on the blog Blunders on the Danube, with house rulings.",
        .words = {.bound = "bound", .box = "stand", .boxes = "stands", .card = "phase"},
        .common = CommonRules::read(reader),
        .traits = traitsOf(rules),
        .strength =
            numberParameter("stands", "Stands in the unit when fresh; its type's if blank", 1, mostStands),
        .unitRatings = {squareParameter(squareKey.name, "Its square, such as c5; blank without the board",
                                        rules.size),
                        facingParameter("The way that it faces; away from its baseline if blank")},
        .unitStates = declareStates(),
        .sideOptions = {wordParameter(keys::deployments.name, "How it picks a deployment",
                                      {"screen", "tokens"}),
                        wordParameter(keys::catapults.name, "What decides where its shots land",
                                      {"dice", "toy"})},
        .actions = declareActions(rules),
        .phrases = wording(),
        .armies = readNations(reader, rules),
        .countsTowardsDefeat = [&rules](const Unit& unit) { return !rules.is(unit, Arm::Commander); }};
    for (const TroopType& type : rules.types) {
        spec.types.push_back({type.id, type.name});
    }
    return spec;
}

class SweetAncients : public Game {
public:
    explicit SweetAncients(RuleReader& reader)
        : rules_(readRules(reader)), board_(rules_), spec_(declare(rules_, reader)) {}

    [[nodiscard]] const GameSpec& spec() const override { return spec_; }
    [[nodiscard]] const BoardRules* board() const override { return &board_; }
    void complete(Unit& unit, Dice& /*dice*/) const override { completeUnit(rules_, unit); }
    [[nodiscard]] Sheet sheet(const Unit& unit) const override { return sheetOf(rules_, unit); }

    [[nodiscard]] std::vector<std::string> warnings(const Forces& forces, SideId side) const override {
        return makeUpWarnings(rules_, forces, side);
    }

    [[nodiscard]] Kit kit(const KitOrder& order) const override {
        return {.reference = quickReference(rules_, spec_, order.quote),
                .tokens = {deploymentTokens(rules_, order.sides)},
                .blankSheet = blankSheetOf(*this)};
    }

    [[nodiscard]] bool isMounted(const Unit& unit) const override {
        return rules_.is(unit, Arm::Cavalry) || rules_.is(unit, Arm::Commander);
    }
    [[nodiscard]] bool isArtillery(const Unit& unit) const override {
        return rules_.is(unit, Arm::Artillery);
    }

    [[nodiscard]] Pace paceOf(const Card& card) const override {
        return card.id == phases::move.id ? rules_.pace : Pace{};
    }
    [[nodiscard]] Deck clockDeck(const std::vector<SideId>& /*sides*/) const override {
        return oneCardClock(phases::move);
    }

    [[nodiscard]] Situation situation(const Battle& battle) const override {
        return situationOf(rules_, battle);
    }
    [[nodiscard]] Proposal propose(const Battle& battle, Dice& dice) const override {
        return proposeAction(rules_, battle, dice);
    }

private:
    Rules rules_;
    SweetBoard board_;
    GameSpec spec_;
};

}  // namespace

std::shared_ptr<const Game> makeGame(RuleReader& reader) {
    return std::make_shared<const SweetAncients>(reader);
}

}  // namespace adjutant::sweet
