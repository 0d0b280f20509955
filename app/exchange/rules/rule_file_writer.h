#pragma once

#include <filesystem>
#include <string>

#include "engine/rule_book.h"

namespace adjutant {

/// A rule file that gives this book: only its changes if its game comes with Adjutant, and else all of it.
std::string ruleFileText(const RuleBook& book);
/// The name must end in .toml, so that a slip cannot write over a campaign.
void saveRuleFile(const std::filesystem::path& path, const RuleBook& book);

}  // namespace adjutant
