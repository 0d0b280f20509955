#include "rules/own/reference.h"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/matching.h"
#include "base/text.h"

namespace adjutant::own {
namespace {

using Runs = Procedure::Runs;

bool isLetter(char letter) {
    return letter >= 'a' && letter <= 'z';
}

/// Writes one action's lines, each with the sign of its rule's mark.
class Describer {
public:
    Describer(const Procedure& procedure, const Playbook& playbook, const RuleQuoter& quote)
        : procedure_(procedure), playbook_(playbook), quote_(quote) {}

    Topic topic() {
        Topic made{.title = procedure_.name};
        addLine(made, "When",
                {procedure_.sentences.empty() || procedure_.runs == Runs::WhenOrdered ? timing() : ""});
        if (!procedure_.sentences.empty()) {
            addAuthorsWords(made);
            return made;
        }
        std::vector<std::string> needs;
        std::ranges::transform(procedure_.needs, std::back_inserter(needs),
                               [&](const Need& need) { return inWords(need.text); });
        addLine(made, "Only if", needs, "only-if");
        for (const Argument& argument : procedure_.arguments) {
            if (argument.parameter.need == Parameter::Need::Choice) {
                made.lines.push_back(labelFor(argument.parameter.name) + ": " + argument.parameter.help);
            }
        }
        for (const Step& step : procedure_.throws.steps) {
            if (!step.hidden) {
                addLine(made, step.name, partsOf(step));
            }
        }
        const Roll& roll = procedure_.roll;
        if (roll.kind == Roll::Kind::Draw || roll.kind == Roll::Kind::Play) {
            addLine(made, roll.kind == Roll::Kind::Draw ? "Draw" : "Play",
                    {"one " + labelFor(playbook_.decks[roll.deck].id) + " card"});
        } else {
            addLine(made, "Dice", {inWords(roll.text)}, "dice");
        }
        addLine(made, "Extra dice", adjustments(roll.extraDice, "extra-dice."));
        addLine(made, roll.kind == Roll::Kind::Hits ? "To the number needed" : "To the total",
                adjustments(roll.modifiers, "modifiers."));
        for (const Row& row : procedure_.rows) {
            const std::string label = labelFor(row.id) + sign("results." + row.id);
            made.lines.push_back(fmt::format("{}: {}{}{}{}.", label, row.test ? "" : "on ", inWords(row.when),
                                             row.effects.empty() ? "" : ", ",
                                             join(effects(row.effects), "; ")));
        }
        addLine(made, "Then", effects(procedure_.effects), "effects");
        return made;
    }

private:
    /// His sentences, and what can be set out as a list or a table with no formula in it.
    void addAuthorsWords(Topic& topic) const {
        for (std::string sentence : procedure_.sentences) {
            for (const auto& [name, list] : playbook_.glossary.numbers) {
                replaceAll(sentence, "{" + name + "}", nameInWords(name));
                replaceAll(sentence, "{" + name + " inches}",
                           quote_.scale().write({list.front()}) + quote_.signOf({"numbers." + name}));
            }
            topic.lines.push_back(sentence);
        }
        for (const Step& step : procedure_.throws.steps) {
            if (!step.hidden) {
                addPlainAdjustments(topic, step.name + ", ", step.roll, "steps." + step.id + ".");
            }
        }
        addPlainAdjustments(topic, "", procedure_.roll, "");
        if (std::ranges::all_of(procedure_.rows, [](const Row& row) {
                return !row.test && row.cards.empty() && (!row.top || row.top->literal);
            })) {
            topic.table.headings = {"Total", "Result"};
            for (const Row& row : procedure_.rows) {
                topic.table.rows.push_back({{row.when + sign("results." + row.id), labelFor(row.id)}});
            }
        }
    }

    void addPlainAdjustments(Topic& topic, const std::string& lead, const Roll& roll,
                             const std::string& key) const {
        for (const auto& [label, table, all] :
             {std::tuple{"extra dice", "extra-dice.", &roll.extraDice},
              {roll.kind == Roll::Kind::Hits ? "to the number needed" : "to the total", "modifiers.",
               &roll.modifiers}}) {
            std::vector<std::string> parts;
            for (const Adjustment& each : *all) {
                const std::string first = each.text.substr(0, each.text.find(" if "));
                const std::optional<int> amount =
                    wholeNumber(first.starts_with('+') ? first.substr(1) : first);
                if (amount && each.text.find(" else ") == std::string::npos) {
                    parts.push_back(fmt::format("{:+} {}{}", *amount, each.reason,
                                                sign(key + table + keywordFor(each.reason))));
                }
            }
            addLine(topic, lead.empty() ? labelFor(label) : lead + label, parts);
        }
    }

    [[nodiscard]] std::vector<std::string> partsOf(const Step& step) const {
        const std::string key = "actions." + procedure_.id + ".steps." + step.id;
        std::vector<std::string> parts;
        for (const auto& [name, lead] : {std::pair{"", ""},
                                         {".value", ""},
                                         {".dice", ""},
                                         {".on", "needing "},
                                         {".reroll", "re-rolling "},
                                         {".each", "for each of "},
                                         {".amount", ""},
                                         {".only-if", "only if "}}) {
            if (const Rule* rule = quote_.book().find(key + name)) {
                parts.push_back(lead + inWords(quote_.valueOf(*rule)));
            }
        }
        std::ranges::move(adjustments(step.roll.modifiers, "steps." + step.id + ".modifiers."),
                          std::back_inserter(parts));
        for (const std::string& extra :
             adjustments(step.roll.extraDice, "steps." + step.id + ".extra-dice.")) {
            parts.push_back("dice " + extra);
        }
        for (const Step::Count& count : step.counts) {
            parts.push_back(nameInWords(count.name) + (count.face == 0
                                                           ? " if two are alike"
                                                           : fmt::format(" are the {}s", count.face)));
        }
        return parts;
    }

