#pragma once

#include "rules/own/glossary.h"

namespace adjutant::own {

/// What formulas can ask of formations, and of a side's enemy and losses. A rule file's own names, which are
/// added later, replace these.
void addCommandFields(Glossary& glossary);

/// Lets a formation or a side count its standing units that have each state or trait.
void addCounts(Glossary& glossary);

/// The standing units of a formation, a side or an officer.
std::vector<int> unitsUnder(const Battle& battle, Sort sort, int id);

}  // namespace adjutant::own
