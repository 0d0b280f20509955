#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/text.h"
#include "exchange/lists/list_readers.h"

namespace adjutant {

namespace {

bool isAmong(const std::string& word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, fold(word)) > 0;
}

bool isWounds(const std::string& heading) {
    return isAmong(heading, {"w", "wounds", "health", "hp"});
}

std::string kindOfProfile(const Tree& profile) {
    const std::string kind = textIn(profile, "typeName");
    return kind.empty() ? textIn(profile, "profileTypeName") : kind;
}

/// The characteristic that gives a profile's wounds, or null.
const Tree* woundsIn(const Tree& profile) {
    const std::span<const Tree> figures = listIn(profile, "characteristics");
    const auto found =
        std::ranges::find_if(figures, [](const Tree& each) { return isWounds(textIn(each, "name")); });
    return found != figures.end() ? &*found : nullptr;
}

bool isWeaponProfile(const Tree& profile) {
    return fold(kindOfProfile(profile)).find("weapon") != std::string::npos;
}

bool hasFigure(const Tree& selection) {
    return std::ranges::any_of(listIn(selection, "profiles"), woundsIn);
}

void eachBeneath(const Tree& selection, const std::function<void(const Tree&)>& visit) {
    visit(selection);
    for (const Tree& child : listIn(selection, "selections")) {
        eachBeneath(child, visit);
    }
}

/// "10 Spearmen" is ten figures, but "2 Heavy bolters" is none.
std::optional<int> figuresInName(const Tree& selection) {
    const std::string name = textIn(selection, "name");
    const std::optional<int> count = wholeNumber(name.substr(0, name.find(' ')));
    const bool isWeapon =
        std::ranges::any_of(listIn(selection, "profiles"), isWeaponProfile) && !hasFigure(selection);
    return count > 0 && count < 1000 && name.find(' ') != std::string::npos && !isWeapon ? count
                                                                                         : std::nullopt;
}

class RosterReader {
public:
    explicit RosterReader(const Tree& roster) {
        list_.name = textIn(roster, "name");
        const std::span<const Tree> costs = listIn(roster, "costs");
        const auto points =
            std::ranges::find_if(costs, [](const Tree& cost) { return isPoints(textIn(cost, "name")); });
        if (!costs.empty()) {
            const Tree& total = points != costs.end() ? *points : costs.front();
            currency_ = textIn(total, "name");
            list_.points = static_cast<int>(std::lround(numberIn(total, "value").value_or(0)));
        }
        for (const Tree& force : listIn(roster, "forces")) {
            readForce(force, std::nullopt);
        }
    }

    ArmyList finish() {
        if (!settings_.empty()) {
            list_.warnings.push_back(
                fmt::format("These are taken for settings and not troops, and are left out: {}.",
                            listOf(settings_, "and")));
        }
        return std::move(list_);
    }

private:
    struct Figures {
        std::string name;
        int count = 0;
        const Tree* selection = nullptr;
    };

    static bool isPoints(const std::string& name) {
        return isAmong(name, {"pts", "pt", "points", "point", "point(s)", "pts."});
    }

    void readForce(const Tree& force, std::optional<std::size_t> parent) {
        const std::size_t index = list_.formations.size();
        const std::size_t unitsBefore = list_.units.size();
        list_.formations.push_back(
            {.name = textIn(force, textIn(force, "customName").empty() ? "name" : "customName"),
             .parent = parent});
        for (const Tree& selection : listIn(force, "selections")) {
            readSelection(selection, index);
        }
        for (const Tree& inner : listIn(force, "forces")) {
            readForce(inner, index);
        }
        list_.formations.resize(list_.units.size() > unitsBefore ? list_.formations.size() : index);
    }

