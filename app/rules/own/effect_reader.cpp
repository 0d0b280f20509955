#include "rules/own/effect_reader.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "model/effects.h"
#include "model/parameters.h"
#include "rules/own/changes.h"

namespace adjutant::own {
namespace {

using Role = Field::Role;
using Apply = std::function<void(Moment&)>;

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

    Apply move() {
        const Formula unit = read(Sort::Unit);
        tokens_.expect("back");
        const Formula distance = read(Sort::Number);
        tokens_.take("inches");
        return [=](Moment& moment) { moveBack(moment, moment(unit), {moment(distance)}); };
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
        return [index, given = argumentsFor(playbook_.procedures[index])](Moment& moment) {
            std::vector<int> arguments(given.size());
            std::ranges::transform(given, arguments.begin(), std::cref(moment));
            moment.run.call(moment.playbook.procedures[index], arguments);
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

private:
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
        if (who.sort != Sort::Unit && who.sort != Sort::Side) {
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

    static Apply shifting(const Path& path, const Formula& amount, int sign) {
        if (!isNumeric(path.field->sort)) {
            throw Refusal("That is a word, so nothing can be added to it. Use 'set'.");
        }
        return [=](Moment& moment) { change(moment, path, moment(path.whole) + (sign * moment(amount))); };
    }

    Apply shift(std::string_view link, int sign) {
        const Formula amount = read(Sort::Number);
        tokens_.expect(link);
        return shifting(changeable(), amount, sign);
    }

    Apply boxes(std::string_view link, int sign) {
        const Formula amount = read(Sort::Number);
        tokens_.expect(link);
        const Path path = readPath(tokens_, scope_);
        if (path.field != nullptr && path.field->role == Role::Track) {
            return shifting(path, {[amount](const Frame& frame) { return std::max(0, amount(frame)); }},
                            sign);
        }
        if (path.whole.sort != Sort::Unit) {
            throw Refusal("That has no boxes. Name a unit, or one of its tracks.");
        }
        return [=](Moment& moment) {
            changeBoxes(moment, moment(path.whole), sign * std::max(0, moment(amount)));
        };
    }

    /// Those that are not given are taken from this action's own of the same name.
    std::vector<Formula> argumentsFor(const Procedure& callee) {
        std::vector<std::string> names;
        std::ranges::transform(callee.arguments, std::back_inserter(names),
                               [](const Argument& each) { return each.parameter.name; });
        std::vector<Formula> given(names.size());
        const auto readArgument = [&](std::size_t index) {
            given[index] = readFormula(tokens_, scope_, variableFor(callee.arguments[index].parameter));
        };
        if (!names.empty() && tokens_.take("for")) {
            readArgument(0);
        }
        for (bool more = tokens_.take("with"); more; more = tokens_.take(",")) {
            const std::size_t index = indexAmong(tokens_.next("an argument"), names, "argument");
            tokens_.expect("=");
            readArgument(index);
        }
        for (std::size_t index = 0; index < given.size(); ++index) {
            if (!given[index].value) {
                given[index] = inherited(callee, callee.arguments[index]);
            }
        }
        return given;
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

Effect parseDeed(const std::string& text, Scope& scope, const Playbook& playbook) {
    static const std::map<std::string, Apply (EffectReader::*)()> verbs{
        {"cross", &EffectReader::cross}, {"restore", &EffectReader::restore},
        {"add", &EffectReader::add},     {"take", &EffectReader::take},
        {"set", &EffectReader::set},     {"clear", &EffectReader::clear},
        {"move", &EffectReader::move},   {"kill", &EffectReader::kill},
        {"deal", &EffectReader::deal},   {"go", &EffectReader::go},
        {"raise", &EffectReader::raise}, {"close", &EffectReader::close},
        {"open", &EffectReader::open},   {"reshuffle", &EffectReader::reshuffle}};
    const std::size_t space = std::min(text.find(' '), text.size());
    const std::string verb = fold(text.substr(0, space));
    if (verb == "say" || verb == "tell" || verb == "announce") {
        const Message message(tidy(text.substr(space)), scope);
        if (message.empty()) {
            throw Refusal("It stops short. Add what is to be said.");
        }
        return {[message, kind = "own-" + verb](Moment& moment) {
            moment.referee.tell({kind, moment.about, message.values(moment.frame())});
        }};
    }
    if (!verbs.contains(verb) && !fold(text).ends_with(" wins")) {
        std::vector<std::string> known{"say", "tell", "announce"};
        std::ranges::transform(verbs, std::back_inserter(known), [](const auto& each) { return each.first; });
        throw Refusal(fmt::format("No effect begins with '{}'.{}", verb, hintAmong(verb, known)));
    }
    Tokens tokens(verbs.contains(verb) ? text.substr(space) : text);
    EffectReader reader(tokens, scope, playbook);
    Apply apply = verbs.contains(verb) ? (reader.*verbs.at(verb))() : reader.wins();
    tokens.expectEnd();
    return {.apply = std::move(apply), .calls = reader.calls};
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
