#include "model/kit.h"

#include <algorithm>
#include <set>

#include "base/text.h"

namespace adjutant {
namespace {

Sheet freshSheet(const Game& game, const std::string& type, int boxes) {
    Dice dice(1, "blank sheet");
    Unit unit{.type = type};
    game.complete(unit, dice);
    unit.strength = unit.fullStrength = std::max(unit.fullStrength, boxes);
    Sheet sheet = game.sheet(unit);
    game.addSideFigures({}, sheet);
    return sheet;
}

int boxesOn(const Sheet& sheet) {
    int boxes = 0;
    for (const SheetRow& row : sheet.rows) {
        boxes += row.boxes;
    }
    return boxes;
}

}  // namespace

int printedNumber(const Deck& deck, std::size_t kind, const std::vector<SideId>& sides) {
    const Card& card = deck.card(kind);
    if (const std::optional<int> worth = wholeNumber(card.id); worth && !card.side) {
        return *worth;  // typing a card's name picks it, so no other card may have that number
    }
    std::map<SideId, int> kindsOf;
    int aSide = 0;
    int place = 0;
    for (std::size_t each = 0; each < deck.kinds(); ++each) {
        const std::optional<SideId> side = deck.card(each).side;
        if (side) {
            aSide = std::max(aSide, ++kindsOf[*side]);
        }
        place += each <= kind && side == card.side ? 1 : 0;
    }

    const auto sidesBefore =
        card.side ? std::ranges::find(sides, *card.side) - sides.begin() : std::ssize(sides);
    return (static_cast<int>(sidesBefore) * aSide) + place;
}

PrintedDeck printedDeck(const Deck& deck, const std::vector<SideId>& sides) {
    PrintedDeck printed{.id = deck.id(), .title = labelFor(deck.id()), .emblem = emblems::lozenge()};
    for (std::size_t kind = 0; kind < deck.kinds(); ++kind) {
        CardFace face{printedNumber(deck, kind, sides), deck.piles(kind).inDeck, deck.card(kind).side};
        for (const std::string& half : split(deck.card(kind).name, "/")) {
            face.panels.push_back({.title = half, .emblem = emblems::lozenge()});
        }
        face.name = deck.card(kind).name;
        printed.faces.push_back(std::move(face));
    }
    return printed;
}

Sheet blankSheetOf(const Game& game, int boxes) {
    const std::vector<UnitType>& types = game.spec().types;
    Sheet blank = freshSheet(game, types.empty() ? "" : types.front().id, boxes);
    for (const UnitType& type : types) {
        const Sheet sheet = freshSheet(game, type.id, 0);
        if (boxesOn(sheet) > boxesOn(blank)) {
            blank.rows = sheet.rows;
        }
        for (const SheetFact& fact : sheet.facts) {
            if (std::ranges::count(blank.facts, fact.label, &SheetFact::label) == 0) {
                blank.facts.push_back(fact);
            }
        }
    }
    return {.rows = blank.rows, .facts = blank.facts};
}

Topic quotedTopic(const RuleQuoter& quote, std::string title, const std::vector<std::string>& patterns,
                  std::vector<std::string> neededBy) {
    Topic topic{.title = std::move(title), .neededBy = std::move(neededBy)};
    std::ranges::transform(patterns, std::back_inserter(topic.lines), quote);
    return topic;
}

Topic endingTopic(const RuleQuoter& quote, const std::string& lost) {
    return {.title = "The end",
            .lines = {quote("A side that has lost {battle.break-point|%} of its " + lost + " is beaten.")}};
}

}  // namespace adjutant
