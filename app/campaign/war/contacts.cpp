#include "campaign/war/contacts.h"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/war/players.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

std::map<SideId, int> firstArrivals(const Campaign& campaign, const std::vector<Force>& there) {
    const std::set<SideId> sides = sidesAtOdds(campaign, there);
    std::map<SideId, int> arrivals;
    for (const Force& force : there) {
        for (const UnitId unit : force.units) {
            if (sides.contains(force.side)) {
                int& first = arrivals.try_emplace(force.side, momentsInATurn).first->second;
                first = std::min(first, byId(campaign.war.postings, unit).arrived);
            }
        }
    }
    return arrivals;
}

std::optional<SideId> firstSideAt(const Campaign& campaign, const Spot& spot,
                                  const std::vector<Force>& there) {
    std::map<SideId, int> earliest = firstArrivals(campaign, there);
    int moment = momentsInATurn;
    for (const auto& [side, arrived] : earliest) {
        moment = std::min(moment, arrived);
    }
    std::erase_if(earliest, [&](const auto& each) { return each.second > moment; });
    if (earliest.size() == 1) {
        return earliest.begin()->first;
    }
    const std::optional<SideId> owner = spot.place ? byId(campaign.places, *spot.place).holder : std::nullopt;
    return moment == 0 && owner && earliest.contains(*owner) ? owner : std::nullopt;
}

std::vector<Force> outsideTheWalls(std::vector<Force> forces) {
    std::erase_if(forces, [](const Force& force) { return force.posting.inside; });
    return forces;
}

void endIdleSiege(Stage& stage, PlaceId place, std::vector<Force>& there) {
    Campaign& campaign = stage.campaign;
    const std::optional<SideId> owner = byId(std::as_const(campaign.places), place).holder;
    const auto holds = [&](const Force& force) { return force.posting.inside && force.side == owner; };
    const auto besieges = [&](const Force& force) { return campaign.war.areHostile(force.side, *owner); };
    if (warRulesOf(stage.game).sieges && std::ranges::any_of(there, holds) &&
        std::ranges::any_of(there, besieges)) {
        return;
    }
    byId(campaign.war.towns, place).besieged = false;
    for (Force& force : there) {
        force.posting.inside = false;
        changePostings(campaign, force.units, [](Posting& posting) { posting.inside = false; });
    }
    stage.referee.tell({.kind = "war-siege-over", .values = {{"place", campaign.nameOf(place)}}});
}

[[noreturn]] void refuseToPickContact(const Campaign& campaign, const std::string& problem) {
    std::vector<std::string> open;
    open.reserve(campaign.war.contacts.size());
    for (const Contact& contact : campaign.war.contacts) {
        open.push_back(fmt::format("{} ({})", contact.id, whereIs(campaign, contact.spot)));
    }
    throw Refusal(open.empty() ? "No enemies are in contact. Give the orders, and then use 'execute'."
                               : fmt::format("{} Give 'contact' as {}.", problem, listOf(open, "or")));
}

}  // namespace

std::set<SideId> sidesAtOdds(const Campaign& campaign, const std::vector<Force>& forces) {
    std::set<SideId> present;
    for (const Force& force : forces) {
        present.insert(force.side);
    }
    std::set<SideId> sides = present;
    std::erase_if(sides, [&](SideId side) {
        return std::ranges::none_of(present,
                                    [&](SideId other) { return campaign.war.areHostile(side, other); });
    });
    return sides;
}

const Contact& addContact(Campaign& campaign, const Spot& spot, Contact::Kind kind,
                          const std::vector<Force>& there) {
    Contact contact{++campaign.war.lastContact, spot, kind};
    contact.first = kind == Contact::Kind::Storm
                        ? byId(std::as_const(campaign.places), spot.place.value()).holder
                        : firstSideAt(campaign, spot, there);
    // A relief or a sally finds the besiegers in their lines.
    if (kind != Contact::Kind::Storm &&
        std::ranges::any_of(there, [](const Force& force) { return force.posting.inside; })) {
        const std::vector<Force> outside = outsideTheWalls(there);
        contact.first =
            std::ranges::min(outside, {}, [](const Force& force) { return force.posting.arrived; }).side;
    }
    return campaign.war.contacts.emplace_back(contact);
}

