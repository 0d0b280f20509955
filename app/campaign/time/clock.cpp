#include "campaign/time/clock.h"

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/battle/finding.h"
#include "campaign/march/columns.h"
#include "campaign/march/dispatch.h"
#include "campaign/state/options.h"
#include "campaign/time/occasions.h"
#include "campaign/time/upkeep.h"
#include "engine/asking.h"
#include "model/effects.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

constexpr std::size_t mostEventsAtOnce = 100'000;

/// In a game with no deck: a card for each side that has a turn.
Deck turnsOf(const BattleState& battle) {
    std::vector<Stack> turns;
    turns.reserve(battle.sides.size());
    for (const BattleSide& side : battle.sides) {
        turns.push_back({.card = {.side = side.id}});
    }
    return {"turns", turns};
}

void restTheHalted(Stage& stage, const std::function<Pace(SideId)>& paceOfSide) {
    Campaign& campaign = stage.campaign;
    const int needed = campaign.options.get(options::restPhases);
    if (needed == 0) {
        return;
    }
    const auto mayRest = [](const Unit& unit) {
        return unit.rest > 0 || (unit.losses() > 0 && !unit.removed());
    };
    for (Unit* worn : campaign.forces.units.editWhere(mayRest)) {
        Unit& unit = *worn;
        const March* march = marchOf(campaign, unit.id);
        const bool halted = march != nullptr ? march->state == March::State::Halted
                                             : campaign.battleAt(unit.place) == nullptr;
        unit.rest =
            halted && !unit.removed() && unit.losses() > 0 ? unit.rest + paceOfSide(unit.side).foot : 0;
        if (const int boxes = std::min(unit.rest / needed, unit.losses()); boxes > 0) {
            unit.rest %= needed;
            unit.strength += boxes;
            stage.referee.tell({"rested", unit.subject(), {{"amount", boxes}}});
            tellSheet(unit, stage.game.sheet(unit).morale, stage.referee);
        }
    }
}

/// Says whether anything happened that the referee should hear of.
bool playCard(Stage& stage, const Deck& deck, const Card& card) {
    Campaign& campaign = stage.campaign;
    bool stirred = obeyOrders(stage);
    stirred = retreatTheBeaten(stage) || stirred;
    const Pacemaker pacemaker(stage.game, deck);
    const Pace most = stage.game.paceOf(card);
    bool news = false;
    for (int phase = 0; phase < std::max(most.foot, most.mounted); ++phase) {
        std::vector<March*> moving;
        for (March& march : campaign.marches) {
            if (const Pace pace = pacemaker.paceFor(card, march.side);
                !march.units.empty() && (march.mounted ? pace.mounted : pace.foot) > phase) {
                moving.push_back(&march);
            }
        }
        stirred = stirred || !moving.empty() || stage.settled.clock.bound != campaign.clock.bound;
        news = stepColumns(stage, std::move(moving)) || news;
        if (std::exchange(stirred, false)) {
            keepUp(stage);
        }
    }
    if (stirred) {
        keepUp(stage);
    }
    restTheHalted(stage, [&](SideId side) { return pacemaker.paceFor(card, side); });
    return news;
}

bool drawOwnCard(Stage& stage) {
    Clock& clock = stage.campaign.clock;
    if (!clock.deck) {
        openBound(stage);
    }
    Deck deck = clock.deck ? *std::exchange(clock.deck, std::nullopt) : freshDeck(stage.campaign, stage.game);
    const Card card = deck.card(drawCard(stage.referee, "clock-card", deck));
    clock.deck = deck.cardsLeft() > 0 ? std::optional(deck) : std::nullopt;
    const bool news = playCard(stage, deck, card);
    if (!clock.deck) {
        closeBound(stage);
    }
    return news;
}

/// An action is held in memory until it is saved.
bool hasFilledTheLog(const Stage& stage) {
    return stage.referee.eventsTold() > mostEventsAtOnce;
}

bool anyoneCanMarch(Campaign& campaign) {
    return std::ranges::any_of(campaign.marches, [&](const March& march) {
        const bool willing = march.state == March::State::Marching || march.state == March::State::Forcing ||
                             march.state == March::State::Ordered;
        return willing && !march.units.empty() && !isBlocked(campaign, march, march.route.front().forward);
    });
}

