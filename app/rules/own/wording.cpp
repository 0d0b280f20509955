#include "rules/own/wording.h"

#include <fmt/format.h>

#include "base/text.h"
#include "model/effects.h"
#include "rules/own/message.h"

namespace adjutant::own {

Phrasebook wording(const Vocabulary& words) {
    constexpr Audience owner = Audience::Owner;
    const std::string handful = "{handful}[ ({working})].";
    Phrasebook phrases{
        {"own-action", {Message::pattern, Tone::Heading}},
        {"own-say", {Message::pattern}},
        {"own-tell", {Message::pattern, Tone::Order}},
        {"own-handful", {handful}},
        {"own-more-dice", {handful, Tone::SameLine}},
        {"own-hits", {"Needs {working} or {way}.[ Rolled {dice}.] {hits|hit|hits}.", Tone::SameLine}},
        {"own-total", {"[Rolled {dice}.][Rolled {marks}.][ Total {working}.]", Tone::SameLine}},
        {"own-sum", {"Total {working}.", Tone::SameLine}},
        {"own-reckoning", {"Total {working}."}},
        {"own-result", {"{result}[ (on {band})].", Tone::SameLine}},
        {"own-card", {"{deck} card: {card}.[ {text}][ Total {working}.]"}},
        {"own-no-card", {"There is no {deck} card to take."}},
        {"own-reshuffle", {"The {deck} deck is reshuffled."}},
        {"own-dealt", {"{side} is dealt {amount|card|cards} from the {deck} deck."}},
        {"own-state-on", {"Mark {name} as {field}.", Tone::Order}},
        {"own-state-off", {"{name} is no longer {field}.", Tone::Order}},
        {"own-markers", {"{name} now has {new|marker|markers} for {field}.", Tone::Order}},
        {"own-count", {"{name}: {field} from {old} to {new}.", Tone::Working, owner}},
        {"own-track-off", {"Cross off {amount} {field} from {name} ({new} left).", Tone::Loss, owner}},
        {"own-track-on", {"{name} gets {amount} {field} back ({new} left).", Tone::Note, owner}},
        {"own-restored",
         {fmt::format("{{unit}} gets {{amount|{}|{}}} back.", words.box, words.boxes), Tone::Note}},
        {"own-returned", {"Put {unit} back on the table.", Tone::Order}},
        {"own-weapon", {"{name} (\u00d7{amount})."}},
        {"own-no-weapon", {"{unit} has no weapon for that."}},
        {"own-step", {"{step}: " + handful}},
        {"own-step-hits", {"Needs {working} or {way}.[ Rolled {dice}.] {outcome}.", Tone::SameLine}},
        {"own-step-certain", {"Needs {working} or {way}, so none is thrown. {outcome}.", Tone::SameLine}},
        {"own-step-again", {"Throws {handful} again.[ Rolled {dice}.] {outcome} more.", Tone::SameLine}},
        {"own-step-count", {"{name}: {amount}.", Tone::SameLine}},
        {"own-step-doubles", {"{name}.", Tone::SameLine}},
        {"own-amounts", {"{step}: {handful}. Rolled {dice}."}},
        {"own-amounts-total", {"In all, {value}.", Tone::SameLine}},
        {"own-value", {"{step}: {value}."}},
        {"own-models-off", {"Take {amount|model|models} from {unit}.", Tone::Order}},
        {"own-trait-on", {"{name} gains {field}.", Tone::Note}},
        {"own-trait-off", {"{name} loses {field}.", Tone::Note}},
        {"own-honour", {"{unit} is honoured as {title}.", Tone::Note}},
        {"own-record", {std::string("[{unit}: ]") + Message::pattern, Tone::Note}},
        {"own-turn-ends", {"That ends the " + words.bound + ".", Tone::Order}},
        {"own-killed", {"{officer} is killed. Take him off the table.", Tone::Order}},
    };
    Phrasebook told = phrases;
    told.merge(effectPhrases(words));
    for (const auto& [kind, phrase] : told) {
        phrases[privately(kind)] = {phrase.pattern, phrase.tone, owner};
    }
    phrases.insert({
        {"own-hand", {"({cards})", Tone::SameLine, Audience::Secret}},
        {"own-announce", {Message::pattern, Tone::Note, Audience::Public}},
        {"own-day", {"Day {day} ends.", Tone::Phase, owner}},
        {"?own-dice", {"Throw {handful}[ for {unit}][, needing {level} or {way}]."}},
        {"?own-step", {"{step}: throw {handful}[ for {unit}][, needing {level} or {way}]."}},
        {"?own-step-faces", {"{step}: how many of those dice show {faces}?"}},
        {"?own-choice", {"[{unit}: ]{text}"}},
        {"?own-draw", {"Which card is drawn?"}},
        {"?own-play", {"Which {deck} card does {side} play?"}},
    });
    return phrases;
}

std::string privately(const std::string& kind) {
    return "private-" + kind;
}

}  // namespace adjutant::own
