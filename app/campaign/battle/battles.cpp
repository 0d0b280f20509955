#include "campaign/battle/battles.h"

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"
#include "campaign/battle/aftermath.h"
#include "campaign/battle/boards.h"
#include "campaign/battle/gaps.h"
#include "campaign/battle/judging.h"
#include "campaign/march/columns.h"
#include "campaign/time/clock.h"
#include "campaign/time/occasions.h"
#include "campaign/time/timekeeping.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

Objection whyNoBattle(const Campaign& campaign, const std::vector<UnitId>& units) {
    const Unit& first = byId(campaign.forces.units, units.front());
    const auto whereIs = [&](const Unit& unit) {
        return unit.place ? campaign.nameOf(*unit.place) : "a spot on the road";
    };
    for (const UnitId id : units) {
        if (const Unit& other = byId(campaign.forces.units, id); other.place != first.place) {
            return {"one table", fmt::format("{} is at {}, but {} is at {}.", first.name, whereIs(first),
                                             other.name, whereIs(other))};
        }
    }
    return {"a battle first", fmt::format("No battle has begun at {}. Use 'begin' first.", whereIs(first))};
}

void runInBattle(const BattleAction& action, Stage& stage) {
    requireEntered(stage, unitsNamed(action.spec, stage.arguments));
    Battle battle = assembleFor(stage.campaign, action, stage.arguments);
    if (battle.open) {
        stage.battle = battle.id;
    } else if (action.needsBattle) {
        stage.referee.object(whyNoBattle(stage.campaign, unitsNamed(action.spec, stage.arguments)));
    }
    const bool movesOn = battle.open && action.remit.role == Remit::Role::MovesOn;
    const int boundBefore = battle.phase ? battle.bound : 0;
    battle.adjourned = battle.adjourned && !movesOn;
    if (movesOn && !battle.phase) {
        noteDeployment(stage.campaign, battle);
    }
    const std::vector<SideId> brokenBefore = brokenSides(battle, stage.game.spec());
    try {
        action.rule(battle, stage.arguments, stage.referee);
    } catch (...) {
        absorb(stage.campaign, battle);  // an action that waits for an answer is shown as far as it has gone
        throw;
    }
    absorb(stage.campaign, battle);
    for (const SideId side : brokenSides(battle, stage.game.spec())) {
        if (!stage.game.spec().defeatOf && std::ranges::find(brokenBefore, side) == brokenBefore.end()) {
            const GameSpec& game = stage.game.spec();
            stage.referee.tell({game.countsTowardsDefeat ? "side-beaten" : "side-broken",
                                {.side = side},
                                {{"share", game.common.breakPoint.value}}});
        }
    }
    if (movesOn) {
        enterByGaps(stage, battle);
        keepTime(stage, battle, battle.bound != boundBefore);
    }
}

/// The places where a battle could begin now.
std::vector<PlaceId> contestedPlaces(const Campaign& campaign) {
    std::set<UnitId> leaving;
    for (const March& march : campaign.marches) {
        if (march.state == March::State::Ordered) {
            leaving.insert(march.units.begin(), march.units.end());
        }
    }
    std::map<PlaceId, std::set<SideId>> present;
    for (const Unit& unit : campaign.forces.units) {
        if (unit.place && !unit.removed() && !leaving.contains(unit.id)) {
            present[*unit.place].insert(unit.side);
        }
    }
    std::vector<PlaceId> places;
    for (const auto& [place, sides] : present) {
        if (sides.size() > 1 && campaign.battleAt(place) == nullptr) {
            places.push_back(place);
        }
    }
    return places;
}

[[noreturn]] void refuseUncontested(const Campaign& campaign, const std::string& lack) {
    std::string remedy =
        campaign.roads.empty() ? "Add or import some units." : "March some to meet the enemy.";
    if (const std::vector<PlaceId> others = contestedPlaces(campaign); !others.empty()) {
        remedy = fmt::format("One can begin at {}.", campaign.nameOf(others.front()));
    }
    throw Refusal(fmt::format("A battle needs units of two sides at one table, and {}. {}", lack, remedy));
}

PlaceId placeToFightAt(const Stage& stage) {
    const Campaign& campaign = stage.campaign;
    std::vector<PlaceId> contested = contestedPlaces(campaign);
    const auto isBeingLeft = [&](PlaceId place) { return !byId(campaign.places, place).mustLeave.empty(); };
    if (!std::ranges::all_of(contested, isBeingLeft)) {
        std::erase_if(contested, isBeingLeft);
    }
    const std::optional<PlaceId> named = stage.arguments.findId<PlaceId>("place");
    const std::vector<const BattleState*> open = campaign.openBattles();
    if (campaign.battleAt(named) != nullptr || (!named && contested.empty() && !open.empty())) {
        throw Refusal(
            fmt::format("A battle is already being fought at {}. End it before beginning another there.",
                        campaign.nameOf(named ? *named : open.front()->place)));
    }
    if (!named && contested.empty()) {
        refuseUncontested(campaign, "no table has them");
    }
    if (named || contested.size() == 1) {
        return named ? *named : contested.front();
    }
    const int tables = static_cast<int>(contested.size());
    const Answer roll = stage.referee.ask({.key = "table", .form = SummedDice{1, tables}});
    stage.referee.tell({.kind = "table-diced", .values = {{"tables", tables}}, .dice = roll.dice});
    return contested.at(static_cast<std::size_t>(roll.value - 1));
}

