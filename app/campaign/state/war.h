#pragma once

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "campaign/state/map.h"
#include "campaign/state/shared_list.h"
#include "model/battle.h"

// What a campaign by turns keeps besides its armies and its map.

namespace adjutant {

enum class PlayerId : int {};

/// Whoever the rosters name. The units that are nobody's in particular have a player with no name.
struct Player {
    static constexpr int richest = 1'000'000;

    PlayerId id{};
    SideId side{};
    std::string name;
    int purse = 0;
    bool replied = false;

    void gain(int amount) { purse = std::clamp(purse + amount, 0, richest); }
    bool operator==(const Player&) const = default;
};

/// A place's part in a war. The side that owns it is the place's holder.
struct Town {
    PlaceId id{};
    std::optional<PlayerId> player;
    /// The owner that a towns file gave, until there is a side or a player of that name.
    std::string claim;
    int income = 0;
    int walls = 0;
    int stores = 0;
    bool depot = false;
    bool besieged = false;

    bool operator==(const Town&) const = default;
};

enum class Stance { Attack, Evade, Storm };
const std::vector<std::string>& stanceNames();

struct MarchOrder {
    /// The places still to be reached. With none, the force stands where it is.
    std::vector<PlaceId> stops;
    Stance stance = Stance::Attack;
    /// The first turn in which it is obeyed.
    int due = 0;
    /// The first of the units that were given it together, which tells it from another just like it.
    UnitId leader{};

    auto operator<=>(const MarchOrder&) const = default;
};

/// A turn is so many moments long.
inline constexpr int momentsInATurn = 1000;

/// Among a unit's values: the turn or date until which it is off the map.
inline constexpr Key<std::string> arrivesKey{"arrives"};

/// A unit's part in a war.
struct Posting {
    UnitId id{};
    /// The unit's own place is the same, unless it is awaited, on a field beside a road, or kept off a table.
    Spot spot;
    std::optional<PlaceId> cameFrom;
    /// The name that its force has been given.
    std::string force;
    std::optional<MarchOrder> order;
    /// The moment of this turn at which it came to its spot, or 0 if it was there already.
    int arrived = 0;
    bool awaited = false;
    /// The walls of a besieged place.
    bool inside = false;
    bool supplied = true;
    bool retreated = false;

    bool operator==(const Posting&) const = default;
};

/// Enemies at one spot, whom the umpire has to settle.
struct Contact {
    enum class Kind { Meeting, Storm, Sally };

    int id = 0;
    Spot spot;
    Kind kind = Kind::Meeting;
    /// The side that was there before any other.
    std::optional<SideId> first;
    /// On a road: the place that stands for its battlefield.
    std::optional<PlaceId> field;

    [[nodiscard]] std::optional<PlaceId> table() const { return spot.place ? spot.place : field; }
    bool operator==(const Contact&) const = default;
};
const std::vector<std::string>& contactKindNames();

/// A sighting, whose `bound` is a turn.
struct Scouting {
    /// None where allies share what they see.
    std::optional<PlayerId> player;
    Sighting seen;

    bool operator==(const Scouting&) const = default;
};

/// A stretch of one road that a force has marched, between two moments of the last turn.
struct Track {
    SideId side{};
    UnitId leader{};
    RoadId road{};
    int from = 0;
    int to = 0;
    int start = 0;
    int end = 0;

    bool operator==(const Track&) const = default;
};

struct War {
    enum class Step { Orders, Contacts, Over };

    /// 0 in a campaign that is no war.
    int turn = 0;
    Step step = Step::Orders;
    std::optional<SideId> winner;
    std::string weather;
    int lastContact = 0;
    Values counters;
    /// How many of each event card have been drawn since the deck was shuffled.
    Values drawn;
    std::vector<Player> players;
    /// The lower id first.
    std::set<std::pair<SideId, SideId>> truces;
    SharedList<Town> towns;
    SharedList<Posting> postings;
    std::vector<Contact> contacts;
    std::vector<Scouting> scoutings;
    std::vector<Track> tracks;
    /// Empty between actions.
    WarDeeds deeds;

    [[nodiscard]] bool isOn() const { return turn > 0; }
    [[nodiscard]] bool areHostile(SideId one, SideId other) const {
        return one != other && !truces.contains(std::minmax(one, other));
    }
    [[nodiscard]] Town town(PlaceId place) const;
    [[nodiscard]] const Contact* contactAt(const Spot& spot) const;
    [[nodiscard]] int purseOf(SideId side) const;
    /// Shares a gain or a loss among a side's players, as evenly as their purses allow.
    void shareOut(SideId side, int amount);
};
const std::vector<std::string>& warStepNames();

/// The word for one of the values above, from its list of names.
template <class Enum>
const std::string& wordFor(Enum value, const std::vector<std::string>& names) {
    return names.at(static_cast<std::size_t>(value));
}

}  // namespace adjutant
