#include <fmt/format.h>

#include "base/paths.h"
#include "base/text.h"
#include "cli/calls.h"
#include "db/backups.h"
#include "session/copies.h"

namespace adjutant::cli {
namespace {

Json jsonOf(const Backup& backup) {
    return {{"number", backup.number},  {"kind", nameOf(backup.kind)}, {"name", backup.name},
            {"made", whenMade(backup)}, {"up_to", contentsOf(backup)}, {"file", textOf(backup.path)}};
}

}  // namespace

void listBackups(const Call& call) {
    if (!call.subject.empty()) {
        const Backup backup = findBackup(pathOf(call.file), call.subject);
        const Json removed = jsonOf(backup);
        removeBackup(backup);
        reply(call, {{"removed", removed}},
              fmt::format("Removed backup {}: {}.\n", backup.number, backup.name));
        return;
    }
    Json list = Json::array();
    std::string text;
    for (const Backup& backup : backupsOf(pathOf(call.file))) {
        list.push_back(jsonOf(backup));
        text += fmt::format("{:>3}  {}  {:<8}  {} ({})\n", backup.number, whenMade(backup),
                            nameOf(backup.kind), backup.name, list.back().at("up_to").get<std::string>());
    }
    if (list.empty()) {
        openSession(call);  // a mistyped name is refused, not said to have no backups
        text = "There are no backups yet. One is made as each battle begins and ends, and by 'bookmark'.\n";
    }
    reply(call, {{"backups", list}}, text);
}

void makeBookmark(const Call& call) {
    const Backup backup = adjutant::makeBookmark(openSession(call), join(call.pairs, " "));
    reply(call, jsonOf(backup), fmt::format("Bookmarked as backup {}: {}.\n", backup.number, backup.name));
}

void restoreFromBackup(const Call& call) {
    const Backup backup = findBackup(pathOf(call.file), join(call.pairs, " "));
    const std::optional<std::filesystem::path> kept = restoreBackup(pathOf(call.file), backup);
    reply(call, {{"restored", jsonOf(backup)}, {"kept", kept ? Json(textOf(*kept)) : Json()}},
          fmt::format("Restored backup {}: {} ({}).\n{}", backup.number, backup.name, contentsOf(backup),
                      kept ? fmt::format("The file that was there is kept as {}.\n", textOf(*kept)) : ""));
}

void saveCopy(const Call& call) {
    adjutant::saveCopy(openSession(call), pathOf(call.output), false);
    reply(call, {{"file", call.output}}, fmt::format("Saved a copy as {}.\n", call.output));
}

std::string offerOfBackup(const Call& call) {
    const std::vector<Backup> backups = backupsOf(pathOf(call.file));
    return backups.empty() ? ""
                           : fmt::format(
                                 "The last backup is '{}', made {}. 'adjutant restore' goes back to it, "
                                 "and 'adjutant backups' lists the others.\n",
                                 backups.back().name, whenMade(backups.back()));
}

}  // namespace adjutant::cli
