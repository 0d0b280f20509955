#pragma once

#include <optional>
#include <string>

#include "campaign/view/view.h"
#include "reports/page/document.h"

// Each takes only a view, so one that is made for a side holds nothing that the side may not know.
namespace adjutant::reports {

/// For the view's side: its forces, marches and sightings, and a form for its orders. Refuses the referee's
/// view.
Document briefing(View view, const Paper& paper);
/// The same, to paste into a mail.
std::string briefingText(const View& view);

/// Each battle, or only the latest at one place: its result, a chart of each side's strength bound by bound,
/// and each unit's losses. Then the standings.
Document afterActionReport(View view, std::optional<PlaceId> place, const Paper& paper);

/// For a battle fought without the laptop: a march track for each column that is coming, and spaces for the
/// result. With no place, one for each place that has two sides.
Document battleSlip(View view, std::optional<PlaceId> place, const Paper& paper);
/// Whether any place has two sides.
bool hasBattlefield(const View& view);

/// What to cross off or rub out to bring the paper sheets up to date, for a club with no printer.
std::string checklistText(const View& view);

}  // namespace adjutant::reports
