#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "engine/action.h"
#include "engine/referee.h"
#include "engine/remit.h"
#include "model/army_rules.h"
#include "model/battle.h"
#include "model/phrases.h"
#include "model/rule_reader.h"
#include "model/sheet.h"
#include "model/war_rules.h"

namespace adjutant {

class BoardRules;

/// How an action came out, beyond what it did to the units.
struct Verdict {
    std::optional<SideId> winner;
    /// Which of the action's `results` befell which units.
    std::vector<std::pair<UnitId, std::string>> results;
    /// What the log's working would show, and its odds would otherwise hide.
    std::set<std::string> caveats;
};

/// Something on a unit's sheet, besides its boxes, that an action can change.
struct Gauge {
    std::string name;
    std::function<int(const Battle&, UnitId)> read;
};

struct BattleAction {
    ActionSpec spec;
    std::function<Verdict(Battle&, const Arguments&, Referee&)> rule;
    /// Whether its odds are worth showing before it is rolled.
    bool hasOdds = false;
    bool needsBattle = true;
    Remit remit = remits::play;
    /// What can befall a unit besides losses, such as "falls back". Odds give the chance of each.
    std::vector<std::string> results;
    /// Figures to read before taking it.
    std::function<Figures(const Battle&, const Arguments&)> outlook;
    /// For an action that, with no `unit`, is taken by several units that do not affect each other: those
    /// units. Its odds are worked out for one at a time, and so stay exact.
    std::function<std::vector<UnitId>(const Battle&)> everyUnit;
    /// Whether it looks at units that it does not name, even when no battle has begun.
    bool seesWholeTable = false;
    /// The markers and tracks whose changes its odds give.
    std::vector<Gauge> gauges;
};

struct Kit;
struct KitOrder;

struct UnitType {
    std::string id;
    std::string name;
};

/// An army that a game's rules set out in full.
struct ListedArmy {
    struct Troops {
        std::string name;
        std::string type;
        std::string traits;
        int units = 0;
    };

    std::string id;
    std::string name;
    std::vector<Troops> troops;
};

/// The game's own words for things that every game has.
struct Vocabulary {
    std::string formation = "formation";
    std::string bound = "turn";
    std::string box = "box";
    std::string boxes = "boxes";
    /// What the labels of a sheet's rows are.
    std::string rowLabel;
    /// What the figures at their other end are.
    std::string rowAside;
    /// What says who may act.
    std::string card = "card";
};

/// Rules that every game's rule file has.
struct CommonRules {
    /// The share of its strength whose loss should end a side's battle.
    Percent breakPoint;
    /// Where a battle that plays itself is stopped.
    int longestAutoBattle = 0;
    /// In phases: a beaten side's start, and how far foot and horse can see along roads.
    int retreatStart = 0;
    int sight = 0;
    int mountedSight = 0;
    /// For the Gap Game: the gaps in a table edge, and the units that enter by each in a move.
    int gaps = 0;
    int unitsAGap = 0;
    ArmyRules army;

    static CommonRules read(RuleReader& reader);
};

/// What a rule file adds to the campaign, in any game. A counter starts at its `usual`.
struct CampaignRules {
    /// Given a battle that has just ended, or every force and place as if they were in one.
    using Occasion = std::function<void(Battle&, int day, Referee&)>;

