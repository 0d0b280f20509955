#include "rules/own/formula.h"

#include <algorithm>
#include <cstdint>

#include <fmt/format.h>

#include "base/text.h"
#include "rules/own/limits.h"
#include "rules/own/section.h"

namespace adjutant::own {
namespace {

using Wide = std::int64_t;
using Operation = Wide (*)(Wide, Wide);
using Operations = std::map<std::string, Operation>;

Wide dividedDown(Wide top, Wide bottom) {
    if (bottom == 0) {
        return 0;
    }
    const bool roundedUp = top % bottom != 0 && (top < 0) != (bottom < 0);
    return (top / bottom) - (roundedUp ? 1 : 0);
}

template <class Test>
Wide truthOf(Wide left, Wide right) {
    return Test{}(left, right) ? 1 : 0;
}

Wide either(Wide left, Wide right) {
    return left != 0 || right != 0 ? 1 : 0;
}

Wide both(Wide left, Wide right) {
    return left != 0 && right != 0 ? 1 : 0;
}

Wide dividedUp(Wide top, Wide bottom) {
    return -dividedDown(-top, bottom);
}

Wide minus(Wide left, Wide right) {
    return left - right;
}

Formula joined(Formula left, Operation operation, Formula right, Sort sort = Sort::Number) {
    return {[first = std::move(left.value), operation, second = std::move(right.value)](const Frame& frame) {
                return static_cast<int>(std::clamp<Wide>(operation(first(frame), second(frame)),
                                                         -limits::number, limits::number));
            },
            sort};
}

std::string_view adviceFor(Sort sort) {
    if (sort == Sort::Dice) {
        return "Throw them first, as the amount of a step.";
    }
    return sort == Sort::Word ? "Test it with 'is'." : "Name one of its figures, after a dot.";
}

Formula numeric(Formula formula) {
    if (!isNumeric(formula.sort)) {
        throw Refusal(fmt::format("A number is needed, but this is {}. {}", nounFor(formula.sort),
                                  adviceFor(formula.sort)));
    }
    return formula;
}

/// A unit or the like counts as yes if there is one.
Formula condition(Formula formula) {
    return formula.sort == Sort::Word ? numeric(std::move(formula)) : formula;
}

Formula arithmetic(Formula left, Operation operation, Formula right) {
    const Sort sort = left.sort == Sort::Distance ? left.sort : right.sort;
    return joined(numeric(std::move(left)), operation, numeric(std::move(right)), sort);
}

Formula fieldOf(Formula owner, const Field& field) {
    return {[whose = std::move(owner.value), get = field.get,
             none = field.sort == Sort::Word ? noWord : 0](const Frame& frame) {
                const int id = whose(frame);
                return id != 0 ? get(frame.battle, id) : none;
            },
            field.sort, field.words};
}

bool isAWeapon(const Formula& formula, const Scope& scope) {
    return formula.sort == Sort::Word && !formula.words.empty() && formula.words == scope.glossary.weapons;
}

/// Its count is of those that the acting unit carries.
Formula figureOfWeapon(Formula weapon, const std::string& name, Scope& scope) {
    const Field* field = scope.glossary.find(Sort::Weapon, name);
    if (field != nullptr) {
        return {[which = std::move(weapon.value), get = field->get](const Frame& frame) {
                    return get(frame.battle, which(frame));
                },
                field->sort, field->words};
    }
    if (name != "count" || scope.variables.front().sort != Sort::Unit) {
        const std::vector<std::string> known = scope.glossary.namesFor(Sort::Weapon);
        throw Refusal(name == "count" ? "Whose weapons are counted? Make the first argument a unit."
                                      : fmt::format("The rules do not give a weapon any '{}'.{}", name,
                                                    hintAmong(name, known)));
    }
    return {[which = std::move(weapon.value), holder = variableFormula(scope, 0),
             carries = scope.glossary.carries](const Frame& frame) {
        return holder(frame) != 0 ? carries(frame.battle.unit(UnitId{holder(frame)}), which(frame)) : 0;
    }};
}

Formula wordAmong(const std::string& word, const std::vector<std::string>& words) {
    return constantFormula(static_cast<int>(indexAmong(word, words, "choice")));
}

[[noreturn]] void refuseName(const std::string& problem, const std::string& name,
                             const std::vector<std::string>& known) {
    const bool subtracts =
        std::ranges::any_of(known, [&](const std::string& each) { return name.starts_with(each + "-"); });
    throw Refusal(problem + (subtracts ? " To subtract, put a space on each side of the minus."
                                       : hintAmong(name, known)));
}

class Parser {
public:
    Parser(Tokens& tokens, Scope& scope) : tokens_(tokens), scope_(scope) {}

