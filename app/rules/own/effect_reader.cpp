#include "rules/own/effect_reader.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "model/effects.h"
#include "model/parameters.h"
#include "rules/own/activation.h"
#include "rules/own/changes.h"
#include "rules/own/command_fields.h"
#include "rules/own/step_dice.h"
#include "rules/own/troops.h"

namespace adjutant::own {
namespace {

using Role = Field::Role;
using Apply = std::function<void(Moment&)>;
/// An amount, which may be thrown for.
using Thrown = std::function<int(const Moment&)>;

/// Reads what follows an effect's first word.
class EffectReader {
public:
    EffectReader(Tokens& tokens, Scope& scope, const Playbook& playbook)
        : tokens_(tokens), scope_(scope), playbook_(playbook) {}

    Apply cross() {
        tokens_.expect("off");
        return boxes("from", -1);
    }
    Apply restore() { return boxes("to", 1); }
    Apply add() { return shift("to", 1); }
    Apply take() { return shift("from", -1); }

    Apply set() {
        const Path path = changeable();
        const Field& field = *path.field;
        if (field.sort == Sort::Word || field.most != 1 || !tokens_.peek().empty()) {
            tokens_.expect("to");
            return setting(path, readFormula(tokens_, scope_, {field.name, field.sort, field.words}));
        }
        return setting(path, constantFormula(1));
    }

    Apply clear() { return setting(changeable(), constantFormula(0)); }

    Apply remove() {
        return [unit = read(Sort::Unit)](Moment& moment) { removeUnit(moment, moment(unit)); };
    }

    Apply end() {
        tokens_.expect("the");
        tokens_.expect("turn");
        if (playbook_.troops == nullptr) {
            throw Refusal("A built-in game's turn cannot be changed. Take this out.");
        }
        return [](Moment& moment) { endTheTurn(moment.battle, moment.referee); };
    }

    Apply move() {
        const Formula unit = read(Sort::Unit);
        tokens_.expect("back");
        const Thrown distance = amount("Distance");
        tokens_.take("inches");
        return [=](Moment& moment) { moveBack(moment, moment(unit), {distance(moment)}); };
    }

    Apply kill() {
        return [officer = read(Sort::Officer)](Moment& moment) { killOfficer(moment, moment(officer)); };
    }

    Apply wins() {
        const Formula who = side();
        tokens_.expect("wins");
        return [=](Moment& moment) {
            moment.run.verdict.winner = subjectOf(moment.battle, who.sort, moment(who)).side;
        };
    }

    Apply deal() {
        const Formula count = read(Sort::Number);
        tokens_.expect("from");
        const std::size_t index = deck();
        if (playbook_.decks[index].hand == 0) {
            throw Refusal("That deck is not held in hands. Give it hand = 1 or more.");
        }
        tokens_.expect("to");
        return [=, who = side()](Moment& moment) {
            if (const std::optional<SideId> holder = subjectOf(moment.battle, who.sort, moment(who)).side) {
                dealTo(moment.battle, moment.playbook.decks[index], *holder, moment(count), moment.referee);
            }
        };
    }

    Apply reshuffle() {
        return [index = deck()](Moment& moment) {
            const DeckRules& rules = moment.playbook.decks[index];
            deckIn(moment.battle, rules).reshuffle();
            moment.referee.tell({.kind = "own-reshuffle", .values = {{"deck", labelFor(rules.id)}}});
        };
    }

    Apply go() {
        tokens_.expect("to");
        const std::size_t index =
            indexAmong(tokens_.next("an action"), idsOf(playbook_.procedures), "action");
        calls = index;
        const Procedure& callee = playbook_.procedures[index];
        std::vector<Formula> given(callee.arguments.size());
        const auto [varied, each] = readEach(callee, given);
        readArguments(callee, given);
        const Thrown times = tokens_.peek().empty() ? Thrown([](const Moment&) { return 1; }) : repeats();
        return [index, given, times, varied = varied, each = each](Moment& moment) {
            std::vector<int> arguments(given.size());
            std::ranges::transform(given, arguments.begin(), std::cref(moment));
            for (const int member : each ? each(moment) : std::vector{0}) {
                if (each) {
                    arguments[varied] = member;
                }
                for (int left = times(moment); left > 0; --left) {
                    moment.run.call(moment.playbook.procedures[index], arguments);
                }
            }
        };
    }

