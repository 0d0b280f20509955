#pragma once

#include "rules/own/glossary.h"

namespace adjutant::own {

/// Adds what formulas can ask in a war. A rule file's own names, which are added later, replace these.
void addWarFields(Glossary& glossary, const WarRules& war);

}  // namespace adjutant::own
