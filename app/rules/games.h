#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/rule_book.h"
#include "model/game.h"

namespace adjutant {

std::vector<std::string> gameIds();
bool isBuiltIn(const std::string& game);

/// Throws BadRules if the book has mistakes.
std::shared_ptr<const Game> makeGame(const RuleBook& book);

}  // namespace adjutant
