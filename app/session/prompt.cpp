#include "session/prompt.h"

#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/matching.h"
#include "base/text.h"
#include "campaign/state/names.h"
#include "model/kit.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

Option optionFor(const Deck& deck, std::size_t kind, std::size_t number, const Armies& forces) {
    const Card& card = deck.card(kind);
    const std::string title = titleOf(card, forces);
    return {static_cast<int>(number), card.side ? keywordFor(title) : card.id, title, static_cast<int>(kind)};
}

void describe(const YesNo& /*form*/, const Armies& /*forces*/, Prompt& prompt) {
    prompt.kind = Prompt::Kind::YesNo;
    prompt.options = {{1, "yes", "Yes", 1}, {0, "no", "No", 0}};
    prompt.usual = "no";
    prompt.hint = "Answer yes or no.";
}

void describe(const Amount& form, const Armies& /*forces*/, Prompt& prompt) {
    prompt.kind = Prompt::Kind::Number;
    prompt.usual = std::to_string(form.usual.value_or(form.least));
    prompt.secret = form.secret;
    prompt.least = form.least;
    prompt.most = form.most;
    prompt.meanings = form.meanings;
    prompt.hint = fmt::format("Give a number from {} to {}.", form.least, form.most);
}

void describe(const Pick& form, const Armies& /*forces*/, Prompt& prompt) {
    prompt.kind = Prompt::Kind::Pick;
    for (int index = 0; const std::string& option : form.options) {
        prompt.options.push_back({index + 1, option, labelFor(option), index});
        ++index;
    }
    for (std::size_t index = 0; index < form.details.size(); ++index) {
        prompt.options.at(index).detail = form.details[index];
    }
    for (std::size_t index = 0; index < form.units.size(); ++index) {
        prompt.options.at(index).unit = form.units[index];
    }
    prompt.secret = form.secret;
    prompt.usual = form.options.at(form.usual);
    prompt.hint = "Give its number or name.";
}

void describe(const CardPlay& form, const Armies& forces, Prompt& prompt) {
    prompt.kind = Prompt::Kind::Pick;
    prompt.secret = true;
    for (const std::size_t kind : form.hand->cards) {
        prompt.options.push_back(optionFor(*form.deck, kind, prompt.options.size() + 1, forces));
    }
    prompt.usual = optionFor(*form.deck, form.usual, 0, forces).word;
    prompt.hint = "Give the card's number or name.";
}

void describe(const CardDraw& form, const Armies& forces, Prompt& prompt) {
    prompt.kind = Prompt::Kind::Card;
    std::vector<SideId> sides(forces.sides.size());
    std::ranges::transform(forces.sides, sides.begin(), &Side::id);
    for (std::size_t kind = 0; kind < form.deck->kinds(); ++kind) {
        if (form.deck->piles(kind).inDeck > 0) {
            const auto number = static_cast<std::size_t>(printedNumber(*form.deck, kind, sides));
            prompt.options.push_back(optionFor(*form.deck, kind, number, forces));
        }
    }
    prompt.usual = leaveToProgram;
    prompt.hint = "Give the card's number or name.";
}

void describeDice(const Question& question, Prompt& prompt) {
    const Handful handful = diceFor(question);
    prompt.kind = Prompt::Kind::Dice;
    prompt.dice = handful.count;
    prompt.faces = handful.marks.empty() ? handful.faces : 0;
    prompt.countsHits = std::holds_alternative<HitDice>(question.form);
    prompt.usual = leaveToProgram;
    prompt.hint = handful.count == 1 ? fmt::format("Type what the d{} shows", handful.faces)
                                     : fmt::format("Type what the {} d{} show, with spaces between",
                                                   handful.count, handful.faces);
    if (!handful.marks.empty()) {
        prompt.hint =
            handful.count == 1 ? "Type what the die shows" : "Type what the dice show, with spaces between";
    }
    if (std::holds_alternative<HitDice>(question.form)) {
        prompt.hint += handful.count == 1 ? ", or 'hit' or 'miss'" : ", or just how many hit";
    }
    prompt.hint += ".";
}

/// The tens die and the units die.
std::optional<int> readPercentPair(const std::vector<std::string>& pair) {
    const int tens = pair.size() == 2 ? wholeNumber(pair[0]).value_or(-1) : -1;
    const int units = pair.size() == 2 ? wholeNumber(pair[1]).value_or(-1) : -1;
    if (tens < 0 || tens > 90 || tens % 10 != 0 || units < 0 || units > 9) {
        return std::nullopt;
    }
    return tens + units == 0 ? percentDie : tens + units;
}

