#include "exchange/maps/geojson.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numbers>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "decoding/text_file.h"
#include "exchange/armies/army_file.h"
#include "exchange/tables/csv.h"

namespace adjutant {
namespace {

using GeoJson = nlohmann::json;

struct LatLong {
    double latitude = 0;
    double longitude = 0;
};

struct GeoFeature {
    std::map<std::string, std::string> properties;
    /// Without any "Multi".
    std::string type;
    /// Each line or ring, and whether it is a hole. A point is a line of one.
    std::vector<std::pair<std::vector<LatLong>, bool>> paths;
};

/// Null if it is not there.
const GeoJson& memberOf(const GeoJson& object, const char* name) {
    static const GeoJson none;
    return object.is_object() && object.contains(name) ? object[name] : none;
}

class FeatureReader {
public:
    explicit FeatureReader(const Source& source) : file_(source.name) {
        const std::string text = decodeText(source.bytes, file_).text;
        GeoJson root;
        try {
            root = GeoJson::parse(text);
        } catch (const GeoJson::parse_error& error) {
            const std::string_view before =
                std::string_view(text).substr(0, error.byte > 0 ? error.byte - 1 : 0);
            throw Refusal(
                fmt::format("{}, line {}: this is not sound JSON. Look there for a missing bracket, comma or "
                            "quotation mark, or export the file again.",
                            file_, std::ranges::count(before, '\n') + 1));
        } catch (const GeoJson::out_of_range&) {
            throw Refusal(
                fmt::format("{} has a number that is too large. Give positions in degrees.", file_));
        }
        if (const GeoJson& all = memberOf(root, "features"); all.is_array()) {
            for (const GeoJson& feature : all) {
                readFeature(feature);
            }
        } else if (memberOf(root, "type").is_string()) {
            readFeature(root);
        }
        if (features.empty()) {
            throw Refusal(
                fmt::format("{} has no GeoJSON features. Export it again as a FeatureCollection.", file_));
        }
    }

    std::vector<GeoFeature> features;

private:
    [[noreturn]] void refuse(const std::string& problem) const {
        throw Refusal(fmt::format("{}, feature {}: {}", file_, features.size(), problem));
    }

    void readFeature(const GeoJson& json) {
        GeoFeature& feature = features.emplace_back();
        if (const GeoJson& properties = memberOf(json, "properties"); properties.is_object()) {
            for (const auto& [name, value] : properties.items()) {
                if (value.is_primitive() && !value.is_null()) {
                    feature.properties[name] = value.is_string() ? value.get<std::string>() : value.dump();
                }
            }
        }
        const GeoJson& geometry = json.contains("coordinates") ? json : memberOf(json, "geometry");
        if (geometry.is_null()) {
            return;
        }
        const GeoJson& type = memberOf(geometry, "type");
        feature.type = type.is_string() ? type.get<std::string>() : "";
        const bool several = feature.type.starts_with("Multi");
        feature.type.erase(0, several ? 5 : 0);
        const GeoJson& coordinates = memberOf(geometry, "coordinates");
        if (!several) {
            readShape(feature, coordinates);
            return;
        }
        for (const GeoJson& part : listIn(coordinates)) {
            readShape(feature, part);
        }
    }

    void readShape(GeoFeature& feature, const GeoJson& coordinates) {
        if (feature.type == "Point") {
            feature.paths.push_back({{readPosition(coordinates)}, false});
        } else if (feature.type == "LineString") {
            feature.paths.emplace_back(readPath(coordinates), false);
        } else if (feature.type == "Polygon") {
            for (bool hole = false; const GeoJson& ring : listIn(coordinates)) {
                feature.paths.emplace_back(readPath(ring), std::exchange(hole, true));
            }
        } else {
            refuse("its geometry is no point, line or polygon. Split it into those.");
        }
    }

    [[nodiscard]] const GeoJson::array_t& listIn(const GeoJson& json) const {
        if (!json.is_array() || json.empty()) {
            refuse("its coordinates are not nested as its type needs. Export the file again.");
        }
        return json.get_ref<const GeoJson::array_t&>();
    }

    std::vector<LatLong> readPath(const GeoJson& json) {
        std::vector<LatLong> path;
        for (const GeoJson& position : listIn(json)) {
            path.push_back(readPosition(position));
        }
        return path;
    }

    LatLong readPosition(const GeoJson& json) {
        const GeoJson::array_t& pair = listIn(json);
        if (pair.size() < 2 || !pair[0].is_number() || !pair[1].is_number()) {
            refuse("a position is not two numbers. Give its longitude, and then its latitude.");
        }
        const LatLong position{pair[1].get<double>(), pair[0].get<double>()};
        if (std::abs(position.latitude) > 90 || std::abs(position.longitude) > 180) {
            refuse(
                fmt::format("[{}, {}] is off the globe. Give a longitude from -180 to 180, and then a "
                            "latitude from -90 to 90 (WGS 84).",
                            position.longitude, position.latitude));
        }
        if (constexpr int mostPositions = 200'000; ++positions_ > mostPositions) {
            refuse(
                "the file has more than 200,000 positions. Simplify it, or cut out the part that the war "
                "needs.");
        }
        return position;
    }