    /// The loosest binding first: if, or, and, not, comparisons, + and -, * and /.
    Formula whole() {
        if (++depth_ > limits::brackets) {
            throw Refusal(fmt::format("This is nested more than {} deep. Simplify it.", limits::brackets));
        }
        Formula result = alternatives();
        if (tokens_.take("if")) {
            Formula test = condition(alternatives());
            Formula otherwise = tokens_.take("else") ? numeric(whole()) : constantFormula(0);
            const Sort sort = result.sort;
            result = {[holds = std::move(test), yes = numeric(std::move(result)), no = std::move(otherwise)](
                          const Frame& frame) { return holds(frame) != 0 ? yes(frame) : no(frame); },
                      sort};
        }
        --depth_;
        return result;
    }

private:
    Formula alternatives() {
        Formula result = conjunction();
        while (tokens_.take("or")) {
            result = joined(condition(std::move(result)), either, condition(conjunction()));
        }
        return result;
    }

    Formula conjunction() {
        Formula result = negation();
        while (tokens_.take("and")) {
            result = joined(condition(std::move(result)), both, condition(negation()));
        }
        return result;
    }

    Formula negation() { return tokens_.take("not") ? negated(negation()) : comparison(); }

    static Formula negated(Formula formula) {
        return joined(condition(std::move(formula)), truthOf<std::equal_to<>>, constantFormula(0));
    }

    Formula comparison() {
        static const Operations tests{{"=", truthOf<std::equal_to<>>}, {"!=", truthOf<std::not_equal_to<>>},
                                      {"<", truthOf<std::less<>>},     {"<=", truthOf<std::less_equal<>>},
                                      {">", truthOf<std::greater<>>},  {">=", truthOf<std::greater_equal<>>}};
        Formula left = sum();
        if (tokens_.take("is")) {
            return tokens_.take("not") ? negated(describes(left)) : describes(left);
        }
        const auto test = tests.find(tokens_.peek());
        if (test == tests.end()) {
            return left;
        }
        tokens_.take(test->first);
        if (left.sort <= Sort::Word || (test->first != "=" && test->first != "!=")) {
            left = numeric(std::move(left));
            return joined(std::move(left), test->second, numeric(sum()));
        }
        Formula right = sum();
        if (right.sort != left.sort) {
            throw Refusal(fmt::format("This compares {} with {}. Compare like with like.", nounFor(left.sort),
                                      nounFor(right.sort)));
        }
        return joined(std::move(left), test->second, std::move(right));
    }

    /// What follows "is": one of a word's choices, a unit's type, or any figure that is not 0.
    Formula describes(const Formula& left) {
        if (!tokens_.takeAll({"one", "of"})) {
            return describesAs(left, tokens_.next("a word after 'is'"));
        }
        Formula any = describesAs(left, tokens_.next("some words, with commas between"));
        // An "or" may begin another condition, and so may a comma between brackets.
        const auto goesOn = [&] {
            const std::string word = tokens_.peek(1);
            return (tokens_.peek() == "," || tokens_.peek() == "or") && word >= "a" && word != "not" &&
                   !scope_.find(word) && tokens_.peek(2) != "(" && tokens_.peek(2) != "=";
        };
        while (goesOn()) {
            tokens_.next("");
            any = joined(std::move(any), either, describesAs(left, tokens_.next("")));
        }
        return any;
    }

    Formula describesAs(Formula left, const std::string& name) {
        if (isAWeapon(left, scope_) && scope_.glossary.find(Sort::Weapon, name) != nullptr) {
            return negated(negated(figureOfWeapon(std::move(left), name, scope_)));
        }
        if (isNumeric(left.sort)) {
            throw Refusal("'is' does not go with a number. Use = instead.");
        }
        std::vector<std::string> known = scope_.glossary.namesFor(left.sort);
        const Field* field = scope_.glossary.find(left.sort, name);
        if (const Field* type = scope_.glossary.find(left.sort, "type")) {
            known.insert(known.end(), type->words.begin(), type->words.end());
            if (std::ranges::count(type->words, name) > 0) {
                left = fieldOf(std::move(left), *type);
            }
        }
        if (left.sort == Sort::Word) {
            Formula word = wordAmong(name, left.words);
            return joined(std::move(left), truthOf<std::equal_to<>>, std::move(word));
        }
        if (field == nullptr) {
            refuseName(fmt::format("The rules do not say of {} that it is '{}'.", nounFor(left.sort), name),
                       name, known);
        }
        return negated(negated(fieldOf(std::move(left), *field)));
    }

