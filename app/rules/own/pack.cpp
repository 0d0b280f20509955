#include "rules/own/pack.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "rules/own/reference.h"

namespace adjutant::own {
namespace {

std::vector<Rating> columnsOf(const Troops& troops, const Vocabulary& words) {
    const auto number = [](std::string_view name, std::optional<int> usual, const std::string& label) {
        return Rating{.declared = {.name = std::string(name), .kind = Parameter::Kind::Number},
                      .usual = usual,
                      .label = label};
    };
    const auto isGiven = [&](std::string_view name) {
        return std::ranges::any_of(troops.types,
                                   [&](const TroopType& type) { return type.figures.find(name) != nullptr; });
    };
    std::vector<Rating> columns;
    for (const Parameter& column : troops.outfit) {
        if (column.kind == Parameter::Kind::Number && isGiven(column.name)) {
            columns.push_back(number(column.name,
                                     column.name == outfit::wounds.name ? std::optional(1) : std::nullopt,
                                     labelFor(column.name)));
        }
    }
    if (!troops.has(outfit::models.name) || !isGiven(outfit::models.name) || isGiven("boxes")) {
        columns.insert(columns.begin(), number("boxes", troops.boxes, labelFor(words.boxes)));
    }
    std::ranges::remove_copy(troops.ratings, std::back_inserter(columns), true, &Rating::hidden);
    for (const Track& track : troops.tracks) {
        columns.push_back(number(track.id, track.boxes > 0 ? std::optional(track.boxes) : std::nullopt,
                                 track.name.empty() ? labelFor(track.id) : track.name));
    }
    return columns;
}

std::vector<std::string> weaponsAndRulesOf(const TroopType& type, const Troops& troops) {
    std::vector<std::string> has;
    for (const Carried& carried : weaponsIn(troops.outfitted({.type = type.id}, outfit::weapons),
                                            type.figures.find(outfit::models).value_or(1))) {
        const Weapon* weapon = troops.armoury.find(carried.name);
        has.push_back(
            cellOf(std::vector<Carried>{{weapon != nullptr ? weapon->name : carried.name, carried.count}}));
    }
    std::ranges::transform(troops.armoury.rulesFor(type.traits), std::back_inserter(has), &SpecialRule::name);
    return has;
}

Topic troopsTopic(const Troops& troops, const Vocabulary& words, const RuleQuoter& quote) {
    const std::vector<Rating> columns = columnsOf(troops, words);
    Topic topic{.title = "Troops", .table = {.headings = {"Type"}}};
    for (const Rating& column : columns) {
        topic.table.headings.push_back(column.label);
        if (column.falls > 0) {
            topic.lines.push_back(fmt::format("{}: falls by {} with each row of {} lost.", column.label,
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
            cells.push_back(figure ? column.printed(*figure, quote.scale()) + (own ? quote.signOf({key}) : "")
                                   : "\u2013");
        }
        topic.table.rows.push_back({cells});
        if (const std::vector<std::string> has = weaponsAndRulesOf(type, troops); !has.empty()) {
            topic.lines.push_back(type.name + ": " + join(has) + ".");
        }
    }
    topic.table = troops.types.empty() ? Figures{} : topic.table;
    if (!troops.shaken.empty()) {
        topic.lines.push_back(
            fmt::format("{}: a unit that has only its last box left. Losses never take that one.",
                        labelFor(troops.shaken)));
    }
    if (troops.pointsLimit > 0) {
        topic.lines.push_back(fmt::format("Points: an army may have {}.", troops.pointsLimit));
    }
    return topic;
}

std::vector<Topic> armouryTopics(const Armoury& armoury, const Scale& scale) {
    std::vector<const Weapon*> all;
    std::ranges::transform(armoury.weapons, std::back_inserter(all),
                           [](const Weapon& weapon) { return &weapon; });
    Topic weapons{"Weapons", tableOfFacts(armoury.factsOf(all), scale)};
    if (std::ranges::any_of(armoury.weapons, [](const Weapon& weapon) { return weapon.points > 0; })) {
        weapons.table.headings.emplace_back("Points");
        for (std::size_t row = 0; row < all.size(); ++row) {
            weapons.table.rows[row].cells.push_back(std::to_string(all[row]->points));
        }
    }
    Topic rules{.title = "Special rules"};
    for (const Trait& trait : armoury.traits) {
        if (!trait.text.empty()) {
            std::string line = trait.name + (trait.hasNumber ? " (n): " : ": ") + trait.text;
            replaceAll(line, "{n}", "n");
            rules.lines.push_back(line);
        }
    }
    return {weapons, rules};
}

Topic defeatTopic(const std::vector<Need>& defeats) {
    Topic topic{.title = "The end"};
    for (const Need& defeat : defeats) {
        std::string reason = defeat.text;
        replaceAll(reason, "{side}", "it");
        topic.lines.push_back((defeat.text.starts_with("{side}") ? "A side is beaten if " : "") + reason);
    }
    return topic;
}

Topic turnTopic(const Sequence& sequence, const Vocabulary& words) {
    constexpr std::array<std::string_view, 3> who{"", " (the enemy)", " (all sides)"};
    const std::array<std::string_view, 4> each{
        "", sequence.byCards ? " (for each unit)" : " (one unit at a time, turn about)",
        " (for each unit, by name)", " (for each officer)"};
    Topic topic{.title = "The " + words.bound};
    for (int number = 1; const Phase& phase : sequence.phases) {
        const std::string start =
            sequence.byCards ? fmt::format("{} \u00d7", phase.copies) : fmt::format("{}.", number++);
        topic.lines.push_back(tidy(fmt::format("{} {}{}: {} {}", start, phase.name,
                                               phase.each == Phase::Each::Nobody
                                                   ? who.at(static_cast<std::size_t>(phase.whose))
                                                   : each.at(static_cast<std::size_t>(phase.each)),
                                               phase.allows, phase.endsTurn ? "Then reshuffle." : "")));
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
        if (phase.each != Phase::Each::Nobody) {
            // A kit knows no army, so it has enough for a large one, and room to write each name.
            printed.faces[kind].copies = 9;
            printed.faces[kind].panels.front().caption =
                phase.each == Phase::Each::Unit ? "" : "Name: ____________";
        }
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

Kit kitOf(const Troops& troops, const Sequence& sequence, const Playbook& playbook,
          const std::vector<Need>& defeats, const KitOrder& order) {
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
    std::ranges::move(armouryTopics(troops.armoury, order.quote.scale()), std::back_inserter(kit.reference));
    for (const Procedure& procedure : playbook.procedures) {
        if (!procedure.hidden) {
            kit.reference.push_back(topicOf(procedure, playbook, order.quote));
        }
    }
    for (const LookUp& table : playbook.glossary.tables) {
        if (!table.hidden) {
            kit.reference.push_back({.title = table.name, .table = table.printed(), .neededBy = {everyUnit}});
        }
    }
    kit.reference.insert(kit.reference.end(), {countersTopic(game), defeats.empty() ? endingTopic(order.quote)
                                                                                    : defeatTopic(defeats)});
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
        if (state.lasts != State::Lasts::Phase && !state.hidden) {
            markers.tokens.push_back({labelFor(state.name), "", emblems::burst(), 12});
        }
    }
    if (!troops.shaken.empty()) {
        markers.tokens.push_back({labelFor(troops.shaken), "", emblems::burst(), 12});
    }
    if (!markers.tokens.empty()) {
        kit.tokens.push_back(std::move(markers));
    }
    return kit;
}

}  // namespace adjutant::own
