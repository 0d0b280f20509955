#include "campaign/war/war_wording.h"

#include <fmt/format.h>

#include "campaign/war/turn.h"

namespace adjutant {

Phrasebook warPhrases(const Vocabulary& words) {
    using enum Tone;
    constexpr Audience owner = Audience::Owner;
    constexpr Audience everyone = Audience::Public;
    // The umpire has read the same news in another line.
    constexpr Audience sideAlone = Audience::Secret;
    const std::string boxes = fmt::format("{{amount|{}|{}}}", words.box, words.boxes);
    const std::string thrown = "{name}: " + boxes +
                               "[, counting as {counted} behind walls of {walls},] times a throw of {roll}[ "
                               "({dice})] makes {product}.";
    return {
        {"war-ordered",
         {"{name}: ordered {order}.[ It is {phases|phase|phases}, or {turns|turn|turns} at the pace of "
          "{pace}.][ The way is through {through}.]",
          Note, owner}},
        {"war-beyond-supply", {"Beware: {place} is beyond the reach of supply.", Ruling, owner}},
        {"war-must-sally",
         {"Beware: {name} is besieged, so this is a sally, and must be fought.", Ruling, owner}},
        {"war-replied", {"{player} has sent a reply.", Note, owner}},
        {"war-renamed", {"The force that went by {name} now goes by {new}.", Note, owner}},
        {"war-handed-over", {"{name} is handed over to {player}.", Note, owner}},
        {"war-changes-sides", {"{player} leaves {enemy}, and goes over to {side}.", Note, everyone}},
        {"war-truce", {"{side} and {enemy} are at truce.", Note, everyone}},
        {"war-truce-ends", {"The truce between {side} and {enemy} is at an end.", Note, everyone}},

        {marchesBegin, {"{when}: the marches.", Phase, everyone}},
        {"war-marched", {"{name} is now {where}[, on the way to {to}].", Note, owner}},
        {"war-stopped", {"{name} meets the enemy {where}[, on the way to {to}].", Note, owner}},
        {"war-pinned", {"{name} is held by the enemy {where}.", Note, owner}},
        {"war-weatherbound", {"{name} cannot march in this weather, and stays {where}.", Note, owner}},
        {"war-no-way", {"{name} finds no open road to {to}, and stays {where}.", Note, owner}},
        {"war-evasion",
         {"{name} tries to evade an enemy as quick, needing {level} or more.[ Rolled {dice}.] {outcome}.",
          Working, owner}},
        {"war-evades", {"{name} evades the enemy, and is now {where}.", Note, owner}},
        {"war-contact", {"Contact {number}[, a {kind}]: {sides}, {where}.", Order, owner}},
        {"war-in-contact", {"{sides} are in contact {where}[: it is a {kind}].", Order, sideAlone}},
        {"war-no-contact", {"No enemies are in contact.", Note, owner}},

        {"war-could-reinforce",
         {"{name} comes up later in the turn[, by {edge}]. The umpire may bring it on, with 'reinforce'.",
          Note, owner}},
        {"war-reinforces", {"Bring on {name}[, by {edge}].", Order}},
        {"war-diced", {"Contact {number}, {where}, is diced.", Heading, owner}},
        {"war-throw", {thrown, Working, owner}},
        {"war-enemy-throw", {thrown, Working, sideAlone}},
        {"war-losses", {"{player} loses " + boxes + " {cause}: {units}.", Loss, owner}},
        {"war-battle", {"{sides} have fought {where}. {winner} has won.", Note, everyone}},
        {"war-drawn-battle", {"{sides} have fought {where}. Neither has won.", Note, everyone}},
        {"war-withdraws", {"{side} declines battle {where}.", Note, everyone}},
        {"war-retreats", {"{name} retreats to {place}.", Note, owner}},
        {"war-back-inside", {"{name} stays within the walls of {where}.", Note, owner}},
        {"war-surrender", {"The {side} troops {where} surrender.", Note, everyone}},
        {"war-besieged", {"The {side} garrison of {place} is besieged.", Note, everyone}},
        {"war-siege-over", {"The siege of {place} is over.", Note, everyone}},

        {"war-taken", {"{place} passes[ from {enemy}] to {side}[ ({player})].", Note, everyone}},
        {"war-stores", {"The stores of {place} fall to {stores}.", Note, owner}},
        {"war-bombardment",
         {"{side} fires {guns|gun|guns} at {place}, needing {level} or more.[ Rolled {dice}.] "
          "{hits|hit|hits}: its walls stand at {walls}.",
          Working, owner}},
        {"war-ledger",
         {"The purse of {player}: {working}.[ {unpaid|unit is|units are} unpaid.]", Note, owner}},
        {"war-raised", {"{unit} is raised at {place}.", Note, owner}},
        {"war-replaced", {"{unit} gets " + boxes + " back.", Note, owner}},
        {"war-enters", {"{name} enters the war {where}.", Note, owner}},
        {"war-road", {"The road from {from} to {to} is {state}[ for {turns|turn|turns}].", Note, everyone}},
        {"war-won",
         {"The war ends in turn {turn}. {side} has won, with {points|point|points}.", Phase, everyone}},
        {"war-drawn", {"The war ends in turn {turn}. It is a draw.", Phase, everyone}},
        {"war-turn", {"{when}: the orders.", Phase, everyone}},
        {"war-weather",
         {"The weather is {weather}[ (rolled {dice})]. Foot march {foot|phase|phases}, and horse {horse}.[ "
          "Troops outside a town will lose {loss}%.]",
          Note, everyone}},
        {"war-event", {"Event card: {card}.", Note, owner}},
        {"war-news", {"{text}", Note, everyone}},
        {"places-imported", {"{added|place|places} added and {revised} revised from {file}.", Note, owner}},

        {"?war-evade", {"{side}: roll for {name} to evade, needing {level} or more."}},
        {"?war-quick", {"{side}: roll 2d6 for the contact."}},
        {"?war-bombard", {"{side}: roll for {guns|gun|guns} at {place}, needing {level} or more."}},
        {"?war-weather", {"Roll for the weather."}},
        {"?war-event", {"Which event card is drawn?"}},
    };
}

}  // namespace adjutant
