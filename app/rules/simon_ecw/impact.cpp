#include "rules/simon_ecw/impact.h"

#include "base/text.h"
#include "engine/asking.h"
#include "rules/simon_ecw/troops.h"

namespace adjutant::ecw {
namespace {

using Blow = ImpactCard::Blow;

/// In contact, the strongest right half. Out of it, the Advance card that wastes least, or else the weakest.
std::size_t usualImpactCard(const ImpactRules& rules, const Hand& hand, bool inContact) {
    // Between equal blows an Advance is kept back, since contact may yet be broken.
    const auto worthInContact = [&](std::size_t index) {
        const ImpactCard& card = rules.cards.at(index);
        return std::tuple(card.blow, card.boxes, !card.advance);
    };
    const auto costOutOfContact = [&](std::size_t index) {
        const ImpactCard& card = rules.cards.at(index);
        return std::tuple(!card.advance, card.blow, card.boxes);
    };
    return inContact ? std::ranges::max(hand.cards, {}, worthInContact)
                     : std::ranges::min(hand.cards, {}, costOutOfContact);
}

class Duel {
public:
    Duel(const Scene& scene, const Contact& contact)
        : scene_(scene), contact_(contact), deck_(scene.rules.impact.deck) {}

    Verdict fight(Tally attackerCards, Tally defenderCards) {
        // A house deck may be too small for both hands. The defender is then left at least half of it.
        const int cards = deck_.cardsLeft();
        attackerCards.atMost(std::max(cards / 2, cards - defenderCards.total()));
        defenderCards.atMost(cards - std::max(0, attackerCards.total()));
        Hand attackerHand = deal(contact_.attacker, attackerCards);
        Hand defenderHand = deal(contact_.defender, defenderCards);
        while (attackerHand.size() + defenderHand.size() > 0 && !someoneIsRemoved()) {
            takeTurn(contact_.attacker, attackerHand);
            takeTurn(contact_.defender, defenderHand);
        }
        if (loser_ == nullptr) {
            scene_.referee.tell({.kind = "melee-drawn"});
            return {};
        }
        giveWay(scene_, contact_, *loser_, scene_.rules.impact.loserFallsBack);
        return {contact_.enemyOf(*loser_).side};
    }

private:
    [[nodiscard]] bool someoneIsRemoved() const {
        return contact_.attacker.removed() || contact_.defender.removed();
    }

    Hand deal(const Unit& unit, Tally& cards) {
        cards.atLeast(0);
        scene_.referee.tell({"impact-cards", unit.subject(), {{"cards", cards.total()}}, cards.terms()});
        Hand hand = dealHand(scene_.referee, deck_, cards.total(), unit.subject());
        std::vector<std::string> names;
        names.reserve(hand.cards.size());
        for (const std::size_t card : hand.cards) {
            names.push_back(deck_.card(card).name);
        }
        if (!names.empty()) {
            scene_.referee.tell({"impact-hand", unit.subject(), {{"hand", join(names)}}});
        }
        return hand;
    }

    void takeTurn(const Unit& unit, Hand& hand) {
        if (hand.size() == 0 || someoneIsRemoved()) {
            return;
        }
        const ImpactRules& rules = scene_.rules.impact;
        Unit& enemy = contact_.enemyOf(unit);
        const Question wording{
            .key = "impact-card",
            .about = unit.against(enemy),
            .values = {{"half", inContact_ ? "right" : "left"}, {"contact", inContact_ ? "in" : "out of"}}};
        const std::size_t played = playCard(scene_.referee, wording, deck_, hand, [&](const Hand& known) {
            return usualImpactCard(rules, known, inContact_);
        });
        scene_.referee.tell({"impact-played",
                             wording.about,
                             {{"card", deck_.card(played).name}, {"half", *wording.values.find("half")}}});
        const ImpactCard& card = rules.cards.at(played);
        if (inContact_) {
            strike(unit, enemy, card);
        } else {
            inContact_ = card.advance;
            scene_.referee.tell({card.advance ? "impact-advance" : "impact-waits", wording.about});
        }
    }

    void strike(const Unit& unit, Unit& enemy, const ImpactCard& card) {
        loseBoxes(scene_, enemy, card.boxes);
        if (enemy.removed() || card.blow != Blow::Hold) {
            loser_ = &enemy;
        }
        if (!enemy.removed() && card.blow != Blow::Hold) {
            inContact_ = card.blow == Blow::Pushback;
            const Inches distance = inContact_ ? scene_.rules.impact.pushback : scene_.rules.impact.fallback;
            scene_.referee.tell({inContact_ ? "impact-pushback" : "impact-fallback",
                                 unit.against(enemy),
                                 {{"distance", distance.value}}});
        }
    }

    const Scene& scene_;
    const Contact& contact_;
    Deck deck_;
    bool inContact_ = true;
    Unit* loser_ = nullptr;  // whoever last went back
};

}  // namespace

Tally impactCards(const Rules& rules, const Contact& contact, const Unit& unit) {
    const bool swordsAgainstPike =
        rules.typeOf(unit).arm == Arm::Swordsmen && rules.typeOf(contact.enemyOf(unit)).arm == Arm::Pike;
    Tally cards(rules.impact.hand);
    cards.addIf(isScots(unit), rules.impact.scots, "Scots");
    cards.addIf(swordsAgainstPike, rules.impact.swordsAgainstPike, "swords against pike");
    cards.addIf(contact.attacks(unit) && contact.stance.exposed(), rules.impact.flank,
                contact.stance.exposure());
    return cards;
}

Verdict fightWithCards(const Scene& scene, const Contact& contact, Tally attackerCards, Tally defenderCards) {
    return Duel(scene, contact).fight(std::move(attackerCards), std::move(defenderCards));
}

}  // namespace adjutant::ecw
