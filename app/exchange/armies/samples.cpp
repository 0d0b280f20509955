#include "exchange/armies/samples.h"

#include <toml++/toml.h>

#include "base/matching.h"
#include "decoding/toml_file.h"
#include "rules/games.h"
#include "templates/built_in.h"

namespace adjutant {

namespace {

std::map<std::string, Values> placesIn(const toml::table& sample) {
    std::map<std::string, Values> places;
    if (const toml::table* listed = sample["places"].as_table()) {
        for (const auto& [name, fields] : *listed) {
            for (const char* field : {"x", "y", "points"}) {
                places[std::string(name.str())].put(field, fields.at_path(field).value_or(0));
            }
        }
    }
    return places;
}

std::vector<Values> featuresIn(const toml::table& sample) {
    std::vector<Values> features;
    if (const toml::array* listed = sample["features"].as_array()) {
        for (const toml::node& each : *listed) {
            Values& feature = features.emplace_back();
            for (const auto& [name, value] : *each.as_table()) {
                feature.put(name.str(), value.is_string() ? Value(value.value_or(std::string()))
                                                          : Value(value.value_or(0)));
            }
        }
    }
    return features;
}

Values textsUnder(const toml::table& sample, std::string_view heading) {
    Values texts;
    if (const toml::table* listed = sample[heading].as_table()) {
        for (const auto& [name, value] : *listed) {
            texts.put(name.str(), value.value_or(std::string()));
        }
    }
    return texts;
}

}  // namespace

std::vector<Sample> samples() {
    constexpr std::string_view folder = "templates/samples/";
    constexpr std::string_view ending = ".toml";
    std::vector<Sample> all;
    for (const BuiltInFile& file : builtInFilesUnder(folder)) {
        if (file.path.ends_with(ending)) {
            const std::string stem(file.path.substr(0, file.path.size() - ending.size()));
            const toml::table table = readToml(std::string(file.contents), std::string(file.path), "sample");
            const auto text = [&](std::string_view key) { return table[key].value_or(std::string()); };
            all.push_back(
                {.name = stem.substr(folder.size()),
                 .title = text("title"),
                 .about = text("about"),
                 .rules = text("rules"),
                 .table = text("table"),
                 .roster = builtInFile(stem + ".csv").value_or(""),
                 .roads = builtInFile(stem + "-roads.csv").value_or(""),
                 .ruleFile =
                     builtInFile("templates/wars/" + stem.substr(folder.size()) + ".toml").value_or(""),
                 .towns = builtInFile(stem + "-towns.csv").value_or(""),
                 .coasts = builtInFile(stem + ".geojson").value_or(""),
                 .places = placesIn(table),
                 .settings = textsUnder(table, "settings"),
                 .terrain = textsUnder(table, "terrain"),
                 .colours = textsUnder(table, "colours"),
                 .briefing = text("briefing"),
                 .lastBound = table["last-bound"].value_or(0),
                 .features = featuresIn(table)});
        }
    }
    // In the order of the games, so that the first is the one that the manual begins with. Wars come last.
    const std::vector<std::string> games = gamesAndStarters();
    std::ranges::sort(all, {}, [&](const Sample& sample) {
        return std::tuple(!sample.ruleFile.empty(), std::ranges::find(games, sample.rules) - games.begin(),
                          sample.name);
    });
    return all;
}

Sample sampleNamed(std::string_view name) {
    const std::vector<Sample> all = samples();
    std::vector<std::string> names;
    names.reserve(all.size());
    for (const Sample& sample : all) {
        names.push_back(sample.name);
    }
    // A beginning that a starter shares with an older sample means that one.
    std::vector<std::size_t> matches = matchKeywords(name, names);
    if (const auto isNewer = [&](std::size_t index) { return isStarter(names[index]); };
        !std::ranges::all_of(matches, isNewer)) {
        std::erase_if(matches, isNewer);
    }
    return all[onlyMatch(matches, name, names, "sample")];
}

}  // namespace adjutant