/// A count of hits, where the reply is one and not a list of faces.
std::optional<int> hitsIn(const std::vector<std::string>& words, int dice) {
    const std::string last = words.empty() ? "" : fold(words.back());
    if (words.size() == 1 && (last == "miss" || last == "none" || (last == "hit" && dice == 1))) {
        return last == "hit" ? 1 : 0;
    }
    const bool saysHits = words.size() == 2 && (last == "hit" || last == "hits");
    return saysHits || (words.size() == 1 && dice > 1) ? std::optional(readHits(words.front(), dice))
                                                       : std::nullopt;
}

Answer readThrow(const Question& question, const Prompt& prompt, std::string_view typed) {
    const Handful handful = diceFor(question);
    std::vector<std::string> words = split(typed, " ,;");
    if (std::holds_alternative<HitDice>(question.form)) {
        if (const std::optional<int> hits = hitsIn(words, handful.count)) {
            return {.value = *hits};
        }
    }
    if (handful.count == 1 && handful.faces == percentDie && readPercentPair(words)) {
        words = {join(words, "+")};
    }
    if (std::ssize(words) != handful.count) {
        throw Refusal(fmt::format("That is {}, and the throw has {}. {}",
                                  counted(static_cast<int>(words.size()), "die", "dice"), handful.count,
                                  prompt.hint));
    }
    Throw dice{.faces = handful.faces, .byPlayers = true};
    for (const std::string& word : words) {
        dice.rolled.push_back(readFace(word, handful));
    }
    return {readDice(question, dice.rolled), dice};
}

}  // namespace

std::string_view nameOf(Prompt::Kind kind) {
    constexpr std::array<std::string_view, 5> names{"yes-no", "number", "pick", "card", "dice"};
    return names.at(static_cast<std::size_t>(kind));
}

Prompt promptFor(const Question& question, const Campaign& campaign, const Phrasebook& phrases) {
    Event wording{.about = question.about, .values = question.values};
    stampNames(wording, campaign);
    Prompt prompt{.key = std::string(question.key),
                  .side = question.about.side,
                  .sideName = wording.values.get(Key<std::string>{"side"})};
    for (const std::optional<UnitId> id : {question.about.target, question.about.unit}) {
        if (const Unit* unit = id ? campaign.forces.units.find(*id) : nullptr;
            unit != nullptr && unit->side == prompt.side) {
            prompt.player = unit->player;
        }
    }
    prompt.argument = question.values.find(Key<std::string>{"argument"}).value_or(prompt.key);
    prompt.half = question.values.get(Key<std::string>{"half"});
    prompt.standingOrder = question.values.get(Key<std::string>{"standing-order"});
    const auto phrase = phrases.find("?" + prompt.key);
    prompt.text = phrase != phrases.end() ? fillPattern(phrase->second.pattern, wording, campaign.scale)
                                          : labelFor(prompt.key) + "?";
    std::visit(
        [&](const auto& form) {
            if constexpr (requires { describe(form, campaign.forces, prompt); }) {
                describe(form, campaign.forces, prompt);
            } else {
                describeDice(question, prompt);
            }
        },
        question.form);
    for (Option& option : prompt.options) {
        if (option.unit) {
            option.label = nameInSentence(campaign, byId(campaign.forces.units, *option.unit));
        }
    }
    return prompt;
}

void gatherChoices(Prompt& prompt, const Question& question, const std::vector<Question>& choices,
                   const Campaign& campaign, const Phrasebook& phrases) {
    const auto wordsFor = [&](const Question& each, std::string_view key) {
        Event wording{.kind = "??" + std::string(key), .about = each.about, .values = each.values};
        stampNames(wording, campaign);
        return fillPattern(phraseOf(wording, phrases).pattern, wording, campaign.scale);
    };
    prompt.heading = wordsFor(question, "");
    for (const Question& choice : choices) {
        prompt.together.emplace_back(promptFor(choice, campaign, phrases)).text =
            wordsFor(choice, choice.key);
    }
}

std::map<std::string, std::string> readChoices(const Prompt& prompt, const std::string& reply) {
    std::vector<std::string> keys;
    std::map<std::string, std::string> chosen;
    for (const Prompt& each : prompt.together) {
        keys.push_back(each.key);
        chosen[each.key] = each.usual;
    }
    for (const std::string& pair : split(reply, " ,")) {
        const std::size_t equals = pair.find('=');
        chosen[keys[findKeyword(pair.substr(0, equals), keys, "choice")]] =
            equals != std::string::npos ? pair.substr(equals + 1) : "yes";
    }
    return chosen;
}

