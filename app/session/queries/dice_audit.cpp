#include "session/queries/dice_audit.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/view/filter.h"
#include "db/log_store.h"
#include "engine/dice_notation.h"

namespace adjutant {
namespace {

/// At most this share of audits of fair dice finds fault with them.
constexpr double falseAlarms = 0.01;

double oddestOf(const AuditedDice& group) {
    return std::min(group.averageChance, group.evennessChance.value_or(1.0));
}

double expectedAverage(const AuditedDice& group) {
    return (static_cast<double>(group.counts.size()) + 1) / 2;
}

std::string oftenAs(double chance) {
    if (chance < 1e-6) {
        return "under 1 in a million";
    }
    return chance < 0.01 ? fmt::format("1 in {:.0f}", 1 / chance)
                         : fmt::format("{:.0f} in 100", chance * 100);
}

std::string oddestResult(const DiceAudit& audit) {
    const AuditedDice& group = *std::ranges::min_element(audit.groups, {}, oddestOf);
    const std::string what = group.averageChance <= oddestOf(group)
                                 ? fmt::format("it averages {:.2f}, where {:.1f} is expected",
                                               averageOf(group.counts), expectedAverage(group))
                                 : "some faces came up more often than others";
    return fmt::format("The oddest is {}: {}. The chance that fair dice do that, or worse, is {}.",
                       group.title(), what, oftenAs(oddestOf(group)));
}

}  // namespace

std::string AuditedDice::title() const {
    return fmt::format("{}, {}d{}", side.empty() ? "Referee" : side, byPlayers ? "real " : "", counts.size());
}

DiceAudit auditOf(std::vector<AuditedDice> groups) {
    DiceAudit audit{.groups = std::move(groups)};
    for (AuditedDice& group : audit.groups) {
        group.averageChance = chanceOfSuchAnAverage(group.counts);
        group.evennessChance = chanceOfSuchUnevenness(group.counts);
        audit.tests += group.evennessChance ? 2 : 1;
    }
    // Bonferroni's correction, which holds although a group's two tests are not independent.
    for (AuditedDice& group : audit.groups) {
        const double allowing = oddestOf(group) * audit.tests;
        group.suspect = allowing < falseAlarms;
        audit.chance = std::min(audit.chance, allowing);
    }
    return audit;
}

std::vector<std::string> describe(const DiceAudit& audit) {
    if (audit.groups.empty()) {
        return {"No dice have been thrown yet."};
    }
    std::int64_t throws = 0;
    std::vector<std::string> suspects;
    for (const AuditedDice& group : audit.groups) {
        throws += throwsIn(group.counts);
        if (group.suspect) {
            suspects.push_back(group.title());
        }
    }
    const std::string dice = counted(static_cast<int>(throws), "die", "dice");
    std::vector<std::string> lines{
        suspects.empty() ? fmt::format("Nothing in the {} thrown is beyond ordinary luck.", dice)
                         : fmt::format("Of the {} thrown, these are hard to put down to luck: {}.", dice,
                                       join(suspects, "; ")),
        oddestResult(audit)};
    if (!suspects.empty()) {
        lines.emplace_back(
            "Fair dice are accused like this in 1 audit in 100, at most. If these are real dice, check "
            "them and how they were entered.");
    } else if (audit.tests > 1) {
        lines.push_back(
            fmt::format("Among {} figures one must be the oddest. It would have to be rarer "
                        "than {} to count against the dice.",
                        audit.tests, oftenAs(falseAlarms / audit.tests)));
    }
    if (constexpr int enough = 100; throws < enough) {
        lines.emplace_back("So few dice can show only a gross bias.");
    }
    return lines;
}

Figures figuresOf(const DiceAudit& audit) {
    Figures figures{
        .headings = {"Dice", "Thrown", "Average", "Expected", "As far off", "As uneven", "Verdict"},
        .note =
            "'As far off' and 'As uneven' say how often fair dice stray as much or more: in their "
            "average, and in how often each face falls."};
    for (const AuditedDice& group : audit.groups) {
        figures.rows.push_back(
            {{group.title(), std::to_string(throwsIn(group.counts)),
              fmt::format("{:.2f}", averageOf(group.counts)), fmt::format("{:.1f}", expectedAverage(group)),
              oftenAs(group.averageChance), group.evennessChance ? oftenAs(*group.evennessChance) : "too few",
              group.suspect ? "suspect" : "ordinary"},
             group.suspect});
    }
    return figures;
}

BarChart chartOf(const AuditedDice& group) {
    BarChart chart{.title = group.title() + ": how often each fell, and how often it was expected to"};
    for (const FaceBand& band : bandsOf(group.counts, group.counts.size() <= 20 ? 20 : 10)) {
        chart.bars.push_back({.label = rangeText(band.low, band.high),
                              .height = static_cast<double>(band.seen),
                              .figure = std::to_string(band.seen),
                              .expected = band.expected});
    }
    return chart;
}

DiceAudit auditDice(const Store& store, std::optional<SideId> reader) {
    std::map<std::tuple<std::optional<SideId>, int, bool>, AuditedDice> groups;
    store.read([&](const State& state, const File& file) {
        db::countDice(file.database, reader, [&](const db::DiceCount& dice) {
            if (dice.faces < 2 ||
                !mayRead({.about = {.side = dice.side}, .audience = dice.audience}, reader, dice.present)) {
                return;
            }
            if (dice.faces > notation::mostFaces || dice.rolled < 1 || dice.rolled > dice.faces) {
                return;  // no game throws such a die, but a stranger's file could hold one
            }
            AuditedDice& group = groups[{dice.side, dice.faces, dice.byPlayers}];
            if (dice.side) {
                const Side* side = findById(state.campaign.forces.sides, *dice.side);
                group.side = side != nullptr ? side->name : "A side since removed";
            }
            group.byPlayers = dice.byPlayers;
            group.counts.resize(static_cast<std::size_t>(dice.faces));
            group.counts[static_cast<std::size_t>(dice.rolled - 1)] += dice.count;
        });
    });
    std::vector<AuditedDice> list;
    list.reserve(groups.size());
    for (auto& [key, group] : groups) {
        list.push_back(std::move(group));
    }
    return auditOf(std::move(list));
}

}  // namespace adjutant
