#include "campaign/war/turn.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/time/occasions.h"
#include "campaign/time/upkeep.h"
#include "campaign/war/contacts.h"
#include "campaign/war/money.h"
#include "campaign/war/movement.h"
#include "campaign/war/order_book.h"
#include "campaign/war/owners.h"
#include "campaign/war/players.h"
#include "campaign/war/sieges.h"
#include "campaign/war/supply.h"
#include "engine/asking.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

void execute(Stage& stage) {
    War& war = stage.campaign.war;
    objectIfWarIsOver(stage);
    if (war.step == War::Step::Contacts) {
        throw Refusal("This turn's marches have been made. Settle the contacts, and then use 'end-turn'.");
    }
    stage.referee.tell(
        {.kind = marchesBegin, .values = {{"when", labelFor(warRulesOf(stage.game).describe(war.turn))}}});
    war.step = War::Step::Contacts;
    war.winner.reset();
    war.lastContact = 0;
    for (Contact& carried : war.contacts) {
        carried.id = ++war.lastContact;
    }
    for (Player& player : war.players) {
        player.replied = false;
    }
    makeSallies(stage);
    moveEveryone(stage);
    keepUp(stage);
    makeStorms(stage);
    if (war.contacts.empty()) {
        stage.referee.tell({.kind = "war-no-contact"});
    }
}

void requireSettled(Stage& stage) {
    const Campaign& campaign = stage.campaign;
    const War& war = campaign.war;
    const auto wouldMove = [&](const Posting& each) {
        return each.order && each.order->due <= war.turn &&
               (!each.order->stops.empty() || each.order->stance == Stance::Storm);
    };
    if (war.step != War::Step::Contacts && std::ranges::any_of(war.postings, wouldMove)) {
        throw Refusal("There are orders in the book that have not been carried out. Use 'execute' first.");
    }
    std::vector<std::string> open(war.contacts.size());
    std::ranges::transform(war.contacts, open.begin(), [&](const Contact& contact) {
        return fmt::format("{} ({})", contact.id, whereIs(campaign, contact.spot));
    });
    if (!open.empty() && !stage.arguments.yes("carry")) {
        throw Refusal(fmt::format(
            "{} still unsettled: {}. Settle each, or give carry=yes to pin those forces until you do.",
            open.size() == 1 ? "A contact is" : "Contacts are", listOf(open, "and")));
    }
}

void sufferWant(Stage& stage) {
    Campaign& campaign = stage.campaign;
    const WarRules& rules = warRulesOf(stage.game);
    const std::vector<Force> forces = forcesOf(campaign);
    traceSupply(campaign, stage.game, forces);
    const Percent exposure = rules.weatherNamed(campaign.war.weather).loss;
    Losses hungry;
    Losses exposed;
    for (const Force& force : forces) {
        const std::optional<PlaceId> place = force.posting.spot.place;
        const bool sheltered = place && byId(std::as_const(campaign.places), *place).kind != "junction";
        for (const UnitId id : force.units) {
            const int full = byId(std::as_const(campaign.forces.units), id).fullStrength;
            hungry[id] = byId(std::as_const(campaign.war.postings), id).supplied
                             ? 0
                             : shareOf(full, rules.supply->loss);
            exposed[id] = sheltered ? 0 : shareOf(full, exposure);
        }
    }
    takeLosses(stage, hungry, "for want of supply");
    takeLosses(stage, exposed, "to the weather");
}

void runClubRule(Stage& stage, const WarRules::Occasion& occasion) {
    if (occasion) {
        Battle everything = assembleEverything(stage.campaign);
        occasion(everything, stage.referee);
        absorb(stage.campaign, everything);
    }
}

void bringOnArrivals(Stage& stage) {
    const Campaign& campaign = stage.campaign;
    std::vector<UnitId> awaited;
    for (const Posting& posting : campaign.war.postings) {
        if (posting.awaited) {
            awaited.push_back(posting.id);
        }
    }
    keepUp(stage);
    for (const Force& force : forcesOf(campaign, awaited)) {
        tellOfForce(stage, force, "war-enters", {{"where", whereIs(campaign, force.posting.spot)}});
    }
}

void setWeather(Stage& stage, const std::string& weather, const Throw& dice) {
    const WarRules& rules = warRulesOf(stage.game);
    stage.campaign.war.weather = weather;
    Values values{{"weather", fold(labelFor(weather))},
                  {"foot", rules.paceIn(weather, false)},
                  {"horse", rules.paceIn(weather, true)}};
    if (const int loss = rules.weatherNamed(weather).loss.value; loss > 0) {
        values.put("loss", loss);
    }
    stage.referee.tell({.kind = "war-weather", .values = values, .dice = dice});
}

