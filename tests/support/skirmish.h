#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "exchange/rules/rule_file.h"
#include "session/perform.h"
#include "session/queries/odds_report.h"
#include "support/rosters.h"

namespace adjutant::testing {

/// What one action told the referee.
struct Account {
    std::string action;
    std::vector<Event> events;
    std::string text;
    /// The question that it stopped at, in which case it has changed nothing.
    std::optional<Prompt> question;

    [[nodiscard]] int count(std::string_view kind) const;
    /// One value of each event of a kind.
    [[nodiscard]] std::vector<int> numbers(std::string_view kind, std::string_view name) const;
    [[nodiscard]] std::vector<std::string> texts(std::string_view kind, std::string_view name) const;
    /// What the working of each event of a kind comes to.
    [[nodiscard]] std::vector<int> totals(std::string_view kind) const;
    /// The open question's key, or nothing.
    [[nodiscard]] std::string asks() const { return question ? question->key : ""; }
};

/// A campaign in memory, with no file, for testing rules.
class Skirmish {
public:
    explicit Skirmish(const RuleBook& book = builtInRules("simon-ecw"), std::int64_t seed = 1,
                      std::string_view roster = civilWarRoster);

    /// Begins the battle on that Sequence card, with so many Command Points a side.
    static Skirmish onCard(const std::string& card, int commandPoints = 5);

    void import(std::string_view roster);
    /// The rows of a road file: from, to, phases, from-edge, to-edge, one-way.
    void addRoads(const std::string& rows);
    /// See `requestFor`.
    Account act(std::string_view line);
    std::string refusal(std::string_view line);
    [[nodiscard]] OddsReport odds(std::string_view line) const;
    /// One move of a battle that plays itself. The last is `end`.
    Account playOneMove();

    /// The battle and the arguments that an action's rule would be given.
    [[nodiscard]] std::pair<Battle, Arguments> setUp(std::string_view line) const;

    [[nodiscard]] const LoadedRules& rules() const { return *rules_; }
    [[nodiscard]] const Campaign& campaign() const { return campaign_; }
    [[nodiscard]] const Unit& unit(std::string_view name) const;
    [[nodiscard]] const Officer& officer(std::string_view name) const;
    [[nodiscard]] int losses(std::string_view name) const { return unit(name).losses(); }
    [[nodiscard]] Sheet sheet(std::string_view name) const { return rules_->game->sheet(unit(name)); }
    [[nodiscard]] int commandPoints(std::string_view side) const;
    /// The unit's place, or its road and the phases along it: "Table A-Table B 3".
    [[nodiscard]] std::string whereIs(std::string_view name) const;

private:
    [[nodiscard]] Script scriptFor(const Request& request) const;
    Account carryOut(const Script& script, Unanswered unanswered);

    std::shared_ptr<const LoadedRules> rules_;
    Campaign campaign_;
    int actions_ = 0;
};

}  // namespace adjutant::testing
