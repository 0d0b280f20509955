#pragma once

#include <exception>
#include <optional>
#include <string>
#include <vector>

#include "campaign/state/campaign.h"
#include "campaign/state/script.h"
#include "engine/referee.h"
#include "session/prompt.h"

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

/// The referee for real play. It answers from the script, the campaign's dice, or a person.
class TableReferee : public Referee {
public:
    struct Setting {
        const Campaign& campaign;
        const Phrasebook& phrases;
        Dice dice;
        Dice whims;
        Unanswered unanswered = Unanswered::Wait;
        /// A fresh answer to the script's open question.
        std::optional<std::string> reply;
    };

    /// The script gains the reply, and any new open question.
    TableReferee(Script& script, Setting setting) : script_(script), setting_(std::move(setting)) {}

    Answer ask(const Question& question) override;
    void tell(const Event& event) override;
    void object(const Objection& objection) override;
    bool cardsArePrinted(const Deck& deck) override;

    [[nodiscard]] const std::vector<Event>& events() const { return events_; }
    [[nodiscard]] const Dice& dice() const { return setting_.dice; }
    /// After NeedsAnswer: the question.
    [[nodiscard]] const std::optional<Prompt>& openPrompt() const { return open_; }
    [[nodiscard]] bool usedEveryAnswer() const { return nextAsked_ == script_.asked.size(); }
    /// A sentence for each list that was given and not used up.
    [[nodiscard]] std::vector<std::string> leftOvers() const;

private:
    [[nodiscard]] bool someoneAnswers() const;
    [[nodiscard]] bool isPlayersOwn(const Question& question) const;
    std::optional<Answer> fromGiven(const Question& question);
    Answer fromPerson(const Question& question);
    Answer unaided(const Question& question);

    Script& script_;
    Setting setting_;
    std::size_t nextAsked_ = 0;
    std::size_t nextDie_ = 0;
    std::size_t nextHits_ = 0;
    std::size_t nextCard_ = 0;
    std::vector<Event> events_;
    std::optional<Prompt> open_;
};

}  // namespace adjutant
