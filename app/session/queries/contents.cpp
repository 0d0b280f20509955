#include "session/queries/contents.h"

#include "campaign/edit/editors.h"
#include "campaign/edit/invariants.h"
#include "campaign/state/names.h"
#include "campaign/view/filter.h"
#include "db/campaign_loader.h"
#include "db/format.h"
#include "db/map_store.h"
#include "db/pending_store.h"
#include "session/waiting.h"

namespace adjutant {
namespace {

std::string pictureNumbered(const Store& store, int id) {
    std::string bytes;
    store.readFile([&](const File& file) { bytes = db::loadPicture(file.database, id); });
    return bytes;
}

}  // namespace

View viewOf(const State& state, std::optional<SideId> viewer) {
    return viewOf(state.campaign, state.game(), viewer);
}

std::map<std::string, std::string> fieldsOf(const State& state, Parameter::Kind kind, int id) {
    std::map<std::string, std::string> texts;
    const Editor& editor = editorFor(kind);
    const Values values = editor.read(state.campaign, state.game(), {id});
    for (const Parameter& field : editor.fields(state.game().spec())) {
        const Value* value = values.find(field.name);
        texts[field.name] = value != nullptr ? writeArgument(state.campaign, field, *value) : "";
    }
    return texts;
}

std::string pictureOf(const Store& store, const View& view) {
    return view.picture ? pictureNumbered(store, *view.picture) : "";
}

std::map<SideId, std::string> flagPicturesOf(const Store& store, const View& view) {
    std::map<SideId, std::string> pictures;
    for (const SideView& side : view.sides) {
        if (side.livery.picture) {
            pictures[side.id] = pictureNumbered(store, *side.livery.picture);
        }
    }
    return pictures;
}

std::vector<std::string> faultsIn(const Store& store) {
    std::vector<std::string> faults;
    store.readFile([&](const File& file) {
        faults = db::structuralFaults(file.database);
        if (!faults.empty()) {
            return;
        }
        const State state{store.rules(), db::loadCampaign(file.database), db::loadPending(file.database)};
        if (const std::optional<std::string> danger = dangerIn(state.campaign, state.game().spec())) {
            faults.push_back("The rules cannot be run on it: " + *danger + ".");
            return;
        }
        faults = faultsIn(state.campaign, state.game());
        std::ranges::copy(file.journal.faults(), std::back_inserter(faults));
        for (const Performance& sofar : replayAll(state)) {
            if (sofar.outOfStep) {
                faults.push_back("The pending '" + sofar.script.action +
                                 "' cannot go on as it was begun. Restart it or cancel it.");
            }
        }
    });
    return faults;
}

}  // namespace adjutant
