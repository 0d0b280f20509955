#pragma once

#include <filesystem>
#include <string>

#include "engine/rule_book.h"

namespace adjutant {

/// The rules that a game ships with.
RuleBook builtInRules(const std::string& game);

/// A referee's rule file: a built-in game's rules with the file's changes, or a whole new game. Refuses with
/// every mistake and its line.
RuleBook readRuleFile(const std::filesystem::path& path, std::vector<std::string>* warnings = nullptr);
/// The same from its text. `file` is for the messages.
RuleBook readRules(std::string_view text, const std::string& file);

/// Its rules, whether or not they make sense. It refuses only text that is not TOML.
RuleBook rulesAsWritten(std::string_view text, const std::string& file);

/// The text of a starter's rule file, as a new game of that title.
std::string copyOfStarter(const std::string& starter, const std::string& title);

/// A built-in game's id, or else the path of a rule file.
RuleBook rulesNamed(const std::string& idOrPath, std::vector<std::string>* warnings = nullptr);

/// A saved book, with the built-in value of any rule that a later release has added.
RuleBook withNewerRules(RuleBook saved);

/// The rules of that name that come with Adjutant, if any do.
std::optional<RuleBook> shippedRules(const std::string& game);

/// What one of a war's tables, such as "war" or "war.supply", has if it is left empty.
std::vector<Rule> usualRulesOfWar(const std::string& table);

/// What any rule file means by that key. Empty for one that only its own game knows.
std::string meaningOfKey(const std::string& key);

}  // namespace adjutant
