#pragma once

#include <optional>
#include <string>

#include "engine/rule_book.h"

namespace adjutant {

// Changing a rule file's text one rule at a time, and leaving its comments and its layout as they are. Each
// refuses text that is not TOML.

/// With no value, the rule or table is taken out.
std::string withRule(const std::string& text, const std::string& key, const std::optional<RuleValue>& value);

std::string tomlKey(const std::string& key);
std::string tomlValue(const RuleValue& value);

}  // namespace adjutant