    Formula chain(const Operations& operations, Formula (Parser::*operand)()) {
        Formula result = (this->*operand)();
        while (operations.contains(tokens_.peek())) {
            const std::string sign = tokens_.next("");
            Formula right = (this->*operand)();
            if (sign == "/" && right.literal == 0) {
                throw Refusal("This divides by 0. Give another number.");
            }
            const bool roundsUp = sign == "/" && tokens_.takeAll({"rounded", "up"});
            result =
                arithmetic(std::move(result), roundsUp ? dividedUp : operations.at(sign), std::move(right));
        }
        return result;
    }

    Formula sum() {
        static const Operations signs{{"+", [](Wide left, Wide right) { return left + right; }},
                                      {"-", minus}};
        return chain(signs, &Parser::product);
    }

    Formula product() {
        static const Operations signs{{"*", [](Wide left, Wide right) { return left * right; }},
                                      {"/", dividedDown}};
        return chain(signs, &Parser::signedTerm);
    }

    Formula signedTerm() {
        if (tokens_.take("-")) {
            return arithmetic(constantFormula(0), minus, term());
        }
        return tokens_.take("+") ? numeric(term()) : term();
    }

    Formula term() {
        static const Operations extremes{
            {"min", [](Wide left, Wide right) { return std::min(left, right); }},
            {"max", [](Wide left, Wide right) { return std::max(left, right); }}};
        const std::string word = tokens_.peek();
        if (tokens_.take("(")) {
            return bracketed();
        }
        if (tokens_.take("yes") || tokens_.take("no")) {
            return constantFormula(word == "yes" ? 1 : 0);
        }
        if (!word.empty() && word.front() >= '0' && word.front() <= '9') {
            const int number = wholeNumber(tokens_.next("")).value_or(limits::number + 1);
            if (number > limits::number) {
                throw Refusal(fmt::format("{} is too large. Give {} at most.", word, limits::number));
            }
            return constantFormula(number);
        }
        if (extremes.contains(word)) {
            return extreme(extremes.at(tokens_.next("")));
        }
        if (scope_.glossary.numbers.contains(word) && !scope_.find(word)) {
            return lookUp(scope_.glossary.numbers.at(tokens_.next("")));
        }
        const std::vector<LookUp>& tables = scope_.glossary.tables;
        if (const auto table = std::ranges::find(tables, word, &LookUp::id);
            table != tables.end() && tokens_.peek(1) == "(") {
            tokens_.next("");
            return cellOf(*table);
        }
        return readPath(tokens_, scope_).whole;
    }

    /// Which heading a figure falls under. A unit stands for its type.
    std::function<std::size_t(const Frame&)> headingFor(const std::vector<std::string>& headings) {
        Formula key = whole();
        if (key.sort == Sort::Unit) {
            key = fieldOf(std::move(key), *scope_.glossary.find(Sort::Unit, "type"));
        }
        if (key.sort == Sort::Word) {
            return [places = headingsForWords(headings, key.words), key](const Frame& frame) {
                const auto word = static_cast<std::size_t>(key(frame));
                return word < places.size() ? places[word] : 0;
            };
        }
        return [tops = topsOfHeadings(headings), number = numeric(key)](const Frame& frame) {
            return static_cast<std::size_t>(std::ranges::lower_bound(tops, number(frame)) - tops.begin());
        };
    }

    Formula cellOf(const LookUp& table) {
        if (table.cells.empty()) {
            throw Refusal(fmt::format("The table {} has a mistake. Mend that first.", table.id));
        }
        tokens_.expect("(");
        const auto row = headingFor(table.rows);
        std::function<std::size_t(const Frame&)> column = [](const Frame&) { return 0; };
        if (!table.columns.empty()) {
            tokens_.expect(",");
            column = headingFor(table.columns);
        }
        tokens_.expect(")");
        return {[row, column, cells = table.cells](const Frame& frame) {
                    return cells[row(frame)][column(frame)];
                },
                table.words.empty() ? Sort::Number : Sort::Word, table.words};
    }

    Formula bracketed() {
        Formula inner = whole();
        tokens_.expect(")");
        return inner;
    }

