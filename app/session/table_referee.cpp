#include "session/table_referee.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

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

TableReferee::TableReferee(Script& script, Setting setting)
    : script_(script),
      setting_(std::move(setting)),
      diceStart_(setting_.dice.position()),
      met_(script.asked.size()) {}

bool TableReferee::someoneAnswers() const {
    const Direction& direction = setting_.direction;
    return std::ranges::count(met_, false) > 0 || !direction.seat.isReferee() ||
           direction.unanswered == Unanswered::Wait || direction.unanswered == Unanswered::Refuse;
}

// A player gives only his own dice.
bool TableReferee::listsServe(const Question& question) const {
    return script_.by.isReferee() || question.about.side == script_.by.side;
}

bool TableReferee::cardsArePrinted(const Deck& deck) {
    const std::vector<std::string>& given = script_.given.cards;
    const std::string key = "printed " + deck.id();
    bool printed = given.empty() ? someoneAnswers() && setting_.campaign.printedDecks.contains(deck.id())
                                 : nextCard_ < given.size();
    if (Recollection* recollection = setting_.direction.recollection) {
        printed = recollection->take(key, {}).value_or(Answered{}).value != 0;
    }
    answers_.push_back({.key = key, .value = printed ? 1 : 0});
    return printed;
}

void TableReferee::foresee(const std::function<std::vector<Question>()>& choices) {
    ahead_ = choices();
}

void TableReferee::addChoicesAhead(Prompt& prompt, const Question& question) const {
    const auto isOpen = [&](const Question& each) {
        const auto isIt = [&](const Answered& given) { return given.key == each.key; };
        return each.about.side == prompt.side &&
               (each.key == question.key || (std::ranges::none_of(answers_, isIt) &&
                                             !promised_.contains({prompt.side, std::string(each.key)})));
    };
    std::vector<Question> open;
    std::ranges::copy_if(ahead_, std::back_inserter(open), isOpen);
    if (open.size() > 1 && std::ranges::count(open, question.key, &Question::key) > 0) {
        gatherChoices(prompt, question, open, setting_.campaign, setting_.phrases);
    }
}

bool TableReferee::takePromises(const Prompt& prompt, const std::string& reply) {
    if (prompt.together.empty() || reply.find('=') == std::string::npos) {
        return false;
    }
    for (const auto& [key, given] : readChoices(prompt, reply)) {
        readReply(*std::ranges::find(ahead_, key, &Question::key),
                  *std::ranges::find(prompt.together, key, &Prompt::key), given);
        promised_[{prompt.side, key}] = given;
    }
    return true;
}

bool TableReferee::isPlayersOwn(const Question& question) const {
    if (const auto* draw = std::get_if<CardDraw>(&question.form)) {
        return !draw->dealt && script_.given.cards.empty() &&
               setting_.campaign.printedDecks.contains(draw->deck->id());
    }
    const bool listGiven =
        listsServe(question) && (!script_.given.dice.empty() || !script_.given.hits.empty());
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
        dice.rolled.push_back(nextDie_ < given.dice.size() ? readFace(given.dice[nextDie_++], handful)
                                                           : setting_.dice.roll(handful.faces));
    }
    return Answer{readDice(question, dice.rolled), dice};
}

Answer TableReferee::unaided(const Question& question) {
    if (isChance(question)) {
        return answerByChance(question, setting_.dice);
    }
    return {.value = setting_.direction.unanswered == Unanswered::Whim ? whimFor(question, setting_.whims)
                                                                       : usualAnswer(question)};
}

Asked& TableReferee::askedFor(const Prompt& prompt) {
    const std::int64_t position = setting_.dice.position();
    std::size_t index = 0;
    while (index < met_.size() &&
           (met_[index] || (script_.asked[index].sideIsKnown && script_.asked[index].side != prompt.side))) {
        ++index;
    }
    if (index == met_.size()) {
        script_.asked.push_back({.key = prompt.key, .dicePosition = position});
        met_.push_back(false);
    }
    Asked& asked = script_.asked[index];
    if (asked.key != prompt.key || asked.dicePosition != position) {
        throw LostTheThread{};
    }
    met_[index] = true;
    asked.side = prompt.side;
    asked.sideIsKnown = true;
    return asked;
}

