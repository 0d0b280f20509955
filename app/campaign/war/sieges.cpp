#include "campaign/war/sieges.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "campaign/march/routes.h"
#include "campaign/war/contacts.h"
#include "campaign/war/owners.h"
#include "campaign/war/players.h"
#include "campaign/war/retreat.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

/// A place that nobody owns yet is held by whoever was there first.
std::optional<SideId> defenderOf(const Campaign& campaign, const Contact& contact) {
    const std::optional<SideId> owner = byId(campaign.places, contact.spot.place.value()).holder;
    return owner ? owner : contact.first;
}

void besiege(Stage& stage) {
    Campaign& campaign = stage.campaign;
    const Contact contact = contactNamed(campaign, stage.arguments);
    const std::vector<Force> there = forcesAt(campaign, contact.spot);
    const std::optional<SideId> defender = contact.spot.place ? defenderOf(campaign, contact) : std::nullopt;
    if (!defender || !sidesAtOdds(campaign, there).contains(*defender) ||
        campaign.battleAt(contact.table()) != nullptr) {
        throw Refusal(
            "Only a place that its owner's troops hold can be besieged, and not during a battle. Settle this "
            "contact in another way.");
    }
    Town town = campaign.war.town(*contact.spot.place);
    if (town.besieged) {
        stage.referee.object(
            {"sieges", fmt::format("{} is besieged already, so this contact must be fought or declined.",
                                   campaign.nameOf(town.id))});
    } else if (town.walls == 0) {
        stage.referee.object(
            {"sieges", fmt::format("{} has no walls to go inside.", campaign.nameOf(town.id))});
    }
    town.besieged = true;
    campaign.war.towns.put(town);
    byId(campaign.places, town.id).holder = defender;
    for (const Force& force : there) {
        changePostings(campaign, force.units, [&](Posting& posting) {
            posting.inside = force.side == defender;
            posting.order = force.side == defender ? std::nullopt : posting.order;
        });
    }
    std::erase_if(campaign.war.contacts, [&](const Contact& each) { return each.id == contact.id; });
    stage.referee.tell({"war-besieged", {.side = defender}, {{"place", campaign.nameOf(town.id)}}});
}

void assault(Stage& stage, const Spot& spot, Contact::Kind kind) {
    if (stage.campaign.war.contactAt(spot) == nullptr) {
        const std::vector<Force> there = forcesAt(stage.campaign, spot);
        tellOfContact(stage, addContact(stage.campaign, spot, kind, there), there);
    }
}

void storm(Stage& stage) {
    const Campaign& campaign = stage.campaign;
    const auto place = stage.arguments.id<PlaceId>("place");
    if (!campaign.war.town(place).besieged) {
        throw Refusal(fmt::format("{} is not besieged. Use 'besiege' on a contact there first.",
                                  campaign.nameOf(place)));
    }
    if (campaign.war.contactAt({.place = place}) != nullptr) {
        throw Refusal(
            fmt::format("There is a contact at {} already. Settle that first.", campaign.nameOf(place)));
    }
    assault(stage, {.place = place}, Contact::Kind::Storm);
}

void bombard(Stage& stage, Town& town, SideId side, const std::vector<Force>& there) {
    const Campaign& campaign = stage.campaign;
    int guns = 0;
    for (const Force& force : there) {
        guns += static_cast<int>(std::ranges::count_if(force.units, [&](UnitId unit) {
            return force.side == side && stage.game.isArtillery(byId(campaign.forces.units, unit));
        }));
    }
    if (guns == 0 || town.walls == 0) {
        return;
    }
    const int breach = warRulesOf(stage.game).sieges->breach;
    Values values{{"place", campaign.nameOf(town.id)}, {"guns", guns}, {"level", breach}};
    const Answer hits =
        stage.referee.ask({"war-bombard", {.side = side}, HitDice{guns, 6, breach, true}, values});
    town.walls -= std::min(hits.value, town.walls);
    values.put("hits", hits.value);
    values.put("walls", town.walls);
    stage.referee.tell(
        {.kind = "war-bombardment", .about = {.side = side}, .values = values, .dice = hits.dice});
}

void pressSiege(Stage& stage, Town town, std::vector<Force> there) {
    Campaign& campaign = stage.campaign;
    const SideId owner = byId(std::as_const(campaign.places), town.id).holder.value();
    town.stores = std::max(0, town.stores - 1);
    stage.referee.tell(
        {"war-stores", {.side = owner}, {{"place", campaign.nameOf(town.id)}, {"stores", town.stores}}});
    for (const SideId side : sidesAtOdds(campaign, there)) {
        if (campaign.war.areHostile(side, owner)) {
            bombard(stage, town, side, there);
        }
    }
    town.besieged = town.stores > 0;
    campaign.war.towns.put(town);
    if (town.besieged) {
        return;
    }
    std::vector<Force> garrison = there;
    std::erase_if(garrison, [](const Force& force) { return !force.posting.inside; });
    std::erase_if(there, [&](const Force& force) { return !campaign.war.areHostile(force.side, owner); });
    surrender(stage, garrison);
    passToStrongest(stage, town.id, there);
}

}  // namespace

bool canBeBesieged(const Campaign& campaign, const Contact& contact, const std::vector<Force>& there) {
    if (!contact.spot.place) {
        return false;
    }
    const Town town = campaign.war.town(*contact.spot.place);
    return town.walls > 0 && !town.besieged &&
           std::ranges::count(there, defenderOf(campaign, contact), &Force::side) > 0;
}

void makeSallies(Stage& stage) {
    for (const Force& force : forcesOf(stage.campaign)) {
        const std::optional<MarchOrder>& order = force.posting.order;
        if (force.posting.inside && order && order->due <= stage.campaign.war.turn &&
            std::ranges::count(order->stops, force.posting.spot.place) < std::ssize(order->stops)) {
            assault(stage, force.posting.spot, Contact::Kind::Sally);
        }
    }
}

void makeStorms(Stage& stage) {
    Campaign& campaign = stage.campaign;
    for (const Force& force : forcesOf(campaign)) {
        const Posting& posting = force.posting;
        if (!posting.order || posting.order->stance != Stance::Storm || !posting.order->stops.empty() ||
            posting.order->due > campaign.war.turn) {
            continue;
        }
        changePostings(campaign, force.units, [](Posting& each) { each.order.reset(); });
        const std::optional<PlaceId> place = posting.spot.place;
        if (place && campaign.war.town(*place).besieged &&
            campaign.war.areHostile(force.side,
                                    byId(std::as_const(campaign.places), *place).holder.value())) {
            assault(stage, posting.spot, Contact::Kind::Storm);
        }
    }
}

void pressSieges(Stage& stage) {
    const Campaign& campaign = stage.campaign;
    for (const Town& town : SharedList(campaign.war.towns)) {
        if (town.besieged && campaign.battleAt(town.id) == nullptr) {
            pressSiege(stage, town, forcesAt(campaign, {.place = town.id}));
        }
    }
}

std::vector<Action> siegeActions() {
    return {{{"besiege", "Turn a contact into a siege", contactParameters()},
             besiege,
             remits::mapRuling.needing(Remit::Needs::Contact)},
            {{"storm",
              "Have the besiegers storm a place",
              {required({"place", Parameter::Kind::Place, "The besieged place"})}},
             storm,
             remits::mapRuling.needing(Remit::Needs::Siege)}};
}

}  // namespace adjutant
