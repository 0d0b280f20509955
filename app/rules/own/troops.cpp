#include "rules/own/troops.h"

#include <algorithm>

#include "base/matching.h"
#include "base/text.h"
#include "model/effects.h"
#include "model/parameters.h"
#include "rules/own/limits.h"

namespace adjutant::own {
namespace {

using Kind = Parameter::Kind;
using Role = Field::Role;

std::string usedKey(const Track& track) {
    return track.id + "-used";
}

void addFact(const Rating& rating, int figure, Sheet& sheet) {
    const Parameter& declared = rating.declared;
    const bool isMove = declared.name == "move";
    if (rating.hidden) {
        return;
    }
    if (declared.kind == Kind::Number || declared.kind == Kind::Word) {
        sheet.facts.push_back({rating.label,
                               rating.suffix.empty() ? valueOf(declared, figure) : rating.printed(figure, {}),
                               false, isMove});
    } else if (figure != 0) {
        const bool isDistance = declared.kind == Kind::Distance;
        sheet.facts.push_back(
            {rating.label, isDistance ? Value(figure) : Value("yes"), isDistance, isMove, rating.suffix});
    }
}

/// Those that are printed at the left and the right of each row.
std::vector<const Rating*> besideRows(const std::vector<Rating>& ratings) {
    std::vector<const Rating*> beside;
    for (const Rating& rating : ratings) {
        if (rating.falls > 0 && rating.track.empty() && rating.declared.kind == Kind::Number &&
            beside.size() < 2) {
            beside.push_back(&rating);
        }
    }
    return beside;
}

void addRating(const Troops& troops, const Unit& unit, const Rating& rating, Sheet& sheet) {
    const std::optional<int> figure = troops.now(unit, rating);
    if (!figure) {
        return;
    }
    if (rating.declared.name == "morale" && rating.declared.kind == Kind::Number) {
        sheet.morale = figure;
    }
    const std::vector<const Rating*> beside = besideRows(troops.ratings);
    if (std::ranges::count(beside, &rating) == 0) {
        addFact(rating, *figure, sheet);
        return;
    }
    for (int lost = 0; SheetRow & row : sheet.rows) {
        (&rating == beside.front() ? row.label : row.aside) =
            std::to_string(troops.afterRows(unit, rating, lost++).value_or(0));
    }
}

Field ratingField(const Troops& troops, const Rating& rating) {
    const Parameter& declared = rating.declared;
    const int most = declared.kind == Kind::YesNo ? 1 : declared.most;
    return {.name = declared.name,
            .get = [&](const Battle& battle,
                       int id) { return troops.now(battle.unit(UnitId{id}), rating).value_or(0); },
            .sort = sortOf(declared),
            .words = declared.words,
            .role = Role::Rating,
            .put =
                [&](Battle& battle, int id, int figure) {
                    // What is kept is the fresh figure, so the whole sheet shifts.
                    Unit& unit = battle.unit(UnitId{id});
                    const int fallen =
                        troops.afterRows(unit, rating, 0).value_or(0) - troops.now(unit, rating).value_or(0);
                    unit.values.put(
                        declared.name,
                        valueOf(declared, fallen > 0 ? std::min(figure + fallen, declared.most) : figure));
                },
            .least = declared.least,
            .most = most};
}

Field trackField(const Troops& troops, const Track& track) {
    return {
        .name = track.id,
        .get = [&](const Battle& battle, int id) { return troops.leftOn(battle.unit(UnitId{id}), track); },
        .role = Role::Track,
        .put =
            [&](Battle& battle, int id, int left) {
                Unit& unit = battle.unit(UnitId{id});
                unit.values.put(usedKey(track), troops.lengthOf(unit, track) - left);
            },
        .length = [&](const Unit& unit) { return troops.lengthOf(unit, track); },
        .overflow = track.overflow};
}

}  // namespace

std::optional<int> Troops::given(const Unit& unit, const std::string& name) const {
    if (const Value* own = unit.values.find(name)) {
        const auto rating = std::ranges::find(
            ratings, name, [](const Rating& each) -> const std::string& { return each.declared.name; });
        return figureOf(rating != ratings.end() ? rating->declared : Parameter{}, own);
    }
    return types.empty() ? std::nullopt : typeAmong(types, unit).figures.find(Key<int>{name});
}

std::optional<int> Troops::afterRows(const Unit& unit, const Rating& rating, int rows) const {
    std::optional<int> figure = given(unit, rating.declared.name);
    figure = figure ? figure : rating.usual;
    if (figure && rating.falls > 0) {
        figure = std::max(rating.declared.least, *figure - (rows * rating.falls));
    }
    return figure;
}

std::optional<int> Troops::now(const Unit& unit, const Rating& rating) const {
    const auto track = std::ranges::find(tracks, rating.track, &Track::id);
    return afterRows(unit, rating,
                     track != tracks.end() ? (lengthOf(unit, *track) - leftOn(unit, *track)) / track->row
                                           : unit.losses() / row);
}

bool Troops::isSo(const Unit& unit, const std::string& flag) const {
    const auto rating =
        std::ranges::find_if(ratings, [&](const Rating& each) { return each.declared.name == flag; });
    return (rating != ratings.end() ? now(unit, *rating) : given(unit, flag)).value_or(0) != 0;
}

int Troops::lengthOf(const Unit& unit, const Track& track) const {
    return std::clamp(given(unit, track.id).value_or(track.boxes), 0, limits::boxes);
}

int Troops::leftOn(const Unit& unit, const Track& track) const {
    const int length = lengthOf(unit, track);
    return length - std::clamp(unit.values.get(Key<int>{usedKey(track)}), 0, length);
}

Sheet Troops::sheetOf(const Unit& unit) const {
    Sheet sheet{.rows = rowsOf(unit.fullStrength, row)};
    addOutfit(*this, unit, sheet);
    if (!shaken.empty() && unit.fullStrength > 1) {
        // The last box stands apart, since only being removed crosses it off.
        sheet.rows = rowsOf(unit.fullStrength - 1, row);
        sheet.rows.push_back({.boxes = 1});
        if (unit.strength == 1) {
            sheet.markers.push_back({shaken, 1, join(split(shaken, "-"), " ")});
        }
    }
    for (const Rating& rating : ratings) {
        addRating(*this, unit, rating, sheet);
    }
    for (const Track& track : tracks) {
        if (const int length = lengthOf(unit, track); length > 0) {
            sheet.tracks.push_back(
                {track.id, length, leftOn(unit, track), track.row, usedKey(track), track.name});
        }
    }
    for (const State& state : states) {
        const std::string& name = state.declared.name;
        if (const int count = unit.values.get(Key<int>{name});
            count > 0 && state.isMarked() && !state.hidden && !unit.removed()) {
            sheet.markers.push_back(
                {name, count,
                 (state.declared.kind == Kind::Number ? std::to_string(count) + " " : "") + state.name});
        }
    }
    return sheet;
}

void Troops::declare(GameSpec& spec) const {
    spec.strength =
        numberParameter("boxes", labelFor(spec.words.boxes) + " on a fresh sheet", 1, limits::boxes);
    spec.traits = idsOf(armoury.traits);
    spec.traitsHaveNumbers = armoury.explainsTraits || std::ranges::any_of(types, [](const TroopType& type) {
                                 return !type.traits.empty();
                             });
    spec.countsModels = has(outfit::models.name);
    for (const auto& [name, index] : armoury.names) {
        spec.weaponNames[name] = armoury.weapons[index].id;
    }
    for (const Rating& rating : ratings) {
        for (const std::string& other : rating.otherNames) {
            spec.columnNames[keywordFor(other)] = rating.declared.name;
        }
    }
    for (const TroopType& type : types) {
        spec.types.push_back({type.id, type.name});
    }
    std::ranges::transform(ratings, std::back_inserter(spec.unitRatings), &Rating::declared);
    for (const Track& track : tracks) {
        spec.unitRatings.push_back(
            counting(numberParameter(track.id, "The boxes on this track", 0, limits::boxes)));
        spec.unitRatings.push_back(
            counting(numberParameter(usedKey(track), "How many of them are crossed off", 0, limits::boxes)));
    }
    for (const State& state : states) {
        (state.lasts == State::Lasts::Campaign ? spec.unitRatings : spec.unitStates)
            .push_back(state.declared);
    }
    spec.unitRatings.insert(spec.unitRatings.end(), outfit.begin(), outfit.end());
    std::ranges::transform(officerRatings, std::back_inserter(spec.officerRatings), &Rating::declared);
    const std::vector<const Rating*> beside = besideRows(ratings);
    spec.words.rowLabel = beside.empty() ? "" : beside.front()->label;
    spec.words.rowAside = beside.size() < 2 ? "" : beside.back()->label;
}

void Troops::explain(Glossary& glossary) const {
    explainOutfit(*this, glossary);
    for (const Rating& rating : ratings) {
        glossary.put(Sort::Unit, ratingField(*this, rating));
    }
    for (const Track& track : tracks) {
        glossary.put(Sort::Unit, trackField(*this, track));
    }
    for (const State& state : states) {
        Field field = *glossary.find(Sort::Unit, state.declared.name);
        field.role = state.isMarked() ? Role::State : Role::PassingState;
        glossary.put(Sort::Unit, field);
    }
}

}  // namespace adjutant::own