std::optional<std::string> TableReferee::replyTo(const Prompt& prompt) {
    Direction& direction = setting_.direction;
    if (direction.reply && direction.reply->first == prompt.side) {
        const std::string reply = tidy(std::exchange(direction.reply, std::nullopt)->second);
        return reply.empty() || fold(reply) == leaveToProgram ? prompt.usual : reply;
    }
    const bool defaults =
        direction.unanswered == Unanswered::Default || direction.unanswered == Unanswered::Whim;
    return defaults && direction.seat.speaksFor(prompt.seat()) ? std::optional(prompt.usual) : std::nullopt;
}

Answer TableReferee::fromPerson(const Question& question) {
    Prompt prompt = promptFor(question, setting_.campaign, setting_.phrases);
    if (const auto promise = promised_.find({prompt.side, prompt.key}); promise != promised_.end()) {
        return readReply(question, prompt, promise->second);
    }
    addChoicesAhead(prompt, question);
    Asked& asked = askedFor(prompt);
    const bool fresh = !asked.answer;
    asked.answer = fresh ? replyTo(prompt) : asked.answer;
    if (!asked.answer) {
        prompt.id = idOf(asked);
        open_.push_back(std::move(prompt));
        throw NeedsAnswer{};
    }
    const std::string& answer = *asked.answer;
    try {
        if (takePromises(prompt, answer)) {
            return readReply(question, prompt, promised_.at({prompt.side, prompt.key}));
        }
        return isChance(question) && answer == leaveToProgram ? unaided(question)
                                                              : readReply(question, prompt, answer);
    } catch (const Refusal& refusal) {
        if (fresh) {
            throw NoAnswer(refusal.what());
        }
        throw LostTheThread{};
    }
}

Answer TableReferee::ask(const Question& question) {
    Answer answer = findAnswer(question);
    markHits(question, answer.dice);
    answers_.push_back(noteOf(question, answer));
    return answer;
}

Answer TableReferee::findAnswer(const Question& question) {
    Recollection* recollection = setting_.direction.recollection;
    if (isChance(question) && listsServe(question)) {
        if (std::optional<Answer> given = fromGiven(question)) {
            if (recollection != nullptr) {
                recollection->take(question.key, question.about);
            }
            return std::move(*given);
        }
    }
    if (recollection != nullptr) {
        return recollection->answerTo(question, setting_.dice);
    }
    const bool forAPerson = !isChance(question) || isPlayersOwn(question);
    return forAPerson && someoneAnswers() ? fromPerson(question) : unaided(question);
}

void TableReferee::tell(const Event& event) {
    Event& told = events_.emplace_back(event);
    if (const auto phrase = setting_.phrases.find(event.kind); phrase != setting_.phrases.end()) {
        told.audience = phrase->second.audience;
    }
    stampNames(told, setting_.campaign);
}

void TableReferee::object(const Objection& objection) {
    if (!script_.forced) {
        throw AgainstTheRules(objection);
    }
    tell({.kind = "ruling", .values = {{"rule", objection.rule}, {"reason", objection.reason}}});
}

void TableReferee::order(UnitId unit) {
    requireCommand(setting_.campaign, script_.by, byId(setting_.campaign.forces.units, unit));
}

void TableReferee::ruling(std::string_view what) {
    if (!script_.by.isReferee()) {
        throw NotYours(fmt::format("Only the referee can {}. Ask him.", what));
    }
}

void TableReferee::together(const std::vector<std::function<void()>>& choices) {
    for (const std::function<void()>& choice : choices) {
        try {
            choice();
        } catch (const NeedsAnswer&) {
            continue;  // its question is open, and the others need not wait for it
        }
    }
    if (!open_.empty()) {
        throw NeedsAnswer{};
    }
}

bool TableReferee::tidyScript() {
    std::vector<Asked> answered;
    std::vector<Asked> open;
    bool allMet = true;
    for (std::size_t index = 0; index < met_.size(); ++index) {
        const Asked& asked = script_.asked[index];
        allMet = allMet && (met_[index] || !asked.answer);
        if (asked.answer || met_[index]) {
            (asked.answer ? answered : open).push_back(asked);
        }
    }
    script_.asked = std::move(answered);
    script_.asked.insert(script_.asked.end(), open.begin(), open.end());
    return allMet;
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
