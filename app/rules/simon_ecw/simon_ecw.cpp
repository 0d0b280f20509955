#include "rules/simon_ecw/simon_ecw.h"

#include "model/parameters.h"
#include "rules/simon_ecw/auto_player.h"
#include "rules/simon_ecw/fire.h"
#include "rules/simon_ecw/keys.h"
#include "rules/simon_ecw/melee.h"
#include "rules/simon_ecw/morale.h"
#include "rules/simon_ecw/movement.h"
#include "rules/simon_ecw/officers.h"
#include "rules/simon_ecw/pack.h"
#include "rules/simon_ecw/sequence.h"
#include "rules/simon_ecw/troops.h"
#include "rules/simon_ecw/wording.h"

namespace adjutant::ecw {
namespace {

constexpr int mostCommandPoints = 9999;

std::vector<Parameter> meleeParameters(const Rules& rules) {
    const int most = rules.officers.highestStake;
    return {
        unitParameter("unit", "The unit that charges"),
        targetParameter("The unit charged"),
        yesNoParameter("flank", "The charge strikes a flank"),
        yesNoParameter("column", "The target is caught in column"),
        yesNoParameter("cover", "The target is in cover"),
        yesNoParameter("woods", "The melee is in woods"),
        opponentsChoice(yesNoParameter("evade", "A mounted target evades foot")),
        opponentsChoice(yesNoParameter("defensive-fire", "The target fires first")),
        opponentsChoice(yesNoParameter("countercharge", "The target countercharges")),
        opponentsChoice(yesNoParameter("shelter", "A pike target shelters its musketeers")),
        choice(yesNoParameter("attacker-aid", "The charging unit's officer aids it")),
        opponentsChoice(yesNoParameter("defender-aid", "The target's officer aids it")),
        choice(numberParameter("own-stake", "What the charging unit's officer stakes on each test", 0, most)),
        opponentsChoice(
            numberParameter("opposing-stake", "What the target's officer stakes on each test", 0, most))};
}

std::vector<BattleAction> declareActions(const Rules& rules) {
    const auto action = [&rules](ActionSpec spec, Verdict (*rule)(const Scene&), bool hasOdds,
                                 Remit remit = remits::play) {
        return BattleAction{
            .spec = std::move(spec),
            .rule = [&rules, rule](Battle& battle, const Arguments& arguments,
                                   Referee& referee) { return rule({rules, battle, arguments, referee}); },
            .hasOdds = hasOdds,
            .remit = remit};
    };
    const Parameter tester = unitParameter("unit", "The unit that tests");
    const Parameter aid = opponentsChoice(numberParameter(
        "aid", "What the officer of the unit that tests stakes, 0 for none", 0, rules.officers.highestStake));
    return {
        action({"draw", "Draw the next Sequence card", {}, "d"}, drawSequenceCard, false, remits::turn),
        action({"move", "Order a unit to move", {unitParameter("unit", "The unit that moves")}, "v"}, move,
               false),
        action({"fire",
                "Fire a volley",
                {unitParameter("unit", "The unit that fires"), targetParameter("The unit fired at"),
                 required({"range", Parameter::Kind::Distance, "The distance measured"}),
                 yesNoParameter("cover", "The target is in cover"), aid},
                "f"},
               fire, true),
        action({"melee", "Charge, and fight the melee", meleeParameters(rules), "m"}, melee, true),
        action({"challenge",
                "Make an enemy unit test morale on a Rally card",
                {belongingTo(Parameter::Whose::Enemy, tester), aid},
                "c"},
               challenge, true),
        action({"morale", "Test a unit's morale at any time", {tester, aid}, "t"}, morale, true,
               remits::ruling),
    };
}

GameSpec declare(const Rules& rules, RuleReader& reader) {
    const std::vector<std::string> grades{"good", "poor"};
    GameSpec spec{
        .id = "simon-ecw",
        .title = "English Civil War",
        .credit = "Rules by Wally Simon, PW Review, October 1990, with house rulings.",
        .words = {.formation = "brigade", .bound = "bound", .rowLabel = "Morale"},
        .common = CommonRules::read(reader),
        .traits = {std::string(keys::scots)},
        .strength = numberParameter("boxes", "Boxes on a fresh sheet; diced if blank", 1, mostBoxes),
        .unitRatings = {numberParameter(keys::startingMorale.name, "Morale of the first row; diced if blank",
                                        1, 100),
                        numberParameter(keys::stands.name, "Stands; its type's if blank", 1, mostStands),
                        numberParameter(keys::shot.name, "Firing stands; its type's if blank", 0,
                                        mostStands)},
        .officerRatings = {wordParameter(keys::skill.name, "Counts in melee; diced if blank", grades),
                           wordParameter(keys::reputation.name, "Counts in morale tests; diced if blank",
                                         grades)},
        .sideOptions = {wordParameter(keys::moraleAid.name, "Whether to ask about aid in morale tests",
                                      {"ask", "never"})},
        .counters = {numberParameter(keys::commandPoints.name, "Command Points in hand", 0,
                                     mostCommandPoints),
                     numberParameter(keys::oddPoints.name, "Points kept for the next Rally", 0, 1000),
                     numberParameter(keys::challengesMade.name, "Challenges made on this card", 0, 99)},
        .decks = {"sequence", "command", "melee", "impact"},
        .actions = declareActions(rules),
        .phrases = wording(),
    };
    for (const TroopType& type : rules.types) {
        spec.types.push_back({type.id, type.name});
    }
    for (const Key<bool> mark : keys::lastingOneCard) {
        spec.unitStates.push_back(yesNoParameter(mark.name, "On this card"));
    }
    return spec;
}

class SimonEcw : public Game {
public:
    explicit SimonEcw(RuleReader& reader) : rules_(readRules(reader)), spec_(declare(rules_, reader)) {}

