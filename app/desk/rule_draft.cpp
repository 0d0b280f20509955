#include "desk/rule_draft.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"
#include "exchange/rules/house_rules.h"
#include "exchange/rules/rule_file.h"
#include "exchange/rules/rule_text.h"
#include "model/rule_reader.h"
#include "session/new_campaign.h"

namespace adjutant {

namespace {

constexpr const char* draftName = "The text";

std::vector<RuleDraft::Mistake> mistakesIn(const std::string& message) {
    std::vector<std::string> lines = split(message, "\n");
    lines.erase(lines.begin(), lines.begin() + (lines.size() > 1 && lines.front().ends_with(':') ? 1 : 0));
    std::vector<RuleDraft::Mistake> mistakes;
    for (const std::string& line : lines) {
        const std::vector<std::string> words = split(fold(line), " ,:.");
        const auto word = std::ranges::find(words, "line");
        mistakes.push_back({word + 1 < words.end() ? wholeNumber(*(word + 1)).value_or(0) : 0, line});
    }
    return mistakes;
}

bool isLookUp(const std::string& name) {
    return name.starts_with("tables.");
}

}  // namespace

void RuleDraft::setText(std::string text) {
    text_ = std::move(text);
    mistakes_.clear();
    try {
        written_ = rulesAsWritten(text_, draftName);
        auto rules = std::make_shared<const LoadedRules>(readRules(text_, draftName));
        trial_.campaign = oneOfEachType(*rules->game);
        trial_.rules = std::move(rules);
    } catch (const Refusal& refusal) {
        mistakes_ = mistakesIn(refusal.what());
    }
}

std::vector<std::string> RuleDraft::grids() const {
    std::vector<std::string> names{"types", "weapons", "traits"};
    for (const std::string& table : RuleReader(written_).namesUnder("tables")) {
        names.push_back("tables." + table);
    }
    return names;
}

std::vector<std::string> RuleDraft::keysOf(const std::string& name) const {
    const RuleReader reader(written_);
    std::vector<std::string> keys{"name"};
    const auto add = [&](const std::vector<std::string>& more) {
        std::ranges::copy_if(more, std::back_inserter(keys),
                             [&](const std::string& key) { return std::ranges::count(keys, key) == 0; });
    };
    if (name == "types") {
        add({"boxes", "models", "wounds"});
        add(reader.namesUnder("ratings"));
        add(reader.namesUnder("tracks"));
        add({"weapons", "traits", "points", "mounted", "artillery", "also"});
    } else if (name == "weapons") {
        add(reader.namesUnder("weapon-ratings"));
        add({"traits", "points", "also"});
    } else {
        add({"text"});
    }
    return keys;
}

std::string RuleDraft::cellAt(const std::string& key) const {
    const Rule* rule = written_.find(key);
    return rule != nullptr ? ruleText(rule->value) : "";
}

Figures RuleDraft::grid(const std::string& name) const {
    Figures made{.headings = {isLookUp(name) ? cellAt(name + ".corner") : "In formulas"}};
    if (isLookUp(name)) {
        std::ranges::copy(split(cellAt(name + ".across"), ",;"), std::back_inserter(made.headings));
        made.headings.resize(std::max<std::size_t>(2, made.headings.size()), "Gives");
        for (std::string row : split(cellAt(name + ".rows"), ";")) {
            std::ranges::replace(row, ':', ',');
            made.rows.push_back({split(row, ",")});
        }
    } else {
        const std::vector<std::string> keys = keysOf(name);
        std::ranges::transform(keys, std::back_inserter(made.headings), labelFor);
        for (const std::string& id : RuleReader(written_).namesUnder(name)) {
            std::vector<std::string>& cells = made.rows.emplace_back(Figures::Row{{id}}).cells;
            std::ranges::transform(keys, std::back_inserter(cells), [&](const std::string& key) {
                return cellAt(fmt::format("{}.{}.{}", name, id, key));
            });
        }
    }
    made.rows.emplace_back();
    for (Figures::Row& row : made.rows) {
        row.cells.resize(made.headings.size());
    }
    return made;
}

void RuleDraft::setTableCell(const std::string& name, std::size_t row, std::size_t column,
                             const std::string& typed) {
    if (typed.find_first_of(",;:") != std::string::npos || (typed.empty() && column > 0)) {
        throw Refusal("A cell holds one number or word. To take a row out, blank its first cell.");
    }
    std::vector<Figures::Row> rows = grid(name).rows;
    // A new row starts as a copy of the one above.
    rows.back() = row + 1 == rows.size() && row > 0 ? rows[row - 1] : rows.back();
    rows.at(row).cells.at(column) = typed;
    std::vector<std::string> written;
    for (const Figures::Row& each : rows) {
        if (!each.cells.front().empty()) {
            written.push_back(each.cells.front() + ": " + join({each.cells.begin() + 1, each.cells.end()}));
        }
    }
    setText(withRule(text_, name + ".rows",
                     written.empty() ? std::nullopt : std::optional<RuleValue>(join(written, "; "))));
}

void RuleDraft::setCell(const std::string& name, std::size_t row, std::size_t column,
                        const std::string& typed) {
    const std::string value = tidy(typed);
    if (isLookUp(name)) {
        setTableCell(name, row, column, value);
        return;
    }
    const std::string id = grid(name).rows.at(row).cells.front();
    const std::vector<std::string> keys = keysOf(name);
    if (id.empty()) {
        if (column > 1 || keywordFor(value).empty() || written_.find(name) != nullptr) {
            throw Refusal(written_.find(name) != nullptr
                              ? "The traits are one line of the text. Add to that, or take it out."
                              : "Give the new row its name first.");
        }
        setText(withRule(text_, fmt::format("{}.{}.name", name, keywordFor(value)),
                         column == 0 ? labelFor(value) : value));
    } else if (column > 0) {
        const std::optional<int> number = wholeNumber(
            value.ends_with('+') || value.ends_with('"') ? value.substr(0, value.size() - 1) : value);
        const RuleValue figure = number && column > 1 ? RuleValue(*number) : RuleValue(value);
        setText(withRule(text_, fmt::format("{}.{}.{}", name, id, keys.at(column - 1)),
                         value.empty() ? std::nullopt : std::optional(figure)));
    } else if (value.empty()) {
        setText(withRule(text_, name + "." + id, std::nullopt));
    } else if (value != id) {
        throw Refusal(
            "Formulas and rosters know it by this name. Change what is printed in the next column, or add a "
            "row and blank this one.");
    }
}

void RuleDraft::addTable(const std::string& name, const std::string& across) {
    const std::string key = "tables." + keywordFor(name);
    if (keywordFor(name).empty() || std::ranges::count(grids(), key) > 0) {
        throw Refusal("Give the table a name that no other has.");
    }
    const std::vector<std::string> columns = split(across, ",;");
    const std::string text = withRule(
        text_, key + ".rows",
        "the rest: " + join(std::vector<std::string>(std::max<std::size_t>(1, columns.size()), "0")));
    setText(columns.empty() ? text : withRule(text, key + ".across", join(columns)));
}

std::vector<std::string> RuleDraft::triable() const {
    std::vector<std::string> names;
    for (const BattleAction& action :
         trial_.rules ? trial_.rules->game->spec().actions : std::vector<BattleAction>{}) {
        if (action.hasOdds) {
            names.push_back(action.spec.name);
        }
    }
    return names;
}

OddsJob RuleDraft::oddsOf(const std::string& action, std::size_t unit, std::size_t target,
                          const std::string& more) const {
    const std::vector<Unit> units(trial_.campaign.forces.units.begin(), trial_.campaign.forces.units.end());
    Request request{.action = action};
    for (const std::string& pair : split(more, " ,")) {
        const std::size_t equals = pair.find('=');
        request.arguments.emplace_back(pair.substr(0, equals),
                                       equals != std::string::npos ? pair.substr(equals + 1) : "yes");
    }
    const std::vector<Parameter>& parameters = trial_.rules->findAction(action).spec.parameters;
    for (const Parameter& parameter : parameters) {
        if (parameter.need != Parameter::Need::Required ||
            std::ranges::any_of(request.arguments,
                                [&](const auto& each) { return each.first == parameter.name; })) {
            continue;
        }
        std::string value =
            parameter.words.empty()
                ? std::to_string(
                      std::max(parameter.least,
                               std::min(1, parameter.kind == Parameter::Kind::Distance ? 1 : parameter.most)))
                : parameter.words.front();
        if (parameter.kind == Parameter::Kind::Unit) {
            value = units.at(&parameter == parameters.data() ? unit : (units.size() / 2) + target).tag;
        }
        request.arguments.emplace_back(parameter.name, value);
    }
    return oddsFor(trial_, request);
}

}  // namespace adjutant
