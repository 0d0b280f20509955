#include "session/table_referee.h"

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/state/names.h"

namespace adjutant {
namespace {

int whimFor(const Question& question, Dice& whims) {
    return std::visit(
        Overloaded{
            [&](const YesNo&) { return whims.between(0, 1); },
            [&](const Amount& amount) {
                return whims.roll(3) > 1 ? usualAnswer(question) : whims.between(amount.least, amount.most);
            },
            [&](const Pick& pick) {
                return pick.secret ? whims.roll(static_cast<int>(pick.options.size())) - 1
                                   : usualAnswer(question);
            },
            [&](const CardPlay& play) { return static_cast<int>(whims.pick(play.hand->cards)); },
            [&](const auto&) { return usualAnswer(question); },
        },
        question.form);
}

}  // namespace

bool TableReferee::someoneAnswers() const {
    const bool scripted = nextAsked_ < script_.asked.size();
    return scripted || setting_.unanswered == Unanswered::Wait || setting_.unanswered == Unanswered::Refuse;
}

bool TableReferee::cardsArePrinted(const Deck& deck) {
    const std::vector<std::string>& given = script_.given.cards;
    return given.empty() ? someoneAnswers() && setting_.campaign.printedDecks.contains(deck.id())
                         : nextCard_ < given.size();
}

bool TableReferee::isPlayersOwn(const Question& question) const {
    if (const auto* draw = std::get_if<CardDraw>(&question.form)) {
        return !draw->dealt && script_.given.cards.empty() &&
               setting_.campaign.printedDecks.contains(draw->deck->id());
    }
    const bool listGiven = !script_.given.dice.empty() || !script_.given.hits.empty();
    return !listGiven && question.about.side &&
           byId(setting_.campaign.forces.sides, *question.about.side).ownDice;
}

std::optional<Answer> TableReferee::fromGiven(const Question& question) {
    const Given& given = script_.given;
    if (const auto* draw = std::get_if<CardDraw>(&question.form)) {
        if (draw->dealt || nextCard_ == given.cards.size()) {
            return std::nullopt;
        }
        return Answer{.value = readOption(promptFor(question, setting_.campaign, setting_.phrases),
                                          given.cards[nextCard_++])};
    }
    const Handful handful = diceFor(question);
    if (std::holds_alternative<HitDice>(question.form) && nextHits_ < given.hits.size()) {
        return Answer{.value = readHits(given.hits[nextHits_++], handful.count)};
    }
    if (nextDie_ == given.dice.size()) {
        return std::nullopt;
    }
    Throw dice{.faces = handful.faces, .byPlayers = true};
    for (int die = 0; die < handful.count; ++die) {
        dice.rolled.push_back(nextDie_ < given.dice.size() ? readFace(given.dice[nextDie_++], handful.faces)
                                                           : setting_.dice.roll(handful.faces));
    }
    return Answer{readDice(question, dice.rolled), dice};
}

Answer TableReferee::unaided(const Question& question) {
    if (isChance(question)) {
        return answerByChance(question, setting_.dice);
    }
    return {.value = setting_.unanswered == Unanswered::Whim ? whimFor(question, setting_.whims)
                                                             : usualAnswer(question)};
}

Answer TableReferee::fromPerson(const Question& question) {
    Prompt prompt = promptFor(question, setting_.campaign, setting_.phrases);
    if (nextAsked_ == script_.asked.size()) {
        script_.asked.push_back({.key = prompt.key, .dicePosition = setting_.dice.position()});
    }
    Asked& asked = script_.asked[nextAsked_++];
    if (asked.key != prompt.key || asked.dicePosition != setting_.dice.position()) {
        throw LostTheThread{};
    }
    const bool fresh = !asked.answer;
    if (fresh) {
        if (!setting_.reply) {
            open_ = std::move(prompt);
            throw NeedsAnswer{};
        }
        const std::string reply = tidy(*setting_.reply);
        setting_.reply.reset();
        asked.answer = reply.empty() || fold(reply) == leaveToProgram ? prompt.usual : reply;
    }
    const std::string& answer = *asked.answer;
    try {
        return isChance(question) && answer == leaveToProgram ? unaided(question)
                                                              : readReply(question, prompt, answer);
    } catch (const Refusal&) {
        if (fresh) {
            throw;
        }
        throw LostTheThread{};
    }
}

Answer TableReferee::ask(const Question& question) {
    if (isChance(question)) {
        if (std::optional<Answer> given = fromGiven(question)) {
            return std::move(*given);
        }
    }
    const bool forAPerson = !isChance(question) || isPlayersOwn(question);
    return forAPerson && someoneAnswers() ? fromPerson(question) : unaided(question);
}

void TableReferee::tell(const Event& event) {
    Event& told = events_.emplace_back(event);
    stampNames(told, setting_.campaign.forces);
    if (const auto phrase = setting_.phrases.find(event.kind); phrase != setting_.phrases.end()) {
        told.audience = phrase->second.audience;
    }
}

void TableReferee::object(const Objection& objection) {
    if (!script_.forced) {
        throw AgainstTheRules(objection);
    }
    tell({.kind = "ruling", .values = {{"rule", objection.rule}, {"reason", objection.reason}}});
}

std::vector<std::string> TableReferee::leftOvers() const {
    std::vector<std::string> sentences;
    const auto note = [&](std::string_view what, const std::vector<std::string>& list, std::size_t used) {
        if (used < list.size()) {
            sentences.push_back(fmt::format("These {} were not needed: {}.", what,
                                            fmt::join(std::span(list).subspan(used), ", ")));
        }
    };
    note("dice", script_.given.dice, nextDie_);
    note("hits", script_.given.hits, nextHits_);
    note("cards", script_.given.cards, nextCard_);
    return sentences;
}

}  // namespace adjutant
