#include <fmt/format.h>

#include "base/text.h"
#include "campaign/edit/editors.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

std::string allowed(std::string name) {
    if (fold(name) == "none") {
        throw Refusal(fmt::format("'{}' means that a unit is in no formation. Choose another name.", name));
    }
    return name;
}

void giveTo(const std::string& player, const Formation& formation, Armies& forces) {
    if (!player.empty() && std::ranges::count(forces.units, formation.id, &Unit::formation) == 0) {
        throw Refusal(
            fmt::format("{} has no units to give to {}. Add its units first.", formation.name, player));
    }
    for (Unit* unit :
         forces.units.editWhere([&](const Unit& each) { return each.formation == formation.id; })) {
        unit->player = player;
    }
}

/// Takes it out from between the formation above it and those below.
void release(Armies& forces, FormationId id) {
    const std::optional<FormationId> above = std::exchange(byId(forces.formations, id).parent, std::nullopt);
    for (Formation* part :
         forces.formations.editWhere([&](const Formation& each) { return each.parent == id; })) {
        part->parent = above;
    }
}

void writeParent(Armies& forces, FormationId id, const Values& fields) {
    if (fields.find(partOfColumn) == nullptr) {
        return;
    }
    const std::optional<FormationId> parent = Arguments(fields).findId<FormationId>(partOfColumn);
    const Formation formation = byId(std::as_const(forces.formations), id);
    if (const Formation* above = parent ? &byId(std::as_const(forces.formations), *parent) : nullptr;
        above != nullptr && (above->side != formation.side || forces.isWithin(parent, id))) {
        throw Refusal(
            fmt::format("{} cannot be part of {}. Choose a formation of its own side that is not part of it.",
                        formation.name, above->name));
    }
    byId(forces.formations, id).parent = parent;
}

class FormationEditor : public Editor {
public:
    [[nodiscard]] Parameter::Kind kind() const override { return Parameter::Kind::Formation; }

    [[nodiscard]] std::vector<Parameter> fields(const GameSpec& /*game*/) const override {
        return {sideField(), nameField(),
                clearable({"player", Parameter::Kind::Name, "Who commands all its units"}), partOfField()};
    }

    [[nodiscard]] Values read(const Campaign& campaign, const Game& /*game*/,
                              const Target& target) const override {
        const Formation& formation = byId(campaign.forces.formations, FormationId{target.id});
        std::set<std::string> players;
        for (const Unit& unit : campaign.forces.units) {
            if (unit.formation == formation.id && !unit.player.empty()) {
                players.insert(unit.player);
            }
        }
        return {{"side", numberOf(formation.side)},
                {"name", formation.name},
                {partOfColumn, referenceTo(formation.parent)},
                {"player", join({players.begin(), players.end()})}};
    }

    void write(Campaign& campaign, const Game& game, const Target& target,
               const Values& fields) const override {
        Formation& formation = byId(campaign.forces.formations, FormationId{target.id});
        formation.name = allowed(fields.find(Key<std::string>{"name"}).value_or(formation.name));
        if (const auto player = fields.find(Key<std::string>{"player"})) {
            giveTo(*player, formation, campaign.forces);
        }
        const SideId side = Arguments(fields).findId<SideId>("side").value_or(formation.side);
        const bool changesSides = std::exchange(formation.side, side) != side;
        if (changesSides) {
            release(campaign.forces, formation.id);
        }
        writeParent(campaign.forces, FormationId{target.id}, fields);
        if (!changesSides) {
            return;
        }
        // It changes sides as a body.
        const Values allegiance{{"side", numberOf(side)}, {"formation", target.id}};
        for (const Unit& unit : campaign.forces.units) {
            if (unit.formation == FormationId{target.id}) {
                unitEditor().write(campaign, game, {numberOf(unit.id)}, allegiance);
            }
        }
        for (const Officer* officer : campaign.officersOf({FormationId{target.id}})) {
            if (officer->status != OfficerStatus::Deserted) {
                byId(campaign.forces.officers, officer->id).side = side;
            }
        }
    }

    int add(Campaign& campaign, const Game& /*game*/, const Values& fields) const override {
        const Arguments given(fields);
        const auto id = campaign.newId<FormationId>("formation");
        campaign.forces.formations.put({id, given.id<SideId>("side"), allowed(given.text("name"))});
        writeParent(campaign.forces, id, fields);
        if (!given.text("player").empty()) {
            giveTo(given.text("player"), campaign.forces.formations.back(), campaign.forces);
        }
        return numberOf(id);
    }

    void remove(Campaign& campaign, int id) const override {
        Armies& forces = campaign.forces;
        const Formation& formation = byId(forces.formations, FormationId{id});
        if (const auto unit = std::ranges::find(forces.units, formation.id, &Unit::formation);
            unit != forces.units.end()) {
            throw Refusal(fmt::format("{} still holds {}. Move or remove its units first.", formation.name,
                                      unit->name));
        }
        for (const Officer* officer : campaign.officersOf({formation.id})) {
            byId(forces.officers, officer->id).formation.reset();
        }
        release(forces, FormationId{id});
        forces.formations.eraseIf([&](const Formation& each) { return each.id == FormationId{id}; });
    }
};

}  // namespace

const Editor& formationEditor() {
    static const FormationEditor editor;
    return editor;
}

}  // namespace adjutant
