#include "campaign/view/war_view.h"

#include <algorithm>
#include <memory>

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/war/contacts.h"
#include "campaign/war/order_book.h"
#include "campaign/war/owners.h"
#include "campaign/war/players.h"
#include "campaign/war/scouting.h"
#include "campaign/war/sieges.h"
#include "campaign/war/supply.h"

namespace adjutant {
namespace {

void addPlayers(WarView& seen, const Campaign& campaign, const Seat& seat) {
    Scores scores = scoresOf(campaign);
    for (const Player& player : campaign.war.players) {
        const Score score = scores.byPlayer[player.id];
        PlayerView& known = seen.players.emplace_back(
            PlayerView{player.id, nameOf(player, campaign), player.side, score.points, score.places});
        if (isPrivyTo(seat, player)) {
            known.purse = player.purse;
            known.replied = player.replied;
        }
    }
    for (const auto& [side, score] : scores.bySide) {
        seen.points[side] = score.points;
    }
}

void addTowns(WarView& seen, const Campaign& campaign, const View& view) {
    for (const Town& town : campaign.war.towns) {
        const std::optional<SideId> owner = byId(campaign.places, town.id).holder;
        seen.towns[town.id] = {
            town.player ? byId(campaign.war.players, *town.player).name : "",
            town.income,
            town.walls,
            !view.viewer || owner == view.viewer ? std::optional(town.stores) : std::nullopt,
            town.depot,
            town.besieged};
    }
}

std::string shortNameOf(const Force& force, const Campaign& campaign) {
    const Officer* senior = seniorOfficerOf(force, campaign);
    if (!force.posting.force.empty() || senior == nullptr) {
        return force.posting.force;
    }
    return senior->name.substr(senior->name.rfind(' ') + 1);
}

ForceView forceSeen(const Force& force, const Campaign& campaign, const Game& game, RoutePlanner& planner) {
    const Posting& posting = force.posting;
    ForceView seen{.name = nameOf(force, campaign),
                   .shortName = shortNameOf(force, campaign),
                   .side = force.side,
                   .player = force.player,
                   .units = force.units,
                   .spot = posting.spot,
                   .where = whereIs(campaign, posting.spot),
                   .strength = strengthOf(force, campaign),
                   .mounted = isMounted(force, campaign, game),
                   .inside = posting.inside,
                   .order = posting.order};
    const Contact* contact = campaign.war.contactAt(posting.spot);
    const bool besideABattle = contact != nullptr && campaign.battleAt(contact->table()) != nullptr;
    for (const UnitId id : force.units) {
        const Unit& unit = byId(campaign.forces.units, id);
        seen.fullStrength += unit.fullStrength;
        seen.supplied = seen.supplied && byId(campaign.war.postings, id).supplied;
        seen.inReserve = seen.inReserve || (besideABattle && !unit.place);
    }
    if (posting.order) {
        seen.orderText = describeOrder(campaign, *posting.order);
        seen.route = planner.routeFor(force).value_or(Route{}).legs;
    }
    return seen;
}

void addContacts(WarView& seen, const Campaign& campaign, const Game& game, const View& view,
                 const std::vector<Force>& forces) {
    for (const Contact& contact : campaign.war.contacts) {
        std::vector<Force> there;
        std::ranges::copy_if(forces, std::back_inserter(there),
                             [&](const Force& force) { return force.posting.spot == contact.spot; });
        const std::set<SideId> sides = sidesAtOdds(campaign, there);
        if (!view.viewer || sides.contains(*view.viewer)) {
            seen.contacts.push_back({view.viewer ? static_cast<int>(seen.contacts.size()) + 1 : contact.id,
                                     contact.kind, contact.spot, whereIs(campaign, contact.spot), sides,
                                     listSides(campaign, sides, there), contact.table(),
                                     warRulesOf(game).sieges && canBeBesieged(campaign, contact, there)});
        }
    }
}

void addSupplyRoads(WarView& seen, const Campaign& campaign, int reach, const Seat& seat,
                    const std::vector<Force>& forces) {
    for (const Side& side : campaign.forces.sides) {
        if (seat.speaksFor({side.id})) {
            seen.supplyRoads[side.id] =
                SupplyLines(campaign, reach, side.id,
                            seat.isReferee() ? spotsHostileTo(side.id, campaign, forces)
                                             : enemiesKnownTo(campaign, seat))
                    .roads();
        }
    }
}

void addWarSightings(View& view, const Campaign& campaign, const Seat& seat) {
    view.sightings.clear();
    for (const Sighting& seen : sightingsKnownTo(campaign, seat)) {
        view.sightings.push_back(
            {seen, fmt::format("A {} {} force {}, {}.", seen.size, campaign.forces.nameOf(seen.enemy),
                               whereIs(campaign, seen.spot),
                               seen.state == Sighting::State::InSight
                                   ? "in sight now"
                                   : fmt::format("last seen in turn {}", seen.bound))});
    }
}

}  // namespace

void reviseWar(const Revision& revision) {
    View& view = revision.view;
    const Campaign& campaign = revision.now;
    const War& war = campaign.war;
    if (!war.isOn() || !revision.game.spec().campaign->war) {
        view.war.reset();
        return;
    }
    const WarRules& rules = warRulesOf(revision.game);
    const Seat seat{view.viewer, view.player};
    WarView seen{.turn = war.turn,
                 .date = rules.dateOf(war.turn),
                 .step = war.step,
                 .winner = war.winner,
                 .weather = war.weather,
                 .pace = {rules.paceIn(war.weather, false), rules.paceIn(war.weather, true)},
                 .hasSupply = rules.supply.has_value(),
                 .hasMoney = rules.money.has_value(),
                 .lastTurn = rules.victory.lastTurn,
                 .pointsToWin = rules.victory.points,
                 .truces = war.truces};
    addPlayers(seen, campaign, seat);
    addTowns(seen, campaign, view);
    const std::vector<Force> forces = forcesOf(campaign);
    RoutePlanner planner(campaign);
    for (const Force& force : forces) {
        if (view.knows(force.side)) {
            seen.forces.push_back(forceSeen(force, campaign, revision.game, planner));
        }
    }
    addContacts(seen, campaign, revision.game, view, forces);
    if (rules.supply) {
        addSupplyRoads(seen, campaign, rules.supply->reach, seat, forces);
    }
    std::ranges::copy_if(war.tracks, std::back_inserter(seen.tracks),
                         [&](const Track& track) { return view.knows(track.side); });
    for (const Posting& posting : war.postings) {
        if (posting.awaited && posting.spot.place) {
            seen.awaited[posting.id] = *posting.spot.place;
        }
        if (!posting.supplied && view.knows(byId(campaign.forces.units, posting.id).side)) {
            seen.unsupplied.insert(posting.id);
        }
    }
    addWarSightings(view, campaign, seat);
    view.time = rules.describe(war.turn);
    view.war = std::make_shared<const WarView>(std::move(seen));
}

std::string verdictOf(const View& view) {
    if (view.war->step != War::Step::Over) {
        return "";
    }
    return view.war->winner ? view.nameOf(*view.war->winner) + " has won the war."
                            : "The war has ended in a draw.";
}

std::string doubtOfVictory(const View& view) {
    int all = 0;
    for (const Place& place : view.places) {
        all += place.points;
    }
    const int needed = view.war->pointsToWin.value_or(all);
    return view.viewer || needed <= all
               ? ""
               : fmt::format(
                     "It takes {} to win, but all the places are worth {}. Give them more points, or "
                     "lower war.victory.points in the house rules.",
                     counted(needed, "point", "points"), all);
}

std::string describeForce(const View& view, const ForceView& force) {
    return fmt::format("{}: {} {}, {} of {} {}{}{}", force.name,
                       counted(static_cast<int>(force.units.size()), "unit", "units"), force.where,
                       force.strength, force.fullStrength, view.words.boxes, force.inside ? ", besieged" : "",
                       force.supplied ? "" : ", out of supply");
}

std::string describeContact(const ContactView& contact) {
    return fmt::format(
        "Contact {}{}: {}, {}", contact.number,
        contact.kind == Contact::Kind::Meeting ? "" : ", a " + wordFor(contact.kind, contactKindNames()),
        contact.between, contact.where);
}

View publicPartOf(View view) {
    WarView war = *view.war;
    war.forces.clear();
    war.contacts.clear();
    war.tracks.clear();
    war.supplyRoads.clear();
    std::erase_if(war.news, [](const NewsItem& item) { return item.event.audience != Audience::Public; });
    // One who has still to enter the war has neither of these.
    std::erase_if(war.players, [&](const PlayerView& player) {
        return player.places == 0 &&
               std::ranges::count(view.war->forces, player.id, &ForceView::player) == 0 && !view.viewer;
    });
    view.war = std::make_shared<const WarView>(std::move(war));
    view.viewer.reset();
    view.units.clear();
    view.battles.clear();
    view.sightings.clear();
    return view;
}

}  // namespace adjutant
