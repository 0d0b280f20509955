#pragma once

#include <vector>

#include "campaign/state/seat.h"
#include "campaign/view/view.h"
#include "session/store.h"

namespace adjutant {

/// What a seat knows. In a war, that includes what it has been told since the last marches began.
View viewWithNews(const Store& store, const Seat& seat);

/// That of each player who has entered the war. Refuses a campaign that has none.
std::vector<View> viewsOfPlayers(const Store& store);

}  // namespace adjutant
