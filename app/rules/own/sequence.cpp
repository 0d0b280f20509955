#include "rules/own/sequence.h"

#include <algorithm>

#include "base/text.h"
#include "engine/asking.h"
#include "model/effects.h"
#include "model/turns.h"
#include "rules/own/activation.h"
#include "rules/own/decks.h"
#include "rules/own/limits.h"

namespace adjutant::own {
namespace {

using For = Phase::For;

/// Whether the sides take turns. If every phase is for all, they do not.
bool alternates(const Sequence& sequence) {
    return std::ranges::any_of(sequence.phases, [](const Phase& phase) { return phase.whose != For::All; });
}

void drawPhase(const Sequence& sequence, Battle& battle, Referee& referee) {
    const Phase* last = sequence.find(battle.phase);
    const auto old = battle.decks.find(sequenceDeck);
    if (old != battle.decks.end()) {
        dropTheLost(sequence, battle, old->second);
    }
    if (old == battle.decks.end() || old->second.cardsLeft() == 0 || (last != nullptr && last->endsTurn) ||
        turnHasEnded(battle)) {
        forgetTheGoes(battle);
        sequence.shuffle(battle);
        battle.bound += battle.phase ? 1 : 0;
    }
    Deck& deck = battle.deck(sequenceDeck);
    if (deck.cardsLeft() == 0) {
        throw Refusal("Nobody is left to have a card. End the battle.");
    }
    beginPhase(battle, deck.card(drawCard(referee, "own-draw", deck)), referee);
}

/// Says whether there was another go in it.
bool goesOnAlternating(const Phase* phase, Battle& battle, Referee& referee) {
    const std::optional<SideId> side =
        phase != nullptr && phase->each == Phase::Each::Unit && !turnHasEnded(battle)
            ? nextToGo(battle, battle.phase.value().side)
            : std::nullopt;
    if (side) {
        beginPhase(battle, {phase->id, phase->name, side}, referee);
    }
    return side.has_value();
}

void beginSharedPhase(const Sequence& sequence, Battle& battle, Referee& referee) {
    const Phase* last = sequence.find(battle.phase);
    const bool turnGoesOn = last != nullptr && last != &sequence.phases.back();
    const Phase& next = turnGoesOn ? *(last + 1) : sequence.phases.front();
    battle.bound += !turnGoesOn && battle.phase ? 1 : 0;
    // The sides take turns at going first.
    const auto before = static_cast<std::size_t>(battle.bound - 1) % battle.sides.size();
    const std::optional<SideId> after =
        before > 0 ? std::optional(battle.sides[before - 1].id) : std::nullopt;
    beginPhase(battle,
               {next.id, next.name, next.each == Phase::Each::Unit ? nextToGo(battle, after) : std::nullopt},
               referee);
}

Phase readPhase(const Section& section, const std::string& id, bool byCards) {
    Phase phase{id,
                section.text("name", labelFor(id)),
                section.text("allows"),
                static_cast<For>(section.word("for", {"side", "enemy", "all"})),
                section.flag("marches"),
                section.number("copies", 0, limits::copies, 1),
                section.flag("ends-turn")};
    if (section.has("each")) {
        phase.each = static_cast<Phase::Each>(1 + section.word("each", {"unit", "named unit", "officer"}));
        section.require(
            byCards || phase.each == Phase::Each::Unit, "each",
            R"(That needs a card for each. Give "unit", or put turn = "cards" at the top of the file.)");
        section.require(!section.has("for"), "for", "Each side has its own goes. Take this out.");
        phase.whose = byCards ? For::Side : For::All;
    }
    section.require(!byCards || phase.whose != For::Enemy, "for",
                    "Each side has its own cards. Give side or all.");
    for (const char* key : {"copies", "ends-turn"}) {
        section.require(byCards || !section.has(key), key,
                        R"(This is for a card. Take it out, or put turn = "cards" at the top of the file.)");
    }
    return phase;
}

}  // namespace

const Phase* Sequence::find(const std::optional<Card>& card) const {
    const auto found = card ? std::ranges::find(phases, Phase::idOn(*card), &Phase::id) : phases.end();
    return found != phases.end() ? &*found : nullptr;
}

bool Sequence::isFor(const Battle& battle, SideId side) const {
    const Phase* phase = find(battle.phase);
    if (phase == nullptr || (phase->whose == For::All && phase->each == Phase::Each::Nobody)) {
        return phase != nullptr;
    }
    return phase->whose == For::Enemy ? activeSide(battle) != side : battle.phase->side == side;
}

ActionSpec Sequence::action() const {
    if (byCards) {
        return {"draw", "Draw the next card", {}, "d"};
    }
    if (alternates(*this)) {
        return nextPhaseAction();
    }
    return {"next",
            phases.size() == 1 && phases.front().each == Phase::Each::Nobody ? "Begin the next turn"
                                                                             : nextPhaseAction().help,
            {},
            "n"};
}

Deck Sequence::deckFor(const std::vector<SideId>& sides, const Battle* battle) const {
    std::vector<Stack> stacks;
    for (const Phase& phase : phases) {
        if (byCards && phase.whose == For::Side && !sides.empty()) {
            for (const SideId side : sides) {
                const Stack one{{phase.id, phase.name, side}, {.inDeck = phase.copies}};
                std::ranges::copy(battle != nullptr && phase.each != Phase::Each::Nobody
                                      ? stacksFor(phase, *battle, side)
                                      : std::vector{one},
                                  std::back_inserter(stacks));
            }
        } else if (byCards || phase.marches) {
            const bool inEveryTurn = !byCards && phase.whose == For::All && alternates(*this);
            stacks.push_back(
                {{phase.id, phase.name},
                 {.inDeck = inEveryTurn ? std::max(1, static_cast<int>(sides.size())) : phase.copies}});
        }
    }
    return {byCards ? sequenceDeck : "clock", stacks};
}

void Sequence::shuffle(Battle& battle) const {
    std::vector<SideId> sides(battle.sides.size());
    std::ranges::transform(battle.sides, sides.begin(), &BattleSide::id);
    battle.decks.insert_or_assign(sequenceDeck, deckFor(sides, &battle));
}

bool Sequence::advance(Battle& battle, const Arguments& arguments, Referee& referee) const {
    const int before = battle.phase ? battle.bound : 0;
    const Phase* last = find(battle.phase);
    if (last != nullptr) {
        endTheGo(*last, battle);
    }
    if (byCards) {
        drawPhase(*this, battle, referee);
        return battle.bound != before;
    }
    if (goesOnAlternating(last, battle, referee)) {
        return false;
    }
    if (turnHasEnded(battle)) {
        battle.phase = {phases.back().id, phases.back().name};
    }
    forgetTheGoes(battle);
    if (alternates(*this)) {
        std::vector<TurnPhase> turn;
        turn.reserve(phases.size());
        for (const Phase& phase : phases) {
            turn.push_back({phase.id, phase.name, phase.whose == For::Enemy, phase.whose == For::All});
        }
        beginNextPhase(battle, turn, arguments, referee);
    } else {
        beginSharedPhase(*this, battle, referee);
    }
    return battle.bound != before;
}

Sequence readSequence(const Section& file) {
    Sequence sequence{.byCards = file.word("turn", {"phases", "cards"}) == 1};
    for (const std::string& id : file.at("phases").names(limits::list)) {
        sequence.phases.push_back(readPhase(file.at("phases").at(id), id, sequence.byCards));
    }
    const bool oneAtATime = std::ranges::count(sequence.phases, Phase::Each::Unit, &Phase::each) > 0;
    file.require(
        sequence.byCards || !oneAtATime || !alternates(sequence), "phases",
        R"(The sides take their units in turn, so they have no turns of their own. Give every other phase for = "all".)");
    const auto inPlay = [](const Phase& phase) { return phase.copies > 0; };
    file.require(!sequence.byCards || std::ranges::any_of(sequence.phases, inPlay), "turn",
                 "The deck of phases is empty. Add a phase, with copies = 1 or more.");
    if (std::ranges::none_of(sequence.phases, inPlay)) {
        sequence.phases.push_back({.id = "play", .name = "Play on", .whose = For::All, .copies = 1});
    }
    if (std::ranges::none_of(sequence.phases, &Phase::marches)) {
        std::ranges::find_if(sequence.phases, inPlay)->marches = true;
    }
    return sequence;
}

}  // namespace adjutant::own
