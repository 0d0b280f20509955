#include "session/command_bar.h"

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"
#include "campaign/edit/editing.h"
#include "campaign/view/known_forces.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

using Kind = Parameter::Kind;
using Need = Parameter::Need;

const Parameter* firstUnfilled(const Command& command, const std::function<bool(const Parameter&)>& wanted) {
    for (const Parameter& parameter : command.action->spec.parameters) {
        const bool takesMore = parameter.repeatable && parameter.need != Need::Required;
        if (wanted(parameter) && (takesMore || !command.argument(parameter.name))) {
            return &parameter;
        }
    }
    return nullptr;
}

std::vector<std::string> flagsOf(const Command& command) {
    std::vector<std::string> flags;
    for (const Parameter& parameter : command.action->spec.parameters) {
        if (parameter.kind == Kind::YesNo && !command.argument(parameter.name)) {
            flags.push_back(parameter.name);
        }
    }
    return flags;
}

/// Whether a word is of the right shape for an argument that can be left out.
bool suits(const Parameter& parameter, const std::string& word) {
    const bool hasDigit = word.find_first_of("0123456789") != std::string::npos;
    if (parameter.kind == Kind::Square || parameter.kind == Kind::Decimal) {
        return hasDigit;
    }
    if (parameter.columns > 0 && wholeNumber(word)) {
        return false;
    }
    return parameter.kind != Kind::Number || wholeNumber(word);
}

/// A word that goes on with the distance before it, as in "7 1/2" or "20 cm".
bool continuesDistance(const Command& command, const std::string& word) {
    if (command.request.arguments.empty()) {
        return false;
    }
    const Parameter* last = command.action->spec.find(command.request.arguments.back().first);
    const std::string plain = fold(word);
    const bool measured = !last->measuredFrom.empty();
    if (measured && command.request.arguments.back().second.ends_with('@')) {
        return plain.find_first_of("@0123456789.") == 0;
    }
    return (last->kind == Kind::Distance || measured) &&
           (plain == "cm" || plain == "in" ||
            (plain.find('/') != std::string::npos && plain.find('@') == std::string::npos));
}

void continueDistance(std::string& distance, const std::string& word) {
    distance += distance.ends_with('@') ? word.substr(word.starts_with('@') ? 1 : 0) : " " + word;
}

/// Takes a flag off the end of a distance: "8c" is 8, in cover.
void splitOffFlag(Command& command) {
    std::string& distance = command.request.arguments.back().second;
    const std::size_t end = distance.find_last_of("0123456789\"");
    if (end == std::string::npos) {
        return;
    }
    const std::vector<std::string> flags = flagsOf(command);
    if (const auto matches = matchKeywords(distance.substr(end + 1), flags); matches.size() == 1) {
        distance.resize(end + 1);
        command.request.arguments.emplace_back(flags[matches.front()], "yes");
    }
}

/// A tag alone waits for its distance in the next word.
std::string withAtSign(const std::string& word) {
    return word.find('@') == std::string::npos ? word + "@" : word;
}

std::string unquoted(std::string text) {
    if (text.starts_with('"')) {
        text = text.substr(1, text.size() > 1 && text.ends_with('"') ? text.size() - 2 : std::string::npos);
    }
    return text;
}

}  // namespace

std::optional<std::string> Command::argument(std::string_view name) const {
    const auto found =
        std::ranges::find(request.arguments, name, &std::pair<std::string, std::string>::first);
    return found != request.arguments.end() ? std::optional(found->second) : std::nullopt;
}

std::vector<CommandReader::Word> CommandReader::wordsIn(std::string_view text) {
    std::vector<Word> words;
    bool inWord = false;
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if ((text[at] == ' ' || text[at] == '\t') && !quoted) {
            inWord = false;
            continue;
        }
        if (text[at] == '"') {
            // A quote opens only at the start of a value. Elsewhere it means inches.
            quoted = !quoted && (!inWord || text[at - 1] == '=');
        }
        if (!std::exchange(inWord, true)) {
            words.push_back({.start = at});
        }
        words.back().text += text[at];
    }
    return words;
}

const BattleView* CommandReader::battleAt(const View& view, std::optional<PlaceId> place) {
    if (place) {
        return view.battleAt(*place);
    }
    return view.battles.size() == 1 ? &view.battles.front() : nullptr;
}

std::vector<std::string> CommandReader::implied() const {
    const BattleView* battle = battleAt(view_, place_);
    return battle != nullptr ? battle->situation.implied : std::vector<std::string>{};
}

