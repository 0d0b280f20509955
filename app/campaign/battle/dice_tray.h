#pragma once

#include <optional>
#include <string>
#include <vector>

#include "campaign/state/stage.h"
#include "engine/dice_notation.h"
#include "model/bar_chart.h"
#include "model/roll_table.h"

// Dice that no rule calls for, thrown in a campaign or with none.
namespace adjutant {

inline constexpr const char* throwActionName = "throw";

/// Some dice, and the table to read them on if there is one.
struct Tray {
    DiceExpression dice;
    RollTable table;

    /// Refuses either if it cannot be read.
    Tray(std::string_view expression, std::string_view rows)
        : dice(readDiceExpression(expression)), table(readRollTable(rows, dice)) {}
};

/// A throw that goes in no log.
struct LooseThrow {
    ThrownDice thrown;
    std::vector<Event> events;
    std::vector<Line> lines;
};

/// With no seed, one is taken at random.
LooseThrow throwLoose(const Tray& tray, std::optional<std::int64_t> seed);

/// The total that a throw's events tell of.
std::optional<int> totalIn(const std::vector<Event>& events);

/// A bar for each row of the table, or with no table for each total.
BarChart chartOf(const Tray& tray, const Distribution& odds, int mostBars,
                 std::optional<int> rolled = std::nullopt);

/// The range, the average, and whether the odds are exact.
std::string describeOdds(const DiceExpression& dice, const Distribution& odds);

Action throwAction(const GameSpec& game);
Phrasebook throwPhrases();

}  // namespace adjutant
