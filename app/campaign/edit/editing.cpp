#include "campaign/edit/editing.h"

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"
#include "campaign/edit/editors.h"
#include "campaign/edit/settings.h"
#include "campaign/state/names.h"
#include "model/effects.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

using Kind = Parameter::Kind;

constexpr const char* startingMorale = "starting-morale";

std::string nounOf(const Editor& editor) {
    return std::string(kindName({.kind = editor.kind()}));
}

Parameter selectorOf(const Editor& editor) {
    return {nounOf(editor), editor.kind(), "The " + nounOf(editor)};
}

std::string nameOf(const Campaign& campaign, const Editor& editor, int id) {
    return writeArgument(campaign, selectorOf(editor), id);
}

Subject subjectOf(const Campaign& campaign, const Editor& editor, int id) {
    return {.side = sideOf(campaign, editor.kind(), id),
            .unit = editor.kind() == Kind::Unit ? std::optional(UnitId{id}) : std::nullopt,
            .officer = editor.kind() == Kind::Officer ? std::optional(OfficerId{id}) : std::nullopt};
}

void finishEditing(Stage& stage) {
    requireDistinctNames(stage.campaign);
    musterForces(stage.campaign);
    if (const auto open = stage.campaign.openBattles(); open.size() == 1) {
        stage.battle = open.front()->id;
    }
}

std::string wordFor(const Parameter& field, const GameSpec& game) {
    if (field.name == "morale" && std::ranges::count(game.sideOptions, field.name, &Parameter::name) == 0) {
        return "starting morale";
    }
    return field.name == "formation" ? game.words.formation : field.name;
}

/// Logs each field that differs, and says whether any did.
bool tellChanges(const Stage& stage, Event event, const std::vector<Parameter>& fields, const Values& before,
                 const Values& after) {
    const std::vector<ChangedField> changes = changedFields(stage.campaign, fields, before, after);
    for (const ChangedField& change : changes) {
        event.values.put("field", wordFor(*change.field, stage.game.spec()));
        event.values.put("old", change.before);
        event.values.put("new", change.after);
        stage.referee.tell(event);
    }
    return !changes.empty();
}

void change(Stage& stage, const Editor& editor, const Editor::Target& target, const Values& fields) {
    Campaign& campaign = stage.campaign;
    const Values before = editor.read(campaign, stage.game, target);
    const std::string name = nameOf(campaign, editor, target.id);
    editor.write(campaign, stage.game, target, fields);
    finishEditing(stage);

    std::vector<Parameter> all = editor.fields(stage.game.spec());
    append(all, editor.rulings(stage.game.spec()));
    const Event event{"changed", subjectOf(campaign, editor, target.id), {{"name", name}}};
    if (!tellChanges(stage, event, all, before, editor.read(campaign, stage.game, target))) {
        stage.referee.tell({"unchanged", event.about, event.values});
    }
}

void add(const Editor& editor, Stage& stage) {
    const int id = editor.add(stage.campaign, stage.game, stage.arguments.values());
    finishEditing(stage);
    Event event{
        "added", subjectOf(stage.campaign, editor, id), {{"name", nameOf(stage.campaign, editor, id)}}};
    if (event.about.unit) {
        event.values.put("tag", byId(stage.campaign.forces.units, *event.about.unit).tag);
    }
    stage.referee.tell(event);
}

void edit(const Editor& editor, Stage& stage) {
    change(stage, editor, {stage.arguments.required(nounOf(editor))}, stage.arguments.values());
}

/// The editor whose thing the arguments name. A place beside another thing only picks that thing's battle.
const Editor* editorNamed(const Arguments& arguments) {
    std::vector<const Editor*> named = allEditors();
    std::erase_if(named, [&](const Editor* editor) { return !arguments.number(nounOf(*editor)); });
    if (named.size() > 1 && named[1]->kind() != Kind::Place) {
        throw Refusal(fmt::format("Both '{}' and '{}' are given. Name one thing at a time.",
                                  nounOf(*named[0]), nounOf(*named[1])));
    }
    return named.empty() ? nullptr : named.front();
}

