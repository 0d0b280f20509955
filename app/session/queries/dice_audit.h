#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/fairness.h"
#include "engine/figures.h"
#include "model/bar_chart.h"
#include "session/store.h"

// Every die in a campaign's log, set against what fair dice do.
namespace adjutant {

/// The dice of one size that were thrown for one side, in one way.
struct AuditedDice {
    /// Empty for the referee's own.
    std::string side;
    bool byPlayers = false;
    FaceCounts counts;
    /// How often fair dice would be as far from their average, and as uneven.
    double averageChance = 1.0;
    std::optional<double> evennessChance;
    bool suspect = false;

    /// "Royalist, d100".
    [[nodiscard]] std::string title() const;
};

struct DiceAudit {
    std::vector<AuditedDice> groups;
    int tests = 0;
    /// At most how often fair dice would give a result as odd as the oddest, when so many are looked at.
    double chance = 1.0;
};

/// Takes groups that have only their counts.
DiceAudit auditOf(std::vector<AuditedDice> groups);

/// For someone who knows no statistics: the verdict in a sentence, and then its grounds.
std::vector<std::string> describe(const DiceAudit& audit);
Figures figuresOf(const DiceAudit& audit);
BarChart chartOf(const AuditedDice& group);

/// Of all the dice in the log that the reader may see.
DiceAudit auditDice(const Store& store, std::optional<SideId> reader);

}  // namespace adjutant
