// What a session does for army lists: importing them, and editing them in bulk.
#include "campaign/state/names.h"
#include "session/perform.h"
#include "session/session.h"

namespace adjutant {

ImportReport Session::import(const TableFile& roster, const ImportOptions& options, bool dryRun) {
    ImportReport report;
    bringIn("Import: " + roster.file, dryRun, [&](Performance& done) {
        report = importRoster(done.campaign, *rules_->game, roster, options);
        for (const auto& [side, count] : report.bySide) {
            Event event{"imported", {.side = side}, {{"added", count.added}, {"file", roster.file}}};
            if (count.updated > 0) {
                event.values.put("updated", count.updated);
            }
            event.audience = Audience::Owner;
            done.events.push_back(event);
        }
        std::ranges::transform(report.changes, std::back_inserter(done.events), eventFor);
        for (Event& event : done.events) {
            stampNames(event, done.campaign.forces);
        }
    });
    return report;
}

std::vector<Line> Session::editUnits(const std::string& summary, const std::vector<UnitEdit>& edits) {
    std::vector<Line> lines;
    bringIn(summary, false, [&](Performance& done) {
        done.script.action = "edit-units";
        done.events = adjutant::editUnits(done.campaign, *rules_->game, edits);
        if (done.events.empty()) {
            done.events.push_back(
                {.kind = "unchanged", .values = {{"name", "The army"}}, .audience = Audience::Owner});
        }
        lines = narrate(done.events, rules_->phrases, done.campaign.scale);
    });
    return lines;
}

}  // namespace adjutant
