#pragma once

#include <functional>
#include <limits>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "engine/dice_notation.h"
#include "rules/own/decks.h"
#include "rules/own/message.h"
#include "rules/own/quantity.h"

// A rule file's actions, read and checked. An action as the file describes it is a Procedure.

namespace adjutant::own {

struct Moment;
struct Troops;

struct Effect {
    std::function<void(Moment&)> apply;
    std::optional<Formula> condition;
    /// The procedure that it goes on to.
    std::optional<std::size_t> calls;
    bool throwsDice = false;
    /// As it was written.
    std::string text;
};

struct Need {
    Formula holds;
    Message otherwise;
    /// Whether it asks about the acting unit alone, and so decides if that unit is ready.
    bool aboutActor = false;
    std::string text;
};

struct Adjustment {
    std::string reason;
    Formula amount;
    std::string text;
};

/// A row of a table of results. It takes either some cards, or the totals above the row before it.
struct Row {
    std::string id;
    std::vector<std::string> cards;
    /// None in the last row.
    std::optional<Formula> top;
    /// How many totals below it have no row, since the dice cannot throw them.
    int skipped = 0;
    std::vector<Effect> effects;
    std::string when;
    /// In a table that goes by conditions, the first whose test holds is taken.
    std::optional<Formula> test;
};

struct Roll {
    enum class Kind { None, Sum, Hits, Draw, Play };

    Kind kind = Kind::None;
    Formula count;
    int faces = 0;
    int bonus = 0;
    /// For dice that are more than a handful of one size, such as 4d6kh3.
    std::optional<DiceExpression> notation;
    Formula hitOn;
    bool upwards = false;
    std::size_t deck = 0;
    std::vector<Adjustment> extraDice;
    std::vector<Adjustment> modifiers;
    /// Whether an effect needs the total itself. If none does, odds need only know the row.
    bool totalMatters = false;
    std::string text;
};

/// One of an action's throws or working values. It changes nothing but its own variables.
struct Step {
    enum class Kind { Value, Sum, Hits, Each };
    /// The dice that show one face, or with no face whether any two are alike.
    struct Count {
        std::string name;
        int face = 0;
        std::size_t slot = 0;
    };

    std::string id;
    std::string name;
    /// What one success is called, and several.
    std::vector<std::string> nouns;
    Kind kind = Kind::Value;
    std::size_t slot = 0;
    bool hidden = false;
    /// Where it does not hold, the step is passed over and comes to 0.
    std::optional<Formula> condition;
    /// A value's formula, or how many times an amount is taken.
    Formula value;
    Roll roll;
    /// How many of the worst faces are thrown again.
    std::optional<Formula> reroll;
    int alwaysFails = 0;
    int alwaysPasses = 0;
    std::vector<Count> counts;
    std::optional<Formula> thrower;
    Quantity amount;
    /// The unit whose models take each amount.
    std::optional<Formula> victim;
    /// The variables that it names.
    std::set<std::size_t> reads;
    /// Those of them that it names besides in its `value`.
    std::set<std::size_t> stillReads;
};

struct Throws {
    std::vector<Step> steps;
    /// If they are gone through once for each weapon: which weapons. The first slot then holds the weapon.
    std::optional<Formula> eachWeapon;
    /// Their variables follow the action's own.
    std::size_t firstSlot = 0;
    std::size_t slots = 0;
    /// Those that are read once they are over.
    std::set<std::size_t> kept;
};

struct Argument {
    enum class Allegiance { Any, Enemy, Friend };

    /// Stands in for a choice that has still to be asked for.
    static constexpr int unanswered = std::numeric_limits<int>::min();

    Parameter parameter;
    Allegiance allegiance = Allegiance::Any;

    /// Its value when it is left out.
    [[nodiscard]] int absent() const {
        return parameter.need == Parameter::Need::Choice ? unanswered : parameter.least;
    }
};

struct Procedure {
    enum class Runs {
        WhenOrdered,
        WhenCalled,
        AfterBattle,
        EachDay,
        AtBattle,
        AtTurn,
        AtPhase,
        EachWarTurn,
        OnADate,
        OnAnEventCard,
        OnLosingAUnit,
        OnLosingAnOfficer,
        OnAnEmptyTrack,
        OnADamagedTrack
    };

    std::string id;
    std::string help;
    std::string shortcut;
    /// For the reference: its title, and its author's sentences.
    std::string name;
    std::vector<std::string> sentences;
    bool hidden = false;
    /// The one whose damage or running out sets it off.
    std::string track;
    Runs runs = Runs::WhenOrdered;
    /// Those in which it may be ordered, or the one that sets it off. With none it may be ordered at any
    /// time.
    std::vector<std::string> phases;
    /// In a war: the turn of its date, or how many of its event card there are.
    int turn = 0;
    int copies = 0;
    /// Whether it is run for the units that have left the field, and not for those that stand.
    bool forTheLost = false;
    /// How much a battle that plays itself favours it.
    int often = 0;
    /// The first is who acts.
    std::vector<Argument> arguments;
    /// The state that it leaves on its unit, and that bars it.
    const Field* once = nullptr;
    std::vector<Need> needs;
    Message heading;
    Throws throws;
    Roll roll;
    std::vector<Row> rows;
    /// The argument whose odds the rows are given under.
    std::size_t befalls = 0;
    std::vector<Effect> effects;

    [[nodiscard]] bool isBy(Parameter::Kind kind) const {
        return !arguments.empty() && arguments.front().parameter.kind == kind;
    }
    [[nodiscard]] bool isByUnit() const { return isBy(Parameter::Kind::Unit); }
};

struct Playbook {
    const Game& game;
    Glossary glossary;
    std::vector<DeckRules> decks;
    std::vector<Procedure> procedures;
    /// Null where the file only adds to a built-in game.
    const Troops* troops = nullptr;
};

}  // namespace adjutant::own
