#include "campaign/edit/editors.h"

#include <fmt/format.h>

#include "model/parameters.h"

namespace adjutant {

std::vector<const Editor*> allEditors() {
    return {&unitEditor(), &officerEditor(), &formationEditor(), &sideEditor(), &placeEditor()};
}

const Editor& editorFor(Parameter::Kind kind) {
    const std::vector<const Editor*> editors = allEditors();
    const auto found = std::ranges::find(editors, kind, &Editor::kind);
    if (found == editors.end()) {
        throw std::logic_error("that kind of value has no editor");
    }
    return **found;
}

Parameter nameField() {
    return required({"name", Parameter::Kind::Name, "Its name"});
}

Parameter coordinateField(std::string_view name) {
    constexpr int furthest = 1'000'000;
    return numberParameter(name, "On the map; laid out for you if blank", -furthest, furthest);
}

Parameter sideField() {
    return required({"side", Parameter::Kind::Side, "Its side"});
}

Parameter partOfField() {
    return clearable({partOfColumn, Parameter::Kind::Formation, "The larger formation that it is in"});
}

Parameter formationField(const GameSpec& game) {
    return clearable({"formation", Parameter::Kind::Formation, "Its " + game.words.formation});
}

std::vector<Parameter> clearables(std::vector<Parameter> parameters) {
    for (Parameter& parameter : parameters) {
        parameter.clearable = true;
    }
    return parameters;
}

void append(std::vector<Parameter>& parameters, const std::vector<Parameter>& more) {
    parameters.insert(parameters.end(), more.begin(), more.end());
}

void writeDeclared(const std::vector<Parameter>& declared, const Values& fields, Values& values) {
    for (const Parameter& parameter : declared) {
        if (const Value* value = fields.find(parameter.name)) {
            if (*value == Value("")) {
                values.erase(parameter.name);
            } else {
                values.put(parameter.name, *value);
            }
        }
    }
}

void writeAllegiance(const Campaign& campaign, const Values& fields, SideId& side,
                     std::optional<FormationId>& formation) {
    const Arguments given(fields);
    if (const auto newSide = given.findId<SideId>("side"); newSide && *newSide != side) {
        side = *newSide;
        formation.reset();
    }
    if (fields.find("formation") == nullptr) {
        return;
    }
    formation = given.findId<FormationId>("formation");
    const Formation* joined = formation ? &byId(campaign.forces.formations, *formation) : nullptr;
    if (joined != nullptr && joined->side != side) {
        throw Refusal(fmt::format("{} is on the {} side. Choose one of {}'s own.", joined->name,
                                  campaign.forces.nameOf(joined->side), campaign.forces.nameOf(side)));
    }
}

void withSetUpDice(Campaign& campaign, SideId side, const std::function<void(Dice&)>& use) {
    const std::string stream = fmt::format("side-{}", numberOf(side));
    Dice dice = campaign.dice(stream);
    use(dice);
    campaign.keep(stream, dice);
}

}  // namespace adjutant
