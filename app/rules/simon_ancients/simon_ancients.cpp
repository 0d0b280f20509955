#include "rules/simon_ancients/simon_ancients.h"

#include <functional>

#include "model/effects.h"
#include "model/parameters.h"
#include "model/supports.h"
#include "rules/simon_ancients/auto_player.h"
#include "rules/simon_ancients/hit_dice.h"
#include "rules/simon_ancients/melee.h"
#include "rules/simon_ancients/pack.h"
#include "rules/simon_ancients/sequence.h"
#include "rules/simon_ancients/shooting.h"
#include "rules/simon_ancients/troops.h"
#include "rules/simon_ancients/wording.h"

namespace adjutant::ancients {
namespace {

BattleAction meleeAction(const Rules& rules) {
    return {
        .spec = {"melee",
                 "Fight a melee",
                 {unitParameter("unit", "The unit that leads the attack"),
                  targetParameter("The unit attacked"), yesNoParameter("flank", "The attack strikes a flank"),
                  repeatable(supportParameter(attacking, "The attacker's supports, in the order called")),
                  repeatable(supportParameter(defending, "The target's supports, in the order called"))},
                 "m"},
        .rule = withRules(rules, melee),
        .hasOdds = true,
        .results = {joinsIn, fallsBack},
        .outlook = std::bind_front(meleeOutlook, std::cref(rules))};
}

GameSpec declare(const Rules& rules, RuleReader& reader) {
    GameSpec spec{
        .id = "simon-ancients",
        .title = "Ancients, with hit dice",
        .credit = "Rules by Wally Simon, PW Review, July 1994, with house rulings.",
        .words = {.formation = "wing", .rowLabel = "Morale", .rowAside = "Dice", .card = "phase"},
        .common = CommonRules::read(reader),
        .strength = numberParameter("boxes", "Boxes on a fresh sheet; leave it blank if groups are given", 1,
                                    mostBoxes),
        .unitRatings = {numberParameter(keys::stands.name, "Stands in the unit", 1, mostStands),
                        numbersParameter(keys::groups.name, "The boxes in each group, such as 2/2/4/4", 1,
                                         mostInGroup),
                        numbersParameter(keys::dice.name,
                                         "Hit dice a stand: the first group's, or each group's", 1, mostDice),
                        numberParameter(keys::startingMorale.name, "Morale of the first group", 1,
                                        percentDie)},
        .actions = {{.spec = nextPhaseAction(), .rule = withRules(rules, nextPhase), .remit = remits::turn},
                    {.spec = {"fire", "Shoot at a unit", firingParameters(), "f"},
                     .rule = withRules(rules, shoot),
                     .hasOdds = true},
                    meleeAction(rules)},
        .phrases = wording(),
    };
    for (const Key<bool> mark : keys::lastingOnePhase) {
        spec.unitStates.push_back(yesNoParameter(mark.name, "In this phase"));
    }
    for (const TroopType& type : rules.types) {
        spec.types.push_back({type.id, type.name});
    }
    return spec;
}

class SimonAncients : public Game {
public:
    explicit SimonAncients(RuleReader& reader) : rules_(readRules(reader)), spec_(declare(rules_, reader)) {}

    [[nodiscard]] const GameSpec& spec() const override { return spec_; }
    void complete(Unit& unit, Dice& /*dice*/) const override { completeRatings(rules_, unit); }
    [[nodiscard]] Sheet sheet(const Unit& unit) const override { return sheetOf(rules_, unit); }
    [[nodiscard]] bool isMounted(const Unit& unit) const override { return rules_.typeOf(unit).mounted(); }

    [[nodiscard]] Kit kit(const KitOrder& order) const override {
        return {.reference = quickReference(rules_, spec_, order.quote), .blankSheet = blankSheetOf(*this)};
    }

    [[nodiscard]] std::vector<std::string> warnings(const Forces& forces, SideId side) const override {
        return makeUpWarnings(rules_, forces, side);
    }

    [[nodiscard]] Situation situation(const Battle& battle) const override {
        return situationOf(rules_, battle);
    }

    [[nodiscard]] Pace paceOf(const Card& card) const override {
        return card.id == phases::move.id ? rules_.pace : Pace{};
    }

    [[nodiscard]] Proposal propose(const Battle& battle, Dice& dice) const override {
        return proposeAction(rules_, battle, dice);
    }

    [[nodiscard]] Deck clockDeck(const std::vector<SideId>& /*sides*/) const override {
        return oneCardClock(phases::move);
    }

private:
    Rules rules_;
    GameSpec spec_;
};

}  // namespace

std::shared_ptr<const Game> makeGame(RuleReader& reader) {
    return std::make_shared<const SimonAncients>(reader);
}

}  // namespace adjutant::ancients
