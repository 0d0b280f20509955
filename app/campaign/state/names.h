#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/state/campaign.h"
#include "engine/action.h"

// Between the names that a referee types and the ids that the campaign keeps.
namespace adjutant {

/// Written before a tag that is another unit's name too.
inline constexpr const char* onlyATag = "#";

/// Finds a unit, officer, side, formation or place by tag, name, beginning or SIDE/NAME, or refuses with the
/// candidates. With `within`, only that side's are considered.
int findNamed(const Campaign& campaign, Parameter::Kind kind, std::string_view typed,
              std::optional<SideId> within = std::nullopt);

SideId findSide(const Campaign& campaign, std::string_view typed);
PlaceId findPlace(const Campaign& campaign, std::string_view typed);

/// Reads a value of any kind.
Value readArgument(const Campaign& campaign, const Parameter& parameter, std::string_view typed,
                   std::optional<SideId> within = std::nullopt);

/// A value of any kind as the referee would type it.
std::string writeArgument(const Campaign& campaign, const Parameter& parameter, const Value& value);

/// The side that a unit, an officer, a formation or a side belongs to.
std::optional<SideId> sideOf(const Campaign& campaign, Parameter::Kind kind, int id);

/// Refuses a campaign in which two things of one kind and side have one name.
void requireDistinctNames(const Campaign& campaign);

/// Its name, or SIDE/NAME while it is in a battle with another unit of that name. Both sides know of the two,
/// so that gives nothing away.
std::string nameInSentence(const Campaign& campaign, const Unit& unit);

/// Whether another side has a unit of its name, which its own side may not know.
bool hasNamesake(const Campaign& campaign, const Unit& unit);

/// Gives an event the names of those whom it concerns, so that it still reads after one is renamed or
/// removed. Its audience must be set.
void stampNames(Event& event, const Campaign& campaign);

}  // namespace adjutant
