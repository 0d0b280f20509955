#include "session/recollection.h"

#include <algorithm>

#include "base/refusal.h"

namespace adjutant {
namespace {

/// Faces that would have scored a count of hits that the players gave.
std::vector<int> supposedFaces(const Answered& old, int wanted, Dice& dice) {
    const Throw& was = old.dice;
    const int hitting = std::max(0, std::min(was.hitsTo, was.faces) - was.hitsFrom + 1);
    std::vector<int> faces;
    for (int hits = old.value, left = old.count; left > 0 && std::ssize(faces) < wanted; --left) {
        const bool hit = hitting == was.faces || (hitting > 0 && dice.roll(left) <= hits);
        hits -= hit ? 1 : 0;
        const int face = dice.roll(hit ? hitting : was.faces - hitting);
        faces.push_back(hit ? was.hitsFrom + face - 1 : face + (was.hitsFrom == 1 ? hitting : 0));
    }
    return faces;
}

std::optional<Answer> throwAgain(const Question& question, const Answered& old, Dice& dice) {
    const Handful handful = diceFor(question);
    if (old.dice.faces != handful.faces) {
        return std::nullopt;
    }
    const bool onlyHits = old.dice.rolled.empty();
    if (onlyHits && noteOf(question, {old.value}) == old) {
        return Answer{old.value};
    }
    Throw thrown{.faces = handful.faces,
                 .rolled = onlyHits ? supposedFaces(old, handful.count, dice) : old.dice.rolled,
                 .byPlayers = old.dice.byPlayers};
    for (int& face : thrown.rolled) {
        face = std::clamp(face, 1, handful.faces);
    }
    while (std::ssize(thrown.rolled) < handful.count) {
        thrown.rolled.push_back(dice.roll(handful.faces));
    }
    thrown.rolled.resize(static_cast<std::size_t>(handful.count));
    return Answer{readDice(question, thrown.rolled), onlyHits ? Throw{} : thrown};
}

std::optional<int> chooseAgain(const Question& question, const Answered& old) {
    const auto kind = static_cast<std::size_t>(old.value);
    const auto onlyIf = [&](bool fits) { return fits ? std::optional(old.value) : std::nullopt; };
    return std::visit(
        Overloaded{
            [&](const CardDraw& draw) {
                return onlyIf(kind < draw.deck->kinds() && draw.deck->piles(kind).inDeck > 0);
            },
            [&](const CardPlay& play) { return onlyIf(std::ranges::count(play.hand->cards, kind) > 0); },
            [&](const Amount& amount) {
                return onlyIf(old.value >= amount.least && old.value <= amount.most);
            },
            [&](const Pick& pick) {
                const auto found = std::ranges::find(pick.options, old.word);
                return found != pick.options.end()
                           ? std::optional(static_cast<int>(found - pick.options.begin()))
                           : std::nullopt;
            },
            [&](const auto&) { return onlyIf(old.value == 0 || old.value == 1); }},
        question.form);
}

}  // namespace

Answered noteOf(const Question& question, const Answer& answer) {
    Answered note{.key = std::string(question.key),
                  .about = question.about,
                  .value = answer.value,
                  .dice = {answer.dice.faces, answer.dice.rolled, answer.dice.byPlayers}};
    note.about.target.reset();
    if (const auto* pick = std::get_if<Pick>(&question.form)) {
        note.word = pick->options.at(static_cast<std::size_t>(answer.value));
    }
    if (const auto* wanted = std::get_if<HitDice>(&question.form);
        wanted != nullptr && note.dice.rolled.empty()) {
        note.dice = {.faces = wanted->faces, .rolled = {1}};
        markHits(question, note.dice);
        note.dice.rolled.clear();
        note.count = wanted->count;
    }
    return note;
}

std::optional<Answered> Recollection::take(std::string_view key, const Subject& about) {
    const auto found = std::ranges::find_if(left_, [&](const Answered& each) {
        return each.key == key && each.about.unit == about.unit && each.about.officer == about.officer &&
               (about.unit || each.about.side == about.side);
    });
    if (found == left_.end()) {
        return std::nullopt;
    }
    Answered old = std::move(*found);
    left_.erase(found);
    return old;
}

Answer Recollection::answerTo(const Question& question, Dice& dice) {
    const std::optional<Answered> old = take(question.key, question.about);
    if (old && diceFor(question).faces > 0) {
        if (std::optional<Answer> answer = throwAgain(question, *old, dice)) {
            return std::move(*answer);
        }
    } else if (const std::optional<int> value = old ? chooseAgain(question, *old) : std::nullopt) {
        return {*value};
    }
    if (!isChance(question)) {
        assumed_.emplace_back(question.key);
        return {usualAnswer(question)};
    }
    if (old && std::holds_alternative<CardDraw>(question.form) && !question.about.side) {
        throw Refusal("Its card would not have been in the deck.");
    }
    return answerByChance(question, dice);
}

}  // namespace adjutant