    Apply raise() {
        requireWar();
        std::string type = tokens_.next("a type");
        if (const std::vector<UnitType>& types = playbook_.game.spec().types; !types.empty()) {
            indexAmong(type, idsOf(types), "type");
        }
        tokens_.expect("at");
        const Formula place = read(Sort::Place);
        tokens_.expect("for");
        return [type = std::move(type), place, who = side()](Moment& moment) {
            const std::optional<SideId> owner = subjectOf(moment.battle, who.sort, moment(who)).side;
            if (owner && moment(place) != 0 && moment.battle.war) {
                moment.battle.war->deeds.levies.push_back({*owner, PlaceId{moment(place)}, type});
            }
        };
    }

    Apply close() { return closure(false); }
    Apply open() { return closure(true); }

    std::optional<std::size_t> calls;
    bool throwsDice = false;

private:
    using Members = std::function<std::vector<int>(const Moment&)>;

    Thrown amount(const char* name = "Amount") {
        const Quantity quantity = readQuantity(tokens_, scope_);
        if (!quantity.isDice()) {
            return [formula = quantity.formula](const Moment& moment) { return moment(formula); };
        }
        throwsDice = true;
        return [quantity, name](const Moment& moment) {
            return throwAmounts(quantity(moment.frame()), 1, name, moment.about, moment).front();
        };
    }

    Thrown repeats() {
        tokens_.take(",");
        Thrown times = amount("Times");
        tokens_.expect("times");
        return times;
    }

    /// Reads "for each unit of X" or "for each weapon of X", and says which argument that varies.
    std::pair<std::size_t, Members> readEach(const Procedure& callee, std::vector<Formula>& given) {
        if (tokens_.takeAll({"for", "each", "unit", "of"})) {
            const Formula whose = readPath(tokens_, scope_).whole;
            if (!callee.isByUnit() ||
                (whose.sort != Sort::Side && whose.sort != Sort::Formation && whose.sort != Sort::Officer)) {
                throw Refusal(
                    "Name a side, a formation or an officer, and go to an action whose first argument is a "
                    "unit.");
            }
            given.front() = constantFormula(0);
            return {0, [whose](const Moment& moment) {
                        return unitsUnder(moment.battle, whose.sort, moment(whose));
                    }};
        }
        if (!tokens_.takeAll({"for", "each", "weapon", "of"})) {
            return {};
        }
        const Formula unit = read(Sort::Unit);
        const std::vector<std::string>& weapons = playbook_.glossary.weapons;
        const auto found = std::ranges::find_if(callee.arguments, [&](const Argument& each) {
            return !weapons.empty() && each.parameter.words == weapons;
        });
        if (found == callee.arguments.end()) {
            throw Refusal(callee.id + " takes no weapon. Give it an argument of that kind.");
        }
        const auto varied = static_cast<std::size_t>(found - callee.arguments.begin());
        given[varied] = constantFormula(0);
        return {varied, [unit](const Moment& moment) { return weaponsOf(moment, moment(unit)); }};
    }

    Formula read(Sort sort) { return readFormula(tokens_, scope_, {.sort = sort}); }
    std::size_t deck() { return indexAmong(tokens_.next("a deck"), idsOf(playbook_.decks), "deck"); }

    void requireWar() const {
        if (!playbook_.game.spec().campaign->war) {
            throw Refusal("That can be done only in a war. Add a [war] table, or take this out.");
        }
    }

    Apply closure(bool opens) {
        requireWar();
        tokens_.expect("road");
        tokens_.expect("from");
        const Formula from = read(Sort::Place);
        tokens_.expect("to");
        const Formula to = read(Sort::Place);
        std::optional<Formula> turns = opens ? std::optional(constantFormula(0)) : std::nullopt;
        if (!opens && tokens_.take("for")) {
            turns = read(Sort::Number);
            if (!tokens_.take("turn")) {
                tokens_.expect("turns");
            }
        }
        return [=](Moment& moment) {
            if (moment(from) != 0 && moment(to) != 0 && moment.battle.war) {
                moment.battle.war->deeds.closures.push_back(
                    {PlaceId{moment(from)}, PlaceId{moment(to)},
                     turns ? std::optional(std::max(0, moment(*turns))) : std::nullopt});
            }
        };
    }

