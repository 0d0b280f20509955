#include "reports/sheets/sheet_groups.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "base/text.h"

namespace adjutant::reports {

namespace {

void addPoints(std::vector<SheetGroup>& groups) {
    const auto pointsOf = [](const SheetGroup& group) {
        std::int64_t points = 0;
        for (const SheetUnit& entry : group.units) {
            points += entry.record->sheet.points.value_or(0);
        }
        return points;
    };
    std::int64_t all = 0;
    for (const SheetGroup& group : groups) {
        all += pointsOf(group);
    }
    for (SheetGroup& group : groups) {
        if (const std::int64_t own = pointsOf(group); all != 0) {
            group.standing +=
                own == all ? fmt::format(". {} points", all) : fmt::format(". {} of {} points", own, all);
        }
    }
}

void addOfficers(std::map<FormationId, SheetGroup>& formations, const View& view) {
    for (const Officer& officer : view.officers) {
        const auto led = officer.formation ? formations.find(*officer.formation) : formations.end();
        if (led != formations.end() &&
            (led->second.officer == nullptr || led->second.officer->status != OfficerStatus::Active)) {
            led->second.officer = &officer;
        }
    }
}

}  // namespace

std::vector<SheetGroup> sheetGroups(const View& view, SideId side, std::optional<PlaceId> place) {
    std::map<FormationId, SheetGroup> formations;
    std::map<std::string, SheetGroup> others;
    for (const UnitView& unit : view.units) {
        if (unit.side != side || !unit.record || (place && unit.place != place)) {
            continue;
        }
        const UnitRecord& record = *unit.record;
        const bool brigaded = record.formation && record.sheet.apart.empty();
        SheetGroup& group = brigaded ? formations[*record.formation] : others[record.sheet.apart];
        group.side = side;
        group.title = brigaded ? view.nameOf(*record.formation) : record.sheet.apart;
        group.units.push_back({&unit, &record});
    }
    addOfficers(formations, view);
    std::vector<SheetGroup> groups;
    groups.reserve(formations.size() + others.size());
    for (auto& [id, group] : formations) {
        if (const std::optional<FormationId> above = byId(view.formations, id).parent) {
            group.standing = ", " + view.nameOf(*above);
        }
        groups.push_back(std::move(group));
    }
    for (auto& [heading, group] : others) {
        if (heading.empty()) {
            group.title = formations.empty() ? "Units" : "In no " + view.words.formation;
        }
        groups.push_back(std::move(group));
    }
    addPoints(groups);
    return groups;
}

std::vector<SheetGroup> byPlayer(const std::vector<SheetGroup>& groups) {
    std::map<std::string, std::size_t> order{{"", std::string::npos}};
    std::map<std::pair<std::size_t, const SheetGroup*>, SheetGroup> shares;
    for (const SheetGroup& group : groups) {
        for (const SheetUnit& entry : group.units) {
            const std::size_t player = order.emplace(entry.record->player, order.size()).first->second;
            shares
                .try_emplace({player, &group},
                             SheetGroup{group.side, group.title, group.officer, {}, group.standing})
                .first->second.units.push_back(entry);
        }
    }
    std::vector<SheetGroup> divided;
    divided.reserve(shares.size());
    for (auto& [whose, share] : shares) {
        divided.push_back(std::move(share));
    }
    return divided;
}

UnitView blankUnit(const Sheet& sheet) {
    return {.record = UnitRecord{.sheet = sheet}};
}

std::vector<std::string> thingsCarried(const Sheet& sheet) {
    std::vector<std::string> things;
    things.reserve(sheet.tracks.size() + sheet.markers.size());
    for (const SheetTrack& track : sheet.tracks) {
        things.push_back(fmt::format("{} {}/{}", track.name, track.left, track.boxes));
    }
    std::ranges::transform(sheet.markers, std::back_inserter(things), &Marker::text);
    return things;
}

std::vector<std::string> unmarkedStates(const UnitRecord& record) {
    std::vector<std::string> states = record.states;
    for (const Marker& marker : record.sheet.markers) {
        std::erase(states, marker.state);
    }
    return states;
}

std::string describeUnit(const View& view, const SheetUnit& entry) {
    std::vector<std::string> parts{entry.unit->typeName};
    const Sheet& sheet = entry.record->sheet;
    for (const std::string& trait : entry.record->traits) {
        if (traitAndNumber(trait).second > 0) {
            parts.push_back(labelFor(trait));
        }
    }
    if (sheet.models) {
        parts.push_back(counted(*sheet.models, "model", "models"));
    }
    if (sheet.points) {
        parts.push_back(counted(*sheet.points, "point", "points"));
    }
    if (entry.record->formation && !entry.record->sheet.apart.empty()) {
        parts.push_back("with " + view.nameOf(*entry.record->formation));
    }
    return join(parts);
}

std::string describeRatings(const View& view, const Officer& officer) {
    std::vector<std::string> parts;
    for (const Parameter& rating : view.officerRatings) {
        if (const Value* value = officer.values.find(rating.name)) {
            parts.push_back((parts.empty() ? labelFor(rating.name) : rating.name) + " " + toText(*value));
        }
    }
    return join(parts);
}

}  // namespace adjutant::reports
