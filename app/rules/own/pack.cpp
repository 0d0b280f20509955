#include "rules/own/pack.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "rules/own/reference.h"

namespace adjutant::own {
namespace {

std::string cellFor(const Parameter& declared, int figure, const Scale& scale) {
    if (declared.kind == Parameter::Kind::YesNo) {
        return figure != 0 ? "yes" : "";
    }
    return declared.kind == Parameter::Kind::Distance ? scale.write({figure})
                                                      : toText(valueOf(declared, figure));
}

Topic troopsTopic(const Troops& troops, const Vocabulary& words, const RuleQuoter& quote) {
    std::vector<Rating> columns{{{.name = "boxes", .kind = Parameter::Kind::Number}, troops.boxes}};
    columns.insert(columns.end(), troops.ratings.begin(), troops.ratings.end());
    for (const Track& track : troops.tracks) {
        columns.push_back({{.name = track.id, .kind = Parameter::Kind::Number},
                           track.boxes > 0 ? std::optional(track.boxes) : std::nullopt});
    }
    Topic topic{.title = "Troops", .table = {.headings = {"Type"}}};
    for (const Rating& column : columns) {
        const std::string label = labelFor(&column == columns.data() ? words.boxes : column.declared.name);
        topic.table.headings.push_back(label);
        if (column.falls > 0) {
            topic.lines.push_back(fmt::format("{}: falls by {} with each row of {} lost.", label,
                                              column.falls,
                                              column.track.empty() ? words.boxes : column.track));
        }
    }
    for (const TroopType& type : troops.types) {
        std::vector<std::string> cells{type.name};
        for (const Rating& column : columns) {
            const std::string key = "types." + type.id + "." + column.declared.name;
            const std::optional<int> own = type.figures.find(Key<int>{column.declared.name});
            const std::optional<int> figure = own ? own : column.usual;
            cells.push_back(figure ? cellFor(column.declared, *figure, quote.scale()) +
                                         (own ? quote.signOf({key}) : "")
                                   : "\u2013");
        }
        topic.table.rows.push_back({cells});
    }
    topic.table = troops.types.empty() ? Figures{} : topic.table;
    return topic;
}

Topic turnTopic(const Sequence& sequence, const Vocabulary& words) {
    constexpr std::array<std::string_view, 3> who{"", " (the enemy)", " (all sides)"};
    Topic topic{.title = "The " + words.bound};
    for (int number = 1; const Phase& phase : sequence.phases) {
        const std::string start =
            sequence.byCards ? fmt::format("{} \u00d7", phase.copies) : fmt::format("{}.", number++);
        topic.lines.push_back(tidy(fmt::format("{} {}{}: {} {}", start, phase.name,
                                               who.at(static_cast<std::size_t>(phase.whose)), phase.allows,
                                               phase.endsTurn ? "Then reshuffle." : "")));
    }
    return topic;
}

PrintedDeck deckOfPhases(const Sequence& sequence, const KitOrder& order) {
    const Deck deck = sequence.deckFor(order.sides);
    PrintedDeck printed = printedDeck(deck, order.sides);
    printed.emblem = emblems::banner();
    for (std::size_t kind = 0; kind < deck.kinds(); ++kind) {
        const Phase& phase = *sequence.find(deck.card(kind));
        printed.faces[kind].panels = {
            {phase.name, phase.allows, phase.marches ? emblems::arrow() : emblems::banner()}};
    }
    return printed;
}

PrintedDeck otherDeck(const DeckRules& deck, const KitOrder& order) {
    PrintedDeck printed = printedDeck(deck.fresh(), order.sides);
    printed.emblem = emblems::lozenge();
    for (std::size_t kind = 0; const CardRules& card : deck.cards) {
        const std::string worth = card.value != 0 ? fmt::format(" Worth {}.", card.value) : "";
        printed.faces[kind++].panels = {{card.name, tidy(card.text + worth), emblems::lozenge()}};
    }
    return printed;
}

}  // namespace

Kit kitOf(const Troops& troops, const Sequence& sequence, const Playbook& playbook, const KitOrder& order) {
    const GameSpec& game = playbook.game.spec();
    Kit kit{.reference = {turnTopic(sequence, game.words), troopsTopic(troops, game.words, order.quote)},
            .blankSheet = blankSheetOf(playbook.game)};
    for (const DeckRules& deck : playbook.decks) {
        if (deck.hand > 0) {
            kit.reference.front().lines.push_back(
                fmt::format("{} deck: each side is dealt {}, and holds no more.", labelFor(deck.id),
                            counted(deck.hand, "card", "cards")));
        }
    }
    for (const Procedure& procedure : playbook.procedures) {
        kit.reference.push_back(topicOf(procedure, playbook, order.quote));
    }
    kit.reference.insert(kit.reference.end(), {countersTopic(game), endingTopic(order.quote)});
    std::erase_if(kit.reference,
                  [](const Topic& topic) { return topic.lines.empty() && topic.table.rows.empty(); });
    if (sequence.byCards) {
        kit.decks.push_back(deckOfPhases(sequence, order));
    }
    for (const DeckRules& deck : playbook.decks) {
        kit.decks.push_back(otherDeck(deck, order));
    }
    TokenSet markers{.title = "Markers"};
    for (const State& state : troops.states) {
        if (state.lasts != State::Lasts::Phase) {
            markers.tokens.push_back({labelFor(state.declared.name), "", emblems::burst(), 12});
        }
    }
    if (!markers.tokens.empty()) {
        kit.tokens.push_back(std::move(markers));
    }
    return kit;
}

}  // namespace adjutant::own
