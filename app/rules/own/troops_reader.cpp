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
            static_cast<State::Lasts>(section.word("lasts", {"battle", "turn", "phase", "campaign"})),
            section.text("name", join(split(name, "-"), " ")), section.flag("hidden")};
}

std::vector<Parameter> outfitColumns(const Section& file, std::set<std::string> taken) {
    for (const std::string& name : file.at("counters").names(limits::list)) {
        taken.insert(name);
    }
    const auto text = [](Key<std::string> key, const char* help) {
        return Parameter{
            .name = std::string(key.name), .kind = Kind::Text, .help = help, .most = outfit::longestCell};
    };
    std::vector<Parameter> columns{
        counting(numberParameter(outfit::models.name, "Its models, when fresh", 1, 999)),
        counting(numberParameter(outfit::wounds.name, "The wounds of each model", 1, limits::boxes)),
        counting(numberParameter(outfit::points.name, "What it costs in all", -9999, 99'999)),
        text(outfit::weapons, "What it carries, such as: 8 rifle, machine gun"),
        text(outfit::honours, "What it has won, with semicolons between"),
        text(outfit::profiles, "Lines of figures for its sheet"),
        text(outfit::specialRules, "Rules to print on its sheet")};
    std::erase_if(columns, [&](const Parameter& column) { return taken.contains(column.name); });
    return columns;
}

void checkOverflow(const Section& tracks, const std::vector<Track>& all) {
    for (const Track& track : all) {
        const Track* next = &track;
        for (std::size_t steps = 0; next != nullptr && !next->overflow.empty() && next->overflow != "boxes";
             ++steps) {
            const auto found = std::ranges::find(all, next->overflow, &Track::id);
            tracks.at(next->id).require(
                found != all.end(), "then",
                "Name another track, or boxes." + hintAmong(next->overflow, idsOf(all)));
            tracks.at(track.id).require(
                steps < all.size(), "then",
                "This comes round to itself. End it at a track with no 'then', or at boxes.");
            next = found != all.end() && steps < all.size() ? &*found : nullptr;
        }
    }
}

TroopType readType(const Section& section, const std::string& id, const Troops& troops) {
    TroopType type{id, section.text("name", labelFor(id))};
    std::vector<Parameter> columns{numberParameter("boxes", "", 1, limits::boxes),
                                   yesNoParameter("mounted", ""), yesNoParameter("artillery", "")};
    for (const Track& track : troops.tracks) {
        columns.push_back(numberParameter(track.id, "", 0, limits::boxes));
    }
    std::ranges::transform(troops.ratings, std::back_inserter(columns), &Rating::declared);
    for (const Parameter& column : troops.outfit) {
        if (column.kind == Kind::Number) {
            columns.push_back(column);
        }
    }
    if (troops.has(outfit::weapons.name)) {
        section.parse("weapons", [&](const std::string& text) {
            troops.armoury.check(weaponsIn(text, 1));
            type.figures.set(outfit::weapons, text);
        });
    }
    if (std::ranges::count(columns, "traits", &Parameter::name) == 0) {
        type.traits = troops.armoury.readTraits(section);
    }
    for (const Parameter& column : columns) {
        if (const std::optional<int> figure = readFigure(section, column.name, {column})) {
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
                                 track.number("row", 1, longestRow, troops.row), track.text("name"),
                                 track.text("then")});
        taken.insert(name + "-used");
    });
    checkOverflow(file.at("tracks"), troops.tracks);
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
    troops.armoury = readArmoury(file);
    for (const Trait& trait : troops.armoury.traits) {
        claim(file, "traits", trait.id);
    }
    for (const std::string& name : file.at("sheet").list("last-box")) {
        claim(file.at("sheet"), "last-box", troops.shaken = name);
    }
    troops.outfit = outfitColumns(file, taken);
    troops.pointsLimit = file.number("points-limit", 1, limits::number, 0);
    for (const std::string& id : file.at("types").names(limits::longList)) {
        troops.types.push_back(readType(file.at("types").at(id), id, troops));
    }
    return troops;
}

}  // namespace adjutant::own
