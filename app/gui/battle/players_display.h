#pragma once

#include <optional>

#include <wx/frame.h>

#include "desk/controller.h"
#include "gui/widgets/drawn_panel.h"
#include "session/queries/players_view.h"

namespace adjutant::gui {

/// A second window, for a television. It keeps nothing but a PlayersView, so it has no secret to show.
class PlayersDisplay : public wxFrame {
public:
    /// It fills another screen if there is one.
    explicit PlayersDisplay(wxWindow* parent);

    /// Follows the table that the referee has on show. With no campaign it is blank.
    void follow(Controller* controller);

private:
    [[nodiscard]] double draw(const reports::Canvas& canvas, reports::Size area) const;

    DrawnPanel* picture_;
    PlayersView shown_;
    std::vector<PrintedDeck> decks_;
};

}  // namespace adjutant::gui
