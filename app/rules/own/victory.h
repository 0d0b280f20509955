#pragma once

#include "rules/own/playbook.h"
#include "rules/own/section.h"

namespace adjutant::own {

/// The conditions of `beaten-if`. Each holds when its `side` is beaten, and its text is the reason as
/// written.
std::vector<Need> readDefeats(const Section& file, const Glossary& glossary);
std::optional<std::string> defeatAmong(const std::vector<Need>& defeats, const Battle& battle, SideId side);

}  // namespace adjutant::own