Figures roundMeanings(const Prompt& prompt, int picked) {
    constexpr int step = 5;
    Figures figures{.headings = prompt.meanings.headings, .note = prompt.meanings.note};
    for (int number = prompt.least; const Figures::Row& row : prompt.meanings.rows) {
        if (number % step == 0 || number == picked) {
            figures.rows.push_back({row.cells, number == picked});
        }
        ++number;
    }
    return figures;
}

Prompt withoutSecrets(Prompt prompt) {
    if (prompt.secret) {
        prompt.options.clear();
        prompt.usual.clear();
    }
    return prompt;
}

Prompt waitingFor(const Prompt& prompt, const Seat& reader) {
    const std::string player = prompt.side == reader.side ? prompt.player : "";
    const std::string side = prompt.side ? prompt.sideName : "the referee";
    return {.key = "waiting",
            .text = fmt::format("Waiting for {}.", player.empty() ? side : player),
            .side = prompt.side,
            .sideName = prompt.sideName,
            .player = player};
}

int readOption(const Prompt& prompt, std::string_view typed) {
    std::vector<std::string> words;
    std::vector<std::string> labels;
    std::vector<int> values;
    for (const Option& option : prompt.options) {
        if (std::ranges::find(values, option.value) == values.end()) {
            words.push_back(option.word);
            labels.push_back(option.label);
            values.push_back(option.value);
        }
    }
    // A card's own name comes first: on a Command Point card, "2" is its worth.
    const std::string plain = keywordFor(typed);
    const auto named = std::ranges::find(words, plain, keywordFor);
    const auto numbered = std::ranges::find(prompt.options, wholeNumber(plain), &Option::number);
    if (named != words.end()) {
        return values[static_cast<std::size_t>(named - words.begin())];
    }
    if (numbered != prompt.options.end()) {
        return numbered->value;
    }
    std::vector<std::size_t> matches = matchKeywords(typed, words);
    if (const auto byLabel = matchKeywords(typed, labels);
        matches.empty() || (matches.size() > 1 && byLabel.size() == 1)) {
        matches = byLabel;
    }
    if (prompt.secret && matches.size() != 1) {
        throw Refusal(fmt::format("'{}' does not name one of the choices. {}", tidy(typed), prompt.hint));
    }
    return values[onlyMatch(matches, typed, labels,
                            prompt.kind == Prompt::Kind::Card ? "undrawn card" : "answer")];
}

int readFace(std::string_view typed, const Handful& dice) {
    const int faces = dice.faces;
    const std::string plain = fold(typed);
    std::optional<int> face = wholeNumber(plain);
    if (!dice.marks.empty()) {
        const auto marked = std::ranges::find_if(dice.marks, [&](int mark) { return mark == face; });
        if (marked == dice.marks.end()) {
            throw Refusal(fmt::format("That die cannot show '{}'. Its faces are {}.", tidy(typed),
                                      fmt::join(dice.marks, ", ")));
        }
        return static_cast<int>(marked - dice.marks.begin()) + 1;
    }
    if ((faces == 10 && plain == "0") || (faces == percentDie && plain == "00")) {
        face = faces;
    } else if (faces == percentDie && !face) {
        face = readPercentPair(split(plain, "+/"));
    }
    if (!face || *face < 1 || *face > faces) {
        const std::string_view nought = faces == percentDie ? ", with 00 for 100" : "";
        throw Refusal(fmt::format("A d{} cannot show '{}'. Give 1 to {}{}.", faces, tidy(typed), faces,
                                  faces == 10 ? ", or 0 for 10" : nought));
    }
    return *face;
}

int readHits(std::string_view typed, int dice) {
    const std::optional<int> hits = wholeNumber(fold(typed));
    if (!hits || *hits < 0 || *hits > dice) {
        throw Refusal(fmt::format("{} cannot score '{}' hits. Give 0 to {}, or the face of every die.",
                                  counted(dice, "die", "dice"), tidy(typed), dice));
    }
    return *hits;
}

Answer readReply(const Question& question, const Prompt& prompt, std::string_view typed) {
    if (prompt.kind == Prompt::Kind::Dice) {
        return readThrow(question, prompt, typed);
    }
    if (const auto* amount = std::get_if<Amount>(&question.form)) {
        const bool declines = amount->least == 0 && (fold(typed) == "no" || fold(typed) == "n");
        return {.value = declines
                             ? 0
                             : std::get<int>(readValue(
                                   numberParameter(prompt.key, "", amount->least, amount->most), typed))};
    }
    return {.value = prompt.kind == Prompt::Kind::YesNo
                         ? std::get<int>(readValue(yesNoParameter(prompt.key, ""), typed))
                         : readOption(prompt, typed)};
}

}  // namespace adjutant
