#include "campaign/war/settling.h"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/battle/aftermath.h"
#include "campaign/battle/battles.h"
#include "campaign/battle/boards.h"
#include "campaign/battle/on_paper.h"
#include "campaign/march/routes.h"
#include "campaign/time/upkeep.h"
#include "campaign/war/contacts.h"
#include "campaign/war/players.h"
#include "campaign/war/quick.h"
#include "campaign/war/retreat.h"
#include "campaign/war/war_troops.h"
#include "campaign/war/war_upkeep.h"
#include "model/parameters.h"
#include "model/positions.h"

namespace adjutant {
namespace {

/// An old one of the same name serves again.
PlaceId fieldBeside(Campaign& campaign, const Spot& spot) {
    const Road& road = byId(std::as_const(campaign.roads), spot.road.value());
    const std::string wanted =
        "Fields near " + campaign.nameOf(2 * spot.along <= road.phases ? road.from : road.to);
    for (int copy = 1;; ++copy) {
        const std::string name = numberedName(wanted, copy);
        const auto old = std::ranges::find(campaign.places, fold(name),
                                           [](const Place& place) { return fold(place.name); });
        if (old == campaign.places.end()) {
            return campaign.places
                .put({.id = campaign.newId<PlaceId>("place"), .name = name, .kind = "meeting"})
                .id;
        }
        if (isField(campaign, old->id) &&
            std::ranges::count(campaign.war.contacts, old->id, &Contact::field) == 0) {
            return old->id;
        }
    }
}

void putOnTable(Campaign& campaign, const std::vector<UnitId>& units, std::optional<PlaceId> table) {
    for (const UnitId unit : units) {
        relocate(byId(campaign.forces.units, unit), table);
    }
}

/// Brings those who are at odds to one table, and keeps off any who are at truce with them all.
PlaceId takeTheField(Campaign& campaign, Contact& contact) {
    if (!contact.table()) {
        contact.field = fieldBeside(campaign, contact.spot);
        byId(campaign.war.contacts, contact.id).field = contact.field;
    }
    const std::vector<Force> there = forcesAt(campaign, contact.spot);
    const std::set<SideId> sides = sidesAtOdds(campaign, there);
    for (const Force& force : there) {
        putOnTable(campaign, force.units, sides.contains(force.side) ? contact.table() : std::nullopt);
    }
    return contact.table().value();
}

void requireUnfought(const Campaign& campaign, const Contact& contact) {
    if (campaign.battleAt(contact.table()) != nullptr) {
        throw Refusal(fmt::format("A battle is already being fought {}. Use 'end' or 'result' to finish it.",
                                  whereIs(campaign, contact.spot)));
    }
}

/// The road by which a unit has come to its contact.
const Road* roadInOf(const Campaign& campaign, const Posting& posting) {
    if (posting.spot.road) {
        return &byId(campaign.roads, *posting.spot.road);
    }
    const std::vector<const Road*> roads = campaign.roadsAt({posting.spot.place.value()});
    const auto found = std::ranges::find_if(
        roads, [&](const Road* road) { return road->otherEnd(*posting.spot.place) == posting.cameFrom; });
    return found != roads.end() ? *found : nullptr;
}

Values edgeOf(const Campaign& campaign, const Posting& posting) {
    const Road* road = roadInOf(campaign, posting);
    return road != nullptr && posting.cameFrom
               ? Values{{"edge", describeEdge(campaign, *road, road->otherEnd(*posting.cameFrom))}}
               : Values{};
}

void beginAtContact(Stage& stage) {
    Campaign& campaign = stage.campaign;
    Contact contact = contactNamed(campaign, stage.arguments);
    requireUnfought(campaign, contact);
    const PlaceId table = takeTheField(campaign, contact);
    const std::vector<Force> late = latecomersAmong(campaign, forcesAt(campaign, contact.spot));
    for (const Force& force : late) {
        putOnTable(campaign, force.units, std::nullopt);
    }
    beginBattle(stage, table, true);
    for (const Force& force : late) {
        tellOfForce(stage, force, "war-could-reinforce", edgeOf(campaign, force.posting));
    }
}

void reinforce(Stage& stage) {
    Campaign& campaign = stage.campaign;
    std::vector<UnitId> units = warTroopsNamed(stage);
    std::erase_if(units, [&](UnitId unit) {
        const Contact* contact =
            campaign.war.contactAt(byId(std::as_const(campaign.war.postings), unit).spot);
        return contact == nullptr || campaign.battleAt(contact->table()) == nullptr ||
               byId(std::as_const(campaign.forces.units), unit).place;
    });
    if (units.empty()) {
        throw Refusal(
            "None of them is waiting to join a battle. Name a force that came up after its battle had "
            "begun.");
    }
    for (const Force& force : forcesOf(campaign, units)) {
        const PlaceId table = campaign.war.contactAt(force.posting.spot)->table().value();
        stage.battle = campaign.battleAt(table)->id;
        putOnTable(campaign, force.units, table);
        Values values = edgeOf(campaign, force.posting);
        values.put("name", nameOf(force, campaign));
        stage.referee.tell({"war-reinforces", {.side = force.side}, values});
        const Road* road = force.posting.spot.place ? roadInOf(campaign, force.posting) : nullptr;
        const Road way = road != nullptr ? *road : Road{};
        arriveOnBoard(stage, force.units, table, way.from == table ? way.fromEdge : way.toEdge);
    }
}

void dropContact(Campaign& campaign, const Contact& contact) {
    std::erase_if(campaign.war.contacts, [&](const Contact& each) { return each.id == contact.id; });
}

void concludeContact(Stage& stage, const Contact& contact, const BattleState& battle) {
    Campaign& campaign = stage.campaign;
    Losses losses;
    std::vector<Force> fought;
    PlayerFinder players(campaign.war);
    for (const auto& [id, part] : battle.roll) {
        losses[id] = part.started - part.left;
        if (const std::optional<PlayerId> player =
                players.of(byId(std::as_const(campaign.forces.units), id))) {
            fought.push_back({part.side, *player, {id}});
        }
    }
    tellOfLosses(stage, losses, "in the fight " + whereIs(campaign, contact.spot));
    std::set<SideId> sides;
    for (const BattleSide& side : battle.sides) {
        sides.insert(side.id);
    }
    Values values{{"where", whereIs(campaign, contact.spot)}, {"sides", listSides(campaign, sides, fought)}};
    if (battle.winner) {
        values.put("winner", campaign.forces.nameOf(*battle.winner));
    }
    stage.referee.tell({.kind = battle.winner ? "war-battle" : "war-drawn-battle", .values = values});
    for (const SideId side : sides) {
        if (battle.winner ? campaign.war.areHostile(side, *battle.winner) : side != contact.first) {
            retreat(stage, contact, side);
        }
    }
    dropContact(campaign, contact);
}

void endAtContact(Stage& stage) {
    Campaign& campaign = stage.campaign;
    const BattleState battle = chosenBattle(campaign, stage.arguments.findId<PlaceId>("place"));
    endBattle(stage, battle.place);
    if (const auto contact = std::ranges::find(campaign.war.contacts, battle.place, &Contact::table);
        contact != campaign.war.contacts.end()) {
        concludeContact(stage, Contact(*contact), byId(campaign.battles, battle.id));
    }
}

void resultAtContact(Stage& stage) {
    Campaign& campaign = stage.campaign;
    Contact contact = contactNamed(campaign, stage.arguments);
    enterResult(stage, campaign.battleAt(contact.table()) != nullptr ? *contact.table()
                                                                     : takeTheField(campaign, contact));

    concludeContact(stage, contact, byId(campaign.battles, stage.battle.value()));
}

QuickTerms termsOf(const Campaign& campaign, const Contact& contact) {
    QuickTerms terms{.first = contact.first,
                     .areHostile = [war = War{.truces = campaign.war.truces}](SideId one, SideId other) {
                         return war.areHostile(one, other);
                     }};
    if (contact.kind == Contact::Kind::Storm) {
        terms.garrison = byId(campaign.places, contact.spot.place.value()).holder;
        terms.walls = campaign.war.town(*contact.spot.place).walls;
    }
    return terms;
}

std::vector<UnitId> unitsAtOdds(const Campaign& campaign, const Contact& contact) {
    const std::vector<Force> there = forcesAt(campaign, contact.spot);
    const std::set<SideId> sides = sidesAtOdds(campaign, there);
    std::vector<UnitId> units;
    for (const Force& force : there) {
        if (sides.contains(force.side)) {
            std::ranges::copy(force.units, std::back_inserter(units));
        }
    }
    return units;
}

Ordeal quickOrdeal(const Campaign& campaign, const Arguments& arguments) {
    const Contact contact = contactNamed(campaign, arguments);
    Ordeal ordeal{{.rule = [terms = termsOf(campaign, contact)](
                               Battle& battle, const Arguments&,
                               Referee& referee) { return diceContact(battle, terms, referee); },
                   .hasOdds = true},
                  assembleMakeshift(campaign, unitsAtOdds(campaign, contact))};
    std::erase_if(ordeal.start.sides, [&](const BattleSide& side) {
        return std::ranges::count(ordeal.start.forces.units, side.id, &Unit::side) == 0;
    });
    return ordeal;
}

void diceOneContact(Stage& stage, Contact contact) {
    Campaign& campaign = stage.campaign;
    const PlaceId table = takeTheField(campaign, contact);
    stage.referee.tell({.kind = "war-diced",
                        .values = {{"number", contact.id}, {"where", whereIs(campaign, contact.spot)}}});
    const BattleId id =
        campaign.battles
            .put({.id = campaign.newId<BattleId>("battle"), .place = table, .open = true, .bound = 1})
            .id;
    musterForces(campaign, stage.settled);
    Battle battle = assemble(campaign, campaign.battles.back());
    battle.winner = diceContact(battle, termsOf(campaign, contact), stage.referee).winner;
    battle.open = false;
    absorb(campaign, battle);
    playAftermath(stage, byId(campaign.battles, id));
    concludeContact(stage, contact, byId(campaign.battles, id));
}

void quick(Stage& stage) {
    const Campaign& campaign = stage.campaign;
    const std::optional<int> most = stage.arguments.number("up-to");
    if (!most && !stage.arguments.yes("all")) {
        const Contact contact = contactNamed(campaign, stage.arguments);
        requireUnfought(campaign, contact);
        diceOneContact(stage, contact);
        return;
    }
    if (stage.arguments.number("place") || stage.arguments.number("contact") ||
        stage.arguments.number("to")) {
        throw Refusal("'all' and 'up-to' pick their own contacts. Leave out 'place', 'contact' and 'to'.");
    }
    bool any = false;
    for (const Contact& contact : std::vector(campaign.war.contacts)) {
        const auto units = static_cast<int>(unitsAtOdds(campaign, contact).size());
        if (units > 0 && units <= most.value_or(units) && campaign.battleAt(contact.table()) == nullptr) {
            diceOneContact(stage, contact);
            any = true;
        }
    }
    if (!any) {
        throw Refusal(most ? "No contact is as small as that. Give a larger 'up-to'."
                           : "No contact is waiting to be diced.");
    }
}

void withdraw(Stage& stage) {
    Campaign& campaign = stage.campaign;
    const Contact contact = contactNamed(campaign, stage.arguments);
    requireUnfought(campaign, contact);
    const auto side = stage.arguments.id<SideId>("side");
    const std::set<SideId> sides = sidesAtOdds(campaign, forcesAt(campaign, contact.spot));
    if (!sides.contains(side)) {
        throw Refusal(fmt::format("{} is not in that contact, which is between {}. Name one of those.",
                                  campaign.forces.nameOf(side), listSides(campaign, sides)));
    }
    stage.referee.tell({"war-withdraws", {.side = side}, {{"where", whereIs(campaign, contact.spot)}}});
    retreat(stage, contact, side);
    if (sides.size() == 2 || contact.kind != Contact::Kind::Meeting) {
        dropContact(campaign, contact);
    }
}

std::vector<Parameter> forAContact(const std::vector<Parameter>& more) {
    std::vector<Parameter> parameters = contactParameters();
    std::ranges::copy_if(more, std::back_inserter(parameters),
                         [](const Parameter& each) { return each.name != "place"; });
    return parameters;
}

}  // namespace

std::vector<Action> settlingActions(const GameSpec& game) {
    const Parameter refuge{"to", Parameter::Kind::Place,
                           "Where the loser retreats, if not where the rules say"};
    const Remit settling = remits::mapRuling.needing(Remit::Needs::Contact);
    std::vector<Action> actions = battleActions();
    for (Action& action : actions) {
        if (action.remit.role == Remit::Role::Begins) {
            action = {{action.spec.name, "Referee a contact at the table", contactParameters()},
                      beginAtContact,
                      action.remit.needing(Remit::Needs::Contact)};
        } else {
            action.spec.parameters.push_back(refuge);
            action.run = endAtContact;
        }
    }
    ActionSpec result = paperActions(game).front().spec;
    std::ranges::find(result.parameters, "bounds", &Parameter::name)->need = Parameter::Need::Optional;
    result.parameters.push_back(refuge);
    result.parameters = forAContact(result.parameters);
    actions.insert(
        actions.end(),
        {{result, resultAtContact, settling},
         {.spec = {"quick", "Dice a contact",
                   forAContact({yesNoParameter("all", "Every contact"),
                                counting(numberParameter("up-to", "Every contact of so many units or fewer",
                                                         1, 99'999)),
                                refuge})},
          .run = quick,
          .remit = settling,
          .ordeal = quickOrdeal},
         {{"withdraw", "Have a side decline a contact",
           forAContact({required({"side", Parameter::Kind::Side, "The side that retreats"}), refuge})},
          withdraw,
          settling},
         {{"reinforce", "Bring on a force that came up later in the turn", warTroopParameters(game)},
          reinforce,
          remits::mapRuling.needing(Remit::Needs::Battle)}});
    return actions;
}

}  // namespace adjutant
