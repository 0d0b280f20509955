#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/measures.h"
#include "engine/values.h"
#include "model/outfit.h"
#include "model/scale.h"

namespace adjutant {

struct SheetRow {
    /// Printed at the left. Empty in a game where nothing falls with losses.
    std::string label;
    int boxes = 0;
    /// Printed at the right: a second figure that falls with losses.
    std::string aside;
    bool operator==(const SheetRow&) const = default;
};

/// A figure printed under a unit's name, such as its move.
struct SheetFact {
    std::string label;
    Value value;
    bool isDistance = false;
    /// Whether it says how far the unit moves.
    bool isMove = false;
    /// What follows a distance.
    std::string suffix;

    [[nodiscard]] std::string text(const Scale& scale) const;
    bool operator==(const SheetFact&) const = default;
};

/// Every row has the same labels, which head the columns.
Figures tableOfFacts(const std::vector<std::vector<SheetFact>>& rows, const Scale& scale);

/// Something that stands beside a unit on the table for as long as one of its states lasts.
struct Marker {
    std::string state;
    int count = 0;
    std::string text;
    bool operator==(const Marker&) const = default;
};

/// Boxes besides those of a unit's strength, such as its ammunition.
struct SheetTrack {
    std::string name;
    int boxes = 0;
    int left = 0;
    int row = 0;
    /// The rating that counts its boxes that are crossed off.
    std::string usedKey;
    /// In print, if the rules give it a name of its own.
    std::string label;

    bool operator==(const SheetTrack&) const = default;
};

/// What a unit's data sheet says. Boxes are crossed off from the first row on.
struct Sheet {
    std::vector<SheetRow> rows;
    /// As the sheet now stands.
    std::optional<int> morale;
    std::vector<SheetFact> facts;
    /// The heading of a unit that is listed apart from its formation.
    std::string apart;
    std::vector<Marker> markers;
    /// Whether its morale was chosen in secret, and so is kept off a screen that both sides can see.
    bool secretMorale = false;
    std::vector<SheetTrack> tracks;
    /// Those that stand. None where the unit is not counted in models.
    std::optional<int> models;
    /// Whether each row of boxes is one model.
    bool rowsAreModels = false;
    std::optional<int> points;
    /// As they are now carried.
    std::vector<Carried> weapons;
    /// A row for each of them that the game has figures for.
    std::vector<std::vector<SheetFact>> weaponFacts;
    /// As a list gave them.
    std::vector<Figures> tables;
    std::vector<SpecialRule> rules;
    std::vector<std::string> honours;
    bool operator==(const Sheet&) const = default;
};

/// Unlabelled rows of `perRow` boxes. The last may be short.
std::vector<SheetRow> rowsOf(int boxes, int perRow);

}  // namespace adjutant
