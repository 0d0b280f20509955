#include "campaign/war/money.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/edit/editors.h"
#include "campaign/state/names.h"
#include "campaign/war/deeds.h"
#include "campaign/war/forces.h"
#include "campaign/war/players.h"
#include "model/effects.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

const WarRules::Money& moneyRulesOf(const Stage& stage) {
    return warRulesOf(stage.game).money.value();
}

void requireFriendlyPlace(Stage& stage, SideId side, std::optional<PlaceId> place) {
    const Campaign& campaign = stage.campaign;
    if (!place || byId(campaign.places, *place).holder != side) {
        stage.referee.object({"money", fmt::format("That can be done only at a place that {} owns.",
                                                   campaign.forces.nameOf(side))});
    } else if (campaign.war.town(*place).besieged) {
        stage.referee.object({"money", fmt::format("{} is besieged.", campaign.nameOf(*place))});
    } else if (std::ranges::any_of(campaign.sidesAt(*place),
                                   [&](SideId other) { return campaign.war.areHostile(side, other); })) {
        stage.referee.object({"money", fmt::format("The enemy is at {}.", campaign.nameOf(*place))});
    }
}

void book(Stage& stage, PlayerId id, int amount, const std::string& reason) {
    Player& player = byId(stage.campaign.war.players, id);
    if (player.purse + amount < 0) {
        stage.referee.object({"money", fmt::format("That costs {}, and {} has {}.", -amount,
                                                   nameOf(player, stage.campaign), player.purse)});
    }
    Tally purse(player.purse);
    player.gain(amount);
    purse.add(player.purse - purse.total(), reason);
    Event event = eventFor(stage.campaign, id, "war-ledger", {});
    event.working = purse.terms();
    stage.referee.tell(event);
}

Player payerAt(const Stage& stage, PlaceId place) {
    const Campaign& campaign = stage.campaign;
    if (const std::optional<Player> named = playerNamed(campaign, stage.arguments)) {
        return *named;
    }
    const std::string owner = ownerOf(campaign, place);
    if (owner.empty()) {
        throw Refusal(fmt::format("Nobody owns {}. Say which 'player' pays.", campaign.nameOf(place)));
    }
    return findPlayer(campaign, owner);
}

void recruit(Stage& stage) {
    const auto place = stage.arguments.id<PlaceId>("place");
    const Player player = payerAt(stage, place);
    const std::string type = stage.arguments.text("type");
    requireFriendlyPlace(stage, player.side, place);
    stage.referee.order(raiseUnit(stage, player, place, type, stage.arguments.text("name")));
    requireDistinctNames(stage.campaign);
    book(stage, player.id, -moneyRulesOf(stage).costsOf(type).unit, "for a new unit");
}

void replaceLosses(Stage& stage) {
    Campaign& campaign = stage.campaign;
    const Unit unit = byId(std::as_const(campaign.forces.units), stage.arguments.id<UnitId>("unit"));
    const Vocabulary& words = stage.game.spec().words;
    const int amount = stage.arguments.number("amount").value_or(unit.losses());
    if (unit.removed()) {
        throw Refusal(fmt::format("{} has been destroyed. Use 'recruit' to raise another.", unit.name));
    }
    if (amount == 0 || amount > unit.losses()) {
        throw Refusal(fmt::format("{} has lost {}, and no more can be replaced.", unit.name,
                                  counted(unit.losses(), words.box, words.boxes)));
    }
    requireFriendlyPlace(stage, unit.side, unit.place);
    const std::optional<Player> named = playerNamed(campaign, stage.arguments);
    const PlayerId payer = named ? named->id : PlayerFinder(campaign.war).of(unit).value();
    byId(campaign.forces.units, unit.id).strength += amount;
    Event event = eventFor(campaign, payer, "war-replaced", {{"amount", amount}});
    event.about.unit = unit.id;
    stage.referee.tell(event);
    book(stage, payer, -amount * moneyRulesOf(stage).costsOf(unit.type).box, "for " + words.boxes);
}

