#include "rules/sweet_ancients/wording.h"

#include "model/supports.h"

namespace adjutant::sweet {

Phrasebook wording() {
    using enum Tone;
    const std::string deployment = "{side}: which deployment for {unit}, at {own} against {enemy}?";
    Phrasebook phrases{
        {"roll-again", {"It is a tie, so they roll again."}},
        {"first-move", {"{side} has the first move.", Note}},
        {"turn", {"{side} has the turn.", SameLine}},
        {"unfought", {"The contact on {square} has not been fought, and {unit} stays in it.", Note}},

        {"contact", {"{unit} is in contact with {target} on {square}.", Note}},
        {"attached", {"{unit} joins {target}.", Note}},
        {"detached", {"{unit} leaves {target}.", Note}},
        {"must-retreat", {"{unit} is worn down, and must retreat towards its baseline.", Order}},
        {"retreats", {"Move {unit} back from {from} to {to}.", Order}},
        {"goes-back", {"Move {unit} back {squares|square|squares}.", Order}},
        {"retreat-blocked", {"{unit} can get no further back than {square}."}},
        {"if-blocked",
         {"A unit that cannot go the whole way loses {stands|stand|stands}. Enter that with 'damage'."}},

        {"fire", {"{unit} shoots at {target}, at range {range}.", Heading}},
        {"shot",
         {"Dice: {working}, hitting on {faces}[, with {each} hits to a stand].[ Rolled {dice}.] "
          "{hits|hit|hits}."}},
        {"?shoot", {"{side}: roll for {unit} against {target}, hitting on {faces}."}},

        {"disc", {"{unit} throws its disc.", Heading}},
        {"disc-missed", {"{unit} throws its disc, and misses.", Heading}},
        {"throws", {"{unit} throws {shots|shot|shots} at {aim}.", Heading}},
        {"on-target",
         {.pattern = "Shot {shot}[, rolled {dice}]: on target (up to {on}).", .gesture = Gesture::Lands}},
        {"off-target", {"Shot {shot}[, rolled {dice}]: it strays (over {on}, up to {strays})."}},
        {"wide", {"Shot {shot}[, rolled {dice}]: wide (over {strays})."}},
        {"strays",
         {"[A d8 shows {dice}: ]one square {way}[, to {square}].", SameLine, Audience::Table,
          Gesture::Lands}},
        {"stray-by-hand",
         {"If a unit stands just {way} of {target}, enter its loss of {stands|stand|stands} with 'damage'.",
          Order}},
        {"protection-holds",
         {"{target} is protected, and is struck only up to {level}.[ Rolled {dice}.] It is safe."}},
        {"protection-fails", {"{target} is protected, and is struck only up to {level}.[ Rolled {dice}.]"}},
        {"struck", {"{target} is struck."}},
        {"friend-struck", {"{target} is struck by its own side."}},
        {"?landing", {"{side}: roll for shot {shot} of {unit}. Up to {on} is on target."}},
        {"?stray", {"{side}: roll for the way that the shot strays, clockwise from 1 for north."}},
        {"?protection",
         {"{side}: roll to strike {target} through its protection, needing {level} or under."}},

        {"attack", {"{unit} attacks {target}[ on {square}][, which is {protected}].", Heading}},
        {"support-turns", {"Turn {unit} to face {facing}.", Order}},
        {"strength", {"{side} has a strength of {strength}: {parts}."}},
        {"deployment", {"{side} shows {deployment}[, by a roll of {dice}]."}},
        {"withdrawn", {"The withdrawal succeeds. No one loses anything, and no one wins.", Note}},
        {"equal", {"The deployments are equal."}},
        {"superior", {"{better} is superior to {worse}."}},
        {"inflicts", {"{side} inflicts {blow}: {sum}."}},
        {"unpaid", {"The {points} left over cannot take a stand from {side}."}},
        {"strength-left", {"Strength left: {attackers} against {defenders}."}},
        {"strength-before", {"Strength before those losses: {attackers} against {defenders}."}},
        {"owes-more", {"They are level, but {side} owes more points."}},
        {"melee-won", {"{side} wins the melee.", Note}},
        {"destroyed", {"At {odds} to 1 or worse, all that {side} has in the melee is destroyed.", Note}},
        {"?attacker-deployment", {deployment}},
        {"?defender-deployment", {deployment}},
    };
    phrases.merge(meleePhrases());
    return phrases;
}

}  // namespace adjutant::sweet