    [[nodiscard]] int pointsOf(const Tree& top) const {
        double points = 0;
        eachBeneath(top, [&](const Tree& selection) {
            for (const Tree& cost : listIn(selection, "costs")) {
                const std::string name = textIn(cost, "name");
                if (currency_.empty() ? isPoints(name) : name == currency_) {
                    points += numberIn(cost, "value").value_or(0);
                }
            }
        });
        return static_cast<int>(std::lround(std::clamp(points, -9999.0, 99'999.0)));
    }

    /// Each kind of figure in a unit. `isGuess` is set unless the list has typed them all as models.
    static std::vector<Figures> figuresOf(const Tree& top, bool& isGuess) {
        std::vector<Figures> figures;
        for (const Tree& child : listIn(top, "selections")) {
            if (const std::optional<int> count = figuresInName(child);
                count && (textIn(child, "type") != "upgrade" || textIn(top, "type") != "model")) {
                figures.push_back({textIn(child, "name"), *count * countIn(child, "number", 1), &child});
            }
        }
        isGuess = !figures.empty();
        if (isGuess) {
            return figures;
        }
        gatherFigures(top, {}, figures, isGuess);
        return figures;
    }

    /// What stands above a selection: the nearest profile of a figure, and whether there is a model.
    struct Above {
        const Tree* profiled = nullptr;
        bool isTop = true;
        bool hasModel = false;
    };

    static void gatherFigures(const Tree& selection, Above above, std::vector<Figures>& figures,
                              bool& isGuess) {
        const bool isModel = textIn(selection, "type") == "model";
        const std::span<const Tree> children = listIn(selection, "selections");
        const bool holdsModels =
            std::ranges::any_of(children, [](const Tree& child) { return textIn(child, "type") == "model"; });
        above.profiled = hasFigure(selection) ? &selection : above.profiled;
        // Under a model, only another with wounds of its own is a figure, and not a weapon or a mount.
        if (isModel ? !above.hasModel || hasFigure(selection)
                    : hasFigure(selection) && !holdsModels && !above.hasModel && !above.isTop) {
            figures.push_back({textIn(selection, "name"), countIn(selection, "number", 1),
                               above.profiled != nullptr ? above.profiled : &selection});
            isGuess = isGuess || !isModel || above.hasModel;
        }
        for (const Tree& child : children) {
            gatherFigures(child, {above.profiled, false, above.hasModel || isModel}, figures, isGuess);
        }
    }

    static void readDetails(const Tree& selection, ListedUnit& unit) {
        for (const Tree& rule : listIn(selection, "rules")) {
            if (textIn(rule, "hidden") != "true") {
                unit.addRule({textIn(rule, "name"), textIn(rule, "description")});
            }
        }
        for (const Tree& written : listIn(selection, "profiles")) {
            Profile profile{kindOfProfile(written), textIn(written, "name")};
            for (const Tree& figure : listIn(written, "characteristics")) {
                profile.figures.emplace_back(textIn(figure, "name"),
                                             textIn(figure, figure.contains("$text") ? "$text" : "value"));
            }
            if (textIn(written, "hidden") == "true") {
                continue;
            }
            // One long cell is prose, such as an ability, and reads better as a rule than in a table.
            constexpr std::size_t longestFigure = 160;
            const bool isProse =
                !isWeaponProfile(written) && woundsIn(written) == nullptr &&
                (profile.figures.size() <= 1 || std::ranges::any_of(profile.figures, [](const auto& each) {
                     return each.second.size() > longestFigure;
                 }));
            isProse ? unit.addRule(ruleFrom(profile)) : unit.addProfile(std::move(profile));
        }
    }

    static SpecialRule ruleFrom(const Profile& profile) {
        std::vector<std::string> parts;
        for (const auto& [heading, text] : profile.figures) {
            if (!text.empty() && text != "-") {
                parts.push_back(profile.figures.size() > 1 ? fmt::format("{}: {}", heading, text) : text);
            }
        }
        return {profile.name, join(parts, " \u00b7 ")};
    }

    static void readWeapons(const Tree& selection, bool isFigure, ListedUnit& unit) {
        for (const Tree& profile : listIn(selection, "profiles")) {
            if (isWeaponProfile(profile)) {
                unit.addWeapon(textIn(isFigure ? profile : selection, "name"),
                               countIn(selection, "number", 1));
                if (!isFigure) {
                    return;
                }  // its other profiles are other ways to fire it
            }
        }
    }

    /// The profile that is most likely a figure's own, or the end.
    static std::vector<Profile>::iterator profileOf(const Figures& figures, ListedUnit& unit) {
        const auto likeness = [&](const Profile& profile) {
            const bool hasWounds =
                std::ranges::any_of(profile.figures, [](const auto& each) { return isWounds(each.first); });
            const bool isOwn =
                std::ranges::any_of(listIn(*figures.selection, "profiles"),
                                    [&](const Tree& each) { return textIn(each, "name") == profile.name; });
            const bool isNamed = fold(figures.name).find(fold(profile.name)) != std::string::npos;
            return std::tuple(hasWounds, isNamed ? profile.name.size() : 0, isOwn);
        };
        const auto best = std::ranges::max_element(unit.profiles, {}, likeness);
        return best != unit.profiles.end() && std::get<0>(likeness(*best)) ? best : unit.profiles.end();
    }

    static void countModels(const Tree& top, ListedUnit& unit) {
        constexpr std::size_t mostKinds = 100;
        std::vector<Figures> figures = figuresOf(top, unit.modelsAreAGuess);
        figures.resize(std::clamp<std::size_t>(figures.size(), 1, mostKinds), {textIn(top, "name"), 1, &top});
        std::map<int, int> byWounds;
        int models = 0;
        for (const Figures& each : figures) {
            models += each.count;
            if (const auto profile = profileOf(each, unit); profile != unit.profiles.end()) {
                const std::string& text = std::ranges::find_if(profile->figures, [](const auto& figure) {
                                              return isWounds(figure.first);
                                          })->second;
                // Such as "7-12+", in the first line of a profile that weakens.
                const std::vector<std::string> numbers = split(text, "-+ ");
                byWounds[std::clamp(wholeNumber(numbers.empty() ? "" : numbers.back()).value_or(1), 1,
                                    200)] += each.count;
            }
        }
        unit.models = std::clamp(models, 1, 999);
        unit.wounds = byWounds.empty() ? 1 : std::ranges::max_element(byWounds, {}, [](const auto& each) {
                                                 return each.second;
                                             })->first;
        const Figures& commonest = *std::ranges::max_element(figures, {}, &Figures::count);
        if (const auto usual = profileOf(commonest, unit); usual != unit.profiles.end()) {
            std::rotate(unit.profiles.begin(), usual, usual + 1);
        }
        unit.otherNames.push_back(commonest.name);
        unit.woundsDiffer = byWounds.size() > 1;
        if (unit.woundsDiffer) {
            unit.allWounds = 0;
            for (const auto& [wounds, count] : byWounds) {
                *unit.allWounds += wounds * std::min(count, 999);
            }
        }
    }

    void readSelection(const Tree& top, std::size_t formation) {
        const std::string listed = textIn(top, "name");
        const std::string own = textIn(top, "customName");
        ListedUnit unit{.formation = formation,
                        .name = own.empty() ? listed : own,
                        .type = "Unit",
                        .otherNames = {listed},
                        .points = pointsOf(top)};
        for (const Tree& category : listIn(top, "categories")) {
            unit.type = textIn(category, "primary") == "true" ? textIn(category, "name") : unit.type;
        }
        bool hasFigures = false;
        eachBeneath(top, [&](const Tree& each) {
            hasFigures = hasFigures || hasFigure(each) || textIn(each, "type") == "model";
        });
        // Whatever costs points is kept, so that the army comes to its list's total.
        if (!hasFigures && unit.points == 0 &&
            (textIn(top, "type") != "unit" ||
             isAmong(unit.type, {"configuration", "allegiance", "game options"}))) {
            settings_.push_back(listed);
            return;
        }
        eachBeneath(top, [&](const Tree& each) {
            readDetails(each, unit);
            readWeapons(each, &each == &top || textIn(each, "type") != "upgrade" || hasFigure(each), unit);
            for (const Tree& category : listIn(each, "categories")) {
                readDetails(category, unit);
            }
            if (const std::string note = textIn(each, "customNotes"); !note.empty()) {
                unit.notes.push_back(note);
            }
        });
        countModels(top, unit);
        if (!own.empty()) {
            unit.notes.insert(unit.notes.begin(), listed);
        }
        list_.units.push_back(std::move(unit));
    }

    ArmyList list_;
    std::string currency_;
    std::vector<std::string> settings_;
};

}  // namespace

ArmyList readBattleScribe(const Tree& roster) {
    return RosterReader(roster).finish();
}

}  // namespace adjutant
