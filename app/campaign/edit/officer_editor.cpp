#include <fmt/format.h>

#include "base/text.h"
#include "campaign/edit/editors.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

using Kind = Parameter::Kind;

void requireSoleCommand(const Armies& forces, const Officer& officer) {
    if (!officer.formation || officer.status != OfficerStatus::Active) {
        return;
    }
    for (const Officer& other : forces.officers) {
        if (other.id != officer.id && other.formation == officer.formation &&
            other.status == OfficerStatus::Active) {
            throw Refusal(fmt::format("{} already has an officer, {}. Move or remove him first.",
                                      byId(forces.formations, *officer.formation).name, other.name));
        }
    }
}

/// Checked only when he is named, since a deserter may find his namesake on the other side.
void requireOwnName(const Armies& forces, const Officer& officer) {
    for (const Officer& other : forces.officers) {
        if (other.id != officer.id && other.side == officer.side && fold(other.name) == fold(officer.name)) {
            throw Refusal(fmt::format("{} already has an officer named {}. Choose another name.",
                                      forces.nameOf(officer.side), other.name));
        }
    }
}

void writeStatus(const Armies& forces, OfficerStatus status, Officer& officer) {
    if (officer.formation && status != OfficerStatus::Deserted) {
        officer.side = byId(forces.formations, *officer.formation).side;
    } else if (status == OfficerStatus::Deserted && officer.status != status) {
        const auto enemy =
            std::ranges::find_if(forces.sides, [&](const Side& side) { return side.id != officer.side; });
        officer.side = enemy != forces.sides.end() ? enemy->id : officer.side;
    }
    officer.status = status;
}

class OfficerEditor : public Editor {
public:
    [[nodiscard]] Kind kind() const override { return Kind::Officer; }

    [[nodiscard]] std::vector<Parameter> fields(const GameSpec& game) const override {
        std::vector<Parameter> all{sideField(), nameField(), formationField(game)};
        append(all, clearables(game.officerRatings));
        all.push_back(wordParameter("status", "Whether he still serves", officerStatusNames()));
        return all;
    }

    [[nodiscard]] std::vector<Parameter> rulings(const GameSpec& /*game*/) const override {
        return {{"rides-with", Kind::Unit, "The unit of his own that he goes with"}};
    }

    [[nodiscard]] Values read(const Campaign& campaign, const Game& /*game*/,
                              const Target& target) const override {
        const Officer& officer = byId(campaign.forces.officers, OfficerId{target.id});
        Values values = officer.values;
        values.put("side", numberOf(officer.side));
        values.put("name", officer.name);
        values.put("formation", referenceTo(officer.formation));
        values.put("status", nameOf(officer.status));
        values.put("rides-with", referenceTo(officer.ridesWith));
        return values;
    }

    void write(Campaign& campaign, const Game& game, const Target& target,
               const Values& fields) const override {
        Officer& officer = byId(campaign.forces.officers, OfficerId{target.id});
        const Arguments given(fields);
        writeAllegiance(campaign, fields, officer.side, officer.formation);
        if (const auto name = fields.find(Key<std::string>{"name"})) {
            officer.name = *name;
            requireOwnName(campaign.forces, officer);
        }
        if (given.number("formation") && officer.status == OfficerStatus::Deserted) {
            officer.status = OfficerStatus::Active;  // his new side has given him a command
        }
        if (!given.text("status").empty()) {
            writeStatus(campaign.forces, officerStatusNamed(given.text("status")), officer);
        }
        if (const auto escort = given.findId<UnitId>("rides-with")) {
            const Unit& unit = byId(campaign.forces.units, *escort);
            if (unit.formation != officer.formation || !unit.formation || unit.removed()) {
                throw Refusal(
                    fmt::format("{} is not a standing unit of his own. Choose one that is.", unit.name));
            }
            officer.ridesWith = escort;
        }
        writeDeclared(game.spec().officerRatings, fields, officer.values);
        withSetUpDice(campaign, officer.side, [&](Dice& dice) { game.complete(officer, dice); });
        requireSoleCommand(campaign.forces, officer);
    }

    int add(Campaign& campaign, const Game& game, const Values& fields) const override {
        const auto id = campaign.newId<OfficerId>("officer");
        campaign.forces.officers.put({.id = id});
        write(campaign, game, {numberOf(id)}, fields);
        return numberOf(id);
    }

    void remove(Campaign& campaign, int id) const override {
        campaign.forces.officers.eraseIf([&](const Officer& officer) { return officer.id == OfficerId{id}; });
    }
};

}  // namespace

const Editor& officerEditor() {
    static const OfficerEditor editor;
    return editor;
}

}  // namespace adjutant
