#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "campaign/view/view.h"
#include "session/store.h"

// What a campaign holds.
namespace adjutant {

View viewOf(const State& state, std::optional<SideId> viewer);

/// The fields of a unit, officer, formation, side or place as they would be typed.
std::map<std::string, std::string> fieldsOf(const State& state, Parameter::Kind kind, int id);

/// The bytes of the picture under a view's map, or none.
std::string pictureOf(const Store& store, const View& view);
/// The bytes of each flag that is a picture.
std::map<SideId, std::string> flagPicturesOf(const Store& store, const View& view);

/// Everything that is wrong with the file.
std::vector<std::string> faultsIn(const Store& store);

}  // namespace adjutant
