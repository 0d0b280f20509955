#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/own/armoury.h"
#include "rules/own/glossary.h"
#include "rules/own/section.h"

namespace adjutant::own {

/// Boxes besides those of a unit's strength, such as its ammunition.
struct Track {
    std::string id;
    int boxes = 0;
    int row = 0;
    std::string name;
    /// The track that takes what this one cannot, or "boxes".
    std::string overflow;
};

struct State {
    enum class Lasts { Battle, Turn, Phase, Campaign };

    Parameter declared;
    Lasts lasts = Lasts::Battle;
    std::string name;
    bool hidden = false;

    /// Whether it lasts long enough to need a marker on the table.
    [[nodiscard]] bool isMarked() const { return lasts == Lasts::Battle || lasts == Lasts::Campaign; }
};

struct TroopType {
    std::string id;
    std::string name;
    /// Its boxes, its tracks' lengths and its ratings, as formulas see them.
    Values figures;
    Traits traits;
};

/// What a rule file says of units and officers.
struct Troops {
    int boxes = 0;
    int row = 0;
    std::vector<Rating> ratings;
    std::vector<Track> tracks;
    std::vector<State> states;
    Armoury armoury;
    /// Empty if a type may have any name.
    std::vector<TroopType> types;
    std::vector<Rating> officerRatings;
    /// The columns of outfit.h, but for those whose names the file has taken for something else.
    std::vector<Parameter> outfit;
    /// If the rules never cross off a unit's last box: what it is called when it has only that one.
    std::string shaken;
    /// 0 if there is none.
    int pointsLimit = 0;

    [[nodiscard]] bool has(std::string_view column) const;
    /// From the unit's own column, or else its type. None if the game has no such column.
    [[nodiscard]] const Value* outfitted(const Unit& unit, std::string_view column) const;
    [[nodiscard]] std::optional<int> outfitted(const Unit& unit, Key<int> column) const;
    [[nodiscard]] std::string outfitted(const Unit& unit, Key<std::string> column) const;
    /// Those of a fresh unit.
    [[nodiscard]] int boxesOf(const Unit& unit) const;
    [[nodiscard]] int modelsOf(const Unit& unit) const;
    [[nodiscard]] int woundsOf(const Unit& unit) const;
    [[nodiscard]] int modelsWith(const Unit& unit, int strength) const;
    [[nodiscard]] std::vector<Carried> weaponsOf(const Unit& unit) const;
    [[nodiscard]] std::optional<int> pointsOf(const Unit& unit) const;
    [[nodiscard]] Traits traitsOf(const Unit& unit) const;

    /// From the unit's own column of the roster, or else its type.
    [[nodiscard]] std::optional<int> given(const Unit& unit, const std::string& name) const;
    /// A rating after so many rows are lost. None if nothing gives the unit one.
    [[nodiscard]] std::optional<int> afterRows(const Unit& unit, const Rating& rating, int rows) const;
    [[nodiscard]] std::optional<int> now(const Unit& unit, const Rating& rating) const;
    [[nodiscard]] bool isSo(const Unit& unit, const std::string& flag) const;
    [[nodiscard]] int lengthOf(const Unit& unit, const Track& track) const;
    [[nodiscard]] int leftOn(const Unit& unit, const Track& track) const;
    [[nodiscard]] Sheet sheetOf(const Unit& unit) const;

    void declare(GameSpec& spec) const;
    /// Lets formulas read and change the ratings, tracks and states. It must then stay where it is.
    void explain(Glossary& glossary) const;
};

Troops readTroops(const Section& file);

/// Adds to a sheet, and to formulas, what outfit.h describes.
void addOutfit(const Troops& troops, const Unit& unit, Sheet& sheet);
void explainOutfit(const Troops& troops, Glossary& glossary);

}  // namespace adjutant::own