const Parameter* CommandReader::measuredSlotFor(const Command& command, const std::string& word) const {
    const auto unitCalled = [&](const std::string& typed) {
        std::vector<std::string> names(view_.units.size());
        std::ranges::transform(view_.units, names.begin(), &UnitView::name);
        const std::vector<std::size_t> matches = matchNames(typed, names);
        return unitTagged(view_, typed) == nullptr && matches.size() == 1 ? &view_.units[matches.front()]
                                                                          : unitTagged(view_, typed);
    };
    const std::size_t at = word.rfind('@');
    const UnitView* unit = at == std::string::npos ? unitTagged(view_, word) : unitCalled(word.substr(0, at));
    if (unit == nullptr || firstUnfilled(command, [](const Parameter& each) {
                               return each.need == Need::Required;
                           }) != nullptr) {
        return nullptr;
    }
    // It goes with the friend that it is measured from.
    return firstUnfilled(command, [&](const Parameter& each) {
        const UnitView* lead = each.measuredFrom.empty()
                                   ? nullptr
                                   : unitCalled(command.argument(each.measuredFrom).value_or(""));
        return lead != nullptr && lead->side == unit->side;
    });
}

const Parameter* CommandReader::unitSlotFor(const Command& command, const std::string& word) const {
    const bool isCounted = word.find('@') != std::string::npos;
    const UnitView* unit = unitTagged(view_, word.substr(0, word.rfind('@')));
    return firstUnfilled(command, [&](const Parameter& each) {
        if (unit == nullptr || each.kind != Kind::Unit || !each.measuredFrom.empty()) {
            return false;
        }
        const UnitView* lead = unitTagged(view_, command.argument(each.friendOf).value_or(""));
        return (!isCounted || !each.counts.empty()) &&
               (each.friendOf.empty() || (lead != nullptr && lead->side == unit->side));
    });
}

const Parameter* CommandReader::slotFor(const Command& command, const std::string& word) const {
    if (const Parameter* unit = unitSlotFor(command, word)) {
        return unit;
    }
    if (const Parameter* needed =
            firstUnfilled(command, [](const Parameter& each) { return each.need == Need::Required; })) {
        // The window writes "line" before the square is chosen.
        const bool isFlag =
            needed->kind == Kind::Square && std::ranges::count(flagsOf(command), fold(word)) > 0;
        return isFlag ? command.action->spec.find(fold(word)) : needed;
    }
    const std::vector<std::string> flags = flagsOf(command);
    // A facing such as "e" is whole, though it may also begin a flag.
    if (const Parameter* exact = firstUnfilled(
            command, [&](const Parameter& each) { return std::ranges::count(each.words, fold(word)) > 0; })) {
        return exact;
    }
    const std::vector<std::size_t> matches = matchKeywords(word, flags);
    const Parameter* other = firstUnfilled(command, [&](const Parameter& each) {
        return each.kind != Kind::YesNo && !each.repeatable && each.measuredFrom.empty() && suits(each, word);
    });
    if (matches.empty() && (other != nullptr || flags.empty() ||
                            unitTagged(view_, word.substr(0, word.rfind('@'))) != nullptr)) {
        return other;
    }
    return command.action->spec.find(flags[onlyMatch(matches, word, flags, "option")]);
}

Command CommandReader::fill(const Action& action, std::span<const Word> words, std::string_view text) const {
    Command command{.action = &action, .request = {.action = action.spec.name}};
    auto& arguments = command.request.arguments;
    for (const Word& word : words) {
        const Parameter* slot =
            firstUnfilled(command, [](const Parameter& each) { return each.need == Need::Required; });
        const std::size_t equals = word.text.starts_with('"') ? std::string::npos : word.text.find('=');
        const bool freeText =
            slot != nullptr && slot->kind == Kind::Text && !word.text.starts_with(slot->name + "=");
        if (freeText) {
            arguments.emplace_back(slot->name, unquoted(tidy(text.substr(word.start))));
            break;
        }
        if (equals != std::string::npos) {
            slot = &findParameter(action.spec.parameters, word.text.substr(0, equals), rules_.game->spec(),
                                  action.spec.name + " argument");
            arguments.emplace_back(slot->name, unquoted(word.text.substr(equals + 1)));
        } else if (continuesDistance(command, word.text)) {
            continueDistance(arguments.back().second, word.text);
        } else if (slot = measuredSlotFor(command, word.text); slot != nullptr) {
            arguments.emplace_back(slot->name, withAtSign(word.text));
        } else if (slot = slotFor(command, word.text); slot != nullptr) {
            arguments.emplace_back(slot->name, slot->kind == Kind::YesNo ? "yes" : unquoted(word.text));
            if (slot->kind == Kind::Distance) {
                splitOffFlag(command);
            }
        } else {
            throw Refusal(fmt::format("'{}' has all that it needs before '{}'. Take that out.",
                                      action.spec.name, word.text));
        }
    }
    command.missing =
        firstUnfilled(command, [](const Parameter& each) { return each.need == Need::Required; });
    const auto table = std::ranges::find(action.spec.parameters, true, &Parameter::isTable);
    if (place_ && table != action.spec.parameters.end() && !command.argument(table->name)) {
        arguments.emplace_back(table->name, view_.nameOf(*place_));
    }
    return command;
}