    Formula extreme(Operation operation) {
        tokens_.expect("(");
        Formula result = numeric(whole());
        while (tokens_.take(",")) {
            result = arithmetic(std::move(result), operation, whole());
        }
        tokens_.expect(")");
        return result;
    }

    /// A list is counted from 1, and its ends serve for anything beyond them.
    Formula lookUp(const std::vector<int>& list) {
        if (list.size() == 1 && tokens_.peek() != "(") {
            return constantFormula(list.front());
        }
        tokens_.expect("(");
        return {[list, index = numeric(bracketed())](const Frame& frame) {
            return list[static_cast<std::size_t>(std::clamp(index(frame), 1, static_cast<int>(list.size())) -
                                                 1)];
        }};
    }

    Tokens& tokens_;
    Scope& scope_;
    int depth_ = 0;
};

Formula parseWhole(std::string_view text, Scope& scope) {
    Tokens tokens(text);
    Formula formula = readFormula(tokens, scope);
    tokens.expectEnd();
    return formula;
}

}  // namespace

std::optional<std::size_t> Scope::find(const std::string& name) const {
    const auto found = std::ranges::find(variables, name, &Variable::name);
    return found != variables.end() ? std::optional(static_cast<std::size_t>(found - variables.begin()))
                                    : std::nullopt;
}

Formula constantFormula(int number) {
    return {.value = [number](const Frame&) { return number; }, .literal = number};
}

Formula variableFormula(Scope& scope, std::size_t index) {
    scope.used.insert(index);
    const Variable& variable = scope.variables.at(index);
    return {[index](const Frame& frame) { return frame.values[index]; }, variable.sort, variable.words};
}

Path readPath(Tokens& tokens, Scope& scope) {
    const std::string first = tokens.next("a number or a name");
    const std::optional<std::size_t> variable = scope.find(first);
    const bool isTheWar = !variable && first == "war" && scope.glossary.fields.contains(Sort::War);
    if (!variable && !isTheWar) {
        std::vector<std::string> known;
        std::ranges::transform(scope.variables, std::back_inserter(known), &Variable::name);
        for (const auto& [name, list] : scope.glossary.numbers) {
            known.push_back(name);
        }
        std::ranges::copy(idsOf(scope.glossary.tables), std::back_inserter(known));
        if (scope.glossary.find(Sort::Unit, first) != nullptr && scope.find("unit")) {
            throw Refusal(fmt::format("Say whose '{0}' is meant, as in unit.{0}.", first));
        }
        refuseName(fmt::format("'{}' means nothing here.", first), first, known);
    }
    Path path{.whole = isTheWar ? Formula{constantFormula(1).value, Sort::War}
                                : variableFormula(scope, *variable)};
    if (isAWeapon(path.whole, scope) && tokens.take(".")) {
        path.whole = figureOfWeapon(path.whole, tokens.next("a name after the dot"), scope);
    }
    while (path.whole.sort > Sort::Word && tokens.take(".")) {
        const std::string name = tokens.next("a name after the dot");
        const Sort sort = path.whole.sort;
        path.field = scope.glossary.find(sort, name);
        if (path.field == nullptr) {
            refuseName(fmt::format("The rules do not give {} any '{}'.", nounFor(sort), name), name,
                       scope.glossary.namesFor(sort));
        }
        path.owner = path.whole;
        path.whole = fieldOf(path.owner, *path.field);
    }
    return path;
}

Formula readFormula(Tokens& tokens, Scope& scope) {
    return Parser(tokens, scope).whole();
}

Formula readFormula(Tokens& tokens, Scope& scope, const Variable& wanted) {
    if (wanted.sort == Sort::Word && !scope.find(tokens.peek())) {
        return wordAmong(tokens.next("one of its choices"), wanted.words);
    }
    Formula formula = readFormula(tokens, scope);
    if (isNumeric(wanted.sort)) {
        return numeric(std::move(formula));
    }
    if (formula.sort != wanted.sort || formula.words != wanted.words) {
        throw Refusal(fmt::format(
            "This is {}. Give {} instead.", nounFor(formula.sort),
            wanted.words.empty() ? std::string(nounFor(wanted.sort)) : listOf(wanted.words, "or")));
    }
    return formula;
}

Formula parseNumber(std::string_view text, Scope& scope) {
    return numeric(parseWhole(text, scope));
}

Formula parseCondition(std::string_view text, Scope& scope) {
    return condition(parseWhole(text, scope));
}

}  // namespace adjutant::own
