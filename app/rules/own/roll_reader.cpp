#include "rules/own/roll_reader.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "rules/own/limits.h"

namespace adjutant::own {
namespace {

/// Where the dice's own "d" is: the last one with a number after it, and no name before it.
std::size_t letterOfDice(const std::string& text) {
    for (std::size_t at = text.size(); at-- > 1;) {
        const bool facesFollow = text[at] == '%' || (text[at] >= '0' && text[at] <= '9');
        if (facesFollow && text[at - 1] == 'd' && (at == 1 || text[at - 2] < 'a')) {
            return at - 1;
        }
    }
    throw Refusal(
        "These are not dice. Write them as 2d6, d%, 3d6+2, or a formula and then the die: unit.volley d6.");
}

/// None for a plain handful, or for what is not the dice tray's notation at all.
std::optional<DiceExpression> notationIn(const std::string& text) {
    DiceExpression dice;
    try {
        dice = readDiceExpression(text);
    } catch (const Refusal&) {
        return std::nullopt;
    }
    const auto isPlain = [](const DiceTerm& term) {
        return term == DiceTerm{.count = term.count, .faces = term.faces, .kept = term.count};
    };
    if (dice.terms.size() <= 1 && dice.finish == Finish{} && std::ranges::all_of(dice.terms, isPlain)) {
        return std::nullopt;
    }
    return dice;
}

void requireHandful(int count, int faces) {
    if (faces < 2 || faces > limits::faces || count < 1 || count > limits::dice) {
        throw Refusal(fmt::format("Give 1 to {} dice of 2 to {} faces.", limits::dice, limits::faces));
    }
}

void parseHandful(const std::string& text, Scope& scope, Roll& roll) {
    const std::size_t letter = letterOfDice(text);
    const std::size_t end = std::min(text.find_first_not_of("0123456789%", letter + 1), text.size());
    const std::string faces = text.substr(letter + 1, end - letter - 1);
    roll.faces = faces == "%" ? percentDie : wholeNumber(faces).value_or(0);
    roll.count = letter == 0 ? constantFormula(1) : parseNumber(text.substr(0, letter), scope);
    requireHandful(roll.count.literal.value_or(1), roll.faces);
    if (end < text.size()) {
        const std::string rest = join(split(text.substr(end), " "), "");
        const std::optional<int> amount = wholeNumber(rest.substr(1));
        if ((rest.front() != '+' && rest.front() != '-') || !amount || *amount < 0 ||
            *amount > limits::number) {
            throw Refusal(
                "Only a plain number can follow the dice, as in 3d6+2. Put anything else under modifiers, or "
                "count hits with hit-on.");
        }
        roll.bonus = rest.front() == '+' ? *amount : -*amount;
    }
}

/// In a rule file a sum before the die counts the dice, so 2*3d6 is six of them and not three doubled.
bool isCountedByASum(const std::string& text, Scope& scope, Roll& roll) {
    const std::string_view before = std::string_view(text).substr(0, text.find('d'));
    if (before.find_first_of("*(") == std::string_view::npos) {
        return false;
    }
    try {
        Roll counted = roll;
        parseHandful(text, scope, counted);
        roll = std::move(counted);
        return true;
    } catch (const Refusal&) {
        return false;
    }
}

void parseDice(const std::string& written, Scope& scope, Roll& roll) {
    const std::string text = fold(written);
    const std::optional<DiceExpression> notation = notationIn(text);
    if (!notation) {
        parseHandful(text, scope, roll);
    } else if (!isCountedByASum(text, scope, roll)) {
        for (int count = 0; const DiceTerm& term : notation->terms) {
            requireHandful(count += term.count, term.faces);
        }
        roll.notation = notation;
    }
}

void parseHitOn(const std::string& written, Scope& scope, Roll& roll) {
    const std::string text = fold(written);
    const std::string_view ending = " or more";
    roll.upwards = text.ends_with(ending);
    if (!roll.upwards && !text.ends_with(" or less")) {
        throw Refusal(R"(Say which way it runs, as in "4 or more" or "60 or less".)");
    }
    roll.hitOn = parseNumber(text.substr(0, text.size() - ending.size()), scope);
}

bool isPlainNumber(const std::string& text) {
    return wholeNumber(text.starts_with('+') ? text.substr(1) : text).has_value();
}

std::vector<Adjustment> readAdjustments(const Section& table, const Procedure& procedure, Scope& scope) {
    std::vector<Adjustment> adjustments;
    for (const std::string& name : table.names(limits::list)) {
        // A plain number that is named after a tick box applies when that box is ticked.
        const bool ticked =
            isPlainNumber(table.text(name)) &&
            std::ranges::any_of(procedure.arguments, [&](const Argument& each) {
                return each.parameter.name == name && each.parameter.kind == Parameter::Kind::YesNo;
            });
        table.parse(name, [&](const std::string& text) {
            adjustments.push_back({join(split(name, "-"), " "),
                                   parseNumber(ticked ? fmt::format("{} if {}", text, name) : text, scope),
                                   text});
        });
    }
    return adjustments;
}

}  // namespace

Roll readPlainDice(const Section& step, const Procedure& procedure, Scope& scope) {
    Roll roll{.kind = Roll::Kind::Sum, .count = constantFormula(1), .text = step.text("dice")};
    step.parse("dice", [&](const std::string& text) { parseHandful(fold(text), scope, roll); });
    step.parse("on", [&](const std::string& text) {
        step.require(roll.bonus == 0, "on",
                     R"(Successes need plain dice with nothing added to them, such as dice = "3d6".)");
        roll.kind = Roll::Kind::Hits;
        const std::string plain = fold(text);
        parseHitOn(plain.ends_with('+') ? plain.substr(0, plain.size() - 1) + " or more" : plain, scope,
                   roll);
    });
    roll.extraDice = readAdjustments(step.at("extra-dice"), procedure, scope);
    roll.modifiers = readAdjustments(step.at("modifiers"), procedure, scope);
    return roll;
}

Roll readRoll(const Section& action, const Procedure& procedure, Scope& scope, const Playbook& playbook) {
    Roll roll{.text = action.text("dice")};
    for (const auto& [key, kind] :
         {std::pair{"dice", Roll::Kind::Sum}, {"draw", Roll::Kind::Draw}, {"play", Roll::Kind::Play}}) {
        if (action.has(key)) {
            action.require(
                roll.kind == Roll::Kind::None, key,
                "An action has only one of dice, draw and play. Go on to another action for the second.");
            roll.kind = kind;
        }
    }
    action.parse("dice", [&](const std::string& text) { parseDice(text, scope, roll); });
    action.parse("hit-on", [&](const std::string& text) {
        action.require(roll.kind == Roll::Kind::Sum && roll.bonus == 0 && !roll.notation, "hit-on",
                       R"(Hits need plain dice with nothing added to them, such as dice = "3d6".)");
        roll.kind = Roll::Kind::Hits;
        roll.text += ", hitting on " + text;
        parseHitOn(text, scope, roll);
    });
    roll.deck = playbook.decks.size();
    for (const char* key : {"draw", "play"}) {
        action.parse(key, [&](const std::string& text) {
            roll.deck = indexAmong(text, idsOf(playbook.decks), "deck");
        });
    }
    if (roll.kind == Roll::Kind::Play && roll.deck < playbook.decks.size()) {
        action.require(playbook.decks[roll.deck].hand > 0, "play",
                       "That deck is not held in hands. Give it hand = 1 or more, or use draw.");
        action.require(procedure.isByUnit() || procedure.isBy(Parameter::Kind::Side), "play",
                       "Whose hand is meant? Make the first argument a unit or a side.");
    }
    roll.extraDice = readAdjustments(action.at("extra-dice"), procedure, scope);
    action.require(roll.extraDice.empty() || (action.has("dice") && !roll.notation), "extra-dice",
                   R"(There are no plain dice to add to. Give the action some, such as dice = "3d6".)");
    roll.modifiers = readAdjustments(action.at("modifiers"), procedure, scope);
    return roll;
}

}  // namespace adjutant::own
