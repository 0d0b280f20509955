#pragma once

#include <optional>
#include <string>
#include <vector>

#include "campaign/state/campaign.h"
#include "model/game.h"

namespace adjutant {

/// Adds, reads, changes and removes one kind of thing in a campaign, field by field. Forms, roster columns
/// and the actions that edit are all made from these. A field's empty text means blank.
class Editor {
public:
    /// `place` picks the battle for a field that belongs to one.
    struct Target {
        int id = 0;
        std::optional<PlaceId> place;
    };

    Editor() = default;
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;
    virtual ~Editor() = default;

    [[nodiscard]] virtual Parameter::Kind kind() const = 0;
    /// What a roster says of it.
    [[nodiscard]] virtual std::vector<Parameter> fields(const GameSpec& game) const = 0;
    /// What only play or a ruling changes.
    [[nodiscard]] virtual std::vector<Parameter> rulings(const GameSpec& /*game*/) const { return {}; }

    [[nodiscard]] virtual Values read(const Campaign& campaign, const Game& game,
                                      const Target& target) const = 0;
    virtual void write(Campaign& campaign, const Game& game, const Target& target,
                       const Values& fields) const = 0;
    /// Returns the new id.
    virtual int add(Campaign& campaign, const Game& game, const Values& fields) const = 0;
    virtual void remove(Campaign& campaign, int id) const = 0;
};

const Editor& unitEditor();
const Editor& officerEditor();
const Editor& formationEditor();
const Editor& sideEditor();
const Editor& placeEditor();

std::vector<const Editor*> allEditors();
const Editor& editorFor(Parameter::Kind kind);

/// All that a game or its rule file keeps on a unit between battles, besides its strength and traits.
std::vector<Parameter> unitDeclarations(const GameSpec& game);

/// Whether it is a war, whose rule file has not taken the name `arrives` for something else.
bool hasArrivals(const GameSpec& game);
/// What a war adds to a place, but for any name that its rule file has taken.
std::vector<Parameter> townFields(const GameSpec& game);

/// By its whole name, in any letter case.
SideId findOrAddSide(Campaign& campaign, const Game& game, const std::string& name);

// For the editors themselves.

Parameter nameField();
Parameter sideField();
inline constexpr const char* partOfColumn = "part-of";
Parameter partOfField();
Parameter coordinateField(std::string_view name);
Parameter formationField(const GameSpec& game);
std::vector<Parameter> clearables(std::vector<Parameter> parameters);
void append(std::vector<Parameter>& parameters, const std::vector<Parameter>& more);

/// Copies the declared values that `fields` gives, and drops those that it blanks.
void writeDeclared(const std::vector<Parameter>& declared, const Values& fields, Values& values);

/// Applies the side and formation that `fields` gives. A formation must be of the same side.
void writeAllegiance(const Campaign& campaign, const Values& fields, SideId& side,
                     std::optional<FormationId>& formation);

template <class Id>
Value referenceTo(std::optional<Id> id) {
    return id ? Value(numberOf(*id)) : Value("");
}

/// Runs `dice` on a side's own stream, so that one side's roster never changes the other's ratings.
void withSetUpDice(Campaign& campaign, SideId side, const std::function<void(Dice&)>& use);

}  // namespace adjutant