    [[nodiscard]] std::string sign(const std::string& name) const {
        const std::string key = "actions." + procedure_.id + "." + name;
        return quote_.book().find(key) != nullptr ? quote_.signOf({key}) : "";
    }

    void addLine(Topic& topic, const std::string& label, const std::vector<std::string>& parts,
                 const std::string& key = "") const {
        if (const std::string text = join(parts, "; "); !text.empty()) {
            topic.lines.push_back(fmt::format("{}: {}.{}", label, text, sign(key)));
        }
    }

    [[nodiscard]] std::string timing() const {
        std::vector<std::string> phases(procedure_.phases.size());
        std::ranges::transform(procedure_.phases, phases.begin(), labelFor);
        if (procedure_.runs == Runs::WhenOrdered) {
            return (phases.empty() ? "at any time" : listOf(phases, "or")) +
                   (procedure_.once != nullptr ? ", once" : "");
        }
        if (procedure_.runs == Runs::WhenCalled) {
            return "";
        }
        const std::string runs =
            std::get<std::string>(quote_.book().find("actions." + procedure_.id + ".runs")->value);
        return procedure_.arguments.empty() || procedure_.runs >= Runs::OnLosingAUnit
                   ? runs
                   : fmt::format("{}, for each {}{}", runs, procedure_.forTheLost ? "lost " : "",
                                 procedure_.arguments.front().parameter.name);
    }

    [[nodiscard]] std::vector<std::string> adjustments(const std::vector<Adjustment>& all,
                                                       const std::string& table) const {
        std::vector<std::string> parts;
        for (const Adjustment& each : all) {
            const bool isNumber = wholeNumber(each.text).has_value();
            parts.push_back((each.text.starts_with('-') || each.text.starts_with('+') ? "" : "+") +
                            inWords(each.text) + (isNumber ? " " + each.reason : "") +
                            sign(table + keywordFor(each.reason)));
        }
        return parts;
    }

    [[nodiscard]] std::vector<std::string> effects(const std::vector<Effect>& all) const {
        std::vector<std::string> parts;
        for (const Effect& effect : all) {
            std::string text = inWords(effect.text);
            std::ranges::replace(text, ':', ',');
            parts.push_back(text.ends_with('.') ? text.substr(0, text.size() - 1) : text);
        }
        return parts;
    }

    [[nodiscard]] std::string nameInWords(const std::string& name) const {
        const auto number = playbook_.glossary.numbers.find(name);
        if (number == playbook_.glossary.numbers.end()) {
            return join(split(name, "-"), " ");
        }
        return fmt::format("{}{}", fmt::join(number->second, "/"), quote_.signOf({"numbers." + name}));
    }

    /// "range <= unit.range" as "range ≤ unit's range".
    [[nodiscard]] std::string inWords(std::string_view text) const {
        constexpr std::array<std::pair<std::string_view, std::string_view>, 6> signs{
            {{"<=", "\u2264"}, {">=", "\u2265"}, {"!=", "\u2260"}, {"*", "\u00d7"}, {"{", ""}, {"}", ""}}};
        std::string words;
        while (!text.empty()) {
            const auto* found =
                std::ranges::find_if(signs, [&](const auto& each) { return text.starts_with(each.first); });
            std::size_t length = 1;
            if (found != signs.end()) {
                length = found->first.size();
                words += found->second;
            } else if (isLetter(text.front())) {
                length =
                    std::min(text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-"), text.size());
                words += nameInWords(std::string(text.substr(0, length)));
            } else {
                words +=
                    text.front() == '.' && text.size() > 1 && isLetter(text[1]) ? "'s " : text.substr(0, 1);
            }
            text.remove_prefix(length);
        }
        return words;
    }

    const Procedure& procedure_;
    const Playbook& playbook_;
    const RuleQuoter& quote_;
};

}  // namespace

Topic topicOf(const Procedure& procedure, const Playbook& playbook, const RuleQuoter& quote) {
    Topic topic = Describer(procedure, playbook, quote).topic();
    if (procedure.runs == Runs::WhenOrdered && procedure.isByUnit() &&
        (procedure.roll.kind == Roll::Kind::Sum || !procedure.throws.steps.empty())) {
        topic.neededBy = {everyUnit};
    }
    return topic;
}

Topic countersTopic(const GameSpec& game) {
    Topic topic{.title = "Counters"};
    for (const auto& [holder, counters] : {std::pair{"side in a battle", &game.counters},
                                           {"side", &game.campaign->sideCounters},
                                           {"place", &game.campaign->placeCounters},
                                           {"unit", &game.campaign->unitCounters}}) {
        for (const Parameter& counter : *counters) {
            topic.lines.push_back(fmt::format("{}: on each {}, from {}. {}.", labelFor(counter.name), holder,
                                              counter.usual, counter.help));
        }
    }
    return topic;
}

}  // namespace adjutant::own