void rollWeather(Stage& stage) {
    const WarRules& rules = warRulesOf(stage.game);
    const std::optional<Date> date = rules.dateOf(stage.campaign.war.turn);
    constexpr unsigned april = 4;
    const std::vector<std::string>& table =
        rules.weatherByMonth.at((date ? unsigned{std::chrono::year_month_day(*date).month()} : april) - 1);
    stage.campaign.war.weather.clear();
    if (!table.empty()) {
        const Answer roll = stage.referee.ask({.key = "war-weather", .form = SummedDice{1, 6}});
        setWeather(stage, table.at(static_cast<std::size_t>(roll.value - 1)), roll.dice);
    }
}

void drawEventCard(Stage& stage) {
    const std::vector<WarRules::EventCard>& cards = warRulesOf(stage.game).cards;
    Values& drawn = stage.campaign.war.drawn;
    const auto leftOf = [&](const WarRules::EventCard& card) {
        return std::max(0, card.copies - drawn.get(Key<int>{card.id}));
    };
    if (std::ranges::none_of(cards, leftOf)) {
        drawn = {};
    }
    std::vector<Stack> stacks;
    stacks.reserve(cards.size());
    for (const WarRules::EventCard& card : cards) {
        stacks.push_back({{card.id, labelFor(card.id)}, {.inDeck = leftOf(card)}});
    }
    if (Deck deck("events", stacks); deck.cardsLeft() > 0) {
        const WarRules::EventCard& card = cards.at(drawCard(stage.referee, "war-event", deck));
        drawn.put(card.id, drawn.get(Key<int>{card.id}) + 1);
        stage.referee.tell({.kind = "war-event", .values = {{"card", labelFor(card.id)}}});
        runClubRule(stage, card.run);
    }
}

void openNextTurn(Stage& stage) {
    War& war = stage.campaign.war;
    const WarRules& rules = warRulesOf(stage.game);
    ++war.turn;
    war.step = War::Step::Orders;
    for (Posting* posting :
         war.postings.editWhere([](const Posting& each) { return each.retreated || each.arrived > 0; })) {
        posting->retreated = false;
        posting->arrived = 0;
    }
    stage.referee.tell({.kind = "war-turn", .values = {{"when", labelFor(rules.describe(war.turn))}}});
    bringOnArrivals(stage);
    rollWeather(stage);
    for (const auto& [turn, occasion] : rules.byTurn) {
        if (turn == war.turn) {
            runClubRule(stage, occasion);
        }
    }
    drawEventCard(stage);
}

void endTurn(Stage& stage) {
    War& war = stage.campaign.war;
    const WarRules& rules = warRulesOf(stage.game);
    objectIfWarIsOver(stage);
    requireSettled(stage);
    if (std::exchange(war.step, War::Step::Contacts) == War::Step::Orders) {
        stage.referee.tell({.kind = marchesBegin, .values = {{"when", labelFor(rules.describe(war.turn))}}});
        war.tracks.clear();
    }
    war.winner.reset();
    changeOwners(stage);
    pressSieges(stage);
    sufferWant(stage);
    if (rules.money) {
        settleAccounts(stage);
    }
    passDays(stage, ((war.turn - 1) * rules.days) + 1, rules.days);
    runClubRule(stage, rules.eachTurn);
    keepUp(stage);
    judgeVictory(stage);
    if (war.step != War::Step::Over) {
        openNextTurn(stage);
    }
}

void writeNews(Stage& stage) {
    stage.referee.tell({.kind = "war-news", .values = {{"text", stage.arguments.text("text")}}});
}

void ruleOnWeather(Stage& stage) {
    setWeather(stage, stage.arguments.text("kind"), {});
}

}  // namespace

std::vector<Action> turnActions(const WarRules& rules) {
    std::vector<Action> actions{
        {{"execute", "Move everyone at once"}, execute, remits::mapRuling.needing(Remit::Needs::Orders)},
        {{"end-turn",
          "End the turn",
          {yesNoParameter("carry", "Leave any unsettled contacts for the next turn")}},
         endTurn,
         remits::mapRuling},
        {{"news",
          "Write a paragraph for the gazette",
          {required({"text", Parameter::Kind::Text, "What everyone is to read"})}},
         writeNews,
         remits::mapRuling.as(Remit::Role::Remark)}};
    std::vector<std::string> kinds(rules.weathers.size());
    std::ranges::transform(rules.weathers, kinds.begin(), &WarRules::Weather::id);
    if (!kinds.empty()) {
        actions.push_back(
            {{"weather", "Set this turn's weather", {required(wordParameter("kind", "The weather", kinds))}},
             ruleOnWeather,
             remits::mapRuling});
    }
    return actions;
}

}  // namespace adjutant
