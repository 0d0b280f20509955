#include "rules/simon_ecw/wording.h"

namespace adjutant::ecw {
namespace {

using enum Tone;
constexpr Audience owner = Audience::Owner;
constexpr Audience table = Audience::Table;

Phrasebook commandWording() {
    return {
        {"sequence-shuffled", {"The Sequence Deck is shuffled."}},
        {"command-shuffled", {"The Command Point deck is shuffled.", Working, owner}},
        {"command-issue",
         {"{side}, {brigades|brigade|brigades}: {working} points, for {cards|card|cards}[ worth {worth}][, "
          "with {kept} kept]. "
          "It has {pool} CP.",
          Working, owner}},
        {"command-spent", {"{side} spends {cost} CP on {use} ({pool} left).", Working, owner}},
        {"move-ordered", {"{unit} is ordered to move.", Heading}},
        {"move", {"Move {unit} up to {distance:distance}.", Order}},
        {"scots-roll",
         {"No CP for the Scots: up to {obey} they obey, up to {stand} they stand.[ Rolled {dice}.]", Working,
          owner}},
        {"scots-obey", {"They obey.", SameLine}},
        {"scots-stand", {"Leave {unit} where it is: it will not move.", Order}},
        {"scots-rush",
         {"Move {unit} a full {distance:distance} at the nearest enemy. If it makes contact, enter the "
          "melee.",
          Order}},
        {"?sequence-card", {"Which Sequence card came up?"}},
        {"?command-card", {"Which Command Point card did {side} draw?"}},
        {"?scots", {"{side}: roll for whether {unit} obeys."}},
    };
}

Phrasebook fireWording() {
    return {
        {"fire", {"{unit} fires at {target}.", Heading}},
        {"volley",
         {"{stands|stand|stands}[ at {range:distance}]: {working}%. [Rolled {dice}: ]{hits|hit|hits}."}},
        {"volley-wasted", {"{stands|stand|stands}[ at {range:distance}]: {working}%. It cannot hit."}},
        {"morale-called", {"The referee calls for a test by {unit}.", Heading}},
        {"challenge", {"{unit} is challenged.", Heading}},
        {"morale-test", {"{unit} tests morale."}},
        {"morale-roll", {"(needs {working}[, rolled {dice}])", SameLine, owner}},
        {"morale-holds", {"It stands.", SameLine}},
        {"morale-fails", {"It fails.", SameLine}},
        {"?hits", {"{side}: roll for {unit}, needing {level} or under."}},
        {"?morale", {"{side}: roll the morale of {unit}, needing {level} or under."}},
    };
}

Phrasebook officerWording() {
    const std::string stake =
        "{side}: {unit} must test at {level}. What will {officer} ({reputation} reputation) stake? "
        "His stake helps the test, and is the % chance that he is lost.[ {harm}% of the time he takes off "
        "{penalty} instead.] "
        "Any stake costs {cost} CP of your {pool}.";
    const std::string meleeAid =
        "{side}: will {officer} ({skill} skill) aid {unit}? He adds {bonus} cards or points at a {stake}% "
        "risk, for {cost} "
        "CP of your {pool}.";
    return {
        {"aid-given", {"{officer} aids {unit}, with his good {rating}.", Working, owner}},
        {"aid-succeeds",
         {"{officer} tries to aid {unit} (poor {rating}: needs {level}[, rolled {dice}]). He succeeds.",
          Working, owner}},
        {"aid-backfires",
         {"{officer} tries to aid {unit} (poor {rating}: needs {level}[, rolled {dice}]). He makes it worse.",
          Working, owner}},
        {"risk",
         {"Risk to {officer}: [up to {desertion} he deserts, ]up to {stake} he is killed.[ Rolled {dice}.]"}},
        {"officer-safe", {"He is safe.", SameLine}},
        {"officer-killed", {"{officer} is killed. Take him off the table.", Order}},
        {"officer-deserts", {"{officer} deserts to {enemy}. Take him off the table.", Order}},
        {"?aid", {stake}},
        {"?own-stake", {stake}},
        {"?opposing-stake", {stake}},
        {"?attacker-aid", {meleeAid}},
        {"?defender-aid", {meleeAid}},
        {"?poor-officer", {"{side}: roll for the aid of {officer}, needing {level} or under."}},
        {"?risk", {"{side}: roll for the risk to {officer}. Up to {stake} he is lost."}},
    };
}

Phrasebook meleeWording() {
    return {
        {"charge",
         {"{unit} charges {target}[, on the {flank}][, in {column}][, in {cover}][, in {woods}].", Heading}},
        {"evade", {"{unit} evades, and there is no melee."}},
        {"defensive-fire", {"{unit} fires first."}},
        {"countercharge", {"{unit} countercharges."}},
        {"shelter", {"{unit} runs its musketeers to shelter."}},
        {"melee-card", {"Melee card: {card}.", Working, table, Gesture::Plays}},
        {"deploy", {"Deploy {unit} to face {target}.", Order}},
        {"no-shot", {"{unit} has nothing to fire.", SameLine}},
        {"no-fire-sheltered", {"The musketeers of {unit} are in shelter, and cannot.", SameLine}},
        {"no-fire-exposed", {"{unit} is flanked or in column, and cannot.", SameLine}},
        {"points", {"{unit}, melee points: {working}.[ Rolled {dice}: {points} x {dice} = {product}.]"}},
        {"impact-cards", {"{unit}, Impact cards: {working}."}},
        {"impact-hand", {"Its hand: {hand}.", Working, Audience::Secret}},
        {"impact-played", {"{unit} plays {card}.", Working, table, Gesture::Plays}},
        {"impact-advance", {"Advance {unit} into contact with {target}.", Order, table, Gesture::Closes}},
        {"impact-waits", {"Out of contact, it holds.", SameLine}},
        {"impact-pushback",
         {"Move {target} back {distance:distance}, and follow up with {unit}.", Order, table,
          Gesture::Pushes}},
        {"impact-fallback",
         {"Move {target} back {distance:distance}, out of contact.", Order, table, Gesture::DrivesOff}},
        {"melee-won", {"{unit} wins the melee.", Note}},
        {"melee-drawn", {"The melee is a draw.", Note}},
        {"?evade", {"{side}: will {unit} evade {target}? It is free."}},
        {"?defensive-fire", {"{side}: will {unit} fire first at {target}, for {cost} CP of your {pool}?"}},
        {"?countercharge", {"{side}: will {unit} countercharge, for {cost} CP of your {pool}?"}},
        {"?shelter", {"{side}: will {unit} run its musketeers to shelter, for {cost} CP of your {pool}?"}},
        {"?melee-card", {"Which Melee card came up?"}},
        {"?points", {"{side}: roll to multiply the {points|melee point|melee points} of {unit}."}},
        {"?impact-card",
         {"{side}: which card does {unit} play? It is {contact} contact, so the {half} half counts."}},
    };
}

/// For a side that makes all its choices at once.
Phrasebook wordingAhead() {
    const std::string stake =
        "The stake of {officer} ({reputation} reputation) on each test, for {cost} CP each time";
    const std::string aid =
        "{officer} ({skill} skill) adds {bonus} cards or points, at a {stake}% risk, for {cost} CP";
    return {{"??", {"{side}: what will {unit} do?[ You have {pool} CP.]"}},
            {"??evade", {"Evade, for nothing"}},
            {"??defensive-fire", {"Fire first, for {cost} CP"}},
            {"??countercharge", {"Countercharge, for {cost} CP"}},
            {"??shelter", {"Shelter the musketeers, for {cost} CP"}},
            {"??own-stake", {stake}},
            {"??opposing-stake", {stake}},
            {"??attacker-aid", {aid}},
            {"??defender-aid", {aid}}};
}

}  // namespace

Phrasebook wording() {
    Phrasebook phrases = commandWording();
    phrases.merge(wordingAhead());
    phrases.merge(fireWording());
    phrases.merge(officerWording());
    phrases.merge(meleeWording());
    return phrases;
}

}  // namespace adjutant::ecw
