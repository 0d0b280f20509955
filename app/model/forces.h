#pragma once

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/refusal.h"
#include "engine/event.h"

namespace adjutant {

struct Side {
    SideId id{};
    std::string name;
    /// What its units' tags begin with.
    std::string letter;
    /// Whether its players throw real dice.
    bool ownDice = false;
    Values values;
    bool operator==(const Side&) const = default;
};

struct Formation {
    FormationId id{};
    SideId side{};
    std::string name;
    /// The larger formation that it is part of.
    std::optional<FormationId> parent;

    bool operator==(const Formation&) const = default;
};

enum class OfficerStatus { Active, Killed, Deserted };

const std::vector<std::string>& officerStatusNames();
const std::string& nameOf(OfficerStatus status);
OfficerStatus officerStatusNamed(std::string_view name);

struct Officer {
    OfficerId id{};
    SideId side{};
    /// The formation that he leads, or led until he was lost. None for a spare officer.
    std::optional<FormationId> formation;
    std::optional<PlaceId> place;
    std::string name;
    OfficerStatus status = OfficerStatus::Active;
    Values values;
    /// The unit of his own that he goes with.
    std::optional<UnitId> ridesWith;
    bool operator==(const Officer&) const = default;
};

struct Unit {
    UnitId id{};
    SideId side{};
    std::optional<FormationId> formation;
    /// None while it is on a road.
    std::optional<PlaceId> place;
    std::string name;
    std::string tag;
    std::string type;
    std::set<std::string, std::less<>> traits;
    /// Boxes, men, stands or steps.
    int strength = 0;
    int fullStrength = 0;
    std::string player;
    std::string notes;
    /// Its game's ratings and states.
    Values values;
    /// Phases spent halted since it last got a box back.
    int rest = 0;
    /// The losses that its paper sheet shows.
    int pencilled = 0;

    [[nodiscard]] bool removed() const { return strength == 0; }
    [[nodiscard]] int losses() const { return fullStrength - strength; }
    [[nodiscard]] Subject subject() const { return {.side = side, .unit = id}; }
    [[nodiscard]] Subject against(const Unit& target) const {
        return {.side = side, .unit = id, .target = target.id};
    }
    bool operator==(const Unit&) const = default;
};

/// Looks in a vector that is sorted by id.
template <class Items, class Id>
auto* findById(Items& items, Id id) {
    const auto found = std::ranges::lower_bound(items, id, {}, [](const auto& item) { return item.id; });
    return found != items.end() && found->id == id ? &*found : nullptr;
}

template <class Items, class Id>
auto& byId(Items& items, Id id) {
    auto* found = findById(items, id);
    if (found == nullptr) {
        throw Refusal(
            "The campaign refers to something that it does not hold. Run 'adjutant check' on its file.");
    }
    return *found;
}

/// Each list is sorted by id, which is the order of entry.
template <template <class...> class List>
struct ForcesIn {
    std::vector<Side> sides;
    List<Formation> formations;
    List<Officer> officers;
    List<Unit> units;

    [[nodiscard]] const std::string& nameOf(SideId side) const { return byId(sides, side).name; }

    /// Whether it is that formation, or any part of it.
    [[nodiscard]] bool isWithin(std::optional<FormationId> inner, FormationId outer) const {
        // Counted, so that a damaged file with a loop in it cannot hang.
        for (std::size_t steps = 0; inner && inner != outer && steps < formations.size(); ++steps) {
            const Formation* found = findById(formations, *inner);
            inner = found != nullptr ? found->parent : std::nullopt;
        }
        return inner == outer;
    }

    /// The formation's active officer.
    [[nodiscard]] const Officer* commanderOf(FormationId formation) const {
        const auto found = std::ranges::find_if(officers, [&](const Officer& officer) {
            return officer.formation == formation && officer.status == OfficerStatus::Active;
        });
        return found != officers.end() ? &*found : nullptr;
    }
};

using Forces = ForcesIn<std::vector>;

}  // namespace adjutant