void openTheGaps(Stage& stage, PlaceId place) {
    for (const Unit* each : stage.campaign.unitsAt({place})) {
        if (gapOf(*each)) {
            Unit& unit = byId(stage.campaign.forces.units, each->id);
            forgetGap(unit.values);
            giveUpTakenSquare(stage.campaign, stage.game, unit);
        }
    }
}

void begin(Stage& stage) {
    beginBattle(stage, placeToFightAt(stage), true);
}

/// In strength, or in units if it is those that decide the game.
Attrition wearOf(const Battle& battle, const GameSpec& game, SideId side) {
    if (!game.countsTowardsDefeat) {
        return attritionOf(battle, side);
    }
    const int waiting = battle.unitsWaitingOf(side);
    Attrition counted{waiting, waiting};
    Attrition all = counted;
    for (const Unit& unit : battle.forces.units) {
        if (unit.side == side && battle.roll.contains(unit.id)) {
            const Attrition own{1, unit.removed() ? 0 : 1};
            all = {all.started + own.started, all.left + own.left};
            if (game.countsTowardsDefeat(unit)) {
                counted = {counted.started + own.started, counted.left + own.left};
            }
        }
    }
    return counted.started > 0 ? counted : all;
}

/// The one side that has kept the largest share of its strength, as an index; past the end for none.
std::size_t leadingSide(const Battle& battle, const GameSpec& game) {
    std::vector<double> shares;
    for (const BattleSide& side : battle.sides) {
        const Attrition attrition = wearOf(battle, game, side.id);
        const bool beaten = game.defeatOf && game.defeatOf(battle, side.id);
        shares.push_back(beaten ? -1 : static_cast<double>(attrition.left) / std::max(1, attrition.started));
    }
    const auto best = std::ranges::max_element(shares);
    return best != shares.end() && std::ranges::count(shares, *best) == 1
               ? static_cast<std::size_t>(best - shares.begin())
               : shares.size();
}

void end(Stage& stage) {
    endBattle(stage, stage.arguments.findId<PlaceId>("place"));
}

}  // namespace

void beginBattle(Stage& stage, PlaceId place, bool refereed) {
    Campaign& campaign = stage.campaign;
    stage.table = place;
    if (std::ranges::count(contestedPlaces(campaign), place) == 0) {
        refuseUncontested(campaign, campaign.nameOf(place) + " has not got them");
    }
    if (std::set<SideId>& beaten = byId(campaign.places, place).mustLeave; !beaten.empty()) {
        stage.referee.object({"the loser must leave",
                              fmt::format("{} has lost at {}, and has still to march off.",
                                          campaign.forces.nameOf(*beaten.begin()), campaign.nameOf(place))});
        beaten.clear();
    }
    obeyOrders(stage, place);
    if (refereed) {
        allocateTheRest(stage, place);
    } else {
        openTheGaps(stage, place);
    }
    campaign.battles.put(
        {.id = campaign.newId<BattleId>("battle"), .place = place, .open = true, .bound = 1});
    musterForces(campaign, stage.settled);
    Battle battle = assemble(campaign, campaign.battles.back());
    stage.battle = battle.id;
    stage.referee.tell({.kind = "battle-begins", .values = {{"place", campaign.nameOf(place)}}});
    if (refereed) {
        setOutBoard(stage.game, battle, stage.referee);
        stage.game.open(battle, stage.referee);
    }
    absorb(campaign, battle);
}

