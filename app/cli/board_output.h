#pragma once

#include <optional>
#include <string>

#include "json/play.h"

// A game's boards, for a person and for a program.
namespace adjutant::cli {

/// "c5, facing north". Empty where no board is in use.
std::string positionText(const View& view, const UnitView& unit);

struct BoardReply {
    Json json;
    std::string text;
};

/// The board of that unit, with what it can do; or that place's; or else every one that is in use.
BoardReply lookAtBoard(const Session& session, const View& view, const std::string& unit,
                       std::optional<PlaceId> place);

}  // namespace adjutant::cli