    std::string file_;
    int positions_ = 0;
};

double kilometresAlong(const std::vector<LatLong>& path) {
    constexpr double kilometresInADegree = 111.2;
    double length = 0;
    for (std::size_t index = 1; index < path.size(); ++index) {
        const LatLong& from = path[index - 1];
        const LatLong& to = path[index];
        length += std::hypot(to.latitude - from.latitude,
                             (to.longitude - from.longitude) *
                                 std::cos((from.latitude + to.latitude) * std::numbers::pi / 360));
    }
    return length * kilometresInADegree;
}

std::string placeNearest(const LatLong& position, const SharedList<Place>& places) {
    const MapPoint point = pointAt(position.latitude, position.longitude);
    std::pair<double, std::string> best{std::numeric_limits<double>::infinity(), ""};
    for (const Place& place : places) {
        if (place.position) {
            best = std::min(
                best, {std::hypot(place.position->x - point.x, place.position->y - point.y), place.name});
        }
    }
    return best.second;
}

/// Adds what its geometry says, where its properties are silent.
void addCellsOfShape(GeoFeature& feature, const TableShape& shape, const SharedList<Place>& places) {
    const auto fillIn = [&](const std::string& column, const std::string& heading, const std::string& cell) {
        const bool given = std::ranges::any_of(feature.properties, [&](const auto& each) {
            const auto guess = shape.guesses.find(fold(each.first));
            return shape.columnFor(each.first) == column ||
                   (guess != shape.guesses.end() && guess->second == column);
        });
        if (!given) {
            feature.properties[heading] = cell;
        }
    };
    const std::vector<LatLong>& path = feature.paths.front().first;
    if (feature.type == "Point") {
        fillIn("latitude", "latitude", fmt::format("{:.6f}", path.front().latitude));
        fillIn("longitude", "longitude", fmt::format("{:.6f}", path.front().longitude));
        return;
    }
    double length = 0;
    for (const auto& [part, hole] : feature.paths) {
        length += kilometresAlong(part);
    }
    fillIn("from", "from", placeNearest(path.front(), places));
    fillIn("to", "to", placeNearest(feature.paths.back().first.back(), places));
    fillIn("phases", "km", fmt::format("{:.2f}", length));
}

bool isDescribedAs(const GeoFeature& feature, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(feature.properties, [&](const auto& property) {
        return !fold(property.first).starts_with("name") &&
               std::ranges::find(words, fold(property.second)) != words.end();
    });
}

}  // namespace

TableFile readMapTable(Source source, const TableShape& shape, const ReadOptions& options,
                       const SharedList<Place>& places) {
    if (!looksLikeJson(source.bytes)) {
        return readTable(std::move(source), shape, options);
    }
    const std::string wanted = shape.find("from") != nullptr ? "LineString" : "Point";
    std::vector<GeoFeature> features = FeatureReader(source).features;
    std::vector<int> numbers;
    std::set<std::string> headings;
    for (int number = 0; GeoFeature & feature : features) {
        ++number;
        if (feature.type == wanted) {
            addCellsOfShape(feature, shape, places);
            numbers.push_back(number);
            std::ranges::transform(feature.properties, std::inserter(headings, headings.end()),
                                   [](const auto& each) { return each.first; });
        }
    }
    if (numbers.empty()) {
        throw Refusal(fmt::format("{} has no {}, so it has no {}s. Choose another file.", source.name, wanted,
                                  shape.noun));
    }
    std::vector<std::vector<std::string>> rows{{headings.begin(), headings.end()}};
    for (const int number : numbers) {
        GeoFeature& feature = features[static_cast<std::size_t>(number - 1)];
        std::ranges::transform(
            headings, std::back_inserter(rows.emplace_back()),
            [&](const std::string& heading) { return guardedFromDitto(tidy(feature.properties[heading])); });
    }
    ReadOptions asWritten = options;
    asWritten.encoding.clear();
    TableFile table = readTable({source.name, writeCsv(rows, ',')}, shape, asWritten);
    table.encoding.clear();
    for (TableRow& row : table.rows) {
        row.row = numbers.at(static_cast<std::size_t>(std::max(row.row, 2) - 2));
    }
    return table;
}

std::vector<Outline> readOutlines(const Source& source) {
    using enum Outline::Kind;
    std::vector<Outline> outlines;
    const FeatureReader reader(source);
    for (const GeoFeature& feature : reader.features) {
        const bool isWater = isDescribedAs(feature, {"water", "lake", "sea", "ocean", "reservoir"});
        const Outline::Kind line = isDescribedAs(feature, {"coast", "coastline", "border"}) ? Coast : River;
        for (const auto& [path, hole] : feature.paths) {
            const Outline::Kind area = isWater != hole ? Water : Land;
            Outline outline{feature.type == "Polygon" ? area : line};
            std::ranges::transform(path, std::back_inserter(outline.points),
                                   [](const LatLong& at) { return pointAt(at.latitude, at.longitude); });
            if (path.size() > 1) {
                outlines.push_back(std::move(outline));
            }
        }
    }
    if (outlines.empty()) {
        throw Refusal(fmt::format(
            "{} has no polygon or line to draw. Import its points as towns, or choose another file.",
            source.name));
    }
    return outlines;
}

}  // namespace adjutant
