#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/deck.h"
#include "engine/figures.h"
#include "model/emblem.h"
#include "model/game.h"
#include "model/rule_quoter.h"

// What a game gives to the printed pack, beside its data sheets.
namespace adjutant {

/// One topic of the quick reference: a table, some lines, or both.
struct Topic {
    std::string title;
    Figures table;
    /// A few words and a colon at the start of a line are printed in bold.
    std::vector<std::string> lines;
    /// The types and traits of the units whose sheets it may be printed on, or `everyUnit`.
    std::vector<std::string> neededBy;
};

inline constexpr const char* everyUnit = "*";

/// The whole of a card's face, or one half of it.
struct CardPanel {
    std::string title;
    std::string text;
    Emblem emblem;
    /// Says when a half counts.
    std::string caption;
};

struct CardFace {
    /// What the referee types for it.
    int number = 0;
    int copies = 0;
    std::optional<SideId> side;
    /// From left to right.
    std::vector<CardPanel> panels;
    /// That of its card.
    std::string name;
};

struct PrintedDeck {
    std::string id;
    std::string title;
    /// For the backs.
    Emblem emblem;
    std::vector<CardFace> faces;
};

struct Token {
    std::string title;
    std::string text;
    Emblem emblem;
    int copies = 0;
    std::optional<SideId> side;
};

struct TokenSet {
    std::string title;
    /// The side of a square token.
    int millimetres = 25;
    /// Whether they are played face down, and so need backs that are all alike.
    bool secret = false;
    std::vector<Token> tokens;
};

struct Kit {
    std::vector<Topic> reference;
    std::vector<PrintedDeck> decks;
    std::vector<TokenSet> tokens;
    /// The rows and figures of a sheet to fill in by hand. Their values are not printed.
    Sheet blankSheet;
};

/// All that a kit may depend on. It has no units, so a kit can tell no side anything of another.
struct KitOrder {
    RuleQuoter quote;
    /// Every side of the campaign.
    std::vector<SideId> sides;
};

/// The number on a printed card. It is the same whichever of the campaign's `sides` are in the battle.
int printedNumber(const Deck& deck, std::size_t kind, const std::vector<SideId>& sides);

/// A face for each kind of card, with its number, its copies and a panel for each half of its name.
PrintedDeck printedDeck(const Deck& deck, const std::vector<SideId>& sides);

/// A sheet that has room for a fresh unit of any type, or for `boxes` if that is more.
Sheet blankSheetOf(const Game& game, int boxes = 0);

/// A topic with no table, from a pattern for each line.
Topic quotedTopic(const RuleQuoter& quote, std::string title, const std::vector<std::string>& patterns,
                  std::vector<std::string> neededBy = {});

/// How a battle ends, from the rules that every game has.
Topic endingTopic(const RuleQuoter& quote, const std::string& lost = "strength");

}  // namespace adjutant