void remove(Stage& stage) {
    const Editor* editor = editorNamed(stage.arguments);
    if (editor == nullptr) {
        throw Refusal("Say what to remove, with 'unit', 'officer', 'formation', 'side' or 'place'.");
    }
    const int id = stage.arguments.required(nounOf(*editor));
    stage.referee.tell({"struck-off",
                        subjectOf(stage.campaign, *editor, id),
                        {{"name", nameOf(stage.campaign, *editor, id)}}});
    editor->remove(stage.campaign, id);
    finishEditing(stage);
}

/// A referee who sets a unit's morale means the figure that it now tests against, so the whole sheet shifts.
Value startingMoraleFor(const Stage& stage, const Unit& unit, const Parameter& field, int wanted) {
    Unit fresh = unit;  // with no figure of its own, it has its type's
    fresh.strength = unit.fullStrength;
    const int start =
        unit.values.find(Key<int>{field.name}).value_or(stage.game.sheet(fresh).morale.value_or(0));
    const int shifted = wanted + (unit.removed() ? 0 : start - stage.game.sheet(unit).morale.value_or(start));
    if (shifted > field.most) {
        throw Refusal(
            fmt::format("With its losses, {} can have a morale of {} at most. Restore some of them first.",
                        unit.name, field.most - (shifted - wanted)));
    }
    return shifted;
}

void setSetting(Stage& stage, const Values& fields) {
    const GameSpec& game = stage.game.spec();
    const Values before = readSettings(stage.campaign, game);
    writeSettings(stage.campaign, game, fields);
    finishEditing(stage);
    std::vector<Parameter> given = settingFields(game);
    std::erase_if(given, [&](const Parameter& field) { return fields.find(field.name) == nullptr; });
    if (!tellChanges(stage, {.kind = "setting"}, given, before, readSettings(stage.campaign, game))) {
        stage.referee.tell({.kind = "unchanged", .values = {{"name", "The campaign"}}});
    }
}

void set(Stage& stage) {
    const Campaign& campaign = stage.campaign;
    const Editor* editor = editorNamed(stage.arguments);
    const std::vector<Parameter> fields =
        settableFields(stage.game.spec(), editor != nullptr ? std::optional(editor->kind()) : std::nullopt);
    const Parameter& field = findParameter(fields, stage.arguments.text("field"), stage.game.spec(),
                                           (editor != nullptr ? nounOf(*editor) : "campaign") + " field");
    const std::string typed = stage.arguments.text("value");
    if (editor == nullptr) {
        setSetting(stage, {{field.name, readArgument(campaign, field, typed)}});
        return;
    }
    const Editor::Target target{stage.arguments.required(nounOf(*editor)),
                                stage.arguments.findId<PlaceId>("place")};
    Value value = readArgument(campaign, field, typed, sideOf(campaign, editor->kind(), target.id));
    const bool setsMorale =
        editor->kind() == Kind::Unit && field.name == "morale" && std::holds_alternative<int>(value);
    if (setsMorale) {
        value = startingMoraleFor(stage, byId(campaign.forces.units, UnitId{target.id}), field,
                                  std::get<int>(value));
    }
    change(stage, *editor, target, {{field.name == startingMorale ? "morale" : field.name, value}});
    if (setsMorale) {
        const Unit& unit = byId(campaign.forces.units, UnitId{target.id});
        tellSheet(unit, stage.game.sheet(unit).morale, stage.referee);
    }
}

}  // namespace

