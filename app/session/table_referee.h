#pragma once

#include <exception>
#include <optional>
#include <string>
#include <vector>

#include "campaign/state/campaign.h"
#include "campaign/state/script.h"
#include "engine/referee.h"
#include "session/prompt.h"
#include "session/recollection.h"

namespace adjutant {

/// What becomes of a question that no argument or earlier answer settles.
enum class Unanswered {
    Wait,     ///< the action stays pending
    Refuse,   ///< the action is refused
    Default,  ///< the usual answer is taken, and the program rolls
    Whim,     ///< a seeded random answer is taken, for a battle that plays itself
};

/// Ends a run that needs a person. The action will be run again from its start with their answer.
struct NeedsAnswer : std::exception {};

/// Ends a run that has met another question than its script holds: the program has changed since.
struct LostTheThread : std::exception {};

/// Ends a run that the referee will not allow.
struct NotAllowed : std::exception {};

/// A reply that does not answer its question.
class NoAnswer : public Refusal {
public:
    using Refusal::Refusal;
};

/// How one run of an action is to go.
struct Direction {
    Unanswered unanswered = Unanswered::Wait;
    /// Whose questions that applies to. Those of anyone else wait.
    Seat seat;
    /// A fresh answer, and the side whose open question it is for.
    std::optional<std::pair<std::optional<SideId>, std::string>> reply;
    /// The action's number, which seeds any whims.
    int number = 0;
    /// For an action that is taken again in a correction: its old answers, and the dice for any new throw.
    Recollection* recollection = nullptr;
    std::optional<Dice> dice;
    bool needsApproval = false;
};

/// The referee for real play. It answers from the script, the campaign's dice, or a person.
class TableReferee : public Referee {
public:
    struct Setting {
        const Campaign& campaign;
        const Phrasebook& phrases;
        Dice dice;
        Dice whims;
        Direction direction;
    };

    /// The script gains the reply, and any new open questions.
    TableReferee(Script& script, Setting setting);

    Answer ask(const Question& question) override;
    void tell(const Event& event) override;
    [[nodiscard]] std::size_t eventsTold() const override { return events_.size(); }
    void object(const Objection& objection) override;
    bool cardsArePrinted(const Deck& deck) override;
    void order(UnitId unit) override;
    void foresee(const std::function<std::vector<Question>()>& choices) override;
    void ruling(std::string_view what) override;
    void together(const std::vector<std::function<void()>>& choices) override;

    [[nodiscard]] const std::vector<Event>& events() const { return events_; }
    [[nodiscard]] const std::vector<Answered>& answers() const { return answers_; }
    [[nodiscard]] const Dice& dice() const { return setting_.dice; }
    /// After NeedsAnswer: the questions, one for each side at most.
    [[nodiscard]] const std::vector<Prompt>& openPrompts() const { return open_; }
    [[nodiscard]] std::int64_t diceUsed() const { return setting_.dice.position() - diceStart_; }
    /// After the run: drops the open questions that were not reached, and says whether every answer was.
    bool tidyScript();
    /// A sentence for each list that was given and not used up.
    [[nodiscard]] std::vector<std::string> leftOvers() const;

private:
    [[nodiscard]] bool someoneAnswers() const;
    [[nodiscard]] bool isPlayersOwn(const Question& question) const;
    std::optional<Answer> fromGiven(const Question& question);
    [[nodiscard]] bool listsServe(const Question& question) const;
    Asked& askedFor(const Prompt& prompt);
    std::optional<std::string> replyTo(const Prompt& prompt);
    Answer fromPerson(const Question& question);
    Answer unaided(const Question& question);
    Answer findAnswer(const Question& question);
    void addChoicesAhead(Prompt& prompt, const Question& question) const;
    /// Takes in a reply to several choices at once. Says whether it was one.
    bool takePromises(const Prompt& prompt, const std::string& reply);

    Script& script_;
    Setting setting_;
    std::int64_t diceStart_;
    /// Which of the script's questions have been met.
    std::vector<bool> met_;
    std::size_t nextDie_ = 0;
    std::size_t nextHits_ = 0;
    std::size_t nextCard_ = 0;
    std::vector<Event> events_;
    std::vector<Prompt> open_;
    std::vector<Answered> answers_;
    std::vector<Question> ahead_;
    /// The replies that a side has given ahead, by key.
    std::map<std::pair<std::optional<SideId>, std::string>, std::string> promised_;
};

}  // namespace adjutant
