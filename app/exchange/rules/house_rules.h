#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/rule_book.h"

// Changing a rule book from what a referee types. Nothing here knows a game.
namespace adjutant {

struct RuleEdit {
    /// A rule. To reset, it may also be a table such as "fire", or empty for the whole book.
    std::string key;
    /// The new value as typed. With none the rule is reset.
    std::optional<std::string> text;
};

/// As it is typed: 30, or Pike, or 70, 75, 80.
std::string ruleText(const RuleValue& value);

/// The table that a rule is in: "melee.deck" for "melee.deck.defender-fire".
std::string tableOf(const std::string& key);

/// Whether every word of `words` is in the rule's key or its explanation.
bool matchesSearch(const Rule& rule, std::string_view words);

/// Lines of the form KEY = VALUE.
std::vector<RuleEdit> readRuleEdits(std::string_view lines);

/// What makes any book of the same game into `wanted`.
std::vector<RuleEdit> editsTowards(const RuleBook& wanted, const RuleBook& base);

/// `base` is what a reset goes back to. A key that the book lacks is added. Refuses a value of the wrong
/// kind, but leaves it to the game to say whether the rules make sense.
RuleBook withEdits(RuleBook book, const RuleBook& base, const std::vector<RuleEdit>& edits);

}  // namespace adjutant