void findContacts(Stage& stage, const std::vector<Force>& forces) {
    Campaign& campaign = stage.campaign;
    std::map<Spot, std::vector<Force>> bySpot;
    for (const Force& force : forces) {
        bySpot[force.posting.spot].push_back(force);
    }
    for (const Town& town : SharedList(campaign.war.towns)) {
        if (town.besieged && campaign.battleAt(town.id) == nullptr) {
            endIdleSiege(stage, town.id, bySpot[{.place = town.id}]);
        }
    }
    std::erase_if(campaign.war.contacts, [&](const Contact& contact) {
        const std::vector<Force>& there = bySpot[contact.spot];
        return campaign.battleAt(contact.table()) == nullptr &&
               sidesAtOdds(campaign, contact.kind == Contact::Kind::Meeting ? outsideTheWalls(there) : there)
                   .empty();
    });
    for (const auto& [spot, there] : bySpot) {
        if (there.size() > 1 && !sidesAtOdds(campaign, outsideTheWalls(there)).empty() &&
            campaign.war.contactAt(spot) == nullptr) {
            tellOfContact(stage, addContact(campaign, spot, Contact::Kind::Meeting, there), there);
        }
    }
}

void tellOfContact(Stage& stage, const Contact& contact, const std::vector<Force>& there) {
    const Campaign& campaign = stage.campaign;
    const std::set<SideId> sides = sidesAtOdds(campaign, there);
    Values values{{"where", whereIs(campaign, contact.spot)}, {"sides", listSides(campaign, sides, there)}};
    if (contact.kind != Contact::Kind::Meeting) {
        values.put("kind", wordFor(contact.kind, contactKindNames()));
    }
    std::set<PlayerId> told;
    for (const Force& force : there) {
        if (sides.contains(force.side) && told.insert(force.player).second) {
            stage.referee.tell(eventFor(campaign, force.player, "war-in-contact", values));
        }
    }
    values.put("number", contact.id);
    stage.referee.tell({.kind = "war-contact", .values = values});
}

std::vector<Force> latecomersAmong(const Campaign& campaign, const std::vector<Force>& there) {
    const std::map<SideId, int> arrivals = firstArrivals(campaign, there);
    int met = 0;
    for (const auto& [side, arrived] : arrivals) {
        met = std::max(met, arrived);
    }
    std::vector<UnitId> late;
    for (const Force& force : there) {
        std::ranges::copy_if(force.units, std::back_inserter(late), [&](UnitId unit) {
            return arrivals.contains(force.side) && byId(campaign.war.postings, unit).arrived > met;
        });
    }
    std::ranges::sort(late);
    return forcesOf(campaign, late);
}

std::vector<Parameter> contactParameters() {
    return {tableParameter("Where the contact is"),
            numberParameter("contact", "Or the contact's number", 1, 99'999)};
}

Contact contactNamed(const Campaign& campaign, const Arguments& arguments) {
    std::vector<Contact> meant = campaign.war.contacts;
    const auto place = arguments.findId<PlaceId>("place");
    const std::optional<int> number = arguments.number("contact");
    // One on a road answers to either end, unless that has its own.
    const bool hasOwn = place && std::ranges::count(meant, place, &Contact::table) > 0;
    std::erase_if(meant, [&](const Contact& contact) {
        const bool beside =
            place && !hasOwn && contact.spot.road && byId(campaign.roads, *contact.spot.road).touches(*place);
        return (number && contact.id != number) || (place && contact.table() != place && !beside);
    });
    if (meant.size() != 1) {
        refuseToPickContact(campaign,
                            meant.empty() ? "There is no such contact." : "There is more than one contact.");
    }
    return meant.front();
}

std::string listSides(const Campaign& campaign, const std::set<SideId>& sides,
                      const std::vector<Force>& there) {
    std::vector<std::string> names;
    for (const SideId side : sides) {
        std::vector<std::string> players;
        for (const Player& player : campaign.war.players) {
            if (player.side == side && !player.name.empty() &&
                std::ranges::count(there, player.id, &Force::player) > 0) {
                players.push_back(player.name);
            }
        }
        names.push_back(campaign.forces.nameOf(side) +
                        (players.empty() ? "" : " (" + listOf(players, "and") + ")"));
    }
    return listOf(names, "and");
}

}  // namespace adjutant