Command CommandReader::readImplied(const std::vector<Word>& words, std::string_view text) const {
    std::vector<std::string> verbs = implied();
    if (const BattleView* battle = battleAt(view_, place_)) {
        const auto own = battle->situation.impliedFor.find(unitTagged(view_, words.front().text)->id);
        if (own != battle->situation.impliedFor.end()) {
            verbs.insert(verbs.begin(), own->second);
        }
    }
    if (verbs.empty()) {
        throw Refusal(fmt::format("Say what {} is to do, by starting with an action.", words.front().text));
    }
    for (const std::string& verb : std::span(verbs).first(verbs.size() - 1)) {
        try {
            return fill(rules_.findAction(verb), words, text);
        } catch (const Refusal&) {
            continue;  // the words may fit the next
        }
    }
    try {
        return fill(rules_.findAction(verbs.back()), words, text);
    } catch (const Refusal& refusal) {
        throw Refusal(
            fmt::format("{} this {}, tags alone mean {}. For anything else, start with the action. {}",
                        turnIsByCards(rules_.game->spec()) ? "On" : "In", view_.words.card,
                        listOf(verbs, "or"), refusal.what()));
    }
}

Command CommandReader::read(std::string_view text) const {
    const std::string whole = tidy(text);
    const bool force = whole.ends_with('!');
    const std::string plain = whole.substr(0, whole.size() - (force ? 1 : 0));
    const std::vector<Word> words = wordsIn(plain);
    if (words.empty()) {
        const bool underWay = place_ ? view_.battleAt(*place_) != nullptr : !view_.battles.empty();
        return fill(rules_.actionThat(underWay ? Remit::Role::MovesOn : Remit::Role::Begins), {}, "");
    }
    Command command = unitTagged(view_, words.front().text) != nullptr
                          ? readImplied(words, plain)
                          : fill(rules_.findAction(words.front().text), std::span(words).subspan(1), plain);
    if (force && command.action->remit.role == Remit::Role::Remark) {
        return fill(*command.action, std::span(words).subspan(1), whole);  // punctuation, or exploding dice
    }
    command.request.force = force;
    return command;
}

std::vector<Suggestion> CommandReader::unitsFor(const Command& command) const {
    const std::optional<std::string> actor = command.argument("unit");
    const UnitView* acting = actor ? unitTagged(view_, *actor) : nullptr;
    std::vector<Suggestion> ready;
    std::vector<Suggestion> others;
    for (const UnitView& unit : view_.units) {
        const bool possible = (!place_ || unit.place == place_) &&
                              (acting == nullptr || (unit.side != acting->side && !unit.removed));
        if (unit.record && !unit.record->yetToEnter && possible) {
            (unit.record->ready ? ready : others)
                .push_back({unit.record->tag, unit.record->tag + " " + unit.name});
        }
    }
    ready.insert(ready.end(), others.begin(), others.end());
    return ready;
}

std::vector<Suggestion> CommandReader::wordsFor(const Command& command) const {
    if (command.missing != nullptr && command.missing->kind == Kind::Unit) {
        return unitsFor(command);
    }
    std::vector<std::string> words = command.missing != nullptr ? command.missing->words : flagsOf(command);
    if (command.missing != nullptr && command.missing->name == "field") {
        const Parameter* named = command.request.arguments.empty()
                                     ? nullptr
                                     : command.action->spec.find(command.request.arguments.front().first);
        words = namesOf(settableFields(rules_.game->spec(), named != nullptr && isReference(*named)
                                                                ? std::optional(named->kind)
                                                                : std::nullopt));
    }
    std::vector<Suggestion> suggestions;
    suggestions.reserve(words.size());
    for (const std::string& word : words) {
        suggestions.push_back({word, word});
    }
    return suggestions;
}

std::vector<Suggestion> CommandReader::suggest(std::string_view text) const {
    const std::vector<Word> words = wordsIn(text);
    const bool midWord = !words.empty() && !text.ends_with(' ');
    const std::string before(midWord ? text.substr(0, words.back().start) : text);
    std::vector<Suggestion> all;
    if (tidy(before).empty()) {
        for (const Action& action : rules_.actions) {
            all.push_back({action.spec.name, action.spec.name});
        }
        if (!implied().empty()) {
            std::ranges::copy(unitsFor({}), std::back_inserter(all));
        }
    } else {
        try {
            const Command sofar = read(before);
            // One tag may be a whole move, or the start of a charge.
            const bool mayGoOn = sofar.missing == nullptr && wordsIn(before).size() == 1 &&
                                 unitTagged(view_, words.front().text) != nullptr;
            all = mayGoOn && implied().size() > 1 ? unitsFor(sofar) : wordsFor(sofar);
        } catch (const Refusal&) {
            return {};
        }
    }
    const std::string typed = midWord ? " " + fold(words.back().text) : "";
    std::erase_if(all, [&](const Suggestion& each) {
        return (" " + fold(each.label)).find(typed) == std::string::npos;
    });
    // A whole tag comes before the longer ones that begin with it.
    std::ranges::stable_partition(all, [&](const Suggestion& each) { return " " + each.completed == typed; });
    for (Suggestion& each : all) {
        each.completed = before + each.completed + " ";
    }
    return all;
}

}  // namespace adjutant
