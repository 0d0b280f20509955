#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/state/seat.h"
#include "engine/question.h"
#include "model/phrases.h"

// Putting a question to a person, and reading what they type.
namespace adjutant {

struct Option {
    /// Either of these answers it, as does any unambiguous beginning of the word or the label.
    int number = 0;
    std::string word;
    std::string label;
    /// The answer that the rule gets.
    int value = 0;
    /// A few words to go under it.
    std::string detail;
    /// The unit that it stands for, if it does.
    std::optional<UnitId> unit;
};

struct Prompt {
    enum class Kind { YesNo, Number, Pick, Card, Dice };

    /// No other question of the campaign has it, or ever will. Only those who may see the question see it.
    std::string id;
    std::string key;
    Kind kind = Kind::YesNo;
    std::string text;
    /// How to answer.
    std::string hint;
    /// Who must answer. With none it is the referee.
    std::optional<SideId> side;
    std::string sideName;
    /// The one of that side whose unit it concerns, if any is.
    std::string player;
    /// Whether only that side may see the options.
    bool secret = false;
    /// For cards with two halves: "left" or "right", whichever counts.
    std::string half;
    /// What its answer is called: its key, or the name that a rule file gives the choice.
    std::string argument;
    std::vector<Option> options;
    /// The answer that an empty reply stands for.
    std::string usual;
    /// For a number: the least allowed, and what each from there up would mean, if the rules say.
    int least = 0;
    Figures meanings;
    int most = 0;
    /// For a throw: how many dice of how many faces, and whether a count of hits will do.
    int dice = 0;
    int faces = 0;
    bool countsHits = false;
    /// The side's option whose last word would spare it this question from now on.
    std::string standingOrder;
    /// Where its side can make several choices at once: each in a few words, this among them, and their
    /// heading.
    std::vector<Prompt> together;
    std::string heading;

    [[nodiscard]] Seat seat() const { return {side, player}; }
};

std::string_view nameOf(Prompt::Kind kind);

/// The reply to a chance question that leaves it to the program.
inline constexpr std::string_view leaveToProgram = "auto";

Prompt promptFor(const Question& question, const Campaign& campaign, const Phrasebook& phrases);

void gatherChoices(Prompt& prompt, const Question& question, const std::vector<Question>& choices,
                   const Campaign& campaign, const Phrasebook& phrases);

/// Each of a prompt's choices, by key, from a reply such as "evade=no stake=10". One that is left out takes
/// its default.
std::map<std::string, std::string> readChoices(const Prompt& prompt, const std::string& reply);

/// A number's meanings cut down to those of round figures, with `picked` among them and marked as the total.
Figures roundMeanings(const Prompt& prompt, int picked);

/// As the referee sees it, who is not shown a hand.
Prompt withoutSecrets(Prompt prompt);
/// All that is shown to one who is not being asked.
Prompt waitingFor(const Prompt& prompt, const Seat& reader);

/// A card or a choice from its number or name.
int readOption(const Prompt& prompt, std::string_view typed);

/// One real die: 0 on a d10 is 10, 00 on a d100 is 100, and 00+2 is a pair of percent dice.
int readFace(std::string_view typed, const Handful& dice);

int readHits(std::string_view typed, int dice);

/// Any reply but `leaveToProgram`. Refuses one that does not answer the question.
Answer readReply(const Question& question, const Prompt& prompt, std::string_view typed);

}  // namespace adjutant