std::vector<Parameter> settableFields(const GameSpec& game, std::optional<Kind> kind) {
    if (!kind) {
        return settingFields(game);
    }
    std::vector<Parameter> fields = editorFor(*kind).rulings(game);
    append(fields, editorFor(*kind).fields(game));
    if (const auto morale = std::ranges::find(fields, "morale", &Parameter::name);
        morale != fields.end() && kind == Kind::Unit) {
        Parameter starting = *morale;
        starting.name = startingMorale;
        morale->help = "Its morale as the sheet now stands";
        fields.insert(morale + 1, starting);
    }
    return fields;
}

const Parameter& findParameter(const std::vector<Parameter>& parameters, std::string_view typed,
                               const GameSpec& game, std::string_view what) {
    if (const auto exact = std::ranges::find(parameters, typed, &Parameter::name);
        exact != parameters.end()) {
        return *exact;
    }
    const std::string plain = keywordFor(typed);
    const bool formation = plain == game.words.formation || plain == "brigade" || plain == "wing";
    return parameters[findKeyword(formation ? "formation" : typed, namesOf(parameters), what)];
}

std::vector<Action> editingActions(const GameSpec& game) {
    std::vector<Parameter> selectors;
    std::vector<Action> adding;
    for (const Editor* editor : allEditors()) {
        const std::string noun = nounOf(*editor);
        const std::string word = editor->kind() == Kind::Formation ? game.words.formation : noun;
        const std::string article = editor->kind() == Kind::Officer ? "an " : "a ";
        selectors.push_back(selectorOf(*editor));
        std::vector<Parameter> changes{required(selectorOf(*editor))};
        for (Parameter field : editor->fields(game)) {
            field.need = Parameter::Need::Optional;
            changes.push_back(field);
        }
        adding.push_back(
            {{"add-" + noun, fmt::format("Add {}{}", article, word), editor->fields(game), "add-" + word},
             std::bind_front(add, std::cref(*editor))});
        adding.push_back(
            {{"edit-" + noun, fmt::format("Change {}{}", article, word), changes, "edit-" + word},
             std::bind_front(edit, std::cref(*editor))});
    }
    std::vector<Parameter> setting = selectors;
    append(setting, {required({"field", Kind::Name, "What to set"}),
                     required(clearable({"value", Kind::Text, "Its new value"}))});
    adding.insert(
        adding.begin(),
        {{"set", "Set any value by hand; with nothing named, a setting of the campaign", setting}, set});
    adding.push_back({{"remove", "Take something out of the campaign altogether", selectors}, remove});
    return adding;
}

Phrasebook editingPhrases() {
    constexpr Audience owner = Audience::Owner;
    return {
        {"added", {"{name} is added[, with the tag {tag}].", Tone::Note, owner}},
        {"changed", {"Ruling: {name}, {field} changed from {old} to {new}.", Tone::Ruling, owner}},
        {"setting", {"Setting: {field} changed from {old} to {new}.", Tone::Note, owner}},
        {"unchanged", {"{name} is as it was.", Tone::Note, owner}},
        {"struck-off", {"{name} is taken out of the campaign.", Tone::Ruling, owner}},
        {"generated", {"{side}: an army of {added|unit|units} is generated.", Tone::Note, owner}},
        {"imported",
         {"{side}: {added|unit|units} added[ and {updated} revised] from {file}.", Tone::Note, owner}},
    };
}

std::vector<ChangedField> changedFields(const Campaign& campaign, const std::vector<Parameter>& fields,
                                        const Values& before, const Values& after) {
    const auto shown = [&](const Values& values, const Parameter& field) {
        const Value* value = values.find(field.name);
        const std::string text = value != nullptr ? writeArgument(campaign, field, *value) : "";
        return text.empty() ? std::string(field.kind == Kind::YesNo ? "no" : "blank") : text;
    };
    std::vector<ChangedField> changes;
    for (const Parameter& field : fields) {
        if (ChangedField change{&field, shown(before, field), shown(after, field)};
            change.before != change.after) {
            changes.push_back(std::move(change));
        }
    }
    return changes;
}

}  // namespace adjutant
