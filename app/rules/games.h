#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/rule_book.h"
#include "model/game.h"

namespace adjutant {

std::vector<std::string> gameIds();
/// Games to copy and change. A campaign keeps one as it would a club's own, so they take no name from any.
std::vector<std::string> starterIds();
bool isStarter(const std::string& game);
std::vector<std::string> gamesAndStarters();
bool isBuiltIn(const std::string& game);

/// Throws BadRules if the book has mistakes.
std::shared_ptr<const Game> makeGame(const RuleBook& book);

}  // namespace adjutant