    /// A unit stands for its side.
    Formula side() {
        Formula who = readPath(tokens_, scope_).whole;
        if (who.sort != Sort::Unit && who.sort != Sort::Side && who.sort != Sort::Officer &&
            who.sort != Sort::Formation) {
            throw Refusal(fmt::format("This is {}. Give a side or a unit instead.", nounFor(who.sort)));
        }
        return who;
    }

    Path changeable() {
        Path path = readPath(tokens_, scope_);
        if (path.field == nullptr || path.field->role == Role::Fixed) {
            throw Refusal(
                "That cannot be changed in this way. Name a state, a counter or a rating of these rules, as "
                "in target.shaken. For boxes, use 'cross off' or 'restore'.");
        }
        return path;
    }

    static Apply setting(const Path& path, const Formula& value) {
        return [=](Moment& moment) { change(moment, path, moment(value)); };
    }

    static Apply shifting(const Path& path, const Thrown& amount, int sign) {
        if (!isNumeric(path.field->sort)) {
            throw Refusal("That is a word, so nothing can be added to it. Use 'set'.");
        }
        return [=](Moment& moment) { change(moment, path, moment(path.whole) + (sign * amount(moment))); };
    }

    Apply shift(std::string_view link, int sign) {
        const Thrown amount = this->amount();
        tokens_.expect(link);
        return shifting(changeable(), amount, sign);
    }

    Apply boxes(std::string_view link, int sign) {
        const Thrown amount = this->amount();
        tokens_.expect(link);
        const Path path = readPath(tokens_, scope_);
        if (path.field != nullptr && path.field->role == Role::Track) {
            return shifting(
                path, [amount](const Moment& moment) { return std::max(0, amount(moment)); }, sign);
        }
        if (path.whole.sort != Sort::Unit) {
            throw Refusal("That has no boxes. Name a unit, or one of its tracks.");
        }
        return [=](Moment& moment) {
            changeBoxes(moment, moment(path.whole), sign * std::max(0, amount(moment)));
        };
    }

    /// Those that are not given are taken from this action's own of the same name.
    void readArguments(const Procedure& callee, std::vector<Formula>& given) {
        std::vector<std::string> names;
        std::ranges::transform(callee.arguments, std::back_inserter(names),
                               [](const Argument& each) { return each.parameter.name; });

        const auto readArgument = [&](std::size_t index) {
            given[index] = readFormula(tokens_, scope_, variableFor(callee.arguments[index].parameter));
        };
        if (!names.empty() && tokens_.take("for")) {
            readArgument(0);
        }
        // A comma may also come before "3 times".
        for (bool more = tokens_.take("with"); more; more = tokens_.peek(2) == "=" && tokens_.take(",")) {
            const std::size_t index = indexAmong(tokens_.next("an argument"), names, "argument");
            tokens_.expect("=");
            readArgument(index);
        }
        for (std::size_t index = 0; index < given.size(); ++index) {
            if (!given[index].value) {
                given[index] = inherited(callee, callee.arguments[index]);
            }
        }
    }

    Formula inherited(const Procedure& callee, const Argument& argument) {
        const Variable wanted = variableFor(argument.parameter);
        if (const std::optional<std::size_t> own = scope_.find(wanted.name);
            own && scope_.variables[*own].sort == wanted.sort &&
            scope_.variables[*own].words == wanted.words) {
            return variableFormula(scope_, *own);
        }
        if (argument.parameter.need == Parameter::Need::Required) {
            throw Refusal(fmt::format("{0} needs its '{1}'. Add: with {1} = ...", callee.id, wanted.name));
        }
        return constantFormula(argument.absent());
    }

