#pragma once

#include "server/outlook.h"

namespace adjutant::server {

// What the page needs besides the view: the same facts, ready to draw.

/// What `actions` gives.
Json actionsJson(const LoadedRules& rules, const Outlook& outlook);

Json screenJson(const LoadedRules& rules, const Chair& chair, const Outlook& outlook);

/// The quick reference and the faces of the cards.
Json kitJson(const LoadedRules& rules, const View& view);

}  // namespace adjutant::server