void advance(Stage& stage) {
    Campaign& campaign = stage.campaign;
    if (const BattleState* keeper = keeperOf(campaign)) {
        stage.referee.object(
            {"one clock",
             fmt::format("The battle at {} keeps the clock. Draw its cards, or end or adjourn it.",
                         campaign.nameOf(keeper->place))});
    }
    if (const std::optional<int> bounds = stage.arguments.number("bounds")) {
        passBounds(stage, *bounds);
    } else {
        const bool retreating =
            std::ranges::any_of(campaign.places, [](const Place& place) { return !place.mustLeave.empty(); });
        if (!retreating && !anyoneCanMarch(campaign)) {
            throw Refusal(
                "No one is marching, so nothing would happen. Order a march, or advance by a number of "
                "'bounds', as F6 does in the window.");
        }
        // House rules can leave a column with no card to march on.
        constexpr int mostBounds = 10'000;
        const int last = campaign.clock.bound + mostBounds;
        while (!drawOwnCard(stage) && anyoneCanMarch(campaign) && campaign.clock.bound < last &&
               !hasFilledTheLog(stage)) {
        }
    }
    const Vocabulary& words = stage.game.spec().words;
    const std::string state =
        campaign.clock.deck
            ? fmt::format("which has {} still to come",
                          counted(campaign.clock.deck->cardsLeft(), words.card, words.card + "s"))
            : "which is now over";
    stage.referee.tell(
        {.kind = "time-passed",
         .values = {{"time", describeTime(campaign, words, campaign.clock.bound)}, {"state", state}}});
}

BattleState& battleNamed(Stage& stage) {
    stage.battle = chosenBattle(stage.campaign, stage.arguments.findId<PlaceId>("place")).id;
    return byId(stage.campaign.battles, *stage.battle);
}

void adjourn(Stage& stage) {
    BattleState& battle = battleNamed(stage);
    battle.adjourned = true;
    stage.referee.tell({.kind = "adjourned", .values = {{"place", stage.campaign.nameOf(battle.place)}}});
}

void keepClock(Stage& stage) {
    BattleState& battle = battleNamed(stage);
    battle.adjourned = false;
    stage.campaign.clock.keeper = battle.id;
    stage.referee.tell({.kind = "clock-kept", .values = {{"place", stage.campaign.nameOf(battle.place)}}});
}

}  // namespace

void keepTime(Stage& stage, const BattleState& battle, bool opensBound) {
    Campaign& campaign = stage.campaign;
    const BattleState* keeper = keeperOf(campaign);
    if (campaign.roads.empty() || keeper == nullptr || keeper->id != battle.id || !battle.phase) {
        return;
    }
    if (opensBound) {
        openBound(stage);
    }
    campaign.clock.deck.reset();
    const Deck* deck = timingDeckOf(stage.game, battle);
    const Deck turns = turnsOf(battle);
    playCard(stage, deck != nullptr ? *deck : turns, *battle.phase);
}

void passBounds(Stage& stage, int bounds) {
    for (int passed = 0; passed < bounds; passed += stage.campaign.clock.deck ? 0 : 1) {
        if (passed > 1 && hasFilledTheLog(stage)) {
            const std::string& bound = stage.game.spec().words.bound;
            throw Refusal(
                fmt::format("{} would write more than 100,000 lines of the log at once. Nothing was changed. "
                            "Let {} pass at a time.",
                            counted(bounds, bound, bound + "s"), passed - 1));
        }
        drawOwnCard(stage);
    }
}

std::vector<Action> clockActions(const GameSpec& game) {
    const Parameter place = tableParameter("The battle, if several are open");
    const Remit timing = remits::ruling.needing(Remit::Needs::RoadsAndBattle);
    return {
        {{"advance",
          "Let time pass with no battle running",
          {numberParameter("bounds",
                           "How many " + game.words.bound + "s; if left out, until something happens", 1,
                           1000)}},
         advance,
         remits::mapRuling.needing(Remit::Needs::IdleClock)},
        {{"adjourn", "Leave a battle for another evening; its next card resumes it", {place}},
         adjourn,
         timing},
        {{"keep-clock", "Have this battle's cards time the marches", {place}}, keepClock, timing},
    };
}

}  // namespace adjutant
