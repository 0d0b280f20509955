#include "reports/page/selection.h"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"

namespace adjutant::reports {
namespace {

using Kind = UnitChoice::Kind;

/// The choice of that kind that the unit belongs to. Its name is empty if there is none.
UnitChoice choiceFor(const View& view, const UnitView& unit, Kind kind) {
    const UnitRecord& record = *unit.record;
    switch (kind) {
        case Kind::Side:
            return {kind, view.nameOf(unit.side)};
        case Kind::Player:
            return {kind, record.player};
        case Kind::Formation:
            return {kind, record.formation ? view.nameOf(*record.formation) : "", view.nameOf(unit.side)};
        case Kind::Place:
            return {kind, unit.place ? view.nameOf(*unit.place) : ""};
        default:
            return {kind, unit.name, view.nameOf(unit.side), record.tag};
    }
}

std::vector<std::size_t> matchesFor(const std::string& typed, const std::vector<UnitChoice>& choices) {
    const auto tagged = std::ranges::find(choices, fold(typed), &UnitChoice::tag);
    if (tagged != choices.end() && !tagged->tag.empty()) {
        return {static_cast<std::size_t>(tagged - choices.begin())};
    }
    std::vector<std::string> names(choices.size());
    std::ranges::transform(choices, names.begin(), &UnitChoice::name);
    std::vector<std::size_t> matches = matchNames(typed, names);
    if (const std::size_t slash = typed.find('/'); matches.empty() && slash != std::string::npos) {
        matches = matchNames(typed.substr(slash + 1), names);
        std::erase_if(matches, [&](std::size_t index) {
            return matchNames(typed.substr(0, slash), {choices[index].side}).empty();
        });
    }
    return matches;
}

}  // namespace

std::vector<UnitChoice> unitChoices(const View& view, Kind kind) {
    std::vector<UnitChoice> choices;
    std::map<std::array<std::string, 3>, std::size_t> places;
    for (const UnitView& unit : view.units) {
        const UnitChoice choice = unit.record ? choiceFor(view, unit, kind) : UnitChoice{};
        if (!choice.name.empty()) {
            const auto [place, fresh] =
                places.insert({{choice.name, choice.side, choice.tag}, choices.size()});
            if (fresh) {
                choices.push_back(choice);
            }
            choices[place->second].units.insert(unit.id);
        }
    }
    return choices;
}

std::set<UnitId> unitsOf(const View& view, Kind kind, const std::vector<std::string>& names) {
    const std::array<std::string, 5> nouns{"side", "player", view.words.formation, "place", "unit"};
    const std::string& noun = nouns.at(static_cast<std::size_t>(kind));
    const std::vector<UnitChoice> choices = unitChoices(view, kind);
    if (choices.empty()) {
        throw Refusal(kind == Kind::Player
                          ? "No unit has a player yet. Set the player of a unit, or of a whole " +
                                view.words.formation + "."
                          : fmt::format("There is no {} to print. Import a roster first.", noun));
    }
    std::vector<std::string> candidates;
    candidates.reserve(choices.size());
    for (const UnitChoice& choice : choices) {
        candidates.push_back(choice.side.empty() ? choice.name : choice.side + "/" + choice.name);
    }
    std::set<UnitId> units;
    for (const std::string& name : names) {
        const std::set<UnitId>& own =
            choices[onlyMatch(matchesFor(name, choices), name, candidates, noun)].units;
        units.insert(own.begin(), own.end());
    }
    return units;
}

View narrowed(View view, const std::optional<std::set<UnitId>>& units) {
    if (units) {
        std::erase_if(view.units,
                      [&](const UnitView& unit) { return unit.record && !units->contains(unit.id); });
        std::erase_if(view.marches, [&](const MarchView& march) {
            return std::ranges::none_of(march.units, [&](UnitId unit) { return units->contains(unit); });
        });
    }
    return view;
}

}  // namespace adjutant::reports