void endBattle(Stage& stage, std::optional<PlaceId> place, const std::string& winner) {
    Battle battle = assemble(stage.campaign, chosenBattle(stage.campaign, place));
    stage.battle = battle.id;
    Pick outcomes{.usual = leadingSide(battle, stage.game.spec())};
    for (const BattleSide& side : battle.sides) {
        outcomes.options.push_back(battle.forces.nameOf(side.id));
    }
    outcomes.options.emplace_back("draw");
    const std::string named = winner.empty() ? stage.arguments.text("winner") : winner;
    if (const std::optional<SideId> ahead = judgeObjectives(stage, battle, named.empty());
        ahead && (!stage.game.spec().defeatOf || brokenSides(battle, stage.game.spec()).empty())) {
        outcomes.usual = static_cast<std::size_t>(&byId(battle.sides, *ahead) - battle.sides.data());
    }
    const std::size_t outcome =
        named.empty() ? static_cast<std::size_t>(stage.referee.ask({.key = "winner", .form = outcomes}).value)
                      : onlyMatch(matchNames(named, outcomes.options), named, outcomes.options, "winner");
    if (outcome < battle.sides.size()) {
        battle.winner = battle.sides[outcome].id;
    }
    stage.referee.tell({battle.winner ? "battle-won" : "battle-drawn",
                        {.side = battle.winner},
                        {{"place", stage.campaign.nameOf(battle.place)}, {"bound", battle.bound}}});
    for (BattleSide& side : battle.sides) {
        const Attrition attrition = attritionOf(battle, side.id);
        stage.referee.tell({"battle-cost",
                            {.side = side.id},
                            {{"lost", attrition.started - attrition.left}, {"started", attrition.started}}});
        side.values = {};
    }
    for (Unit& unit : battle.forces.units) {
        for (const Parameter& state : stage.game.spec().unitStates) {
            unit.values.erase(state.name);
        }
    }
    clearTheFallen(battle);
    battle.open = false;
    battle.phase.reset();
    battle.decks.clear();
    absorb(stage.campaign, battle);
    openTheGaps(stage, battle.place);
    playAftermath(stage, byId(stage.campaign.battles, battle.id));
    if (keeperOf(stage.campaign) == nullptr && !stage.campaign.clock.deck) {
        closeBound(stage);
    }
}

std::vector<SideId> brokenSides(const Battle& battle, const GameSpec& game) {
    std::vector<SideId> broken;
    for (const BattleSide& side : battle.sides) {
        if (battle.open && (game.defeatOf ? game.defeatOf(battle, side.id).has_value()
                                          : wearOf(battle, game, side.id).hasLost(game.common.breakPoint))) {
            broken.push_back(side.id);
        }
    }
    return broken;
}

Action inItsBattle(const BattleAction& action) {
    Action wrapped{action.spec, [action](Stage& stage) { runInBattle(action, stage); }, action.remit, action};
    if (std::ranges::none_of(action.spec.parameters, [](const Parameter& each) {
            return each.kind == Parameter::Kind::Unit && each.need == Parameter::Need::Required;
        })) {
        wrapped.spec.parameters.push_back(tableParameter("The battle, if several are open"));
    }
    return wrapped;
}

std::vector<Action> battleActions() {
    return {{{"begin",
              "Begin a battle",
              {tableParameter("The table; if left out, diced among those with two sides")}},
             begin,
             remits::ruling.as(Remit::Role::Begins).needing(Remit::Needs::FreeTable)},
            {{"end",
              "End the battle",
              {choice({"winner", Parameter::Kind::Name, "A side, or draw"}),
               tableParameter("The battle, if several are open")}},
             end,
             remits::ruling.as(Remit::Role::Ends).needing(Remit::Needs::Battle)}};
}

Phrasebook battlePhrases(const Vocabulary& words) {
    const std::string ends = fmt::format("The battle at {{place}} ends in {} {{bound}}. ", words.bound);
    return {
        {"table-diced",
         {"Dice choose among {tables} tables.[ Rolled {dice}.]", Tone::Working, Audience::Owner}},
        {"battle-begins", {"The battle at {place} begins.", Tone::Phase}},
        {"battle-won", {ends + "{side} wins.", Tone::Phase}},
        {"battle-drawn", {ends + "It is a draw.", Tone::Phase}},
        {"battle-cost",
         {fmt::format("{{side}} lost {{lost}} of its {{started|{}|{}}}.", words.box, words.boxes),
          Tone::Working, Audience::Owner}},
        {"side-broken",
         {"{side} has lost {share}% of its strength. Consider ending the battle.", Tone::Ruling,
          Audience::Owner}},
        {"side-beaten", {"{side} has lost {share}% of its units, and so the battle.", Tone::Ruling}},
        {"side-defeated", {"{reason} It is beaten.", Tone::Ruling}},
        {"?winner", {"Who has won the battle?"}},
        {"?table", {"Roll for the table."}},
    };
}

Proposal nextAutomaticMove(const Campaign& campaign, const Game& game, const BattleState& state, Dice& dice) {
    const Battle battle = assemble(campaign, state);
    const bool isLate = battle.bound > game.spec().common.longestAutoBattle ||
                        (timeIsUp(campaign, game, battle) &&
                         game.propose(battle, dice).action == turnActionOf(game.spec()).spec.name);
    const Proposal proposal = isLate || !brokenSides(battle, game.spec()).empty()
                                  ? Proposal{.action = "end"}
                                  : game.propose(battle, dice);
    Values arguments = proposal.arguments.values();
    arguments.put("place", numberOf(battle.place));
    return {proposal.action, Arguments(arguments)};
}

}  // namespace adjutant