    Tokens& tokens_;
    Scope& scope_;
    const Playbook& playbook_;
};

/// Reads what follows "honour": a unit, "as", and the words for its sheet.
Effect parseHonour(const std::string& text, Scope& scope, const Playbook& playbook) {
    const std::size_t link = text.find(" as ");
    if (link == std::string::npos || playbook.troops == nullptr ||
        !playbook.troops->has(outfit::honours.name)) {
        throw Refusal(
            "Write it as: honour unit as Defenders of {battlefield}. It needs a game of your own, with no "
            "rating named honours.");
    }
    Tokens tokens(text.substr(0, link));
    const Formula unit = readFormula(tokens, scope, {.sort = Sort::Unit});
    tokens.expectEnd();
    return {[unit, title = Message(tidy(text.substr(link + 4)), scope)](Moment& moment) {
        honour(moment, moment(unit), title.text(moment.frame()));
    }};
}

Effect parseDeed(const std::string& text, Scope& scope, const Playbook& playbook) {
    static const std::map<std::string, Apply (EffectReader::*)()> verbs{
        {"cross", &EffectReader::cross}, {"restore", &EffectReader::restore},
        {"add", &EffectReader::add},     {"take", &EffectReader::take},
        {"set", &EffectReader::set},     {"clear", &EffectReader::clear},
        {"move", &EffectReader::move},   {"kill", &EffectReader::kill},
        {"deal", &EffectReader::deal},   {"go", &EffectReader::go},
        {"raise", &EffectReader::raise}, {"close", &EffectReader::close},
        {"open", &EffectReader::open},   {"remove", &EffectReader::remove},
        {"end", &EffectReader::end},     {"reshuffle", &EffectReader::reshuffle}};
    const std::size_t space = std::min(text.find(' '), text.size());
    const std::string verb = fold(text.substr(0, space));
    if (verb == "honour" && !fold(text).starts_with("honour wins")) {
        return parseHonour(text.substr(space), scope, playbook);
    }
    if (verb == "say" || verb == "tell" || verb == "announce" || (verb == "record" && !scope.find(verb))) {
        const Message message(tidy(text.substr(space)), scope);
        if (message.empty()) {
            throw Refusal("It stops short. Add what is to be said.");
        }
        return {[message, kind = "own-" + verb](Moment& moment) {
            // A line for one unit's record must not reach its target's.
            const Subject about =
                kind == "own-record" ? Subject{moment.about.side, moment.about.unit, {}, moment.about.officer}
                                     : moment.about;
            moment.referee.tell({kind, about, message.values(moment.frame())});
        }};
    }
    if (!verbs.contains(verb) && !fold(text).ends_with(" wins")) {
        std::vector<std::string> known{"say", "tell", "announce", "record", "honour"};
        std::ranges::transform(verbs, std::back_inserter(known), [](const auto& each) { return each.first; });
        throw Refusal(fmt::format("No effect begins with '{}'.{}", verb, hintAmong(verb, known)));
    }
    // An argument may have the name of a verb.
    const bool isVerb = verbs.contains(verb) && !(scope.find(verb) && fold(text) == verb + " wins");
    Tokens tokens(isVerb ? text.substr(space) : text);
    EffectReader reader(tokens, scope, playbook);
    Apply apply = isVerb ? (reader.*verbs.at(verb))() : reader.wins();
    tokens.expectEnd();
    return {.apply = std::move(apply), .calls = reader.calls, .throwsDice = reader.throwsDice};
}

Effect parseEffect(const std::string& text, Scope& scope, const Playbook& playbook) {
    if (!fold(text).starts_with("if ")) {
        return parseDeed(text, scope, playbook);
    }
    const auto [test, deed] = splitAtColon(text.substr(text.find(' ')));
    if (deed.empty()) {
        throw Refusal("Put a colon after the condition, and then the effect.");
    }
    Formula condition = parseCondition(test, scope);
    Effect effect = parseDeed(deed, scope, playbook);
    effect.condition = std::move(condition);
    return effect;
}

}  // namespace

std::vector<Effect> parseEffects(const std::string& text, Scope& scope, const Playbook& playbook) {
    std::vector<Effect> effects;
    parseEach(text, [&](const std::string& part) {
        effects.push_back(parseEffect(part, scope, playbook));
        effects.back().text = part;
    });
    return effects;
}

Variable variableFor(const Parameter& parameter) {
    return {parameter.name, sortOf(parameter), parameter.words};
}

}  // namespace adjutant::own
