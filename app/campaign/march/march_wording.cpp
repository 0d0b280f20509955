#include "campaign/march/march_wording.h"

#include <fmt/format.h>

namespace adjutant {
namespace {

using enum Tone;
constexpr Audience owner = Audience::Owner;
// The referee has read the same news from the other side.
constexpr Audience sideAlone = Audience::Secret;

Phrasebook columnPhrases(const Vocabulary& words) {
    const std::string way = "{to}[ by way of {via}]";
    const std::string time = fmt::format(
        "{{phases|phase|phases}}, {{bounds|{0}|{0}s}} at the pace of {{pace}}[ (counting {{counting}})], to "
        "arrive by {{edge}}",
        words.bound);
    struct Happening {
        std::string kind;
        std::string pattern;
        Tone tone;
        Audience audience = owner;
    };
    const std::vector<Happening> happenings{
        {"march", "ordered from {from} to " + way + ". It is " + time + ".", Note},
        {"retreat", "in retreat from {from} to " + way + ". It is " + time + ".", Note},
        {"halts", "halted at {where}.", Note},
        {"marches-on", "marching on to {to}.", Note},
        {"turns-back", "turning back to {to}.", Note},
        {"will-force", "to force a way on at the next movement phase.", Note},
        {"gives-way", "giving way to the enemy.", Note},
        {"follows", "following the enemy without engaging.", Note},
        {"deploys", "drawn up for battle at {place}.", Note},
        {"arrives", "arrived at {place}, by {edge}.", Order},
        {"joins-battle", "arrived at the battle at {place}, to come on by {edge}[, {column}].", Order},
        {"faces-enemy", "arrived at {place}, by {edge}[, {column}], and facing the enemy there.", Order},
        {"waits-at-edge", "held up outside {place}, since the enemy holds {edge}.", Order},
        {"road-is-closed", "halted at {place}, since the road to {to} is closed.", Order},
        {"caught", "halted at {place} on the way to {to}, since the enemy is there too.", Order},
        {"meeting", "halted on meeting {enemy} troops on {where}.", Order},
        {"met", "halted on meeting {enemy} troops on {where}.", Order, sideAlone},
    };
    Phrasebook phrases{
        {"route-meets-enemy", {"Beware: the enemy is known to be on that route.", Ruling, owner}},
        {"route-avoided",
         {"The quicker way to " + way + " is avoided, as the enemy is known there. It is " + time + ".",
          Working, owner}},
        {"quicker-route", {"There is a quicker way to " + way + ". It is " + time + ".", Working, owner}},
        {"head-start", {"As the loser, it has a start of {phases|phase|phases}.", Working, owner}},
        {"enemy-arrives", {"{enemy} troops arrive at {place}, by {edge}[: {units}].", Order, sideAlone}},
        {"sighted", {"A {size} {enemy} force is sighted {where}, at {when}.", Note, sideAlone}},
    };
    for (const Happening& each : happenings) {
        phrases[each.kind] = {"{units}: " + each.pattern, each.tone, each.audience};
        phrases["record-" + each.kind] = {"{when}: " + each.pattern, Record, owner};
    }
    return phrases;
}

}  // namespace

Phrasebook marchPhrases(const Vocabulary& words) {
    const std::string boxes = fmt::format("{{amount|{}|{}}}", words.box, words.boxes);
    Phrasebook phrases{
        {"time-passed", {"Time passes to {time}[, {state}].", Phase, owner}},
        {"adjourned", {"The battle at {place} is adjourned.", Note}},
        {"clock-kept", {"The battle at {place} now keeps the clock.", Note, owner}},
        {"edge-held", {"{side} holds {edge} of {place}.", Note}},
        {"edge-released", {"{side} no longer holds {edge} of {place}.", Note}},
        {"road", {"The road from {from} to {to}: {phases|phase|phases}[, {way}][, {closed}].", Note, owner}},
        {"road-removed", {"The road from {from} to {to} is removed.", Note, owner}},
        {"roads-imported", {"{roads|road|roads} and {places|place|places} added from {file}.", Note, owner}},
        {"arranged", {"The map is rearranged.", Note, owner}},
        {"flag-picture", {"{name} has a new picture for its flag.", Note, owner}},
        {"picture", {"The map's picture is changed.", Note, owner}},
        {"posted", {"{side} posts {body} to {place}.", Note, owner}},
        {"fought-elsewhere", {"Ruling: the battle at {place} was fought without the laptop.", Ruling}},
        {"officer-lost", {"{officer} {fate}.", Note}},
        {"must-leave",
         {"{side} must leave {place}. Give it orders, or it will make for the nearest place that it holds.",
          Order}},
        {"surrenders",
         {"Every road from {place} is held against {side}, whose troops there surrender.", Order}},
        {"record-battle", {"Served in the battle at {place}, a {outcome}.", Record, owner}},
        {"record-surrenders", {"Surrendered at {place}.", Record, owner}},
        {"rested", {"{unit} has rested, and gets " + boxes + " back.", Note, owner}},
        {"stragglers", {"Stragglers return to {unit}, which gets " + boxes + " back.", Note, owner}},
        {"promoted",
         {"After the victory, the {rating} of {officer} is now {grade} (needs {level}[, rolled {dice}]).",
          Note, owner}},
        {"not-promoted",
         {"The {rating} of {officer} does not improve (needs {level}[, rolled {dice}]).", Working, owner}},
        {"merged",
         {"{unit} is merged into {target}, which gains " + boxes + "[; {spare} will not fit].", Note, owner}},
        {"pencilled", {"The paper sheets[ of {side}] are up to date.", Note, owner}},
        {"?posting", {"{side}: to which table does {body} go?"}},
        {"?promotion", {"{side}: roll for whether {officer} improves, needing {level} or under."}},
    };
    phrases.merge(columnPhrases(words));
    return phrases;
}

}  // namespace adjutant
