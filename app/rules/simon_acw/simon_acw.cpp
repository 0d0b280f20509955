#include "rules/simon_acw/simon_acw.h"

#include <functional>

#include "model/effects.h"
#include "model/parameters.h"
#include "model/supports.h"
#include "rules/simon_acw/auto_player.h"
#include "rules/simon_acw/casualties.h"
#include "rules/simon_acw/fire.h"
#include "rules/simon_acw/levels.h"
#include "rules/simon_acw/melee.h"
#include "rules/simon_acw/pack.h"
#include "rules/simon_acw/sequence.h"
#include "rules/simon_acw/troops.h"
#include "rules/simon_acw/wording.h"

namespace adjutant::acw {
namespace {

BattleAction levelsAction(const Rules& rules) {
    const std::vector<Parameter> levels = levelParameters(rules);
    return {.spec = {"levels",
                     "Split the points between Control and Morale",
                     {ownSideParameter("Whose levels; if left out, each side's"), choice(levels.front()),
                      levels.back()}},
            .rule = withRules(rules, chooseLevels),
            .needsBattle = false,
            .remit = remits::preparation,
            .outlook = std::bind_front(levelsOutlook, std::cref(rules))};
}

std::vector<BattleAction> declareActions(const Rules& rules) {
    std::vector<std::string> results = casualtyResults(rules);
    results.insert(results.end(), {fallsBack, leftUnloaded, joinsIn});
    return {
        {.spec = nextPhaseAction(), .rule = withRules(rules, nextPhase), .remit = remits::turn},
        levelsAction(rules),
        {.spec = {"fire", "Fire at a unit", firingParameters(), "f"},
         .rule = withRules(rules, fire),
         .hasOdds = true,
         .results = results},
        {.spec =
             {"reload", "Give up a fire phase to reload", {unitParameter("unit", "The unloaded unit")}, "r"},
         .rule = withRules(rules, reload)},
        {.spec = {"melee",
                  "Fight a melee",
                  {unitParameter("unit", "The unit that attacks"), targetParameter("The unit attacked"),
                   yesNoParameter("flank", "The attack strikes a flank"),
                   yesNoParameter("column", "The target is caught in column"),
                   yesNoParameter("cover", "The target is in cover"),
                   supportParameter(attacking, "A friend that the attacker calls"),
                   supportParameter(defending, "A friend that the target calls")},
                  "m"},
         .rule = withRules(rules, melee),
         .hasOdds = true,
         .results = results},
        {.spec = {"loss-test",
                  "Take the loss test now",
                  {{"unit", Parameter::Kind::Unit, "The unit; if left out, every unit with markers"}},
                  "t"},
         .rule = withRules(rules, lossTest),
         .hasOdds = true,
         .remit = remits::ruling,
         .everyUnit = std::bind_front(markedUnits, std::cref(rules))},
    };
}

GameSpec declare(const Rules& rules, RuleReader& reader) {
    GameSpec spec{
        .id = "simon-acw",
        .title = "American Civil War",
        .credit = "Rules by Wally Simon, PW Review, May 1998, with house rulings.",
        .words = {.formation = "brigade", .bound = "bound", .box = "man", .boxes = "men", .card = "phase"},
        .common = CommonRules::read(reader),
        .strength = numberParameter("men", "Men in the unit when fresh; its type's if blank", 1, mostMen),
        .unitStates = {yesNoParameter(keys::unloaded.name, "It must reload before it fires")},
        .sideOptions = levelParameters(rules),
        .actions = declareActions(rules),
        .phrases = wording(),
    };
    for (const TroopType& type : rules.types) {
        spec.types.push_back({type.id, type.name});
    }
    for (const Severity& severity : rules.casualties) {
        spec.unitStates.push_back(numberParameter(severity.id, "Its markers of this kind", 0, 999));
    }
    for (const Key<bool> mark : keys::lastingOnePhase) {
        spec.unitStates.push_back(yesNoParameter(mark.name, "In this phase"));
    }
    return spec;
}

class SimonAcw : public Game {
public:
    explicit SimonAcw(RuleReader& reader) : rules_(readRules(reader)), spec_(declare(rules_, reader)) {}

    [[nodiscard]] const GameSpec& spec() const override { return spec_; }

    void complete(Unit& unit, Dice& /*dice*/) const override {
        if (unit.fullStrength == 0) {
            unit.fullStrength = rules_.typeOf(unit).men;
        }
    }

    void settleOptions(Side& side, const Values& given) const override { settleLevels(rules_, side, given); }
    [[nodiscard]] Sheet sheet(const Unit& unit) const override { return sheetOf(rules_, unit); }
    void addSideFigures(const Side& side, Sheet& sheet) const override { addLevels(rules_, side, sheet); }

    [[nodiscard]] Kit kit(const KitOrder& order) const override { return kitOf(*this, rules_, order.quote); }

    [[nodiscard]] std::vector<std::string> warnings(const Forces& forces, SideId side) const override {
        return makeUpWarnings(rules_, forces, side);
    }

    [[nodiscard]] bool isMounted(const Unit& unit) const override {
        return rules_.typeOf(unit).arm == Arm::Cavalry;
    }
    [[nodiscard]] bool isArtillery(const Unit& unit) const override {
        return rules_.typeOf(unit).arm == Arm::Artillery;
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
    GameSpec spec_;
};

}  // namespace

std::shared_ptr<const Game> makeGame(RuleReader& reader) {
    return std::make_shared<const SimonAcw>(reader);
}

}  // namespace adjutant::acw
