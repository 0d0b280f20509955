#include "exchange/armies/officer_import.h"

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/edit/editors.h"
#include "exchange/armies/roster.h"
#include "model/parameters.h"

namespace adjutant {

OfficerImport::OfficerImport(Campaign& campaign, const Game& game, RowWriter& writer, bool update)
    : campaign_(campaign),
      game_(game),
      writer_(writer),
      update_(update),
      columns_(officerColumns(game.spec())),
      lastOldId_(campaign.forces.officers.empty() ? 0 : numberOf(campaign.forces.officers.back().id)) {
    for (const Officer& officer : campaign.forces.officers) {
        const bool deserter = officer.status == OfficerStatus::Deserted;
        ids_[{officer.side, deserter, fold(officer.name)}] = officer.id;
        if (officer.formation && officer.status == OfficerStatus::Active) {
            commanders_[*officer.formation] = {officer.id, 0};
        } else if (officer.formation && deserter) {
            // An old list still has him where he began, and must not raise him there anew.
            ids_.try_emplace(
                {byId(campaign.forces.formations, *officer.formation).side, false, fold(officer.name)},
                officer.id);
        }
    }
}

Officer& OfficerImport::officerFor(const std::string& name, const Values& posting, const Values& fields) {
    SharedList<Officer>& officers = campaign_.forces.officers;
    if (name.empty()) {
        const auto commander = commanders_.find(FormationId{posting.get(Key<int>{"formation"})});
        if (commander == commanders_.end()) {
            throw Refusal("It is empty, but the row rates him. Name him, or clear his ratings.");
        }
        return byId(officers, commander->second.first);
    }
    const SideId side{posting.get(Key<int>{"side"})};
    const auto given = fields.find(Key<std::string>{officerStatusColumn});
    const OfficerStatus status = given ? officerStatusNamed(*given) : OfficerStatus::Active;
    const std::string checked = toText(readValue(nameField(), name));
    const auto [entry, fresh] = ids_.try_emplace({side, status == OfficerStatus::Deserted, fold(name)});
    if (fresh) {
        entry->second = campaign_.newId<OfficerId>("officer");
        officers.put({.id = entry->second, .side = side, .name = checked, .status = status});
    }
    return byId(officers, entry->second);
}

void OfficerImport::requireAgreement(const Officer& officer, const Values& fields) {
    const auto [entry, first] = said_.try_emplace(officer.id);
    Values& said = entry->second;
    const bool settled = numberOf(officer.id) <= lastOldId_ && !update_;
    if (first && settled) {
        said = officerEditor().read(campaign_, game_, {numberOf(officer.id)});
    }
    for (const auto& [field, value] : fields) {
        const Value* earlier = said.find(field);
        if (earlier == nullptr || *earlier == Value("") || *earlier == value) {
            said.put(field, value);
            continue;
        }
        const auto shown = [&, posted = field == "formation"](const Value& each) {
            return posted ? byId(campaign_.forces.formations, FormationId{std::get<int>(each)}).name
                          : toText(each);
        };
        throw Refusal(
            fmt::format("{} has the {} '{}' here, but '{}' {}. {}", officer.name,
                        field == "formation" ? game_.spec().words.formation : field, shown(value),
                        shown(*earlier), settled ? "in the campaign" : "in an earlier row",
                        settled ? "Correct it, or import as an update (--update)." : "Make his rows agree."));
    }
}

void OfficerImport::appoint(Officer& officer, FormationId formation, int row) {
    if (const auto post = commanders_.find(formation);
        post != commanders_.end() && post->second.first != officer.id) {
        const auto [holder, since] = post->second;
        Officer& rival = byId(campaign_.forces.officers, holder);
        if (since > 0 || !update_) {
            throw Refusal(fmt::format(
                "{} would be a second officer for {}, which has {}{}. Keep one, and give the other no {}.",
                officer.name, byId(campaign_.forces.formations, formation).name, rival.name,
                since > 0 ? fmt::format(" from row {}", since) : " already", game_.spec().words.formation));
        }
        writer_.noteChanges(Parameter::Kind::Officer, numberOf(holder), [&] { rival.formation.reset(); });
    }
    if (officer.formation && officer.formation != formation) {
        commanders_.erase(*officer.formation);
    }
    officer.formation = formation;
    auto& [holder, since] = commanders_[formation];
    holder = officer.id;
    since = since > 0 ? since : row;
}

void OfficerImport::take(const TableRow& row, const Values& posting, CellReader& reader) {
    Values fields;
    const std::string& name = row.cell("officer");
    if (!reader.readCells(row, columns_, fields) || (name.empty() && fields.empty())) {
        return;
    }
    reader.attempt(row, "officer", [&] {
        Officer& officer = officerFor(name, posting, fields);
        const std::optional<FormationId> formation = Arguments(posting).findId<FormationId>("formation");
        if (formation) {
            fields.put("formation", numberOf(*formation));
        }
        requireAgreement(officer, fields);
        const bool old = numberOf(officer.id) <= lastOldId_;
        const auto write = [&] {
            writeDeclared(game_.spec().officerRatings, fields, officer.values);
            withSetUpDice(campaign_, officer.side, [&](Dice& dice) { game_.complete(officer, dice); });
            if (formation && officer.status == OfficerStatus::Active) {
                appoint(officer, *formation, row.row);
            } else if (!old) {
                officer.formation = formation ? formation : officer.formation;
            }
        };
        old ? writer_.noteChanges(Parameter::Kind::Officer, numberOf(officer.id), write) : write();
    });
}

}  // namespace adjutant
