#pragma once

#include <map>

#include "json/values.h"

namespace adjutant {

/// Null unless the campaign is a war.
Json warJson(const View& view);

/// What a war adds to each place.
Json townFieldsOf(const View& view, const Place& place);

}  // namespace adjutant
