#pragma once

#include "db/journal.h"
#include "engine/rule_book.h"

namespace adjutant::db {

Tables rowsOf(const RuleBook& book);
RuleBook loadRules(Database& database);

/// A game that does not come with Adjutant keeps the rules that it began with, once any is changed.
RuleBook loadFirstRules(Database& database);

/// What gives the file these rules, and these as its first if any are given.
std::vector<Change> changesOfRules(Database& database, Journal& journal, const RuleBook& book,
                                   const std::optional<RuleBook>& first);

}  // namespace adjutant::db