    std::vector<Parameter> sideCounters;
    std::vector<Parameter> placeCounters;
    std::vector<Parameter> unitCounters;
    /// Either may be empty.
    Occasion afterBattle;
    Occasion eachDay;
    /// Given the battle of a unit or an officer that has just been lost. It may be empty.
    std::function<void(Battle&, const Subject& lost, Referee&)> afterLoss;
    /// Those that it adds to a built-in game.
    std::vector<BattleAction> actions;
    Phrasebook phrases;
    std::optional<WarRules> war;
};

/// All that a game declares. Menus, forms, import, sheets, commands and help are made from this.
struct GameSpec {
    std::string id;
    std::string title;
    std::string credit;
    Vocabulary words;
    CommonRules common;
    /// Empty if a type may have any name.
    std::vector<UnitType> types;
    std::vector<std::string> traits;
    /// The field that gives a unit's full strength.
    Parameter strength;
    std::vector<Parameter> unitRatings;
    /// Marks that a unit carries only during a battle.
    std::vector<Parameter> unitStates;
    std::vector<Parameter> officerRatings;
    /// A side's standing orders.
    std::vector<Parameter> sideOptions;
    /// What a side holds during a battle.
    std::vector<Parameter> counters;
    /// How many of those are always on show. The rest are the rules' own bookkeeping.
    std::size_t countersShown = 1;
    /// The first is the one whose cards move a battle on, unless the turn is by phases.
    std::vector<std::string> decks;
    bool turnIsByPhases = false;
    /// Filled in by `makeGame`, after the game has declared what these rules may refer to.
    std::shared_ptr<CampaignRules> campaign = std::make_shared<CampaignRules>();
    /// One of them moves the turn on.
    std::vector<BattleAction> actions;
    Phrasebook phrases;
    std::vector<ListedArmy> armies;
    /// In a game whose units are all as strong when fresh: that strength. `strength` then says what is left.
    std::optional<int> fixedStrength;
    /// In a game that is lost by losing units, not strength: which of them count.
    std::function<bool(const Unit&)> countsTowardsDefeat;
    /// In a game with a victory condition of its own: a sentence that says why a side is beaten, if it is.
    std::function<std::optional<std::string>(const Battle&, SideId)> defeatOf;
    bool traitsHaveNumbers = false;
    /// Whether a unit's strength follows from its models and their wounds: see outfit.h.
    bool countsModels = false;
    /// What a list may call each weapon and each column, in plain spelling.
    std::map<std::string, std::string> weaponNames;
    std::map<std::string, std::string> columnNames;
};

inline bool turnIsByCards(const GameSpec& game) {
    return !game.decks.empty() && !game.turnIsByPhases;
}

/// The action that draws the next card or goes on to the next phase.
const BattleAction& turnActionOf(const GameSpec& game);

/// Where a battle stands, for the top of the screen and for the command bar.
struct Situation {
    std::string allows;
    std::optional<int> cardsLeft;
    /// The units that can still do what the card allows.
    std::vector<UnitId> ready;
    /// The actions that are in turn.
    std::vector<std::string> timely;
    /// What a command with no verb means: the first of these whose arguments fit.
    std::vector<std::string> implied;
    /// The action that all the ready units can be given at once, in a grid.
    std::string batch;
    /// For a unit whose tag alone means something else: that action.
    std::map<UnitId, std::string> impliedFor;
    /// For a ready unit, those of the timely actions that it cannot take.
    std::map<UnitId, std::vector<std::string>> barred;
    /// How to enter what the phase allows, where the actions' arguments do not say it well.
    std::string hint;
    /// Whether any unit may act at any time, so that none is marked as ready.
    bool anyUnit = false;
    /// Whether nothing is left to do, in a phase that implies no action.
    bool idle = false;
    /// What would be left undone by moving on now.
    std::string unfinished;
};

/// Movement phases along a road.
struct Pace {
    int foot = 0;
    int mounted = 0;
};

struct Proposal {
    std::string action;
    Arguments arguments;
};

/// A game's rules, with the numbers of one rule book. It holds no state, and may be shared between threads.
class Game {
public:
    Game() = default;
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    virtual ~Game() = default;

    [[nodiscard]] virtual const GameSpec& spec() const = 0;

    /// Fills in the ratings that a roster left blank. A full strength of 0 is blank.
    virtual void complete(Unit& unit, Dice& dice) const = 0;
    virtual void complete(Officer& /*officer*/, Dice& /*dice*/) const {}
    /// After the `given` options of a side have been written: fills in those that follow from them, and
    /// refuses those that cannot go together.
    virtual void settleOptions(Side& /*side*/, const Values& /*given*/) const {}
    [[nodiscard]] virtual Sheet sheet(const Unit& unit) const = 0;
    /// Adds to a unit's sheet the figures that its whole side shares.
    virtual void addSideFigures(const Side& /*side*/, Sheet& /*sheet*/) const {}
    /// Its quick reference, cards and tokens: see kit.h.
    [[nodiscard]] virtual Kit kit(const KitOrder& order) const = 0;
    /// Where a side's make-up goes against the rules. These are never refusals.
    [[nodiscard]] virtual std::vector<std::string> warnings(const Forces& /*forces*/, SideId /*side*/) const {
        return {};
    }

    [[nodiscard]] virtual bool isMounted(const Unit& unit) const = 0;
    [[nodiscard]] virtual bool isArtillery(const Unit& /*unit*/) const { return false; }
    /// How far a card or phase moves marches: those of its side, or with none, every side's.
    [[nodiscard]] virtual Pace paceOf(const Card& card) const = 0;
    /// One bound's cards or phases, to time marches when no battle is running.
    [[nodiscard]] virtual Deck clockDeck(const std::vector<SideId>& sides) const = 0;

    /// None in a game that keeps no positions.
    [[nodiscard]] virtual const BoardRules* board() const { return nullptr; }
    /// What follows when a unit is removed by losses that were entered by hand.
    virtual void afterRemoval(Battle& /*battle*/, const Unit& /*unit*/, Referee& /*referee*/) const {}

    virtual void open(Battle& /*battle*/, Referee& /*referee*/) const {}
    [[nodiscard]] virtual Situation situation(const Battle& battle) const = 0;
    /// Makes a copy of a battle ready for odds, which ignore what the sides have to spend.
    virtual void supplyForOdds(Battle& /*battle*/) const {}
    /// A legal and plausible next action, for a battle that plays itself.
    [[nodiscard]] virtual Proposal propose(const Battle& battle, Dice& dice) const = 0;
    /// What is impossible about a saved battle.
    [[nodiscard]] virtual std::vector<std::string> faults(const Battle& /*battle*/) const { return {}; }
};

}  // namespace adjutant