    [[nodiscard]] const GameSpec& spec() const override { return spec_; }
    void complete(Unit& unit, Dice& dice) const override { diceRatings(rules_, unit, dice); }
    void complete(Officer& officer, Dice& dice) const override { diceRatings(rules_, officer, dice); }
    [[nodiscard]] Sheet sheet(const Unit& unit) const override { return sheetOf(rules_, unit); }

    [[nodiscard]] Kit kit(const KitOrder& order) const override {
        const SheetRules& layout = rules_.regimentSheet;
        const int fullRows = (layout.mostBoxes + layout.row - 1) / layout.row;
        return {.reference = quickReference(rules_, spec_, order.quote),
                .decks = printedDecks(rules_, order),
                .blankSheet = blankSheetOf(*this, fullRows * layout.row)};
    }

    [[nodiscard]] std::vector<std::string> warnings(const Forces& forces, SideId side) const override {
        return makeUpWarnings(rules_, forces, side);
    }

    [[nodiscard]] bool isMounted(const Unit& unit) const override { return rules_.typeOf(unit).mounted(); }
    [[nodiscard]] bool isArtillery(const Unit& unit) const override { return rules_.typeOf(unit).gun(); }
    [[nodiscard]] Pace paceOf(const Card& card) const override { return marchPace(card); }
    [[nodiscard]] Deck clockDeck(const std::vector<SideId>& sides) const override {
        return campaignDeck(rules_, sides);
    }

    void open(Battle& battle, Referee& referee) const override { openBattle({rules_, battle, {}, referee}); }
    [[nodiscard]] Situation situation(const Battle& battle) const override {
        return situationOf(rules_, battle);
    }

    void supplyForOdds(Battle& battle) const override {
        for (BattleSide& side : battle.sides) {
            side.values.set(keys::commandPoints, mostCommandPoints);
        }
    }

    [[nodiscard]] Proposal propose(const Battle& battle, Dice& dice) const override {
        return proposeAction(rules_, battle, dice);
    }

    [[nodiscard]] std::vector<std::string> faults(const Battle& battle) const override {
        return deckFaults(rules_, battle);
    }

private:
    Rules rules_;
    GameSpec spec_;
};

}  // namespace

std::shared_ptr<const Game> makeGame(RuleReader& reader) {
    return std::make_shared<const SimonEcw>(reader);
}

}  // namespace adjutant::ecw
