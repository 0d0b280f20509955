#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "model/parameters.h"
#include "rules/own/limits.h"
#include "rules/own/troops.h"

namespace adjutant::own {
namespace {

using Kind = Parameter::Kind;

constexpr int longestRow = 10;

std::optional<int> readFigure(const Section& section, const std::string& key, const Parameter& declared) {
    if (!section.has(key)) {
        return std::nullopt;
    }
    if (declared.kind == Kind::Word) {
        return static_cast<int>(section.word(key, declared.words));
    }
    if (declared.kind == Kind::YesNo) {
        return section.flag(key) ? 1 : 0;
    }
    return section.number(key, declared.least, declared.most, 0);
}

Rating readRating(const Section& section, const std::string& name) {
    Rating rating{
        {.name = name, .help = section.text("help", labelFor(name)), .words = section.list("choices")}};
    Parameter& declared = rating.declared;
    declared.kind = std::array{Kind::Number, Kind::Distance, Kind::YesNo}.at(
        section.word("kind", {"number", "distance", "tick box"}));
    if (!declared.words.empty()) {
        section.require(!section.has("kind"), "kind", "A rating with choices is a word. Take this out.");
        declared.kind = Kind::Word;
    } else if (declared.kind != Kind::YesNo) {
        declared.least = section.number("least", declared.kind == Kind::Distance ? 0 : -1000, 1000, 0);
        declared.most = section.number("most", declared.least, 1000, std::max(100, declared.least));
    }
    rating.usual = readFigure(section, "usual", declared);
    return rating;
}

/// An officer has no type to fall back on, so he always has a usual figure.
Rating readOfficerRating(const Section& section, const std::string& name) {
    Rating rating = readRating(section, name);
    rating.declared.usual = rating.usual.value_or(std::clamp(0, rating.declared.least, rating.declared.most));
    return rating;
}

void readFall(const Section& section, const std::vector<Track>& tracks, Rating& rating) {
    rating.falls = section.number("falls", 0, 1000, 0);
    section.require(
        rating.falls == 0 || rating.declared.kind == Kind::Number || rating.declared.kind == Kind::Distance,
        "falls", "Only a number or a distance can fall. Take this out.");
    section.parse("with", [&](const std::string& track) {
        rating.track = tracks[indexAmong(track, idsOf(tracks), "track")].id;
        section.require(rating.falls > 0, "with", "Say how much it drops with each row, as in falls = 1.");
    });
}

State readState(const Section& section, const std::string& name) {
    const std::string help = section.text("help", labelFor(name));
    const int most = section.number("most", 1, 999, 1);
    return {most == 1 ? yesNoParameter(name, help) : numberParameter(name, help, 0, most),
            static_cast<State::Lasts>(section.word("lasts", {"battle", "turn", "phase"}))};
}

TroopType readType(const Section& section, const std::string& id, const Troops& troops) {
    TroopType type{id, section.text("name", labelFor(id))};
    std::vector<Parameter> columns{numberParameter("boxes", "", 1, limits::boxes),
                                   yesNoParameter("mounted", ""), yesNoParameter("artillery", "")};
    for (const Track& track : troops.tracks) {
        columns.push_back(numberParameter(track.id, "", 0, limits::boxes));
    }
    std::ranges::transform(troops.ratings, std::back_inserter(columns), &Rating::declared);
    for (const Parameter& column : columns) {
        if (const std::optional<int> figure = readFigure(section, column.name, column)) {
            type.figures.put(column.name, *figure);
        }
    }
    return type;
}

}  // namespace

Troops readTroops(const Section& file) {
    Troops troops{file.at("sheet").number("boxes", 1, limits::boxes, 10),
                  file.at("sheet").number("row", 1, longestRow, 5)};
    // A roster has a column for most of these, and formulas know them all by name alone.
    std::set<std::string> taken{"also", "share"};
    const auto claim = [&](const Section& table, const std::string& key, const std::string& name) {
        table.require(!isStandardField(Sort::Unit, name) && taken.insert(name).second, key,
                      fmt::format("A unit already has something named {}. Choose another name.", name));
    };
    const auto each = [&](const std::string& key, const auto& read) {
        for (const std::string& name : file.at(key).names(limits::list)) {
            claim(file.at(key), name, name);
            read(file.at(key).at(name), name);
        }
    };
    each("tracks", [&](const Section& track, const std::string& name) {
        troops.tracks.push_back({name, track.number("boxes", 0, limits::boxes, 0),
                                 track.number("row", 1, longestRow, troops.row)});
        taken.insert(name + "-used");
    });
    each("ratings", [&](const Section& rating, const std::string& name) {
        readFall(rating, troops.tracks, troops.ratings.emplace_back(readRating(rating, name)));
    });
    taken.insert({"mounted", "artillery"});
    each("states", [&](const Section& state, const std::string& name) {
        troops.states.push_back(readState(state, name));
    });
    each("officers", [&](const Section& rating, const std::string& name) {
        troops.officerRatings.push_back(readOfficerRating(rating, name));
    });
    troops.traits = file.list("traits");
    for (const std::string& trait : troops.traits) {
        claim(file, "traits", trait);
    }
    for (const std::string& id : file.at("types").names(limits::longList)) {
        troops.types.push_back(readType(file.at("types").at(id), id, troops));
    }
    return troops;
}

}  // namespace adjutant::own
