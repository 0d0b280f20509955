#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "campaign/view/revision.h"

// A war as the umpire, a side or a player knows it.

namespace adjutant {

struct PlayerView {
    PlayerId id{};
    std::string name;
    SideId side{};
    int points = 0;
    int places = 0;
    /// These two are known to him, to his whole side's seat and to the umpire.
    std::optional<int> purse;
    std::optional<bool> replied;
};

struct ForceView {
    std::string name;
    /// One word for its counter. Empty if it has neither an officer nor a name of its own.
    std::string shortName;
    SideId side{};
    PlayerId player{};
    std::vector<UnitId> units;
    Spot spot;
    /// "at Oxford".
    std::string where;
    int strength = 0;
    int fullStrength = 0;
    bool mounted = false;
    bool supplied = true;
    bool inside = false;
    /// Whether it stands beside a battle that it has not joined.
    bool inReserve = false;
    /// An ally's is not known.
    std::optional<MarchOrder> order;
    std::string orderText;
    std::vector<Leg> route;
};

struct ContactView {
    /// A side's are counted among its own.
    int number = 0;
    Contact::Kind kind = Contact::Kind::Meeting;
    Spot spot;
    std::string where;
    std::set<SideId> sides;
    /// Those sides in words, with their players.
    std::string between;
    /// Its place, or its field once it has one.
    std::optional<PlaceId> table;
    bool canBeBesieged = false;
};

struct TownView {
    /// Its player's name, if it has one.
    std::string player;
    int income = 0;
    int walls = 0;
    /// Known to its own side and the umpire.
    std::optional<int> stores;
    bool depot = false;
    bool besieged = false;
};

/// The line of a packet under which its order form begins. A reply is read only from there.
inline constexpr const char* orderFormHeading = "YOUR ORDERS";

/// A line of the log.
struct NewsItem {
    Event event;
    std::string text;
};

struct WarView {
    int turn = 0;
    std::optional<Date> date;
    War::Step step = War::Step::Orders;
    std::optional<SideId> winner;
    std::string weather;
    Pace pace;
    bool hasSupply = false;
    bool hasMoney = false;
    std::optional<int> lastTurn;
    std::optional<int> pointsToWin;
    std::vector<PlayerView> players;
    std::map<SideId, int> points;
    std::set<std::pair<SideId, SideId>> truces;
    std::map<PlaceId, TownView> towns;
    std::vector<ForceView> forces;
    std::vector<ContactView> contacts;
    std::vector<Track> tracks;
    /// As far as the viewer can tell.
    std::map<SideId, std::set<RoadId>> supplyRoads;
    std::set<UnitId> unsupplied;
    /// Where each unit that is still off the map will enter it.
    std::map<UnitId, PlaceId> awaited;
    /// Since the last marches began. Only a view for printing has it: see `viewWithNews`.
    std::vector<NewsItem> news;

    [[nodiscard]] TownView town(PlaceId place) const {
        return towns.contains(place) ? towns.at(place) : TownView{};
    }
};

/// It also gives the view its time and its sightings.
void reviseWar(const Revision& revision);

/// Such as "Royalist has won." Empty while the war goes on.
std::string verdictOf(const View& view);
/// For the umpire. Empty unless no side could ever have the points that win.
std::string doubtOfVictory(const View& view);
/// "Prince Rupert: 9 units at Oxford, 140 of 152 boxes, out of supply".
std::string describeForce(const View& view, const ForceView& force);
/// "Contact 1, a storm: Royalist and Parliament, at Hull".
std::string describeContact(const ContactView& contact);

/// With nothing but what every player knows.
View publicPartOf(View view);

}  // namespace adjutant