void transfer(Stage& stage) {
    const Campaign& campaign = stage.campaign;
    const Player giver = playerNamed(campaign, stage.arguments, "from").value();
    // By way of his side, so that a slip is answered with his allies' names alone.
    Campaign allies = campaign;
    std::erase_if(allies.war.players,
                  [&](const Player& each) { return each.side != giver.side || each.id == giver.id; });
    const Player taker = playerNamed(allies, stage.arguments, "to").value();
    const int amount = stage.arguments.required("amount");
    book(stage, giver.id, -amount, "to " + nameOf(taker, campaign));
    book(stage, taker.id, amount, "from " + nameOf(giver, campaign));
}

void setPurse(Stage& stage) {
    const Player player = playerNamed(stage.campaign, stage.arguments).value();
    book(stage, player.id, stage.arguments.required("amount") - player.purse, "by a ruling");
}

/// A place that is a side's, and no player's, pays those of its players who are on the map alike.
std::map<PlayerId, int> incomesOf(const Campaign& campaign, const std::set<PlayerId>& onTheMap) {
    std::map<PlayerId, int> incomes;
    War shares;
    std::map<SideId, int> common;
    for (const Town& town : campaign.war.towns) {
        const std::optional<SideId> owner = byId(campaign.places, town.id).holder;
        if (owner && !town.besieged) {
            (town.player ? incomes[*town.player] : common[*owner]) += town.income;
        }
    }
    for (const PlayerId player : onTheMap) {
        shares.players.push_back({player, byId(campaign.war.players, player).side});
    }
    for (const auto& [side, income] : common) {
        shares.shareOut(side, income);
    }
    for (const Player& player : shares.players) {
        incomes[player.id] += player.purse;
    }
    return incomes;
}

}  // namespace

void settleAccounts(Stage& stage) {
    Campaign& campaign = stage.campaign;
    const WarRules::Money& rules = moneyRulesOf(stage);
    std::map<PlayerId, std::set<UnitId>> payrolls;
    std::set<PlayerId> onTheMap;
    for (const Force& force : forcesOf(campaign)) {
        payrolls[force.player].insert(force.units.begin(), force.units.end());
        onTheMap.insert(force.player);
    }
    Losses deserters;
    for (const auto& [id, income] : incomesOf(campaign, onTheMap)) {
        Player& player = byId(campaign.war.players, id);
        Tally purse(player.purse);
        purse.add(income, "income");
        int paid = 0;
        int unpaid = 0;
        for (const UnitId each : payrolls[id]) {
            const Unit& unit = byId(std::as_const(campaign.forces.units), each);
            if (const int pay = rules.costsOf(unit.type).pay; paid + pay <= purse.total()) {
                paid += pay;
            } else {
                deserters[each] = shareOf(unit.fullStrength, rules.desertion);
                ++unpaid;
            }
        }
        purse.add(-paid, "pay");
        purse.atMost(Player::richest);
        player.purse = purse.total();
        Event event =
            eventFor(campaign, id, "war-ledger", unpaid > 0 ? Values{{"unpaid", unpaid}} : Values{});
        event.working = purse.terms();
        stage.referee.tell(event);
    }
    takeLosses(stage, deserters, "for want of pay");
}

std::vector<Action> moneyActions(const GameSpec& game) {
    const std::vector<Parameter> fields = unitEditor().fields(game);
    const Parameter payer = playerParameter("player", "Who pays, if not its owner");
    const auto sum = [](const std::string& help, int least) {
        return required(counting(numberParameter("amount", help, least, Player::richest)));
    };
    return {{{"recruit",
              "Raise a unit",
              {required({"place", Parameter::Kind::Place, "Where it is raised"}),
               *std::ranges::find(fields, "type", &Parameter::name),
               {"name", Parameter::Kind::Name, "Its name; by default, its place's and type's"},
               payer}},
             recruit,
             remits::order},
            {{"replace",
              "Buy back a unit's losses",
              {unitParameter("unit", "The unit"),
               counting(numberParameter(
                   "amount", "How many " + game.words.boxes + "; by default, all that it has lost", 1, 9999)),
               payer}},
             replaceLosses,
             remits::order},
            {{"transfer",
              "Send money to an ally",
              {required(playerParameter("from", "The player who pays")),
               required({"to", Parameter::Kind::Name, "A player of his side"}), sum("How much", 1)}},
             transfer,
             remits::order},
            {{"purse",
              "Set a player's purse",
              {required(playerParameter("player", "The player")), sum("What he is to have", 0)}},
             setPurse,
             remits::mapRuling}};
}

}  // namespace adjutant
