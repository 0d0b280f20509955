#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/game.h"
#include "rules/own/section.h"

namespace adjutant::own {

struct Phase {
    /// Who acts in it. The enemy is that of the side whose turn it is.
    enum class For { Side, Enemy, All };
    /// Whether it is taken one at a time: by any unit that has not had its go, or by the one on its card.
    enum class Each { Nobody, Unit, NamedUnit, Officer };
    /// In a card's id, what parts its phase's from that of the unit or officer.
    static constexpr char nameMark = '#';

    static std::string idOn(const Card& card) { return card.id.substr(0, card.id.find(nameMark)); }

    std::string id;
    std::string name;
    std::string allows;
    For whose = For::Side;
    bool marches = false;
    /// As a card: how many there are, for each side if it is a side's.
    int copies = 0;
    bool endsTurn = false;
    Each each = Each::Nobody;
};

/// A game's turn: its phases in order, or shuffled into a deck.
struct Sequence {
    bool byCards = false;
    std::vector<Phase> phases;

    [[nodiscard]] const Phase* find(const std::optional<Card>& card) const;
    /// Whether the phase in play is one in which that side acts.
    [[nodiscard]] bool isFor(const Battle& battle, SideId side) const;
    [[nodiscard]] ActionSpec action() const;
    /// Every side's cards. In a turn of phases, only those that move marches.
    [[nodiscard]]  /// With no battle, a phase that is for each unit or officer has one card a side.
    Deck
    deckFor(const std::vector<SideId>& sides, const Battle* battle = nullptr) const;
    /// Makes the deck of phases afresh, so that it takes in any side that has come since.
    void shuffle(Battle& battle) const;
    /// Begins the next phase, and says whether it opens a turn.
    bool advance(Battle& battle, const Arguments& arguments, Referee& referee) const;
};

Sequence readSequence(const Section& file);

}  // namespace adjutant::own
