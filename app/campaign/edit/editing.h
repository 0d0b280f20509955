#pragma once

#include <vector>

#include "campaign/state/stage.h"

namespace adjutant {

/// `set`, `remove`, and an `add-` and an `edit-` for each kind of thing.
std::vector<Action> editingActions(const GameSpec& game);
Phrasebook editingPhrases();

/// Every field that `set` takes for one kind of thing, or with none for the campaign itself.
std::vector<Parameter> settableFields(const GameSpec& game, std::optional<Parameter::Kind> kind);

/// Finds a parameter by any unambiguous spelling, the game's own word for a formation included.
const Parameter& findParameter(const std::vector<Parameter>& parameters, std::string_view typed,
                               const GameSpec& game, std::string_view what);

struct ChangedField {
    const Parameter* field = nullptr;
    std::string before;
    std::string after;
};

/// Those of `fields` that would be written differently, with both ways.
std::vector<ChangedField> changedFields(const Campaign& campaign, const std::vector<Parameter>& fields,
                                        const Values& before, const Values& after);

}  // namespace adjutant
